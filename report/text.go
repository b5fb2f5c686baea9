package report

import (
	"bufio"
	"fmt"
	"strconv"
	"strings"

	"github.com/fatih/color"
	"github.com/rivo/uniseg"

	"github.com/replicalint/replicalint/rules"
)

// paint colours text, or leaves it as it is.
type paint func(string) string

func painter(enabled bool, attributes ...color.Attribute) paint {
	if !enabled {
		return func(text string) string { return text }
	}
	c := color.New(attributes...)
	c.EnableColor()
	return func(text string) string { return c.Sprint(text) }
}

type palette struct {
	bold, faint, help paint
	severity          map[rules.Severity]paint
}

func newPalette(enabled bool) palette {
	return palette{
		bold:  painter(enabled, color.Bold),
		faint: painter(enabled, color.Faint),
		help:  painter(enabled, color.FgGreen),
		severity: map[rules.Severity]paint{
			rules.Error:   painter(enabled, color.FgRed, color.Bold),
			rules.Warning: painter(enabled, color.FgYellow, color.Bold),
			rules.Info:    painter(enabled, color.FgCyan, color.Bold),
		},
	}
}

func writeText(w *bufio.Writer, r *Report) error {
	colors := newPalette(r.Color)
	if r.Verbose {
		for _, finding := range r.Findings {
			writeFinding(w, fold{finding}, colors)
		}
	} else {
		writeFolded(w, r.Findings, colors)
	}
	writeSkips(w, withoutNotRendered(r.Skips), r.Verbose)
	fmt.Fprintln(w, colors.bold(r.closingLine()))
	return nil
}

func writeFolded(w *bufio.Writer, findings []*rules.Finding, colors palette) {
	var judged, unrendered []*rules.Finding
	for _, finding := range findings {
		if isNotRendered(finding) {
			unrendered = append(unrendered, finding)
		} else {
			judged = append(judged, finding)
		}
	}
	for _, folded := range foldBy(judged, lineKeyOf) {
		writeFinding(w, folded, colors)
	}
	for _, folded := range foldBy(unrendered, causeOf) {
		writeHeading(w, folded[0], folded.causeLine(), colors)
	}
}

func writeHeading(w *bufio.Writer, f *rules.Finding, message string, colors palette) {
	fmt.Fprintf(w, "%s: %s: %s %s\n",
		colors.bold(Plain(placeOf(f.Location))), colors.severity[f.Severity](f.Severity.String()), inline(message), colors.faint("["+inline(f.Rule.ID)+"]"))
}

func writeFinding(w *bufio.Writer, folded fold, colors palette) {
	f := folded[0]
	writeHeading(w, f, folded.message(), colors)
	if excerpt := f.Excerpt; excerpt.Marked != "" {
		number := fmt.Sprintf("%4s", strconv.Itoa(f.Line))
		before := uniseg.StringWidth(inline(excerpt.Before))
		marker := strings.Repeat("^", max(uniseg.StringWidth(inline(excerpt.Marked)), 1))
		fmt.Fprintf(w, "%s %s\n", colors.faint(number+" |"), inline(excerpt.Before+excerpt.Marked+excerpt.After))
		fmt.Fprintf(w, "%s %s%s\n", colors.faint(strings.Repeat(" ", len(number))+" |"), strings.Repeat(" ", before), colors.severity[f.Severity](marker))
	}
	if len(folded) > 1 {
		fmt.Fprintf(w, "  objects: %s\n", inline(folded.objects()))
	}
	if f.Rendered != "" {
		fmt.Fprintf(w, "  rendered: %s\n", inline(f.Rendered))
	}
	for _, related := range relatedOf(f) {
		fmt.Fprintf(w, "  %s: %s\n", colors.bold(Plain(placeOf(related.Location))), inline(related.Message))
	}
	if f.Help != "" {
		fmt.Fprintf(w, "  %s %s\n", colors.help("help:"), inline(f.Help))
	}
	fmt.Fprintln(w)
}

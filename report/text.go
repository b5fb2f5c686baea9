package report

import (
	"bufio"
	"fmt"
	"strconv"
	"strings"

	"github.com/fatih/color"
	"github.com/rivo/uniseg"

	"github.com/replicalint/replicalint/loader/manifest"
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
	for _, finding := range r.Findings {
		writeFinding(w, finding, colors)
	}
	writeSkips(w, r.Skips, r.Verbose)
	fmt.Fprintln(w, colors.bold(r.closingLine()))
	return nil
}

func writeSkips(w *bufio.Writer, skips []manifest.Skip, verbose bool) {
	if !verbose {
		skips = notRendered(skips)
	}
	for _, skip := range skips {
		fmt.Fprintln(w, Plain(describeSkip(skip)))
	}
}

func writeFinding(w *bufio.Writer, f *rules.Finding, colors palette) {
	accent := colors.severity[f.Severity]
	fmt.Fprintf(w, "%s: %s: %s %s\n", colors.bold(Plain(placeOf(f.Location))), accent(f.Severity.String()), inline(f.Message), colors.faint("["+inline(f.Rule.ID)+"]"))
	if excerpt := f.Excerpt; excerpt.Marked != "" {
		number := fmt.Sprintf("%4s", strconv.Itoa(f.Line))
		before := uniseg.StringWidth(inline(excerpt.Before))
		marker := strings.Repeat("^", max(uniseg.StringWidth(inline(excerpt.Marked)), 1))
		fmt.Fprintf(w, "%s %s\n", colors.faint(number+" |"), inline(excerpt.Before+excerpt.Marked+excerpt.After))
		fmt.Fprintf(w, "%s %s%s\n", colors.faint(strings.Repeat(" ", len(number))+" |"), strings.Repeat(" ", before), accent(marker))
	}
	if f.Rendered != "" {
		fmt.Fprintf(w, "  rendered: %s\n", inline(f.Rendered))
	}
	for _, related := range f.Related {
		fmt.Fprintf(w, "  %s: %s\n", colors.bold(Plain(placeOf(related.Location))), inline(related.Message))
	}
	if f.Help != "" {
		fmt.Fprintf(w, "  %s %s\n", colors.help("help:"), inline(f.Help))
	}
	fmt.Fprintln(w)
}

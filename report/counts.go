package report

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/rivo/uniseg"

	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/rules"
)

// Counts is all that a run of count has to say.
type Counts struct {
	*rules.CountResult
	Verbose bool
}

// CountFormats are the formats of count, by name.
var CountFormats = map[string]func(*bufio.Writer, *Counts) error{"text": writeCountTable, "table": writeCountTable, "markdown": writeCountMarkdown, "json": writeCountJSON}

// Write writes the counts in one of CountFormats.
func (c *Counts) Write(out io.Writer, format string) error {
	return buffered(out, func(w *bufio.Writer) error { return CountFormats[format](w, c) })
}

// skips adds the broken inputs to the skips, since count has no findings to show them as.
func (c *Counts) skips() []manifest.Skip {
	skips := slices.Clone(c.Skips)
	for _, problem := range c.Unread {
		skips = append(skips, manifest.Skip{File: problem.File.Name, Line: problem.Line, Reason: manifest.Broken, Detail: problem.Message})
	}
	return manifest.SortSkips(skips)
}

func (c *Counts) closingLine(skips []manifest.Skip) string {
	return plural(len(c.Rows), "workload") + skippedClause(skips)
}

func writeCountTable(w *bufio.Writer, c *Counts) error {
	for _, total := range totalsOf(c.Rows) {
		table := aligned(append([][]string{slices.Clone(countColumns)}, total.cells()...))
		fmt.Fprintf(w, "%s\n%s\n", Plain(total.title()), table)
	}
	if entries := workloadEntries(c.Rows); entries != nil {
		fmt.Fprintf(w, "%s\n%s\n\n", describeAdvice, strings.Join(entries, "\n"))
	}
	skips := c.skips()
	writeSkips(w, skips, c.Verbose)
	fmt.Fprintln(w, c.closingLine(skips))
	return nil
}

// aligned pads by display width, which the standard tabwriter does not know. Numbers go to the right.
func aligned(lines [][]string) string {
	widest, widths := make([]int, len(lines[0])), make([]int, 0, len(lines)*len(lines[0]))
	for _, line := range lines {
		for i := range line {
			line[i] = Plain(line[i])
			widths = append(widths, uniseg.StringWidth(line[i]))
			widest[i] = max(widest[i], widths[len(widths)-1])
		}
	}
	var table []byte
	for row, line := range lines {
		for i, cell := range line {
			padding := strings.Repeat(" ", widest[i]-widths[row*len(line)+i])
			if i < 2 || i == len(line)-1 {
				table = append(table, "  "+cell+padding...)
			} else {
				table = append(table, "  "+padding+cell...)
			}
		}
		table = append(bytes.TrimRight(table, " "), '\n')
	}
	return string(table)
}

func writeCountMarkdown(w *bufio.Writer, c *Counts) error {
	for _, total := range totalsOf(c.Rows) {
		fmt.Fprintf(w, "#### %s\n\n%s", markdown(total.title()), markdownHeader(slices.Clone(countColumns)...))
		for _, line := range total.cells() {
			fmt.Fprint(w, markdownRow(line...))
		}
		fmt.Fprintln(w)
	}
	if entries := workloadEntries(c.Rows); entries != nil {
		fmt.Fprintf(w, "%s\n\n    %s\n\n", describeAdvice, strings.Join(entries, "\n    "))
	}
	skips := c.skips()
	writeSkipsMarkdown(w, skips)
	fmt.Fprintln(w, "\n"+markdown(c.closingLine(skips)))
	return nil
}

func writeCountJSON(w *bufio.Writer, c *Counts) error {
	out := struct {
		Version   int         `json:"version"`
		Workloads []rules.Row `json:"workloads"`
		Totals    []*Total    `json:"totals,omitzero"`
		Skips     []jsonSkip  `json:"skips,omitempty"`
	}{Version: 1, Workloads: append([]rules.Row{}, c.Rows...), Totals: totalsOf(c.Rows), Skips: jsonSkips(c.skips(), c.Verbose)}
	return EncodeJSON(w, out)
}

package report

import (
	"bufio"
	"fmt"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/rivo/uniseg"

	"github.com/replicalint/replicalint/loader"
	"github.com/replicalint/replicalint/rules"
	"github.com/replicalint/replicalint/rules/model"
)

// Total is what the workloads of one namespace in one scope add up to.
type Total struct {
	Scope     string     `json:"scope"`
	Namespace string     `json:"namespace"`
	Unit      model.Unit `json:"unit"`
	Min       Sum        `json:"min"`
	Max       Sum        `json:"max"`
	Peak      Sum        `json:"peak"`
	CPU       Sum        `json:"cpu"`
	Memory    Sum        `json:"memory"`
	GPUs      Sum        `json:"gpus"`

	rows []rules.Row
}

// Sum is a total of what is known. It is a lower bound if anything was not.
type Sum struct {
	Value      model.Quantity `json:"value"`
	LowerBound bool           `json:"lowerBound"`
}

func (s *Sum) add(amount model.Quantity) {
	if amount.Known() {
		s.Value += amount
	} else {
		s.LowerBound = true
	}
}

func (s Sum) format(resource string) string {
	if s.LowerBound {
		return ">=" + amountCell(s.Value, resource)
	}
	return amountCell(s.Value, resource)
}

// totalsOf groups rows, which are sorted by scope and namespace, and adds each group up.
func totalsOf(rows []rules.Row) []*Total {
	type key struct {
		scope, namespace string
		unit             model.Unit
	}
	type workload struct {
		key
		id   loader.ID
		part string
	}
	totals, byKey, counted := []*Total{}, map[key]*Total{}, map[workload]bool{}
	for _, row := range rows {
		k := key{row.Scope, row.Object.Namespace, row.Unit}
		if byKey[k] == nil {
			byKey[k] = &Total{Scope: k.scope, Namespace: k.namespace, Unit: k.unit}
			totals = append(totals, byKey[k])
		}
		byKey[k].rows = append(byKey[k].rows, row)
		// Copies of one object in a folder are alternatives, and only one of them runs.
		if w := (workload{k, row.Object, row.Part}); !counted[w] || row.Object.Name == "" {
			counted[w] = true
			byKey[k].add(row)
		}
	}
	return totals
}

func (t *Total) add(row rules.Row) {
	t.Min.add(model.One.Times(row.Min))
	t.Max.add(model.One.Times(row.Max))
	t.Peak.add(model.One.Times(row.Peak))
	t.CPU.add(row.Requests.CPU)
	t.Memory.add(row.Requests.Memory)
	t.GPUs.add(row.Requests.GPUs)
}

func (t *Total) title() string {
	if t.Namespace == "" {
		return t.Scope
	}
	return t.Scope + ", namespace " + t.Namespace
}

var countColumns = []string{"WORKLOAD", "WRITTEN", "MIN", "MAX", "PEAK", "AVAILABLE", "EVICTIONS", "CPU", "MEMORY", "GPUS", "NOTES"}

func cell(count model.Count) string {
	if !count.Known && count != model.Unbounded {
		return "?"
	}
	return count.String()
}

func amountCell(amount model.Quantity, resource string) string {
	const gibibyte = model.One * (1 << 30)
	switch size := float64(amount / gibibyte); {
	case !amount.Known():
		return "?"
	case resource == "memory" && math.Abs(size) >= 1:
		return strconv.FormatFloat(math.Round(size*100)/100, 'f', -1, 64) + "Gi" // a column compares best in one unit
	}
	return amount.Format(resource)
}

func nameOf(row rules.Row) string {
	if row.Part != "" {
		return row.Object.Name + " (" + row.Part + ")"
	}
	return row.Object.Name
}

// cells returns a group's rows as text, with its total last.
func (t *Total) cells() (lines [][]string) {
	for _, row := range t.rows {
		written, evictions := "-", "-"
		if row.Written.Known {
			written = row.WrittenUnit.Of(row.Written)
		}
		if row.Budgeted {
			evictions = cell(row.Evictions)
		}
		requests := row.Requests
		lines = append(lines, slices.Concat(
			[]string{row.Object.Kind + " " + nameOf(row), written, cell(row.Min), cell(row.Max), cell(row.Peak), cell(row.Available), evictions},
			t.unlessMachines(amountCell(requests.CPU, "cpu"), amountCell(requests.Memory, "memory"), amountCell(requests.GPUs, "")), []string{notesOf(row)}))
	}
	return append(lines, slices.Concat([]string{"total " + string(t.Unit), "", t.Min.format(""), t.Max.format(""), t.Peak.format(""), "", ""},
		t.unlessMachines(t.CPU.format("cpu"), t.Memory.format("memory"), t.GPUs.format("")), []string{""}))
}

func (t *Total) unlessMachines(requests ...string) []string {
	if t.Unit == model.Machines {
		return slices.Repeat([]string{"-"}, len(requests))
	}
	return requests
}

func notesOf(row rules.Row) string {
	var notes []string
	if row.Autoscaled {
		notes = append(notes, "autoscaled")
	}
	for _, share := range row.Clusters {
		notes = append(notes, share.Cluster+" "+cell(share.Count))
	}
	for _, reading := range row.Status {
		notes = append(notes, reading.Name+" "+cell(reading.Count))
	}
	return strings.Join(notes, ", ")
}

// Counts is all that a run of count has to say. With Changes set, they are shown in place of the rows.
type Counts struct {
	*rules.Census
	Changes []Change
	Verbose bool
}

// CountFormats are the formats of count, by name.
var CountFormats = map[string]func(*bufio.Writer, *Counts) error{"text": writeCountTable, "table": writeCountTable, "markdown": writeCountMarkdown, "json": writeCountJSON}

// Write writes the counts in one of CountFormats.
func (c *Counts) Write(out io.Writer, format string) error {
	return buffered(out, func(w *bufio.Writer) error { return CountFormats[format](w, c) })
}

// skips adds the broken inputs to the skips, since count has no findings to show them as.
func (c *Counts) skips() []loader.Skip {
	skips := slices.Clone(c.Skips)
	for _, problem := range c.Unread {
		skips = append(skips, loader.Skip{File: problem.File.Name, Line: problem.Line, Reason: loader.Broken, Detail: problem.Message})
	}
	return loader.SortSkips(skips)
}

func (c *Counts) closingLine(skips []loader.Skip) string {
	if c.Changes != nil {
		return fmt.Sprintf("%d changed, of %s", len(c.Changes), plural(len(c.Rows), "workload")) + skippedClause(skips)
	}
	return plural(len(c.Rows), "workload") + skippedClause(skips)
}

func (c *Counts) groups() []*Total {
	if c.Changes != nil {
		return nil
	}
	return totalsOf(c.Rows)
}

func writeCountTable(w *bufio.Writer, c *Counts) error {
	for _, total := range c.groups() {
		fmt.Fprintln(w, Plain(total.title()))
		writeAligned(w, append([][]string{slices.Clone(countColumns)}, total.cells()...))
		fmt.Fprintln(w)
	}
	for _, change := range c.Changes {
		fmt.Fprintln(w, Plain(change.String()))
	}
	skips := c.skips()
	writeSkips(w, skips, c.Verbose)
	fmt.Fprintln(w, c.closingLine(skips))
	return nil
}

// writeAligned pads by display width, which the standard tabwriter does not know. Numbers go to the right.
func writeAligned(w *bufio.Writer, lines [][]string) {
	widths := make([]int, len(lines[0]))
	for _, line := range lines {
		for i := range line {
			line[i] = Plain(line[i])
			widths[i] = max(widths[i], uniseg.StringWidth(line[i]))
		}
	}
	for _, line := range lines {
		var text strings.Builder
		for i, cell := range line {
			padding := strings.Repeat(" ", widths[i]-uniseg.StringWidth(cell))
			if i < 2 || i == len(line)-1 {
				text.WriteString("  " + cell + padding)
			} else {
				text.WriteString("  " + padding + cell)
			}
		}
		fmt.Fprintln(w, strings.TrimRight(text.String(), " "))
	}
}

func writeCountMarkdown(w *bufio.Writer, c *Counts) error {
	for _, total := range c.groups() {
		fmt.Fprintf(w, "#### %s\n\n%s", markdown(total.title()), markdownHeader(slices.Clone(countColumns)...))
		for _, line := range total.cells() {
			fmt.Fprint(w, markdownRow(line...))
		}
		fmt.Fprintln(w)
	}
	if c.Changes != nil {
		fmt.Fprint(w, "#### Replica changes\n\n")
	}
	for _, change := range c.Changes {
		fmt.Fprintln(w, "- "+markdown(change.String()))
	}
	skips := c.skips()
	for _, skip := range notRendered(skips) {
		fmt.Fprintln(w, "- "+markdown(describeSkip(skip)))
	}
	fmt.Fprintln(w, "\n"+markdown(c.closingLine(skips)))
	return nil
}

func writeCountJSON(w *bufio.Writer, c *Counts) error {
	out := struct {
		Version   int         `json:"version"`
		Workloads []rules.Row `json:"workloads"`
		Totals    []*Total    `json:"totals,omitzero"`
		Changes   []Change    `json:"changes,omitzero"`
		Skips     []jsonSkip  `json:"skips,omitempty"`
	}{1, append([]rules.Row{}, c.Rows...), c.groups(), c.Changes, jsonSkips(c.skips(), c.Verbose)}
	if c.Changes != nil {
		out.Workloads = out.Workloads[:0]
		for _, change := range c.Changes {
			if change.After != nil {
				out.Workloads = append(out.Workloads, *change.After)
			}
		}
	}
	return EncodeJSON(w, out)
}

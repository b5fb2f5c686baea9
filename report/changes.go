package report

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/replicalint/replicalint/rules"
	"github.com/replicalint/replicalint/rules/model"
)

// Change is a workload whose counts differ between two checkouts. A side is nil where it does not exist.
type Change struct {
	Before *rules.Row `json:"before"`
	After  *rules.Row `json:"after"`
	// Unknown is true if the missing side is broken or not rendered.
	Unknown bool `json:"unknown,omitempty"`
}

func span(row *rules.Row) string {
	if row.Min == row.Max {
		return cell(row.Min)
	}
	return cell(row.Min) + ".." + cell(row.Max)
}

func (c Change) differences() (parts []string) {
	none := &rules.Row{}
	before, after := cmp.Or(c.Before, none), cmp.Or(c.After, none)
	note := func(format, old, current string) {
		if old != current {
			parts = append(parts, fmt.Sprintf(format, old, current))
		}
	}
	switch {
	case c.Unknown && c.Before == nil:
		return []string{fmt.Sprintf("unknown to %s %s", span(after), after.Unit)}
	case c.Unknown:
		return []string{fmt.Sprintf("%s %s to unknown", span(before), before.Unit)}
	case c.Before == nil:
		parts = []string{fmt.Sprintf("added, %s %s", span(after), after.Unit)}
	case c.After == nil:
		parts = []string{fmt.Sprintf("removed, %s %s", span(before), before.Unit)}
	default:
		// A new size moves the peak and the rest along with it; they are news only by themselves.
		note("%s to %s "+string(after.Unit), span(before), span(after))
		if len(parts) == 0 {
			note("peak %s to %s", cell(before.Peak), cell(after.Peak))
			note("%s to %s available in a rollout", cell(before.Available), cell(after.Available))
		}
		note("evictions %s to %s", evictionsOf(before), evictionsOf(after))
		note("clusters %s to %s", sharesOf(before), sharesOf(after))
	}
	if deltas := requestDeltas(before.Requests, after.Requests); len(deltas) > 0 {
		parts = append(parts, strings.Join(deltas, ", ")+" at peak")
	}
	return parts
}

func evictionsOf(row *rules.Row) string {
	if !row.Budgeted {
		return "unlimited"
	}
	return cell(row.Evictions)
}

func sharesOf(row *rules.Row) string {
	return "(" + notesOf(rules.Row{Counts: rules.Counts{Clusters: row.Clusters}}) + ")"
}

func requestDeltas(before, after rules.Requests) (deltas []string) {
	note := func(resource string, before, after model.Quantity) {
		switch delta := after - before; {
		case before.Known() != after.Known():
			deltas = append(deltas, fmt.Sprintf("%s %s to %s", resource, amountCell(before, resource), amountCell(after, resource)))
		case delta.Known() && delta != 0:
			deltas = append(deltas, signed(delta, resource)+" "+resource)
		}
	}
	note("GPUs", before.GPUs, after.GPUs)
	note("CPU", before.CPU, after.CPU)
	note("memory", before.Memory, after.Memory)
	return deltas
}

func (c Change) String() string {
	row := cmp.Or(c.After, c.Before)
	name := qualified(row.Object.Namespace, nameOf(*row))
	return fmt.Sprintf("%s: %s (%s in %s)", name, strings.Join(c.differences(), ", "), row.Object.Kind, row.Scope)
}

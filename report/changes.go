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
}

// Compare pairs the rows of two checkouts by folder and identity, and then by identity alone, for what has moved.
// The roots are the absolute folders of the checkouts. The result is never nil.
func Compare(before, after []rules.Row, beforeRoot, afterRoot string) []Change {
	type key struct{ folder, kind, namespace, name, part string }
	partner, paired := map[*rules.Row]*rules.Row{}, map[*rules.Row]bool{}
	for _, byFolder := range []bool{true, false} {
		keyOf := func(row *rules.Row, root string) key {
			k := key{kind: row.Object.Kind, namespace: row.Object.Namespace, name: row.Object.Name, part: row.Part}
			if byFolder {
				k.folder = strings.TrimPrefix(row.Folder, root)
			}
			return k
		}
		waiting := map[key][]*rules.Row{}
		for i := range before {
			if row := &before[i]; !paired[row] {
				waiting[keyOf(row, beforeRoot)] = append(waiting[keyOf(row, beforeRoot)], row)
			}
		}
		for i := range after {
			row := &after[i]
			if k := keyOf(row, afterRoot); partner[row] == nil && len(waiting[k]) > 0 {
				partner[row] = waiting[k][0]
				paired[partner[row]] = true
				waiting[k] = waiting[k][1:]
			}
		}
	}
	changes := []Change{}
	for i := range after {
		if change := (Change{Before: partner[&after[i]], After: &after[i]}); len(change.differences()) > 0 {
			changes = append(changes, change)
		}
	}
	for i := range before {
		if !paired[&before[i]] {
			changes = append(changes, Change{Before: &before[i]})
		}
	}
	return changes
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
		case delta > 0:
			deltas = append(deltas, "+"+amountCell(delta, resource)+" "+resource)
		case delta < 0:
			deltas = append(deltas, amountCell(delta, resource)+" "+resource)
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

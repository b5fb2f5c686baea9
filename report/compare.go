package report

import (
	"slices"

	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/rules"
)

// Compare pairs the workloads of two trees that call their files and units alike.
func Compare(before, after *rules.CountResult, verbose bool) *Comparison {
	earlier, later := newSide(before), newSide(after)
	partner := map[*rules.Row]*rules.Row{}
	pair(earlier.rows, later.rows, partner, placeOfRow)
	// What is left may have moved, unless the other tree could not be read there.
	pair(earlier.movable(later), later.movable(earlier), partner, func(*rules.Row) place { return place{} })

	c := &Comparison{changes: []Change{}, workloads: len(after.Rows), verbose: verbose, skips: (&Counts{CountResult: after}).skips()}
	for _, row := range later.rows {
		change := Change{Before: partner[row], After: row, Unknown: partner[row] == nil && earlier.mayHide(row)}
		if len(change.differences()) > 0 && (change.Before != nil || !later.isOrphan(row)) {
			c.changes = append(c.changes, change)
		}
	}
	for _, row := range earlier.rows {
		if partner[row] == nil && !earlier.isOrphan(row) {
			c.changes = append(c.changes, Change{Before: row, Unknown: later.mayHide(row)})
		}
	}
	return c
}

// place tells an overlay from the plain files in its folder.
type place struct {
	scope string
	plain bool
}

func placeOfRow(row *rules.Row) place {
	return place{scope: row.Scope, plain: row.Source.Outermost().Scope == nil}
}

// pair makes partners of the rows that have none, and that agree in their identity and a place.
func pair(before, after []*rules.Row, partner map[*rules.Row]*rules.Row, placeOf func(*rules.Row) place) {
	type key struct {
		place
		kind, namespace, name, part string
	}
	keyOf := func(row *rules.Row) key {
		return key{place: placeOf(row), kind: row.Object.Kind, namespace: row.Object.Namespace, name: row.Object.Name, part: row.Part}
	}
	waiting := map[key][]*rules.Row{}
	for _, row := range before {
		if partner[row] == nil {
			waiting[keyOf(row)] = append(waiting[keyOf(row)], row)
		}
	}
	for _, row := range after {
		if k := keyOf(row); partner[row] == nil && len(waiting[k]) > 0 {
			partner[row], partner[waiting[k][0]] = waiting[k][0], row
			waiting[k] = waiting[k][1:]
		}
	}
}

// side is one tree's rows, and what of the tree is not known. All go by name.
type side struct {
	rows []*rules.Row
	// complete has every unit, with whether it was rendered in full.
	complete map[string]bool
	// unread are the files that are broken or templates.
	unread  map[string]bool
	orphans map[string]bool
}

func newSide(counted *rules.CountResult) *side {
	s := &side{complete: map[string]bool{}, unread: map[string]bool{}, orphans: map[string]bool{}}
	for i := range counted.Rows {
		s.rows = append(s.rows, &counted.Rows[i])
	}
	for _, unit := range counted.Loaded.Units {
		s.complete[unit.Name] = unit.Complete
	}
	for _, problem := range counted.Loaded.Problems {
		if problem.Kind != manifest.NotRenderedProblem {
			s.unread[problem.File.Name] = true
		}
	}
	for _, skip := range counted.Skips {
		if skip.Reason == manifest.Template {
			s.unread[skip.File] = true
		}
	}
	for _, file := range counted.Loaded.Orphans {
		s.orphans[file.Name] = true
	}
	return s
}

// isOrphan reports whether a row is the source of a unit that did not render, and so not what is deployed.
func (s *side) isOrphan(row *rules.Row) bool {
	holder := row.Source.Outermost()
	return holder.Scope == nil && s.orphans[holder.File().Name]
}

// mayHide reports whether this tree may have the other tree's row where it could not be read.
func (s *side) mayHide(row *rules.Row) bool {
	holder := row.Source.Outermost()
	if holder.Scope == nil {
		return s.unread[holder.File().Name] || s.orphans[holder.File().Name]
	}
	// The nearest unit that both trees have decides. Below it, a broken file may have declared the rest.
	for unit := holder.Scope; unit != nil; unit = unit.Parent {
		if complete, found := s.complete[unit.Name]; found {
			return !complete
		}
		if slices.ContainsFunc(unit.Sources, func(file *manifest.File) bool { return s.unread[file.Name] || s.orphans[file.Name] }) {
			return true
		}
	}
	return false
}

func (s *side) movable(other *side) []*rules.Row {
	return slices.DeleteFunc(slices.Clone(s.rows), func(row *rules.Row) bool { return s.isOrphan(row) || other.mayHide(row) })
}

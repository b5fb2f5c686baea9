package rules

import (
	"cmp"
	"context"
	"path"
	"slices"

	"github.com/replicalint/replicalint/internal/parallel"
	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/rules/model"
)

// Row is how many pods or machines one workload really runs.
type Row struct {
	Object manifest.ID `json:"object"`
	File   string      `json:"file"`
	Line   int         `json:"line"`
	// Scope is the overlay, chart or folder whose workloads run together.
	Scope string `json:"scope"`
	// Source tells the parts of one object from those of a copy.
	Source *manifest.Object `json:"-"`
	Counts
	// Describe holds, for a kind that is not modelled, the entries that would describe it.
	Describe []Description `json:"describe,omitempty"`
}

// CountResult is what `count` found.
type CountResult struct {
	Rows  []Row
	Skips []manifest.Skip
	// Unread are the inputs that are broken, and so not counted.
	Unread []manifest.Problem
	// Loaded is all that the source read apart from the objects.
	Loaded *manifest.Result
}

// Count reads the inputs and works out every workload's counts.
func (e *Engine) Count(ctx context.Context, source manifest.Source) (*CountResult, error) {
	r := e.newRun(ctx)
	defer r.cancel(nil)
	loaded, err := r.load(source)
	if err != nil {
		return nil, err
	}
	rows := make([][]Row, len(r.entries))
	err = parallel.Indexes(ctx, len(r.entries), func(i int) {
		if entry := r.entries[i]; entry.Model != nil && len(entry.Workloads) > 0 && entry.Requested() && !entry.File().IsPatch() {
			pass := r.passOver(entry)
			pass.guard(func() error {
				rows[i] = pass.rows()
				return nil
			})
		}
	})
	if err := cmp.Or(err, r.failure()); err != nil {
		return nil, err
	}
	result := &CountResult{Rows: slices.Concat(rows...), Skips: loaded.Skips, Loaded: loaded}
	result.Unread = slices.DeleteFunc(slices.Clone(loaded.Problems), func(problem manifest.Problem) bool {
		return !problem.Requested || problem.Kind == manifest.NotRenderedProblem
	})
	slices.SortStableFunc(result.Rows, func(a, b Row) int {
		return cmp.Or(cmp.Compare(a.Scope, b.Scope), cmp.Compare(a.Object.Namespace, b.Object.Namespace))
	})
	return result, nil
}

func (p *Pass) rows() (rows []Row) {
	at, outermost := p.Locate(""), p.Outermost()
	scope := path.Dir(p.File().Name)
	if outermost.Scope != nil {
		scope = cmp.Or(outermost.Scope.Name, manifest.StdinName)
	}
	if p.Parent != nil {
		scope += " in " + p.Parent.Label()
	}
	for _, workload := range p.Workloads {
		row := Row{
			Object: p.ID, File: at.File.Name, Line: at.Line, Scope: scope, Source: p.Object,
			Counts: p.countsOf(p.SizingOf(p.Entry, workload)),
		}
		if p.run.engine.kinds[p.GroupKind()] == nil {
			row.Describe = descriptionsOf(p.GroupKind(), workload.Undescribed)
		}
		rows = append(rows, row)
	}
	return rows
}

// Description is an entry for the configuration's workloads.
type Description struct {
	Group    string        `json:"group"`
	Kind     string        `json:"kind"`
	Replicas manifest.Path `json:"replicas"`
	Selector manifest.Path `json:"selector,omitempty"`
	Template manifest.Path `json:"template"`
}

func descriptionsOf(kind manifest.GroupKind, parts []model.Part) (all []Description) {
	for _, part := range parts {
		all = append(all, Description{Group: kind.Group, Kind: kind.Kind, Replicas: part.Replicas, Selector: part.Selector, Template: part.Template})
	}
	return all
}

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
	// Folder is the absolute path of that scope.
	Folder string `json:"-"`
	Counts
}

// Counts are a workload's numbers, as `count` and policies see them.
type Counts struct {
	// Part names one of several workloads in an object, such as a cluster's node pool.
	Part        string      `json:"part"`
	Written     model.Count `json:"written"`
	WrittenUnit model.Unit  `json:"writtenUnit"`
	// Unit is pods or machines, and is that of every count below.
	Unit model.Unit  `json:"unit"`
	Min  model.Count `json:"min"`
	Max  model.Count `json:"max"`
	Peak model.Count `json:"peak"`
	// Unbounded tells a Max with no ceiling from one that is unknown.
	Unbounded  bool `json:"unbounded"`
	Autoscaled bool `json:"autoscaled"`
	// Available is how many stay up in a rollout, and Evictions how many a budget lets go; both at the floor.
	Available model.Count `json:"available"`
	Budgeted  bool        `json:"budgeted"`
	Evictions model.Count `json:"evictions"`
	// Requests are those of all pods at the peak.
	Requests Requests        `json:"requests"`
	Clusters []Share         `json:"clusters,omitempty"`
	Status   []model.Reading `json:"status,omitempty"`
}

// Requests are cores, bytes and devices.
type Requests struct {
	CPU    model.Quantity `json:"cpu"`
	Memory model.Quantity `json:"memory"`
	GPUs   model.Quantity `json:"gpus"`
}

// CountResult is what `count` found.
type CountResult struct {
	Rows  []Row
	Skips []manifest.Skip
	// Unread are the inputs that are broken, and so not counted.
	Unread []manifest.Problem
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
	result := &CountResult{Rows: slices.Concat(rows...), Skips: loaded.Skips}
	result.Unread = slices.DeleteFunc(loaded.Problems, func(problem manifest.Problem) bool { return !problem.Requested })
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
	for _, counts := range p.Counts() {
		rows = append(rows, Row{Object: p.ID, File: at.File.Name, Line: at.Line, Scope: scope, Folder: p.Folder(), Counts: counts})
	}
	return rows
}

// Counts works out the numbers of this object's workloads.
func (p *Pass) Counts() (all []Counts) {
	if p.Model == nil {
		return nil
	}
	for _, workload := range p.Workloads {
		all = append(all, p.countsOf(p.SizingOf(p.Entry, workload)))
	}
	return all
}

func (p *Pass) countsOf(x Sizing) Counts {
	size, floor := x.Size(), x.Min
	if x.Scaler != nil && x.Scaler.Autoscaler.Idle.Known {
		floor = x.Scaler.Autoscaler.Idle
	}
	peak := x.Max.Plus(x.Rollout.At(x.Max).Surge)
	row := Counts{
		Part: x.Part, Written: x.Written, WrittenUnit: x.Unit, Unit: model.Pods,
		Min: floor.Times(size), Max: x.Max.Times(size), Peak: peak.Times(size),
		Unbounded: x.Max == model.Unbounded, Autoscaled: x.Scaler != nil || x.Scaling != nil, Status: x.Status,
	}
	if down := x.Rollout.At(floor).Unavailable; floor.Known && down.Known {
		row.Available = model.Exactly(floor.N - down.N).Times(size)
	}
	if x.Unit == model.Machines {
		row.Unit = model.Machines
	} else {
		row.Requests = requestsOf(x.Workload, peak)
	}
	row.Budgeted, row.Evictions = p.evictions()
	for _, system := range p.run.engine.systems {
		if system.Shares != nil && len(p.Referrers()) > 0 {
			row.Clusters = append(row.Clusters, system.Shares(p, x.Min)...)
		}
	}
	return row
}

func requestsOf(workload *model.Workload, units model.Count) Requests {
	total := func(cost func(*model.Pod) model.Quantity) model.Quantity {
		if len(workload.Pods) == 0 {
			return model.UnknownQuantity.Times(units)
		}
		return workload.PerUnit(func(set model.PodSet) model.Quantity {
			if !set.Whole {
				return model.UnknownQuantity
			}
			return cost(set.Pod)
		}).Times(units)
	}
	return Requests{
		CPU:    total(func(pod *model.Pod) model.Quantity { return pod.Cost("cpu", model.Requests, nil) }),
		Memory: total(func(pod *model.Pod) model.Quantity { return pod.Cost("memory", model.Requests, nil) }),
		GPUs:   total((*model.Pod).GPUs),
	}
}

// Budgets returns the budgets that cover some of the entry's pods.
func (e *Entry) Budgets() (budgets []*Entry) {
	for _, selection := range e.Budgeted() {
		budgets = append(budgets, selection.Budgets...)
	}
	return budgets
}

func (p *Pass) evictions() (budgeted bool, allowed model.Count) {
	budgets := p.Budgets()
	if len(budgets) == 0 {
		return false, model.Count{}
	}
	budget := Nearest(p, p.Budgeted()[0], p.Budgeted()[0].Budgets)
	if len(p.Budgeted()) > 1 {
		budget = Nearest(p, budgetsKey{Entry: p.Entry}, budgets)
	}
	switch {
	case len(budgets) > 1 && len(membersOf(p.Entry)) == 1 && DeployedTogether(budgets[0], budgets[1]) && budgets[0].Name != budgets[1].Name:
		return true, model.Exactly(0) // a pod with two budgets cannot be evicted
	case budget == nil:
		return true, model.Count{}
	}
	return true, budget.Covered().PodTotals(p.From(budget)).Evictions(budget.Budget)
}

type budgetsKey struct{ *Entry }

package rules

import (
	"slices"

	"github.com/replicalint/replicalint/internal/parallel"
	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/rules/model"
)

// link resolves the references between objects, so that later rules can follow them both ways.
func (r *run) link(definitions []*manifest.Object) error {
	r.index = newIndex(r.entries, definitions)
	r.dropControlled()
	// Templates come first, since budgets select by their labels.
	for _, entry := range r.entries {
		if workload := entry.Workload(); workload != nil && workload.TemplateRef != nil {
			r.passOver(entry).resolveTemplateRef(workload)
		}
	}
	for _, entry := range r.entries {
		if entry.kind != nil && entry.kind.Resolve != nil {
			pass := r.passOver(entry)
			pass.guard(func() error {
				entry.kind.Resolve(pass)
				return nil
			})
		}
	}
	err := parallel.Each(r.ctx, r.entries, func(entry *Entry) {
		if entry.content != nil || (entry.Model != nil && len(entry.Workloads) == 0) {
			pass := r.passOver(entry)
			pass.guard(pass.link)
		}
	})
	for _, entry := range r.entries {
		entry.sortReferrers()
		if entry.covered != nil {
			entry.covered.addBudget(entry)
		}
	}
	return err
}

func (e *Entry) sortReferrers() {
	slices.SortFunc(e.referrers, Compare)
	e.referrers = slices.Compact(e.referrers)
	for _, referrer := range e.referrers {
		if referrer.Model == nil {
			continue
		}
		e.divided = e.divided || referrer.Divides
		if referrer.Autoscaler != nil {
			e.scalers = append(e.scalers, referrer)
		}
	}
}

func (p *Pass) link() error {
	switch {
	case p.Model == nil:
	case p.Autoscaler != nil:
		p.Refer(p.Follow(p.Autoscaler.Target))
	case p.Budget != nil:
		p.covered = p.Select(p.Budget.Selector)
	}
	if p.kind != nil && p.kind.Link != nil {
		p.kind.Link(p)
	}
	return nil
}

// resolveTemplateRef gives a workload the pods of the one that it refers to.
func (p *Pass) resolveTemplateRef(workload *model.Workload) {
	source := p.Follow(workload.TemplateRef.Ref)
	original := source.Workload()
	if original == nil || len(original.Pods) != 1 || original.TemplateRef != nil {
		return
	}
	workload.Pods = original.Pods
	source.scaledToZero = source.scaledToZero || workload.TemplateRef.ScalesSourceToZero
	if !workload.Selector.Known {
		workload.Selector = original.Selector
	}
	p.Refer(source)
}

// dropControlled keeps a dump from counting the same pods under a Deployment, its ReplicaSet and themselves.
func (r *run) dropControlled() {
	var controlled []*Entry
	for _, entry := range r.entries {
		if entry.controller == nil {
			continue
		}
		if owner := r.passOver(entry).Follow(*entry.controller); owner != nil && owner.kind != nil && owner.Model != nil && len(owner.Workloads) > 0 {
			controlled = append(controlled, entry)
		}
	}
	for _, entry := range controlled {
		entry.Workloads = nil
	}
}

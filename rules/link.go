package rules

import (
	"context"
	"slices"

	"github.com/replicalint/replicalint/internal/parallel"
	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/rules/model"
)

// link resolves the references between objects, so that later rules can follow them both ways.
func (w *run) link(definitions []*manifest.Object) {
	w.index = newIndex(w.entries, definitions)
	w.dropControlled()
	// Borrowed templates come first, since budgets select by their labels.
	for _, entry := range w.entries {
		if workload := entry.Workload(); workload != nil && workload.TemplateRef != nil {
			w.passOver(entry).borrow(workload)
		}
	}
	parallel.Each(context.TODO(), w.entries, func(entry *Entry) {
		if (entry.Model == nil || len(entry.Workloads) > 0) && entry.content == nil {
			return
		}
		pass := w.passOver(entry)
		pass.guard(func() error {
			pass.linkModel()
			if entry.kind != nil && entry.kind.Link != nil {
				entry.kind.Link(pass)
			}
			return nil
		})
	})
	for _, entry := range w.entries {
		if entry.links != nil {
			entry.sortReferrers()
		}
		if entry.Covered() != nil {
			entry.Covered().addBudget(entry)
		}
	}
}

func (e *Entry) sortReferrers() {
	slices.SortFunc(e.links.referrers, Compare)
	e.links.referrers = slices.Compact(e.links.referrers)
	for _, referrer := range e.links.referrers {
		if referrer.Model == nil {
			continue
		}
		if e.divided = e.divided || referrer.Divides; referrer.Autoscaler != nil {
			e.links.scalers = append(e.links.scalers, referrer)
		}
	}
}

func (p *Pass) linkModel() {
	switch {
	case p.Model == nil:
	case p.Autoscaler != nil:
		p.Refer(p.Follow(p.Autoscaler.Target))
	case p.Budget != nil:
		covered := p.Select(p.Budget.Selector)
		p.run.mutex.Lock()
		defer p.run.mutex.Unlock()
		p.ownLinks().covered = covered
	}
}

func (p *Pass) borrow(borrower *model.Workload) {
	lender := p.Follow(borrower.TemplateRef.Ref)
	lent := lender.Workload()
	if lent == nil || len(lent.Pods) != 1 || lent.TemplateRef != nil {
		return
	}
	borrower.Pods, lender.retired = lent.Pods, lender.retired || borrower.TemplateRef.ScalesSourceToZero
	if !borrower.Selector.Known {
		borrower.Selector = lent.Selector
	}
	p.Refer(lender)
}

// dropControlled keeps a dump from counting the same pods under a Deployment, its ReplicaSet and themselves.
func (w *run) dropControlled() {
	var controlled []*Entry
	for _, entry := range w.entries {
		if entry.linked().controller == nil {
			continue
		}
		if owner := w.passOver(entry).Follow(*entry.links.controller); owner != nil && owner.Model != nil && len(owner.Workloads) > 0 {
			controlled = append(controlled, entry)
		}
	}
	for _, entry := range controlled {
		entry.Workloads = nil
	}
}

package rules

import (
	"slices"

	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/rules/model"
)

// Entry is an object and its model, as other objects' rules see it. One is kept for every object.
type Entry struct {
	*manifest.Object
	// Model is nil for an object that has no bearing on a count.
	*model.Model

	kind *Kind
	// local is set once all objects are read.
	local   *lookupSet
	content *manifest.Value
	// invalid are the fields found invalid while the object was read.
	invalid map[manifest.Path]bool
	// digest stands for the content of an object that has change rules, if there is a base.
	digest uint64
	// controller is the object that made this one, in a dump.
	controller         *model.Ref
	referrers, scalers []*Entry
	// covered is what a budget selects.
	covered *Selection
	// selections are those of the budgets that cover the entry's pods.
	selections []*Selection
	// scaledToZero marks a workload that another takes over.
	scaledToZero bool
	// divided marks a workload that a policy spreads over clusters.
	divided bool
}

// Referrers returns the objects that point at this one, such as its autoscalers, in a fixed order.
func (e *Entry) Referrers() []*Entry { return e.referrers }

// Compare orders entries by where they were read, the same on every run.
func Compare(a, b *Entry) int { return manifest.Compare(a.Object, b.Object) }

// Content returns the object's content, decoding it again if it was not kept.
func (e *Entry) Content() manifest.Value {
	if e.content != nil {
		return *e.content
	}
	return e.Value()
}

// Workload returns the entry's only workload or, of several, the only one that autoscalers move. The entry may be nil.
func (e *Entry) Workload() (only *model.Workload) {
	if e == nil || e.Model == nil {
		return nil
	}
	if len(e.Workloads) == 1 {
		return e.Workloads[0]
	}
	for _, workload := range e.Workloads {
		if !workload.Fixed && only != nil {
			return nil
		}
		if !workload.Fixed {
			only = workload
		}
	}
	return only
}

// Ref returns a reference to the object.
func (e *Entry) Ref() model.Ref { return model.Ref{GroupKind: e.GroupKind(), Name: e.Name} }

// Scalable reports whether an autoscaler can move the object's count.
func (e *Entry) Scalable() bool { return e.kind != nil && e.kind.Scalable }

// AddWorkloads adds workloads to the object's model.
func (p *Pass) AddWorkloads(workloads ...*model.Workload) {
	if p.Model == nil {
		p.Model = &model.Model{}
	}
	p.Workloads = append(p.Workloads, workloads...)
	p.OwnLabels = model.ReadLabels(p.Root.Get("metadata", "labels"))
	if only := p.Workload(); only != nil && len(only.Pods) > 0 && slices.Equal(only.Pods[0].Labels, p.OwnLabels) {
		p.OwnLabels = only.Pods[0].Labels // one copy is kept
	}
	if ref, ok := Controller(p.Root); ok {
		p.controller = &ref
	}
}

// StandsAlone keeps the object's workloads although its controller may be in view.
func (p *Pass) StandsAlone() { p.controller = nil }

// Controller returns the object that an object's ownerReferences name as its controller.
func Controller(root manifest.Value) (model.Ref, bool) {
	for _, owner := range root.Get("metadata", "ownerReferences").Items() {
		if controls, _ := owner.Get("controller").BoolOr(false); controls {
			return model.ReadRef(owner, "", "")
		}
	}
	return model.Ref{}, false
}

// Refer records that this object points at another, which may be nil. It is for a kind's Link.
func (p *Pass) Refer(to *Entry) {
	if to != nil {
		p.run.locked(func() { to.referrers = append(to.referrers, p.Entry) })
	}
}

// PodHolder returns the object in which a workload's pod template is written.
func (p *Pass) PodHolder(entry *Entry) *Entry {
	if workload := entry.Workload(); workload != nil && workload.TemplateRef != nil {
		if source := p.From(entry).Follow(workload.TemplateRef.Ref); source != nil {
			return source
		}
	}
	return entry
}

// From returns a pass that looks references up from another object's place.
func (p *Pass) From(entry *Entry) *Pass {
	if entry == p.Entry {
		return p
	}
	return p.run.passOver(entry)
}

package rules

import (
	"hash/maphash"
	"slices"

	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/rules/model"
)

// Change is what a change rule judges: one thing, as the base has it and as the head does.
type Change[T any] struct{ Before, After T }

func (Change[T]) isChange() {}

// CheckChange returns a Kind's Changed function. One function reads both sides, so that both get the same defaults.
func CheckChange[T any](checks *Checks[Change[T]], read func(*Pass) T) func(p, before *Pass) {
	return func(p, before *Pass) { checks.Run(p, Change[T]{Before: read(before), After: read(p)}) }
}

// Before returns a pass over the same object in the base, whose look-ups stay in the base and whose findings are dropped.
// It is nil if there is no base, or the earlier object is absent, ambiguous, not known in full, or could never have been created.
func (p *Pass) Before() *Pass {
	if p.run.isBase {
		return nil
	}
	if before := p.counterpart(); before != nil && before.wasCreated() {
		return before
	}
	return nil
}

// After is the reverse of Before, for a pass over the base.
func (p *Pass) After() *Pass {
	if !p.run.isBase {
		return nil
	}
	return p.counterpart()
}

func (p *Pass) counterpart() *Pass {
	if p.run.other == nil {
		return nil
	}
	entry := p.run.tree.counterpart(p.Entry, p.run.other.tree)
	if entry == nil {
		return nil
	}
	return p.run.other.quietPassOver(entry)
}

// wasCreated reports whether a cluster would have taken the object.
func (e *Entry) wasCreated() bool {
	for path := range e.invalid {
		// An older release may have served its version.
		if path != "apiVersion" {
			return false
		}
	}
	w := e.Workload()
	return w == nil || w.TemplateRef != nil || !slices.ContainsFunc(w.Pods, func(set model.PodSet) bool { return w.Selector.Match(set.Labels) == model.No })
}

// IsNew reports whether the base certainly lacks this object. Where the base is broken or not rendered, it is false.
func (p *Pass) IsNew() bool {
	return p.run.other != nil && !p.run.isBase && p.run.tree.deployed(p.Entry) && p.run.other.tree.lacks(p.Entry)
}

// Added returns the objects of a kind, in this one's unit and namespace, that the base certainly lacks.
func (p *Pass) Added(kind manifest.GroupKind) []*Entry {
	if p.run.other == nil || p.run.isBase {
		return nil
	}
	return p.run.tree.missingFrom(p.run.other.tree, placeOf(p.Entry, kind))
}

// Removed returns the base's objects of a kind, in this one's unit and namespace, that the head certainly lacks.
// InBase gives a pass over one.
func (p *Pass) Removed(kind manifest.GroupKind) []*Entry {
	if p.run.other == nil || p.run.isBase {
		return nil
	}
	return p.run.other.tree.missingFrom(p.run.tree, placeOf(p.Entry, kind))
}

// InBase returns a pass over one of the objects that Removed gives.
func (p *Pass) InBase(entry *Entry) *Pass { return p.run.other.quietPassOver(entry) }

func (r *run) quietPassOver(entry *Entry) *Pass {
	pass := r.passOver(entry)
	pass.discards = true
	return pass
}

// checkChange runs the kind's change rules, if the object is not as it was.
func (p *Pass) checkChange() {
	if before := p.Before(); before != nil && before.digest != p.digest {
		// What is kept of an object may lack a field.
		kept := p.Root
		p.Root = p.Value()
		before.Root = before.Value()
		p.kind.Changed(p, before)
		p.Root = kept
	}
}

var digestSeed = maphash.MakeSeed()

func hashOf[T comparable](value T) uint64 { return maphash.Comparable(digestSeed, value) }

func hashOfAll[T comparable](start uint64) func([]T) uint64 {
	type link struct {
		earlier uint64
		item    T
	}
	return func(items []T) uint64 {
		sum := start
		for _, item := range items {
			sum = hashOf(link{earlier: sum, item: item})
		}
		return sum
	}
}

// digestOf stands for an object's content, so that one that has not changed is not decoded again.
func digestOf(content manifest.Value) uint64 {
	return manifest.Convert(content, manifest.Converter[uint64]{
		Bool: hashOf[bool], Int: hashOf[int], Float: hashOf[float64], String: hashOf[string],
		List: hashOfAll[uint64](1), Map: hashOfAll[[2]uint64](2),
	})
}

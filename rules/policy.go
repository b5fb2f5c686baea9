package rules

import (
	"errors"
	"slices"
	"sync"

	"github.com/replicalint/replicalint/internal/parallel"
)

// Stage says when a policy looks at an object.
type Stage int

// The stages.
const (
	Never Stage = iota
	// PerObject is while the object is read.
	PerObject
	// WithLookups is once all objects are read, so that others can be looked up.
	WithLookups
	// Combined is once, with all objects as one input.
	Combined
)

// Policy is a set of rules that are not written in Go.
type Policy interface {
	// Catalogs lists the rules, which may mean parsing them.
	Catalogs() ([]*Catalog, error)
	// Stage says when the policy wants to see an object. It is asked once, as the object is read.
	Stage(*Pass) Stage
	// SeesAll reports whether it may look at what is otherwise not parsed or kept: CustomResourceDefinitions, and a kind's DropAfterRead.
	SeesAll() bool
	// RelatesAll reports whether it may relate objects that no System's Across names.
	RelatesAll() bool
	// Prepare does ahead of time what the first Check would have to. That reports any error.
	Prepare()
	// Check judges one object or, at the Combined stage, all. It stops when the pass's Context ends.
	Check(passes ...*Pass) error
}

// policyQueue is a policy and the objects that it wants to see once all are read.
type policyQueue struct {
	Policy
	waiting map[Stage][]*Entry
}

func (r *run) usePolicies(policies []Policy) {
	r.keepsAll = slices.ContainsFunc(policies, Policy.SeesAll)
	for _, policy := range policies {
		r.policies = append(r.policies, policyQueue{Policy: policy, waiting: map[Stage][]*Entry{}})
	}
}

// offerToPolicies shows an object that is being read to each policy. It reports whether any will look at it later.
func (p *Pass) offerToPolicies() (queued bool, err error) {
	for _, policy := range p.run.policies {
		switch stage := policy.Stage(p); stage {
		case Never:
		case PerObject:
			if !p.discards {
				err = errors.Join(err, policy.Check(p))
			}
		default:
			queued = true
			p.run.locked(func() { policy.waiting[stage] = append(policy.waiting[stage], p.Entry) })
		}
	}
	return queued, err
}

func (r *run) preparePolicies(group *sync.WaitGroup) {
	for _, policy := range r.policies {
		group.Go(policy.Prepare)
	}
}

// checkPolicies gives each policy the objects that waited for it.
func (r *run) checkPolicies() error {
	for _, policy := range r.policies {
		err := parallel.Each(r.ctx, policy.waiting[WithLookups], func(entry *Entry) { r.checkPolicy(policy, entry) })
		if err != nil {
			return err
		}
		if combined := policy.waiting[Combined]; len(combined) > 0 {
			slices.SortFunc(combined, Compare)
			r.checkPolicy(policy, combined...)
		}
	}
	return nil
}

func (r *run) checkPolicy(policy Policy, entries ...*Entry) {
	passes := make([]*Pass, len(entries))
	for i, entry := range entries {
		passes[i] = r.passOver(entry)
	}
	passes[0].guard(func() error { return policy.Check(passes...) })
	for _, pass := range passes {
		r.collect(pass)
	}
}

// PolicyData returns what the object's kind works out for the built-in policies; nil if nothing.
func (p *Pass) PolicyData() any {
	if p.kind == nil || p.kind.PolicyData == nil {
		return nil
	}
	return p.kind.PolicyData(p)
}

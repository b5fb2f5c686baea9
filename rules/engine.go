package rules

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"sync/atomic"

	"github.com/replicalint/replicalint/internal/parallel"
	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/rules/fields"
	"github.com/replicalint/replicalint/rules/model"
)

// Options are what an engine is made of.
type Options struct {
	Kubernetes fields.Version
	// FeatureGates are those that differ from that version's defaults.
	FeatureGates map[string]bool
	Systems      []*System
	// Workloads are the kinds that the user describes. A system that knows one of them comes first.
	Workloads map[manifest.GroupKind][]model.Part
	Policies  []Policy
}

// Engine runs rules over inputs.
type Engine struct {
	Kubernetes fields.Version
	// ChecksBase asks for the findings of the base too.
	ChecksBase bool
	// Progress counts the objects read so far.
	Progress atomic.Int64

	gates    map[string]bool
	systems  []*System
	policies []Policy
	// kinds and kindsByName hold the same kinds, the second in a fixed order.
	kinds       map[manifest.GroupKind]*Kind
	kindsByName map[string][]*Kind
	kindTypos   parallel.Memo[manifest.ID, manifest.ID]
}

// New joins systems and policies. It refuses a kind that two systems describe, or whose table would never be used.
func New(options Options) (*Engine, error) {
	e := &Engine{
		Kubernetes: options.Kubernetes, gates: options.FeatureGates, systems: options.Systems, policies: options.Policies,
		kinds: map[manifest.GroupKind]*Kind{}, kindsByName: map[string][]*Kind{},
	}
	for _, system := range options.Systems {
		for _, kind := range system.Kinds {
			switch {
			case e.kinds[kind.GroupKind] != nil:
				return nil, fmt.Errorf("system %s: the kind %s of group %q is described twice", system.Name, kind.Kind, kind.Group)
			case kind.Fields != nil && len(kind.Versions) == 0:
				return nil, fmt.Errorf("system %s: the kind %s has Fields but no Versions", system.Name, kind.Kind)
			}
			e.add(kind)
		}
	}
	for _, name := range slices.SortedFunc(maps.Keys(options.Workloads), compareKinds) {
		if e.kinds[name] == nil {
			e.add(describedKind(name, options.Workloads[name]))
		}
	}
	return e, nil
}

func (e *Engine) add(kind Kind) {
	kind.prepare()
	e.kinds[kind.GroupKind] = &kind
	e.kindsByName[kind.Kind] = append(e.kindsByName[kind.Kind], &kind)
}

// Result is what a run found. Findings are neither sorted nor merged.
type Result struct {
	*manifest.Result
	Findings []*Finding
	// Ignoring are the objects asked about that carry a manifest.IgnoreAnnotation.
	Ignoring []*manifest.Object
	// Objects counts those that the user asked about.
	Objects int
	// Base is nil if there was none, and has the rules' findings only under ChecksBase.
	Base *Result
}

// Check reads the inputs and runs every rule. With a base, the earlier tree, it runs the change rules too.
// The base may be nil, and must call its files and units as the head does.
func (e *Engine) Check(ctx context.Context, head, base manifest.Source) (*Result, error) {
	r := e.newRun(ctx)
	defer r.cancel(nil)
	r.reports = true
	r.compares = base != nil
	if base == nil {
		return r.check(head)
	}
	earlier := e.newRun(ctx)
	defer earlier.cancel(nil)
	earlier.reports = e.ChecksBase
	earlier.compares = true
	earlier.isBase = true
	before, err := earlier.check(base)
	if err != nil {
		return nil, fmt.Errorf("in the base: %w", err)
	}
	r.other = earlier
	earlier.other = r
	result, err := r.check(head)
	if err != nil {
		return nil, err
	}
	result.Base = before
	return result, nil
}

// Standalone reads an object that comes from no input, as a policy's test has them.
func (e *Engine) Standalone(object *manifest.Object, content manifest.Value) *Pass {
	r := e.newRun(context.Background()) // one object, and no policy: there is nothing to cancel
	defer r.cancel(nil)
	pass := r.newPass(object, content)
	r.read(pass)
	_ = r.link(nil) // it fails only when cancelled
	return r.passOver(pass.Entry)
}

// NeedsDefinitions reports whether a policy may look at CustomResourceDefinitions, which are otherwise not parsed.
func (e *Engine) NeedsDefinitions() bool { return slices.ContainsFunc(e.policies, Policy.SeesAll) }

// Across returns what the rules relate across namespaces. It is false if a user's policy may relate anything.
func (e *Engine) Across() (all manifest.Across, known bool) {
	for _, system := range e.systems {
		all.Kinds = append(all.Kinds, system.Across.Kinds...)
		all.Domains = append(all.Domains, system.Across.Domains...)
	}
	return all, !slices.ContainsFunc(e.policies, Policy.RelatesAll)
}

package rules

import (
	"context"
	"slices"
	"sync/atomic"

	"github.com/replicalint/replicalint/internal/parallel"
	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/rules/fields"
)

// Engine runs rules over inputs.
type Engine struct {
	Kubernetes fields.Version
	// Progress counts the objects read so far.
	Progress atomic.Int64

	systems   []*System
	policies  []Policy
	kinds     map[manifest.GroupKind]*Kind
	kindTypos parallel.Memo[manifest.ID, manifest.ID]
}

// NewEngine joins systems and policies. Of two systems that describe one kind, the first is used.
func NewEngine(kubernetes fields.Version, systems []*System, policies []Policy) *Engine {
	e := &Engine{Kubernetes: kubernetes, systems: systems, policies: policies, kinds: map[manifest.GroupKind]*Kind{}}
	for _, system := range slices.Backward(systems) {
		for _, kind := range system.Kinds {
			kind.prepare()
			e.kinds[kind.GroupKind] = &kind
		}
	}
	return e
}

// Result is what a run found. Findings are neither sorted nor merged.
type Result struct {
	*manifest.Result
	Findings []*Finding
	// Ignoring are the objects asked about that carry a manifest.IgnoreAnnotation.
	Ignoring []*manifest.Object
	// Objects counts those that the user asked about.
	Objects int
}

// Check reads the inputs and runs every rule.
func (e *Engine) Check(ctx context.Context, source manifest.Source) (*Result, error) {
	w := &run{engine: e}
	result, err := w.load(ctx, source)
	if err != nil {
		return nil, err
	}
	parallel.Each(context.TODO(), w.entries, w.relate)
	w.checkCombined()
	return w.finish(result)
}

// NeedsDefinitions reports whether a policy may look at CustomResourceDefinitions, which are otherwise not parsed.
func (e *Engine) NeedsDefinitions() bool { return slices.ContainsFunc(e.policies, Policy.SeesAll) }

package rules

import (
	"slices"
	"sync/atomic"

	"github.com/replicalint/replicalint/internal/parallel"
	"github.com/replicalint/replicalint/loader"
	"github.com/replicalint/replicalint/rules/fields"
)

// Engine runs rules over inputs.
type Engine struct {
	Kubernetes fields.Version
	// Progress counts the objects read so far.
	Progress atomic.Int64

	systems   []*System
	policies  []Policy
	kinds     map[loader.GroupKind]*Kind
	kindTypos parallel.Memo[loader.ID, loader.ID]
}

// NewEngine joins systems and policies. Of two systems that describe one kind, the first is used.
func NewEngine(kubernetes fields.Version, systems []*System, policies []Policy) *Engine {
	e := &Engine{Kubernetes: kubernetes, systems: systems, policies: policies, kinds: map[loader.GroupKind]*Kind{}}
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
	*loader.Result
	Findings []*Finding
	// Ignoring are the objects asked about that carry a loader.IgnoreAnnotation.
	Ignoring []*loader.Object
	// Objects counts those that the user asked about.
	Objects int
}

// Check reads the inputs and runs every rule.
func (e *Engine) Check(options loader.Options) (*Result, error) {
	w := &run{engine: e}
	result, err := w.load(options)
	if err != nil {
		return nil, err
	}
	parallel.Each(w.entries, w.relate)
	w.checkCombined()
	return w.finish(result)
}

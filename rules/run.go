package rules

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/replicalint/replicalint/internal/parallel"
	"github.com/replicalint/replicalint/loader/manifest"
)

// run is one reading of the inputs.
type run struct {
	ctx    context.Context
	cancel context.CancelCauseFunc
	engine *Engine
	// reports is false where only the models are wanted. Objects are read the same way, and the findings dropped.
	reports  bool
	policies []policyQueue
	// keepsAll is true if a policy may look at anything.
	keepsAll bool
	index    *index
	// compares is true if there is a base. Each of the two runs then has a tree, and the other run.
	compares, isBase bool
	tree             *tree
	other            *run

	mutex    sync.Mutex
	entries  []*Entry
	findings []*Finding
	skips    []manifest.Skip
	errs     []error
}

// newRun starts a run, which the caller must cancel.
func (e *Engine) newRun(ctx context.Context) *run {
	r := &run{engine: e}
	r.ctx, r.cancel = context.WithCancelCause(ctx)
	return r
}

func (r *run) locked(change func()) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	change()
}

func (r *run) check(source manifest.Source) (*Result, error) {
	if r.reports {
		r.usePolicies(r.engine.policies)
	}
	loaded, err := r.load(source)
	if err != nil {
		return nil, err
	}
	if r.compares {
		r.tree = newTree(r.entries, loaded)
	}
	if err := r.relate(); err != nil {
		return nil, err
	}
	if err := r.checkPolicies(); err != nil {
		return nil, err
	}
	if err := r.reportProblems(loaded); err != nil {
		return nil, err
	}
	return r.finish(loaded)
}

// load reads every object and links them.
func (r *run) load(source manifest.Source) (*manifest.Result, error) {
	loaded, err := source(r.ctx, func(object *manifest.Object, content manifest.Value) { r.read(r.newPass(object, content)) })
	if err != nil {
		return nil, cmp.Or(context.Cause(r.ctx), err)
	}
	// Sorting and indexing leave a core free.
	var preparing sync.WaitGroup
	defer preparing.Wait()
	r.preparePolicies(&preparing)
	slices.SortStableFunc(r.entries, Compare) // they are nearly in order, which this sort gains from
	return loaded, r.link(loaded.Definitions)
}

// failure returns why the run has no result, the same on every run.
func (r *run) failure() error {
	if r.ctx.Err() != nil || len(r.errs) == 0 {
		return context.Cause(r.ctx)
	}
	return slices.MinFunc(r.errs, func(a, b error) int { return strings.Compare(a.Error(), b.Error()) })
}

func (r *run) finish(loaded *manifest.Result) (*Result, error) {
	if err := r.failure(); err != nil {
		return nil, err
	}
	result := &Result{Result: loaded, Findings: r.findings}
	for _, entry := range r.entries {
		if !entry.Requested() {
			continue
		}
		result.Objects++
		if entry.Ignore != "" {
			result.Ignoring = append(result.Ignoring, entry.Object)
		}
	}
	loaded.Skips = manifest.SortSkips(append(loaded.Skips, r.skips...))
	return result, nil
}

// passOver starts another pass over an object that has been read.
func (r *run) passOver(entry *Entry) *Pass {
	pass := &Pass{Entry: entry, run: r, outcome: &outcome{discards: !r.reports}}
	if entry.content != nil {
		pass.Root = *entry.content
	}
	return pass
}

// relate runs the Go rules that need other objects.
func (r *run) relate() error {
	refusals := make([]map[manifest.Path]bool, len(r.entries))
	err := parallel.Indexes(r.ctx, len(r.entries), func(i int) {
		if entry := r.entries[i]; entry.Model != nil || entry.content != nil || entry.digest != 0 {
			pass := r.passOver(entry)
			pass.guard(pass.relate)
			r.collect(pass)
			refusals[i] = pass.refused
		}
	})
	// Only now, since each pass may read any entry's.
	for i, refused := range refusals {
		if refused != nil {
			maps.Copy(refused, r.entries[i].invalid)
			r.entries[i].invalid = refused
		}
	}
	return err
}

func (p *Pass) relate() error {
	if p.covered != nil && p.covered.tooCostly && p.Requested() {
		p.Skip(TooManySelectors, "spec.selector")
	}
	if p.kind != nil && p.kind.Relate != nil {
		p.kind.Relate(p)
	}
	for _, system := range p.run.engine.systems {
		if system.Relate != nil && p.Model != nil {
			system.Relate(p)
		}
	}
	if p.digest != 0 {
		p.checkChange()
	}
	return nil
}

// guard makes a rule's failure or panic the failure of the run, never a silent pass.
func (p *Pass) guard(work func() error) {
	var err error
	defer func() {
		if cause := recover(); cause != nil {
			culprit := "the rules for " + p.Kind
			if p.rule != nil {
				culprit = "rule " + p.rule.ID
			}
			err = fmt.Errorf("%s: %s crashed on %s: %v", p.File().Name, culprit, p.Label(), cause)
		}
		if err != nil {
			p.run.locked(func() { p.run.errs = append(p.run.errs, err) })
		}
	}()
	err = work()
}

// collect keeps what a pass found, if the user asked about any object that has a part in it.
func (r *run) collect(pass *Pass) {
	if pass.discards || len(pass.findings)+len(pass.skips) == 0 {
		return
	}
	r.locked(func() {
		r.skips = append(r.skips, pass.skips...)
		for _, finding := range pass.findings {
			if finding.requested {
				r.findings = append(r.findings, finding)
			}
		}
	})
}

package rules

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/replicalint/replicalint/loader/manifest"
)

// run is the state of one run.
type run struct {
	engine *Engine
	// modelOnly skips every check, for `count`.
	modelOnly bool
	// keepsAll is true if a policy may look at anything.
	keepsAll bool
	index    *index

	mutex    sync.Mutex
	entries  []*Entry
	findings []*Finding
	skips    []manifest.Skip
	errs     []error
}

func (w *run) load(ctx context.Context, source manifest.Source) (*manifest.Result, error) {
	w.keepsAll = !w.modelOnly && slices.ContainsFunc(w.engine.policies, Policy.SeesAll)
	result, err := source(ctx, func(object *manifest.Object, content manifest.Value) { w.read(w.newPass(object, content)) })
	if err != nil {
		return nil, err
	}
	// Sorting and indexing leave a core free.
	var preparing sync.WaitGroup
	defer preparing.Wait()
	for _, policy := range w.engine.policies {
		preparing.Go(policy.Prepare)
	}
	slices.SortStableFunc(w.entries, Compare) // they are nearly in order, which this sort gains from
	w.link(result.Definitions)
	return result, nil
}

func (w *run) finish(loaded *manifest.Result) (*Result, error) {
	if len(w.errs) > 0 {
		return nil, slices.MinFunc(w.errs, func(a, b error) int { return strings.Compare(a.Error(), b.Error()) })
	}
	result := &Result{Result: loaded, Findings: w.findings}
	for _, problem := range loaded.Problems {
		if problem.Requested {
			result.Findings = append(result.Findings, NewFinding(problemRules[problem.Kind], problem.Location, problem.Message))
		}
	}
	for _, entry := range w.entries {
		if entry.Requested() {
			if result.Objects++; entry.Ignore != "" {
				result.Ignoring = append(result.Ignoring, entry.Object)
			}
		}
	}
	loaded.Skips = manifest.SortSkips(append(loaded.Skips, w.skips...))
	return result, nil
}

func (w *run) newPass(object *manifest.Object, content manifest.Value) *Pass {
	entry := &Entry{Object: object}
	if kind := w.engine.kinds[object.GroupKind()]; kind != nil && kind.serves(object.Version()) {
		entry.kind = kind
		if !kind.isWhole(content) {
			object.Fragment = true
			content = object.Rooted(content)
		}
	}
	return &Pass{Entry: entry, Root: content, run: w, outcome: &outcome{}, modelOnly: w.modelOnly || !object.Requested()}
}

// passOver starts another pass over an object that has been read.
func (w *run) passOver(entry *Entry) *Pass {
	pass := &Pass{Entry: entry, run: w, outcome: &outcome{refused: entry.invalid}, modelOnly: w.modelOnly}
	if entry.content != nil {
		pass.Root = *entry.content
	}
	return pass
}

// read runs all that needs only the object itself, and keeps its model.
func (w *run) read(pass *Pass) {
	w.engine.Progress.Add(1)
	pass.guard(pass.readAlone)
	keep := pass.kind != nil && (pass.kind.Keep || pass.kind.Link != nil || pass.kind.Relate != nil)
	if keep || pass.related|pass.combined != 0 {
		kept := pass.Root
		if pass.kind != nil && pass.kind.DropAfterRead != "" && !w.keepsAll {
			kept = kept.WithUnknown(pass.kind.DropAfterRead)
		}
		pass.content = new(kept.Compact())
	}
	pass.invalid = pass.refused
	w.collect(pass, pass.Entry)
	for _, carried := range pass.carried {
		w.read(carried)
	}
}

func (p *Pass) readAlone() (err error) {
	if p.kind != nil {
		if table := p.kind.tables[p.Version()]; table != nil && !p.modelOnly && table() != nil {
			p.CheckFields(p.Root, table())
		}
		if p.kind.Read != nil {
			p.kind.Read(p)
		}
	} else if !p.modelOnly {
		p.checkHeader()
	}
	if p.run.modelOnly {
		return nil
	}
	for i, policy := range p.run.engine.policies {
		switch stage := policy.Stage(p.Object); {
		case stage == WithLookups:
			p.related |= 1 << i
		case stage == Combined:
			p.combined |= 1 << i
		case stage == PerObject && !p.modelOnly:
			err = errors.Join(err, policy.Check(p))
		}
	}
	return err
}

func (w *run) relate(entry *Entry) {
	if entry.Model == nil && entry.content == nil {
		return
	}
	pass := w.passOver(entry)
	pass.guard(func() (err error) {
		if entry.kind != nil && entry.kind.Relate != nil {
			entry.kind.Relate(pass)
		}
		for _, system := range w.engine.systems {
			if system.Relate != nil && entry.Model != nil {
				system.Relate(pass)
			}
		}
		for i, policy := range w.engine.policies {
			if entry.related&(1<<i) != 0 {
				err = errors.Join(err, policy.Check(pass))
			}
		}
		return err
	})
	w.collect(pass)
}

func (w *run) checkCombined() {
	for i, policy := range w.engine.policies {
		var passes []*Pass
		for _, entry := range w.entries {
			if entry.combined&(1<<i) != 0 {
				passes = append(passes, w.passOver(entry))
			}
		}
		if len(passes) > 0 {
			passes[0].guard(func() error { return policy.Check(passes...) })
		}
		for _, pass := range passes {
			w.collect(pass)
		}
	}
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
			p.run.mutex.Lock()
			defer p.run.mutex.Unlock()
			p.run.errs = append(p.run.errs, err)
		}
	}()
	err = work()
}

func (w *run) collect(pass *Pass, entries ...*Entry) {
	if len(entries)+len(pass.findings)+len(pass.skips) == 0 {
		return
	}
	w.mutex.Lock()
	defer w.mutex.Unlock()
	w.entries, w.skips = append(w.entries, entries...), append(w.skips, pass.skips...)
	for _, finding := range pass.findings {
		if finding.named {
			w.findings = append(w.findings, finding)
		}
	}
}

package rules

import (
	"context"
	"fmt"
	"slices"

	"github.com/replicalint/replicalint/internal/parallel"
	"github.com/replicalint/replicalint/loader/manifest"
)

// reportProblems makes findings of what the loader could not read, and of the mistakes that it finds in units' inputs.
func (r *run) reportProblems(loaded *manifest.Result) error {
	for _, problem := range loaded.Problems {
		if problem.Kind != manifest.NotRenderedProblem {
			problem.Scope = nil // what is broken is so for every unit
		}
		r.reportProblem(problem)
	}
	if !r.reports {
		return nil
	}
	return parallel.Each(r.ctx, loaded.Warnings, func(find func(context.Context) []manifest.Problem) {
		problems := find(r.ctx)
		r.locked(func() {
			for _, problem := range problems {
				r.reportProblem(problem)
			}
		})
	})
}

func (r *run) reportProblem(problem manifest.Problem) {
	at := slices.IndexFunc(General.Rules, func(rule *Rule) bool { return rule.ID == string(problem.Kind) })
	if at < 0 {
		r.errs = append(r.errs, fmt.Errorf("%s: no rule has the id %s", problem.File.Name, problem.Kind))
		return
	}
	if !problem.Requested {
		return
	}
	finding := NewFinding(General.Rules[at], problem.Location, problem.Message)
	finding.Cause = problem.Cause
	if problem.Help != "" {
		finding.Help = problem.Help
	}
	if problem.Scope != nil {
		finding.Scopes = []*manifest.Scope{problem.Scope}
	}
	r.findings = append(r.findings, finding)
}

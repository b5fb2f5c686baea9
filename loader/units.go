package loader

import (
	"context"
	"slices"

	"github.com/replicalint/replicalint/internal/parallel"
	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/loader/render"
)

// readOutputs hands out the objects of the units that rendered.
func (r *run) readOutputs(ctx context.Context, nodes []*render.Node) error {
	var documents []*manifest.Document
	var scopes []*manifest.Scope
	for _, n := range nodes {
		if n.Failure == nil {
			documents = append(documents, n.Output.Documents...)
			scopes = append(scopes, slices.Repeat([]*manifest.Scope{n.Scope}, len(n.Output.Documents))...)
		}
	}
	return parallel.Indexes(ctx, len(documents), func(i int) { r.reader.ReadDocument(documents[i], scopes[i]) })
}

// reportUnits runs once the sources of failed units have been read, since a fault in one explains the failure better.
func (r *run) reportUnits(nodes []*render.Node) {
	faulty := map[*manifest.File][]int{}
	for i, problem := range r.result.Problems {
		faulty[problem.File] = append(faulty[problem.File], i)
	}
	deployed := map[*manifest.File]bool{}
	for _, n := range nodes {
		for _, head := range n.Output.Deploys {
			deployed[head] = true
		}
	}
	deploymentKnown := render.TellsDeployment(nodes)
	for _, n := range nodes {
		if !n.Requested {
			continue
		}
		r.result.Units = append(r.result.Units, n.Scope)
		if n.Unaltered {
			continue // what is wrong with its inputs is as it was
		}
		r.result.Warnings = append(r.result.Warnings, n.Output.Warnings...)
		for _, problem := range n.Output.Problems {
			r.reportProblem(*problem, n)
		}
		if n.Failure != nil {
			failure := r.explain(*n.Failure, n.Fallback, faulty)
			if deploymentKnown && !n.Declared && !n.Pinned && !deployed[n.Head] && isBroken(failure) {
				failure = excused(failure, "nothing deploys it, and "+failure.Message)
			}
			r.reportProblem(failure, n)
		}
	}
}

// explain puts a source that is broken or a template in place of the renderer's own complaint.
func (r *run) explain(failure manifest.Problem, sources []*manifest.File, faulty map[*manifest.File][]int) manifest.Problem {
	for _, file := range sources {
		for _, i := range faulty[file] {
			r.result.Problems[i].Requested = true
			failure = excused(failure, file.Name+" is broken")
		}
		if isBroken(failure) && file.IsTemplate() {
			failure = excused(failure, file.Name+" is a template")
		}
	}
	return failure
}

func isBroken(failure manifest.Problem) bool {
	return failure.Kind != manifest.NotRenderedProblem && failure.Kind != manifest.LimitProblem
}

func excused(failure manifest.Problem, cause string) manifest.Problem {
	if !isBroken(failure) {
		return failure
	}
	return *manifest.NewNotRendered(failure.Location, cause, "")
}

func (r *run) reportProblem(problem manifest.Problem, n *render.Node) {
	if problem.Kind == manifest.NotRenderedProblem {
		r.result.Skips = append(r.result.Skips, manifest.Skip{File: n.Scope.Name, Reason: manifest.NotRendered, Detail: problem.Message})
	}
	problem.Requested, problem.Scope = true, n.Scope
	r.reader.Report(problem)
}

func unitsPerFile(nodes []*render.Node) map[*manifest.File]int {
	units, unrendered := map[*manifest.File]int{}, map[*manifest.File]bool{}
	for _, n := range nodes {
		for _, file := range n.Scope.Sources {
			if n.Failure == nil || !unrendered[file] {
				units[file]++
			}
			unrendered[file] = unrendered[file] || n.Failure != nil
		}
	}
	return units
}

package flux

import (
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/replicalint/replicalint/loader/kustomize"
	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/loader/render"
)

// postBuild does to a build's output what kustomize-controller does before it applies it.
func (d *declared) postBuild(build render.Func, known *variables) render.Func {
	return func(ctx context.Context) (render.Output, error) {
		output, err := build(ctx)
		if manifest.IsPlaceholder(d.spec.Get("targetNamespace").Text()) || holdsVariable(d.spec.Get("patches")) {
			err = asNotRendered(err, "it does not build with the variables that are in view")
		}
		for i, document := range output.Documents {
			substituted, problem := known.substitute(withoutCiphertext(document))
			if problem != nil {
				output.Problems = append(output.Problems, problem)
			}
			output.Documents[i] = withMetadata(substituted, d.spec.Get("commonMetadata"))
		}
		return output, err
	}
}

// holdsVariable reports whether a variable is left in the target or the path of a patch, where it may stop a build.
func holdsVariable(patches manifest.Field) bool {
	return slices.ContainsFunc(kustomize.List(patches), func(entry manifest.Field) bool {
		bodies, problem := entry.Get("patch").Inline()
		return strings.Contains(entry.Get("patch").Text(), "${") && (problem != nil || slices.ContainsFunc(bodies, func(body manifest.Field) bool {
			return body.Type() == manifest.List || body.Get("metadata", "name").Placeholder() || body.Get("metadata", "namespace").Placeholder()
		}))
	})
}

// asNotRendered turns the failure of a build into one that something out of view may explain.
func asNotRendered(err error, cause string) error {
	problem, is := errors.AsType[*manifest.Problem](err)
	if !is || problem.Kind != manifest.KustomizationProblem {
		return err
	}
	doubt := manifest.NewNotRendered(problem.Location, cause, "bring what is missing into view, or see whether this is a mistake")
	doubt.Message += ": " + strings.TrimPrefix(problem.Message, kustomize.CannotBuild)
	return doubt
}

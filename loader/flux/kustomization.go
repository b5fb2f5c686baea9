package flux

import (
	"bytes"
	"context"
	"errors"
	"path/filepath"
	"slices"
	"strings"

	"github.com/replicalint/replicalint/loader/kustomize"
	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/loader/render"
)

func (d *declared) kustomization() *render.Unit {
	ref, at := readReference(d.spec.Get("sourceRef"), d.namespace), d.spec.Get("path")
	from, problem := d.source(ref)
	switch {
	case from.source == nil:
		return failing(problem)
	case at.Placeholder():
		return failing(filledInLater(at))
	case problem == nil && len(from.merged) > 0:
		problem = notRendered(ref.at, ref.label()+" merges files", "pipe what flux build prints into replicalint check -")
	}
	request := kustomize.Request{Folder: below(from.root, at.Text()), Tree: from.tree, From: d.File(), At: at, ByFlux: true, Edits: edits(d.spec)}
	request.Resources = d.manifestsIn(from.source, request.Folder)
	unit := d.overlays.Unit(request)
	unit.Scope.Namespace, unit.Scope.Version, unit.Scope.IgnoresField = request.Namespace.Text(), from.version, d.ignores
	unit.MayDeclare = slices.ContainsFunc(unit.Scope.Sources, mayHoldData)
	unit.Render = d.relocated(d.postBuild(unit.Render, d.variables()), ref.at)
	if problem != nil {
		unit.Render = render.Failing(problem)
	}
	return unit
}

// edits reads a Kustomization's spec, or a post-renderer's. The older lists of patches are those of the beta APIs.
func edits(spec manifest.Field) kustomize.Edits {
	list := func(key string) []manifest.Field { return kustomize.List(spec.Get(key)) }
	ignoreMissing, _ := spec.Get("ignoreMissingComponents").BoolOr(false)
	return kustomize.Edits{
		Namespace: spec.Get("targetNamespace"), NamePrefix: spec.Get("namePrefix"), NameSuffix: spec.Get("nameSuffix"),
		Patches: slices.Concat(list("patches"), list("patchesJson6902")), MergePatches: list("patchesStrategicMerge"),
		Components: list("components"), IgnoreMissingComponents: ignoreMissing, Images: list("images"),
	}
}

// manifestsIn returns what the kustomization that Flux generates lists. For a folder that has its own, that is the folder.
func (d *declared) manifestsIn(from *source, folder string) (paths []string) {
	if d.overlays.HasKustomization(from.tree, folder) {
		return []string{folder}
	}
	for _, inside := range from.list(folder) {
		if extension := filepath.Ext(inside.path); inside.isFolder {
			paths = append(paths, d.manifestsIn(from, inside.path)...)
		} else if extension == ".yaml" || extension == ".yml" {
			paths = append(paths, inside.path)
		}
	}
	return paths
}

// mayHoldData reports whether a file may give another unit its variables or values.
func mayHoldData(file *manifest.File) bool {
	return file.Mentions(configMapKind) || file.HoldsSecret() || bytes.Contains(file.Text, []byte("configMapGenerator"))
}

type renderFunc = func(context.Context) (render.Output, error)

// postBuild does to a build's output what kustomize-controller does before it applies it.
func (d *declared) postBuild(build renderFunc, known *variables) renderFunc {
	return func(ctx context.Context) (render.Output, error) {
		output, err := build(ctx)
		if manifest.IsPlaceholder(d.spec.Get("targetNamespace").Text()) || holdsVariable(d.spec.Get("patches")) {
			err = doubted(err, "it does not build with the variables that are in view")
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

// doubted turns the failure of a build into one that something out of view may explain.
func doubted(err error, cause string) error {
	problem, is := errors.AsType[*manifest.Problem](err)
	if !is || problem.Kind != manifest.KustomizationProblem {
		return err
	}
	doubt := manifest.NewNotRendered(problem.Location, cause, "bring what is missing into view, or see whether this is a mistake")
	doubt.Message += ": " + strings.TrimPrefix(problem.Message, kustomize.CannotBuild)
	return doubt
}

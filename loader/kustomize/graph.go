// Package kustomize builds kustomizations, and traces the fields of their output to the lines that wrote them.
package kustomize

import (
	"context"
	"path"
	"slices"

	"github.com/replicalint/replicalint/internal/parallel"
	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/loader/render"
)

// Renderer holds every kustomization that the inputs or a deployer lead to.
type Renderer struct {
	// Inflate returns the release of an entry of helmCharts. It must be set before any unit is asked for.
	Inflate func(Chart) *render.Unit
	// KeepSchemas leaves the schemas in CustomResourceDefinitions, for a run that reads them.
	KeepSchemas bool

	inputs *render.Inputs
	// all are those that the inputs lead to, and used those of them that another lists.
	all       []*kustomization
	used      map[*kustomization]bool
	byPlace   parallel.Memo[place, *kustomization]
	statuses  parallel.Memo[place, status]
	builds    parallel.Memo[buildKey, *build]
	unsafe    parallel.Memo[*manifest.File, *manifest.Problem]
	shortened parallel.Memo[*manifest.File, []byte]
	resources parallel.Memo[*manifest.File, []*manifest.Document]
}

// New reads the kustomizations among the inputs and those that they use, and marks their patches.
func New(ctx context.Context, inputs *render.Inputs) (*Renderer, error) {
	r := &Renderer{inputs: inputs, used: map[*kustomization]bool{}}
	found, err := parallel.Map(ctx, inputs.Called(manifest.KustomizationNames...), func(file *manifest.File) (*kustomization, error) {
		return r.read(place{path: file.Path}, file), nil
	})
	r.all = slices.DeleteFunc(found, func(k *kustomization) bool { return k == nil })
	listed := map[*kustomization]bool{}
	for _, k := range r.all {
		listed[k] = true
	}
	for i := 0; i < len(r.all); i++ {
		for _, member := range r.all[i].members() {
			if member.child != nil && !listed[member.child] {
				r.all = append(r.all, member.child)
				listed[member.child] = true
			}
			r.used[member.child] = true
		}
	}
	return r, err
}

// Kustomizations returns the files that are kustomizations, and so no manifests.
func (r *Renderer) Kustomizations() (files []*manifest.File) {
	for _, k := range r.all {
		files = append(files, k.file)
	}
	return files
}

// Roots returns a unit for each kustomization that no other uses and that is no component.
func (r *Renderer) Roots(context.Context) (units []*render.Unit, _ error) {
	covered := map[*kustomization]bool{}
	// The second round finds cycles, all of whose members are used.
	for _, mayBeUsed := range []bool{false, true} {
		for _, k := range r.all {
			if covered[k] || (r.used[k] && !mayBeUsed) {
				continue
			}
			all := k.withBases()
			for _, below := range all {
				covered[below] = true
			}
			if !k.isComponent() {
				unit := k.unit(all)
				unit.Head = k.file
				unit.Scope.Kind = manifest.KustomizeScope
				unit.Scope.Name = path.Dir(k.file.Name)
				units = append(units, unit)
			}
		}
	}
	return units, nil
}

func (k *kustomization) unit(all []*kustomization) *render.Unit {
	var heads, manifests, data []*manifest.File
	var edits []*edit
	var mayPrint func(*render.Search) bool
	for _, below := range all {
		if !below.isGenerated {
			heads = append(heads, below.file)
		}
		manifests = append(manifests, below.manifests...)
		data = append(data, below.data...)
		edits = append(edits, below.edits...)
		for _, entry := range below.charts {
			release := k.renderer.Inflate(entry)
			mayPrint = render.PrintsAnything
			heads = append(heads, release.Claims...)
			data = append(data, release.Scope.Sources...)
		}
	}
	manifests = render.Distinct(manifests)
	sources := render.Distinct(slices.Concat(heads, manifests, data))
	return &render.Unit{
		Scope:  &manifest.Scope{Sources: sources},
		Claims: slices.Concat(heads, manifests), Fallback: readable(manifests, edits), Unknown: changedBy(edits), MayPrint: mayPrint,
		Render: func(ctx context.Context) (render.Output, error) {
			output, err := k.render(ctx, all, sources)
			return k.relocateProblems(all, output, err)
		},
	}
}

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

// Renderer holds every kustomization that the inputs lead to.
type Renderer struct {
	inputs    *render.Inputs
	all       []*kustomization
	byFile    map[*manifest.File]*kustomization
	resources parallel.Memo[*manifest.File, []*manifest.Document]
}

// New reads the kustomizations among the inputs and those that they use, and marks their patches.
func New(ctx context.Context, inputs *render.Inputs) (*Renderer, error) {
	r := &Renderer{inputs: inputs, byFile: map[*manifest.File]*kustomization{}}
	for level := inputs.Called(kustomizationNames...); len(level) > 0; {
		read, err := parallel.Map(ctx, level, func(file *manifest.File) (*kustomization, error) { return r.read(file), nil })
		if err != nil {
			return nil, err
		}
		for i, k := range read {
			r.byFile[level[i]] = k
		}
		read = slices.DeleteFunc(read, func(k *kustomization) bool { return k == nil })
		r.all, level = append(r.all, read...), r.unread(read)
	}
	for _, k := range r.all {
		k.link()
	}
	return r, nil
}

// unread returns the kustomization files that some refer to, and that have not been read.
func (r *Renderer) unread(referring []*kustomization) (files []*manifest.File) {
	for _, k := range referring {
		for _, member := range k.members() {
			if _, known := r.byFile[member.file]; !known && isKustomizationName(member.file.Path) {
				files = append(files, member.file)
			}
		}
	}
	return render.Distinct(files)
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
			if covered[k] || (k.used && !mayBeUsed) {
				continue
			}
			all := k.withBases()
			for _, below := range all {
				covered[below] = true
			}
			if !k.isComponent() {
				units = append(units, k.unit(all))
			}
		}
	}
	return units, nil
}

func (k *kustomization) unit(all []*kustomization) *render.Unit {
	var heads, manifests, sources []*manifest.File
	var edits []*edit
	for _, below := range all {
		heads, manifests, edits = append(heads, below.file), append(manifests, below.manifests...), append(edits, below.edits...)
		sources = append(sources, slices.Concat([]*manifest.File{below.file}, below.manifests, below.data)...)
	}
	sources, manifests = render.Distinct(sources), render.Distinct(manifests)
	return &render.Unit{
		Scope: &manifest.Scope{Kind: manifest.KustomizeScope, Name: path.Dir(k.file.Name), Sources: sources},
		Head:  k.file, Claims: slices.Concat(heads, manifests), Fallback: manifests, Unknown: changedBy(edits),
		Render: func(ctx context.Context) (render.Output, error) {
			documents, err := k.render(ctx, sources)
			return render.Output{Documents: documents}, err
		},
	}
}

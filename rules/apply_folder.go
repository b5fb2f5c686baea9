package rules

import (
	"path"
	"path/filepath"

	"github.com/replicalint/replicalint/loader/manifest"
)

// This file tells from an object's folder how it is applied, where no deployer's unit says.

type kustomizedKey struct{}

// isUnlisted reports whether the object is in a plain file beside a kustomization, which so does not deploy it.
func (p *Pass) isUnlisted() bool {
	return p.Scope == nil && p.run.tree != nil && Once(p, kustomizedKey{}, func() map[string]bool {
		folders := map[string]bool{}
		for file := range p.run.tree.sources {
			folders[path.Dir(file.Name)] = folders[path.Dir(file.Name)] || manifest.IsKustomizationName(file.Name)
		}
		return folders
	})[path.Dir(p.File().Name)]
}

type forcedPathsKey struct{}

var fluxKustomization = manifest.GroupKind{Group: "kustomize.toolkit.fluxcd.io", Kind: "Kustomization"}

// inForcedPath reports whether a file or overlay that no unit deploys lies in the path of a Flux Kustomization with force.
// Its source is then out of view, and may well be this repository.
func (p *Pass) inForcedPath() bool {
	if (p.Scope != nil && p.Scope.Kind != manifest.KustomizeScope) || !p.InView(fluxKustomization) {
		return false
	}
	forced := Once(p, forcedPathsKey{}, func() map[string]bool {
		paths := map[string]bool{}
		for _, entry := range p.run.index.byKind[fluxKustomization] {
			if spec := entry.Value().Get("spec"); spec.Get("force").Text() == "true" {
				paths[path.Join("/", spec.Get("path").Text())] = true
			}
		}
		return paths
	})
	// The repository's root may be any of the folders above.
	for folder := filepath.ToSlash(p.Folder()); folder != path.Dir(folder); folder = path.Dir(folder) {
		for i := range folder {
			if folder[i] == '/' && forced[folder[i:]] {
				return true
			}
		}
	}
	return forced["/"]
}

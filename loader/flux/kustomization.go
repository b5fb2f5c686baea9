package flux

import (
	"bytes"
	"path/filepath"
	"slices"

	"github.com/replicalint/replicalint/loader/files"
	"github.com/replicalint/replicalint/loader/kustomize"
	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/loader/render"
)

func (d *declared) kustomization() *render.Unit {
	ref, at := readReference(d.spec.Get("sourceRef"), d.namespace), d.spec.Get("path")
	from, problem := d.source(ref)
	switch {
	case from.source == nil:
		return render.FailedUnit(problem)
	case at.Placeholder():
		return render.FailedUnit(filledInLater(at))
	case problem == nil && len(from.merged) > 0:
		problem = notRendered(ref.at, ref.label()+" merges files", "pipe what flux build prints into replicalint check -")
	}
	request := kustomize.Request{Folder: below(from.root, at.Text()), Tree: from.tree, From: d.File(), At: at, ByFlux: true, Edits: edits(d.spec)}
	request.Resources = d.manifestsIn(from.source, request.Folder)
	unit := d.overlays.Unit(request)
	unit.Scope.Namespace = request.Namespace.Text()
	unit.Scope.Version = from.version
	unit.Scope.IgnoresField = d.ignores
	unit.Scope.Sources = slices.Concat(unit.Scope.Sources, d.ignoreFilesAbove(request.Folder, from.root))
	unit.MayDeclare = slices.ContainsFunc(unit.Scope.Sources, mayHoldData)
	unit.Render = d.inputs.Relocating(d.postBuild(unit.Render, d.variables()), ref.at.Locate)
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

// ignoreFilesAbove returns the .sourceignore files from a folder up to its source's root, since a change to one changes the unit.
func (d *declared) ignoreFilesAbove(folder, root string) (found []*manifest.File) {
	for above := range files.Ancestors(filepath.Join(folder, ignoreFileName)) {
		if file := filepath.Join(above, ignoreFileName); files.Within(root, above) && d.inputs.Files.IsFile(file) {
			found = append(found, d.inputs.File(file, d.File()))
		}
	}
	return found
}

// mayHoldData reports whether a file may give another unit its variables or values.
func mayHoldData(file *manifest.File) bool {
	return file.Mentions(configMapKind) || file.HoldsSecret() || bytes.Contains(file.Text, []byte("configMapGenerator"))
}

// ParentKinds implements render.Deployer.
func (*Deployer) ParentKinds() []manifest.GroupKind { return []manifest.GroupKind{kustomizationKind} }

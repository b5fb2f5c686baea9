package kustomize

import (
	"context"
	"path/filepath"
	"slices"

	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/loader/render"
)

// Request is a folder as a deployer builds it.
type Request struct {
	// Folder is absolute. No argument need lead to it.
	Folder string
	// Tree is nil for the disk as it is.
	Tree *Tree
	// From says how names are spelt, and At is the line that names the folder.
	From *manifest.File
	At   manifest.Field
	// Resources are listed in a generated kustomization if the folder has none. They are absolute files and folders.
	Resources []string
	// ByFlux allows a kustomization that lists nothing, and refuses helmCharts.
	ByFlux bool
	Edits
}

// Edits are a deployer's changes to a kustomization. They are made in the file, and are no overlay on it.
type Edits struct {
	// Each of these replaces the file's own, unless it is empty.
	Namespace, NamePrefix, NameSuffix manifest.Field
	// The rest are appended, and have the shape of the file's entries.
	// A patch's "patch" may also be a mapping or a list, in place of its text.
	Patches, Components, Replicas, Images []manifest.Field
	// MergePatches are strategic merge patches, and Transformers the configurations of built-in transformers, as mappings.
	MergePatches, Transformers []manifest.Field
	Labels                     []Label
	Annotations                manifest.Field
	// IgnoreMissingComponents drops those of Components that are not there.
	IgnoreMissingComponents bool
}

// Label is an entry of a kustomization's labels.
type Label struct {
	Pairs                              manifest.Field
	IncludeSelectors, IncludeTemplates bool
}

// List returns the items of a list, for Edits.
func List(list manifest.Field) (items []manifest.Field) {
	for _, item := range list.Items() {
		items = append(items, item)
	}
	return items
}

// HasKustomization reports whether an absolute folder has a kustomization file. The tree may be nil.
func (r *Renderer) HasKustomization(tree *Tree, folder string) bool {
	return r.kustomizationIn(tree, folder) != ""
}

// Unit reads the kustomizations of a request, and builds nothing until its Render is called, which may be more than once.
// The caller names the Scope. It is safe to call from several goroutines.
func (r *Renderer) Unit(request Request) *render.Unit {
	if problem := r.missingFolder(request); problem != nil {
		return &render.Unit{Scope: &manifest.Scope{}, Render: render.Failing(problem)}
	}
	folder := r.stat(request.Tree, request.Folder).resolved
	k := r.generated(request.Tree, folder, request.From, request.At)
	if path := r.kustomizationIn(request.Tree, folder); path != "" {
		k = r.parse(place{tree: request.Tree, path: path}, request.From)
	} else {
		k.list(request.Resources)
	}
	k.deployed = &request
	k.readEntries()
	return k.unit(k.withBases())
}

// PostRender runs kustomize on rendered documents, whose fields are still traced to where they came from.
// Files that the edits name start at the request's Folder, which may be empty if they name none.
func (r *Renderer) PostRender(ctx context.Context, documents []*manifest.Document, request Request) (render.Output, error) {
	folder := request.Folder
	if folder == "" {
		folder = r.inputs.Checkout(request.From)
	}
	k := r.generated(request.Tree, r.stat(request.Tree, folder).resolved, request.From, request.At)
	k.deployed, k.given = &request, documents
	k.readEntries()
	unit := k.unit(k.withBases())
	output, err := unit.Render(ctx)
	output.Claims = slices.Concat(output.Claims, unit.Claims)
	output.Sources = slices.Concat(output.Sources, unit.Scope.Sources)
	return output, err
}

func (r *Renderer) missingFolder(request Request) *manifest.Problem {
	if r.stat(request.Tree, request.Folder).isFolder {
		return nil
	}
	name, cause := manifest.Shorten(request.At.Text(), 200), "is not a folder of its source"
	if name == "" {
		name = filepath.Base(request.Folder)
	}
	if _, err := r.inputs.Files.Confine(request.Tree.onDisk(request.Folder)); err != nil && request.Tree.onDisk(request.Folder) != "" {
		cause = "lies outside the repository"
	}
	return manifest.NewNotRendered(request.At.Locate(), name+" "+cause, "correct the path, or see whether the source is another repository or branch")
}

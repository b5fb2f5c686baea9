package kustomize

import (
	"path/filepath"
	"slices"
	"sync"

	"github.com/replicalint/replicalint/loader/manifest"
)

// kustomization is what one kustomization file refers to. It is read leniently: kustomize itself judges it.
type kustomization struct {
	renderer *Renderer
	place
	// file and spec of a generated kustomization are the file that names are spelt from, and the line that asks for it.
	file        *manifest.File
	spec        manifest.Field
	isGenerated bool
	// unparsed is why the file, or a patch written in it, does not parse.
	unparsed *manifest.Problem

	// deployed is nil unless a deployer edits the file.
	deployed *Request
	// given are rendered documents that it takes as resources.
	given []*manifest.Document

	resources, components []member
	// plugins are the folders that hold its generators and transformers.
	plugins    []member
	generators []generator
	charts     []Chart
	edits      []*edit
	// manifests are the files it reads that hold objects or patches; data are the others.
	manifests, data []*manifest.File
	missing         []manifest.Field
	// remotes gives the local path for each remote entry, and "" for one that is not to be had.
	remotes map[string]string
	absent  []absence

	linked sync.Once
}

// read returns the one kustomization at a place, or nil for a file that only shares the name, as a Flux Kustomization often does.
func (r *Renderer) read(at place, from *manifest.File) *kustomization {
	return r.byPlace.Get(at, func() *kustomization {
		k := r.parse(at, from)
		group := manifest.NewGroupKind(k.spec.Get("apiVersion").Text(), "").Group
		if k.file.Read() != nil || (group != "" && group != "kustomize.config.k8s.io" && k.spec.Has("spec")) {
			return nil
		}
		k.readEntries()
		return k
	})
}

func (r *Renderer) parse(at place, from *manifest.File) *kustomization {
	k := &kustomization{renderer: r, place: at, file: r.inputs.File(at.tree.onDisk(at.path), from)}
	k.spec, k.unparsed = k.file.Whole().Decode()
	return k
}

func (r *Renderer) generated(tree *Tree, folder string, from *manifest.File, at manifest.Field) *kustomization {
	return &kustomization{
		renderer: r, place: place{tree: tree, path: filepath.Join(folder, manifest.KustomizationNames[0])}, file: from, isGenerated: true,
		spec: manifest.Field{In: standIn{at: at.Locate}},
	}
}

// standIn puts every field at one place.
type standIn struct{ at func() manifest.Location }

func (s standIn) Locate(manifest.Path) manifest.Location { return s.at().Unfixable() }

func (standIn) SpellingAt(manifest.Path) manifest.Spelling { return manifest.Spelling{} }

// list gives a generated kustomization its resources.
func (k *kustomization) list(paths []string) {
	for _, path := range paths {
		if found, exists := k.memberAt(path); exists {
			k.resources = append(k.resources, found)
		}
	}
}

// entries returns a list of the file with what a deployer appends to it.
func (k *kustomization) entries(field string) []manifest.Field {
	return append(List(k.spec.Get(field)), k.appended(field)...)
}

func (k *kustomization) readEntries() {
	k.resources = append(k.resources, k.membersAt("resources", "bases")...)
	k.components = k.membersAt("components")
	k.plugins = k.membersAt("generators", "transformers", "validators")
	k.readEdits()
	k.readGenerators()
	k.readCharts()
	for _, entry := range slices.Concat(k.entries("configurations"), k.entries("crds"), []manifest.Field{k.spec.Get("openapi", "path")}) {
		k.addData(entry, entry.Text())
	}
}

func (k *kustomization) isComponent() bool { return k.spec.Get("kind").Is("Component") }

func (k *kustomization) folder() string { return filepath.Dir(k.path) }

package kustomize

import (
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/loader/render"
)

var kustomizationNames = []string{"kustomization.yaml", "kustomization.yml", "Kustomization"}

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

// member is an entry of a list of resources: a file, or a folder's kustomization.
type member struct {
	path  string
	file  *manifest.File
	child *kustomization
	// remote is the entry, if that names a URL.
	remote manifest.Field
}

// entryPath returns what a list names the member by: the file, or a kustomization's folder.
func (m member) entryPath() string {
	if isKustomizationName(m.path) {
		return filepath.Dir(m.path)
	}
	return m.path
}

func isKustomizationName(path string) bool {
	return slices.Contains(kustomizationNames, filepath.Base(path))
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
		renderer: r, place: place{tree: tree, path: filepath.Join(folder, kustomizationNames[0])}, file: from, isGenerated: true,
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

// link ties the members to their kustomizations.
func (k *kustomization) link() {
	for _, members := range [][]member{k.resources, k.components, k.plugins} {
		for i, member := range members {
			if isKustomizationName(member.path) {
				members[i].child = k.renderer.read(place{tree: k.tree, path: member.path}, k.file)
			}
			if members[i].child == nil {
				k.manifests = append(k.manifests, member.file)
			}
		}
	}
	for _, edit := range k.edits {
		if edit.patchFile != nil {
			edit.patchFile.MarkPatch()
			k.manifests = append(k.manifests, edit.patchFile)
		}
	}
}

func (k *kustomization) isComponent() bool { return k.spec.Get("kind").Is("Component") }

func (k *kustomization) members() []member {
	k.linked.Do(k.link)
	return slices.Concat(k.resources, k.components, k.plugins)
}

func (k *kustomization) folder() string { return filepath.Dir(k.path) }

func (k *kustomization) addData(entry manifest.Field, name string) *manifest.File {
	found, exists := k.follow(entry, name)
	if exists {
		k.data = append(k.data, found.file)
	}
	return found.file
}

func (k *kustomization) membersAt(fields ...string) (members []member) {
	for _, field := range fields {
		for _, entry := range k.entries(field) {
			found, exists := k.follow(entry, k.localName(entry, field))
			if isRemote(entry.Text()) {
				found.remote = entry
			}
			if exists {
				members = append(members, found)
			}
		}
	}
	return members
}

// follow returns the local file that an entry names, and notes it if it is missing.
func (k *kustomization) follow(entry manifest.Field, name string) (member, bool) {
	if name == "" || strings.Contains(name, "\n") {
		return member{}, false
	}
	if isRemote(name) {
		k.addAbsent(entry, manifest.NewNotRendered(entry.Locate(), render.ShownURL(name)+" is not in this checkout", "copy the file into the repository"), false)
		return member{}, false
	}
	found, exists := k.memberAt(k.pathOf(name))
	if !exists {
		k.missing = append(k.missing, entry)
	}
	return found, exists
}

// memberAt returns the file at a path; for a folder, its kustomization.
func (k *kustomization) memberAt(path string) (member, bool) {
	r := k.renderer
	info, err := r.stat(k.tree, path)
	if err == nil && info.IsDir() {
		path = r.kustomizationIn(k.tree, r.resolve(k.tree, path))
	}
	if err != nil || path == "" || (!info.IsDir() && !info.Mode().IsRegular()) {
		return member{}, false
	}
	return member{path: path, file: r.inputs.File(k.tree.onDisk(path), k.file)}, true
}

func (k *kustomization) pathOf(name string) string {
	if filepath.IsAbs(name) {
		return name
	}
	return filepath.Join(k.folder(), name)
}

// nameOf spells an absolute path as an entry.
func (k *kustomization) nameOf(path string) string {
	relative, err := filepath.Rel(k.folder(), path)
	if err != nil {
		return path
	}
	return "./" + filepath.ToSlash(relative) // so that no name is taken for a URL
}

// withBases returns k and every kustomization below it, each once.
func (k *kustomization) withBases() []*kustomization {
	all, seen := []*kustomization{k}, map[*kustomization]bool{k: true}
	for i := 0; i < len(all); i++ {
		for _, member := range all[i].members() {
			if child := member.child; child != nil && !seen[child] {
				seen[child] = true
				all = append(all, child)
			}
		}
	}
	return all
}

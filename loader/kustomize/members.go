package kustomize

import (
	"path/filepath"
	"slices"
	"strings"

	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/loader/render"
)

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
	if manifest.IsKustomizationName(m.path) {
		return filepath.Dir(m.path)
	}
	return m.path
}

// link ties the members to their kustomizations.
func (k *kustomization) link() {
	for _, members := range [][]member{k.resources, k.components, k.plugins} {
		for i, member := range members {
			if manifest.IsKustomizationName(member.path) {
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

func (k *kustomization) members() []member {
	k.linked.Do(k.link)
	return slices.Concat(k.resources, k.components, k.plugins)
}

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
	found := r.stat(k.tree, path)
	if found.isFolder {
		path = r.kustomizationIn(k.tree, found.resolved)
		if path == "" {
			return member{}, false
		}
		found = r.stat(k.tree, path)
	}
	if !found.isFile {
		return member{}, false
	}
	return member{path: path, file: r.inputs.File(found.onDisk, k.file)}, true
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

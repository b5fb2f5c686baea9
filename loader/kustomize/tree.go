package kustomize

import (
	"io/fs"
	"path/filepath"
	"slices"

	"github.com/replicalint/replicalint/loader/manifest"
)

// Tree is a source whose files are not all where, or not all that, the disk has. Requests for one source should share one.
type Tree struct {
	// OnDisk returns the file that an absolute path stands for, any folder for a folder, and "" for what the source lacks.
	OnDisk func(path string) string
}

// place is a file in a tree.
type place struct {
	tree *Tree
	path string
}

func (t *Tree) onDisk(path string) string {
	if t == nil {
		return path
	}
	return t.OnDisk(path)
}

// status is what a path of a tree leads to.
type status struct {
	// resolved has the links followed. A copy has none.
	onDisk, resolved string
	isFolder, isFile bool
	err              error
}

// stat asks the disk once for each path, although every build asks about each of its files several times.
func (r *Renderer) stat(tree *Tree, path string) status {
	return r.statuses.Get(place{tree: tree, path: path}, func() status {
		found := status{onDisk: tree.onDisk(path), resolved: path, err: fs.ErrNotExist}
		if found.onDisk == "" {
			return found
		}
		resolved, info, err := r.inputs.Files.Follow(found.onDisk)
		if found.onDisk == path {
			found.resolved = resolved
		}
		found.err = err
		found.isFolder = err == nil && info.IsDir()
		found.isFile = err == nil && info.Mode().IsRegular()
		return found
	})
}

// kustomizationIn returns the path of a folder's kustomization, or "".
func (r *Renderer) kustomizationIn(tree *Tree, folder string) string {
	i := slices.IndexFunc(manifest.KustomizationNames, func(name string) bool { return r.stat(tree, filepath.Join(folder, name)).isFile })
	if i < 0 {
		return ""
	}
	return filepath.Join(folder, manifest.KustomizationNames[i])
}

package kustomize

import (
	"io/fs"
	"path/filepath"
	"slices"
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

func (r *Renderer) stat(tree *Tree, path string) (fs.FileInfo, error) {
	onDisk := tree.onDisk(path)
	if onDisk == "" {
		return nil, fs.ErrNotExist
	}
	return r.inputs.Files.Stat(onDisk)
}

func (r *Renderer) isFolder(tree *Tree, path string) bool {
	info, err := r.stat(tree, path)
	return err == nil && info.IsDir()
}

func (r *Renderer) isFile(tree *Tree, path string) bool {
	info, err := r.stat(tree, path)
	return err == nil && info.Mode().IsRegular()
}

// resolve follows links. A copy has none.
func (r *Renderer) resolve(tree *Tree, path string) string {
	if tree.onDisk(path) != path {
		return path
	}
	return r.inputs.Files.Resolve(path)
}

// kustomizationIn returns the path of a folder's kustomization, or "".
func (r *Renderer) kustomizationIn(tree *Tree, folder string) string {
	i := slices.IndexFunc(kustomizationNames, func(name string) bool { return r.isFile(tree, filepath.Join(folder, name)) })
	if i < 0 {
		return ""
	}
	return filepath.Join(folder, kustomizationNames[i])
}

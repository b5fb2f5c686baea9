package files

import (
	"bytes"
	"cmp"
	"io/fs"
	"maps"
	"path/filepath"
	"slices"
	"time"
)

// version is an earlier file, link or folder. It is an fs.DirEntry.
type version struct {
	name    string
	mode    fs.FileMode
	content func() ([]byte, error)
}

// absent stands for a path that did not exist.
var absent = &version{}

func (v *version) Name() string      { return v.name }
func (v *version) IsDir() bool       { return v.mode.IsDir() }
func (v *version) Type() fs.FileMode { return v.mode.Type() }

func (v *version) Info() (fs.FileInfo, error) {
	content, err := v.content()
	return versionInfo{version: v, size: int64(len(content))}, err
}

type versionInfo struct {
	*version
	size int64
}

func (i versionInfo) Size() int64       { return i.size }
func (i versionInfo) Mode() fs.FileMode { return i.mode }
func (versionInfo) ModTime() time.Time  { return time.Time{} }
func (versionInfo) Sys() any            { return nil }

// reverted is a host in which some paths are as they were earlier. The rest is read from the host below, at its speed.
type reverted struct {
	host
	// earlier hides all that the host below has at or below its paths.
	earlier map[string]*version
	// children are the earlier paths that exist, by folder.
	children map[string][]fs.DirEntry
}

func (f *FS) revert(repository string, earlier map[string]*version) *FS {
	r := &reverted{host: f.host, earlier: earlier, children: map[string][]fs.DirEntry{}}
	folders := foldersAbove(repository, earlier)
	r.restoreFolders(folders)
	for path, v := range earlier {
		if v != absent {
			r.children[filepath.Dir(path)] = append(r.children[filepath.Dir(path)], v)
		}
	}
	r.dropEmptyFolders(folders)
	other := *f
	other.host, other.edits, other.folders = r, nil, &folderCache{}
	return &other
}

// foldersAbove returns the folders between a repository's root and some paths, each with whether an earlier file lies below it.
func foldersAbove(repository string, earlier map[string]*version) map[string]bool {
	folders := map[string]bool{}
	for path, v := range earlier {
		for folder := filepath.Dir(path); len(folder) > len(repository); folder = filepath.Dir(folder) {
			folders[folder] = folders[folder] || v != absent
		}
	}
	return folders
}

// restoreFolders brings back, from the top, the folders that are gone or have become something else.
func (r *reverted) restoreFolders(folders map[string]bool) {
	for _, folder := range slices.Sorted(maps.Keys(folders)) {
		if info, err := r.lstat(folder); folders[folder] && (err != nil || !info.IsDir()) {
			r.earlier[folder] = &version{name: filepath.Base(folder), mode: fs.ModeDir, content: func() ([]byte, error) { return nil, nil }}
		}
	}
}

// dropEmptyFolders removes, from the bottom, the folders that only new files are in.
func (r *reverted) dropEmptyFolders(folders map[string]bool) {
	for _, folder := range slices.Backward(slices.Sorted(maps.Keys(folders))) {
		if entries, err := r.readDir(folder); err == nil && len(entries) == 0 {
			r.earlier[folder] = absent
		}
	}
}

// find returns a path's earlier version, which may be absent, or nil if it is as on the host below.
func (r *reverted) find(path string) *version {
	if v := r.earlier[path]; v != nil {
		return v
	}
	for folder := range Ancestors(path) {
		if r.earlier[folder] != nil {
			return absent
		}
	}
	return nil
}

// read returns the content of a path that find knows.
func (r *reverted) read(path string) (*openFile, error) {
	v := r.find(path)
	if v == absent {
		return nil, &fs.PathError{Op: "open", Path: path, Err: fs.ErrNotExist}
	}
	info, err := v.Info()
	if err != nil {
		return nil, &fs.PathError{Op: "open", Path: path, Err: err}
	}
	content, _ := v.content() // Info has read it
	return &openFile{Reader: bytes.NewReader(content), info: info}, nil
}

func (r *reverted) lstat(path string) (fs.FileInfo, error) {
	if r.find(path) == nil {
		return r.host.lstat(path)
	}
	file, err := r.read(path)
	if err != nil {
		return nil, err
	}
	return file.info, nil
}

func (r *reverted) open(root, path string) (fs.File, error) {
	if r.find(path) == nil {
		return r.host.open(root, path)
	}
	return r.read(path)
}

func (r *reverted) readLink(path string) (string, error) {
	v := r.find(path)
	switch {
	case v == nil:
		return r.host.readLink(path)
	case v.Type() != fs.ModeSymlink:
		return "", &fs.PathError{Op: "readlink", Path: path, Err: fs.ErrInvalid}
	}
	target, err := v.content()
	return string(target), err
}

func (r *reverted) readDir(path string) (entries []fs.DirEntry, err error) {
	switch v := r.find(path); {
	case v == nil:
		entries, err = r.host.readDir(path)
	case !v.IsDir():
		return nil, &fs.PathError{Op: "open", Path: path, Err: fs.ErrNotExist}
	}
	entries = slices.DeleteFunc(entries, func(entry fs.DirEntry) bool { return r.earlier[filepath.Join(path, entry.Name())] != nil })
	entries = append(entries, r.children[path]...)
	slices.SortFunc(entries, func(a, b fs.DirEntry) int { return cmp.Compare(a.Name(), b.Name()) })
	return entries, err
}

func (r *reverted) onDisk(path string) bool { return r.find(path) == nil && r.host.onDisk(path) }

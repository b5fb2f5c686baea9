package files

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/replicalint/replicalint/internal/parallel"
)

// host is what an FS confines. Paths are absolute, with no link in their folders.
type host interface {
	lstat(path string) (fs.FileInfo, error)
	readLink(path string) (string, error)
	readDir(path string) ([]fs.DirEntry, error)
	// open opens a path that lies at or below root.
	open(root, path string) (fs.File, error)
	// isStream reports whether a path, whose links are not resolved, is a pipe or a device.
	isStream(path string) bool
	// onDisk reports whether package os sees the same file at a path.
	onDisk(path string) bool
}

type disk struct {
	roots parallel.Memo[string, *os.Root]
}

func (*disk) lstat(path string) (fs.FileInfo, error)     { return os.Lstat(path) }
func (*disk) readLink(path string) (string, error)       { return os.Readlink(path) }
func (*disk) readDir(path string) ([]fs.DirEntry, error) { return os.ReadDir(path) }
func (*disk) onDisk(string) bool                         { return true }

// open goes through an os.Root, which also holds against a link that appears after the path was resolved.
func (d *disk) open(root, path string) (fs.File, error) {
	if root == path {
		return os.Open(path)
	}
	handle := d.roots.Get(root, func() *os.Root {
		handle, _ := os.OpenRoot(root) // nothing below it exists, then
		return handle
	})
	if handle == nil {
		return nil, &fs.PathError{Op: "open", Path: path, Err: fs.ErrNotExist}
	}
	return handle.Open(strings.TrimPrefix(path[len(root):], string(filepath.Separator)))
}

func (*disk) isStream(path string) bool {
	info, err := os.Stat(path)
	// Standard output may be a regular file, and is still to be written in place.
	return err == nil && !info.IsDir() && (!info.Mode().IsRegular() || strings.HasPrefix(path, "/dev/fd/") || strings.HasPrefix(path, "/dev/std"))
}

// mounted is a tree that stands in place of a folder. All else, and the folder's .git, is that of the host below, if any.
type mounted struct {
	folder string
	tree   fs.FS
	below  host
}

// inTree returns a path's name in the tree, or "" if it is not the tree's.
func (m *mounted) inTree(path string) string {
	if !Within(m.folder, path) || (m.below != nil && Within(filepath.Join(m.folder, gitFolder), path)) {
		return ""
	}
	name, _ := filepath.Rel(m.folder, path) // both are absolute
	return filepath.ToSlash(name)
}

// route asks the tree or the host below, whichever has a path.
func route[T any](m *mounted, path string, ofTree func(fs.FS, string) (T, error), ofHost func(host, string) (T, error)) (none T, err error) {
	if name := m.inTree(path); name != "" {
		return ofTree(m.tree, name)
	}
	if m.below == nil {
		return none, &fs.PathError{Op: "open", Path: path, Err: fs.ErrNotExist}
	}
	return ofHost(m.below, path)
}

func (m *mounted) lstat(path string) (fs.FileInfo, error) {
	return route(m, path, fs.Lstat, host.lstat)
}
func (m *mounted) readLink(path string) (string, error) {
	return route(m, path, fs.ReadLink, host.readLink)
}

func (m *mounted) readDir(path string) ([]fs.DirEntry, error) {
	return route(m, path, fs.ReadDir, host.readDir)
}

func (m *mounted) open(root, path string) (fs.File, error) {
	return route(m, path, fs.FS.Open, func(below host, path string) (fs.File, error) { return below.open(root, path) })
}

func (m *mounted) isStream(path string) bool { return m.onDisk(path) && m.below.isStream(path) }

func (m *mounted) onDisk(path string) bool {
	return m.below != nil && m.inTree(path) == "" && m.below.onDisk(path)
}

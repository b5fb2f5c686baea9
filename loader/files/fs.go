// Package files is the one way to the file system. It deals in names and bytes.
//
// A repository may hold a change that nobody has reviewed. So an FS follows links itself, and refuses
// what leads out of the repository and the paths that the user named, or into a .git.
package files

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
)

// ErrOutside is the error for a path that leaves what may be read.
var ErrOutside = errors.New("it leads outside the repository")

// FS is a confined file system. Its paths are absolute, or start at its working folder.
// It never changes, and so is safe to share; Named, With and WithTree return another.
type FS struct {
	host    host
	working string
	// roots are the folders and files that may be read, with their links resolved.
	roots []string
	// streams are pipes and devices that the user named, such as /dev/stdout.
	streams []string
	// edits replace the content of files, by resolved path.
	edits   map[string][]byte
	folders *folderCache
	// writes is held for reading by each write under way.
	writes *sync.RWMutex
}

// Disk returns the disk, confined to the repository that holds the working folder or, if none does, to that folder.
func Disk() (*FS, error) {
	working, err := os.Getwd()
	if err != nil {
		return nil, fmt.Errorf("cannot find the working folder: %w", err)
	}
	return newFS(&disk{}, working), nil
}

// Memory returns a file system that holds only a tree, as its working folder. It cannot be written.
func Memory(tree fs.FS) *FS {
	working := string(filepath.Separator) + "tree"
	return newFS(&mounted{folder: working, tree: tree}, working)
}

func newFS(on host, working string) *FS {
	f := &FS{host: on, working: working, folders: &folderCache{}, writes: &sync.RWMutex{}}
	f.working = f.Resolve(working)
	f.roots = []string{f.Boundary(f.working)}
	return f
}

// Named returns a file system that also holds what the user named: a file, or a folder with its repository.
// A name inside the working repository adds nothing, since a link there is not the user's word.
func (f *FS) Named(names ...string) *FS { return f.widened(names, false) }

// NamedInputs is Named for manifests. A file brings its repository or folder, in which its neighbours lie.
func (f *FS) NamedInputs(names ...string) *FS { return f.widened(names, true) }

// NamedAlone returns a file system that also holds one folder, without the repository that it may lie in.
func (f *FS) NamedAlone(folder string) *FS {
	if Within(f.RepositoryRoot(f.working), f.join(folder)) {
		return f
	}
	wider := *f
	wider.roots = append(slices.Clip(f.roots), f.Resolve(folder))
	return &wider
}

func (f *FS) widened(names []string, withNeighbours bool) *FS {
	wider := *f
	wider.roots = slices.Clone(f.roots)
	wider.streams = slices.Clone(f.streams)
	repository := f.RepositoryRoot(f.working)
	for _, name := range names {
		if name == "" || name == "-" || Within(repository, f.join(name)) {
			continue
		}
		if f.host.isStream(f.join(name)) {
			wider.streams = append(wider.streams, f.join(name))
		} else if root := f.rootFor(f.Resolve(name), withNeighbours); wider.rootOf(root) == "" {
			wider.roots = append(wider.roots, root)
		}
	}
	return &wider
}

func (f *FS) rootFor(path string, withNeighbours bool) string {
	info, err := f.host.lstat(path)
	isFolder := err == nil && info.IsDir()
	if !isFolder && !withNeighbours {
		return path
	}
	if repository := f.RepositoryRoot(path); repository != "" {
		return repository
	}
	if isFolder {
		return path
	}
	return filepath.Dir(path)
}

// With returns a file system in which some files have other content, for a fix on trial.
func (f *FS) With(edits map[string][]byte) *FS {
	edited := *f
	edited.edits = make(map[string][]byte, len(f.edits)+len(edits))
	maps.Copy(edited.edits, f.edits)
	for name, content := range edits {
		edited.edits[f.Resolve(name)] = content
	}
	return &edited
}

// WithTree returns a file system in which a tree, such as an earlier commit's, stands in place of an absolute folder.
// The folder's .git stays. The tree should be an fs.ReadLinkFS, so that its links are followed here.
func (f *FS) WithTree(folder string, tree fs.FS) *FS {
	other := *f
	other.host, other.edits, other.folders = &mounted{folder: folder, tree: tree, below: f.host}, nil, &folderCache{}
	return &other
}

// WorkingFolder returns the absolute folder that relative names start from.
func (f *FS) WorkingFolder() string { return f.working }

// Confine resolves a name. It fails with ErrOutside unless the result may be read; the file need not exist.
func (f *FS) Confine(name string) (string, error) {
	return f.confine("open", name)
}

func (f *FS) confine(operation, name string) (string, error) {
	path := f.Resolve(name)
	if f.rootOf(path) == "" {
		return "", &fs.PathError{Op: operation, Path: name, Err: ErrOutside}
	}
	return path, nil
}

// rootOf returns the root that holds a resolved path, or "".
func (f *FS) rootOf(path string) string {
	for _, root := range f.roots {
		if Within(root, path) && !entersGit(path[len(root):]) {
			return root
		}
	}
	return ""
}

func entersGit(path string) bool {
	for segment := range strings.SplitSeq(path, string(filepath.Separator)) {
		if strings.EqualFold(segment, gitFolder) {
			return true
		}
	}
	return false
}

func (f *FS) isStream(name string) bool { return slices.Contains(f.streams, f.join(name)) }

// named makes an error speak of the name that the caller used.
func named(name string, err error) error {
	if pathError, ok := errors.AsType[*fs.PathError](err); ok {
		return &fs.PathError{Op: pathError.Op, Path: name, Err: pathError.Err}
	}
	return err
}

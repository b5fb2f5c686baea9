package files

import (
	"io/fs"
	"iter"
	"path/filepath"
	"strings"
	"sync"
)

const gitFolder = ".git"

// Within reports whether an absolute path is a folder or lies below it.
func Within(folder, path string) bool {
	rest, ok := strings.CutPrefix(path, strings.TrimSuffix(folder, string(filepath.Separator)))
	return ok && folder != "" && (rest == "" || rest[0] == filepath.Separator)
}

// Ancestors yields the folders above an absolute path, nearest first.
func Ancestors(path string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for parent := filepath.Dir(path); parent != path && yield(parent); {
			path = parent
			parent = filepath.Dir(parent)
		}
	}
}

// folderCache keeps what is known of folders, since the files of a run share few of them.
type folderCache struct{ resolved, repositories sync.Map }

func cached(cache *sync.Map, key string, compute func() string) string {
	if known, ok := cache.Load(key); ok {
		text, _ := known.(string)
		return text
	}
	text := compute()
	cache.Store(key, text)
	return text
}

func (f *FS) join(name string) string {
	if filepath.IsAbs(name) {
		return filepath.Clean(name)
	}
	return filepath.Join(f.working, name)
}

// Resolve makes a name absolute and follows its links, as far as it exists.
func (f *FS) Resolve(name string) string {
	path, _, _ := f.follow(f.Abs(name), new(mostLinks))
	return path
}

// Abs makes a name absolute and follows the links in its folders, but not the one that it may itself be.
func (f *FS) Abs(name string) string {
	path := f.join(name)
	folder := filepath.Dir(path)
	if folder == path {
		return path
	}
	return filepath.Join(cached(&f.folders.resolved, folder, func() string { return f.Resolve(folder) }), filepath.Base(path))
}

// Linux gives up on a path after as many links.
const mostLinks = 40

// follow resolves a path whose folder has no link in it, and says what is there.
// In a loop it stops at a link, which then cannot be opened.
func (f *FS) follow(path string, linksLeft *int) (string, fs.FileInfo, error) {
	info, err := f.host.lstat(path)
	if err != nil || info.Mode()&fs.ModeSymlink == 0 || *linksLeft == 0 {
		return path, info, err
	}
	target, err := f.host.readLink(path)
	if err != nil {
		return path, nil, err
	}
	*linksLeft--
	path = filepath.Dir(path)
	if filepath.IsAbs(target) {
		volume := filepath.VolumeName(target)
		path = volume + string(filepath.Separator)
		target = target[len(volume):]
	}
	// A segment at a time, since ".." after a link leaves the link's target.
	for segment := range strings.SplitSeq(filepath.ToSlash(target), "/") {
		path, info, err = f.follow(filepath.Join(path, segment), linksLeft)
	}
	return path, info, err
}

// RepositoryRoot returns the nearest folder at or above an absolute path that has a .git, or "".
func (f *FS) RepositoryRoot(path string) string {
	return cached(&f.folders.repositories, path, func() string {
		if _, err := f.host.lstat(filepath.Join(path, gitFolder)); err == nil {
			return path
		}
		if parent := filepath.Dir(path); parent != path {
			return f.RepositoryRoot(parent)
		}
		return ""
	})
}

// Boundary returns the checkout that an absolute path lies in: its repository, else the working or named folder.
func (f *FS) Boundary(path string) string {
	if repository := f.RepositoryRoot(path); repository != "" {
		return repository
	}
	if root := f.rootOf(path); root != "" {
		return root
	}
	return f.working
}

// FindUp returns the nearest file of one of some names, at or above a folder and up to its repository's root, or "".
// With no repository that may lie outside; it is found, but can be read only once it is Named.
func (f *FS) FindUp(folder string, names ...string) string {
	root := f.RepositoryRoot(folder)
	for folder := range Ancestors(filepath.Join(folder, gitFolder)) {
		for _, name := range names {
			if _, err := f.host.lstat(filepath.Join(folder, name)); err == nil {
				return filepath.Join(folder, name)
			}
		}
		if folder == root {
			break
		}
	}
	return ""
}

package manifest

import (
	"iter"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// RepositoryRoot returns the nearest folder at or above an absolute path that has a .git, or "".
func RepositoryRoot(path string) string {
	for {
		if _, err := os.Lstat(filepath.Join(path, ".git")); err == nil {
			return path
		}
		parent := filepath.Dir(path)
		if parent == path {
			return ""
		}
		path = parent
	}
}

// Within reports whether an absolute path is a folder or lies below it.
func Within(folder, path string) bool {
	rest, ok := strings.CutPrefix(path, strings.TrimSuffix(folder, string(filepath.Separator)))
	return ok && folder != "" && (rest == "" || rest[0] == filepath.Separator)
}

// Resolve makes a path absolute and follows its links, as far as it exists.
func Resolve(path string) string {
	absolute, err := filepath.Abs(path)
	if err != nil {
		return path
	}
	if resolved, err := filepath.EvalSymlinks(absolute); err == nil {
		return resolved
	}
	if parent := filepath.Dir(absolute); parent != absolute {
		return filepath.Join(Resolve(parent), filepath.Base(absolute))
	}
	return absolute
}

// Absolute follows the links in a path's folders, but not the one that it may itself be.
func Absolute(path string) string {
	return filepath.Join(Resolve(filepath.Dir(path)), filepath.Base(path))
}

// FileAt returns the unread file that a user names.
func FileAt(name string) *File {
	return &File{Name: filepath.ToSlash(filepath.Clean(name)), Path: Absolute(name), Requested: true}
}

func isRegular(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Mode().IsRegular()
}

// Ancestors yields the folders above an absolute path, nearest first.
func Ancestors(path string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for parent := filepath.Dir(path); parent != path && yield(parent); {
			path, parent = parent, filepath.Dir(parent)
		}
	}
}

// markAncestors adds the folders above a path to a set that is closed upward.
func markAncestors(marked map[string]bool, path string) {
	for folder := range Ancestors(path) {
		if marked[folder] {
			return
		}
		marked[folder] = true
	}
}

// Boundary returns the folder that a file at a path may refer within: the repository, or else the working folder.
func Boundary(path string) string {
	if root := RepositoryRoot(path); root != "" {
		return root
	}
	return Resolve(".")
}

// MayRead reports whether a path, once its links are followed, lies in one of the folders and not in a .git.
// It keeps a change from making the tool read, and then show, the files of the machine that checks it.
func MayRead(path string, folders ...string) bool {
	resolved := Resolve(path)
	return slices.ContainsFunc(folders, func(folder string) bool {
		return Within(folder, resolved) && !slices.Contains(segments(resolved[len(folder):]), ".git")
	})
}

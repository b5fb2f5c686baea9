// Package render is what the renderers share: the inputs, where a source is, units, and the queue that renders them.
// It names no renderer.
package render

import (
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/replicalint/replicalint/internal/parallel"
	"github.com/replicalint/replicalint/loader/files"
	"github.com/replicalint/replicalint/loader/manifest"
)

// Inputs holds each file of a run once, however many ways lead to it, and the settings of every render.
type Inputs struct {
	Files *files.FS
	// Found are the files that the arguments lead to, in a fixed order.
	Found []*manifest.File
	// Timeout limits one render.
	Timeout           time.Duration
	KubernetesVersion string
	Mappings          []Mapping
	// Store may be nil.
	Store Store

	mutex   sync.Mutex
	byPath  map[string]*manifest.File
	remotes parallel.Memo[string, []string]
}

// Add enters a file that an argument leads to, and returns it or the one that was there.
func (in *Inputs) Add(file *manifest.File) *manifest.File {
	if known := in.byPath[file.Path]; known != nil {
		return known
	}
	if in.byPath == nil {
		in.byPath = map[string]*manifest.File{}
	}
	in.byPath[file.Path] = file
	in.Found = append(in.Found, file)
	return file
}

// File returns the file at an absolute path that another file refers to. Its name is spelt as the other's is.
func (in *Inputs) File(absolute string, from *manifest.File) *manifest.File {
	in.mutex.Lock()
	defer in.mutex.Unlock()
	file := in.byPath[absolute]
	if file == nil {
		file = manifest.NewFile(in.Files, absolute, in.NameOf(absolute, from))
		in.byPath[absolute] = file
	}
	return file
}

// NameOf spells an absolute path as it is reached from another file.
func (in *Inputs) NameOf(absolute string, from *manifest.File) string {
	if in.Store != nil {
		if name, pulled := in.Store.Name(absolute); pulled {
			return name
		}
	}
	folder, name := filepath.Dir(from.Path), path.Dir(from.Name)
	if from.Path == "" || in.IsPulled(from) || strings.HasPrefix(from.Name, "/dev/") || (!filepath.IsAbs(from.Name) && files.Within(in.Files.WorkingFolder(), absolute)) {
		folder = in.Files.WorkingFolder()
		name = "."
	}
	relative, err := filepath.Rel(folder, absolute)
	if err != nil {
		return filepath.ToSlash(absolute)
	}
	return path.Join(name, filepath.ToSlash(relative))
}

// IsFound reports whether an argument leads to an absolute path, or a renderer has already asked for it.
func (in *Inputs) IsFound(absolute string) bool {
	in.mutex.Lock()
	defer in.mutex.Unlock()
	return in.byPath[absolute] != nil
}

// Called returns the files of given names that the arguments lead to or lie below.
func (in *Inputs) Called(names ...string) []*manifest.File {
	called := in.enclosing(names)
	for _, file := range in.Found {
		if slices.Contains(names, filepath.Base(file.Path)) {
			called = append(called, file)
		}
	}
	return Distinct(called)
}

// enclosing returns the files of given names in the folders above the files that were named outright.
// They tell whether such a file is a patch or a template.
func (in *Inputs) enclosing(names []string) (enclosing []*manifest.File) {
	searched := map[string]bool{}
	for _, file := range in.Found {
		if file.Listed || file.Path == "" {
			continue
		}
		root := in.Files.RepositoryRoot(filepath.Dir(file.Path))
		for folder := range files.Ancestors(file.Path) {
			if searched[folder] {
				break
			}
			searched[folder] = true
			for _, name := range names {
				if candidate := filepath.Join(folder, name); in.Files.IsFile(candidate) {
					enclosing = append(enclosing, in.File(candidate, file))
				}
			}
			if folder == root {
				break
			}
		}
	}
	return enclosing
}

// Distinct drops the later of equal items, in place.
func Distinct[T comparable](items []T) []T {
	seen := make(map[T]bool, len(items))
	return slices.DeleteFunc(items, func(item T) bool {
		repeated := seen[item]
		seen[item] = true
		return repeated
	})
}

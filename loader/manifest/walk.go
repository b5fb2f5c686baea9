package manifest

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/replicalint/replicalint/internal/parallel"
)

// place is an absolute path, and its name as reached from the argument.
type place struct{ path, name string }

func (p place) below(name string) place {
	child := place{filepath.Join(p.path, name), path.Join(p.name, name)}
	if at := len(child.path) - len(child.name); strings.HasSuffix(child.path, child.name) {
		child.name = child.path[at:] // both are kept for every file, and can share their bytes
	}
	return child
}

// folder is a folder waiting to be listed, and then what was in it.
type folder struct {
	place
	// repository is the root of the one that the walk started in, or "".
	repository string
	ignored    Patterns

	files   []*File
	folders []*folder
	skips   []Skip
	err     error
}

// walk lists the YAML and JSON files below a folder, a level at a time.
func walk(top place, excluded Patterns) (files []*File, skips []Skip, err error) {
	root := &folder{place: top, repository: RepositoryRoot(top.path)}
	if root.ignored = ignoredAbove(root.path); root.ignored.Match(root.path, true) {
		root.ignored = nil // the user named an ignored folder, such as build output
	}
	for level := []*folder{root}; len(level) > 0; {
		parallel.Each(context.TODO(), level, func(f *folder) { f.list(excluded) })
		var next []*folder
		for _, f := range level {
			files, skips = append(files, f.files...), append(skips, f.skips...)
			next, err = append(next, f.folders...), errors.Join(err, f.err)
		}
		level = next
	}
	return files, skips, err
}

func (f *folder) list(excluded Patterns) {
	var entries []fs.DirEntry
	entries, f.err = os.ReadDir(f.path)
	if slices.ContainsFunc(entries, func(entry fs.DirEntry) bool { return entry.Name() == ".gitignore" }) {
		f.ignored = f.ignored.withIgnoreFile(f.path)
	}
	for _, entry := range entries {
		isLink := entry.Type()&fs.ModeSymlink != 0
		if entry.Name() == ".git" || (!entry.IsDir() && !isLink && !HasManifestName(entry.Name())) {
			continue
		}
		child := f.below(entry.Name())
		absolute, name := child.path, child.name
		switch {
		case isLink && !HasManifestName(entry.Name()) && isRegular(absolute):
		case excluded.Match(absolute, entry.IsDir()):
			f.skips = append(f.skips, Skip{File: name, Reason: Excluded})
		case f.ignored.Match(absolute, entry.IsDir()):
			f.skips = append(f.skips, Skip{File: name, Reason: GitIgnored})
		case entry.IsDir():
			f.folders = append(f.folders, &folder{place: child, repository: f.repository, ignored: f.ignored})
		case isLink && f.repository != "" && isRegular(absolute) && !MayRead(absolute, f.repository):
			f.skips = append(f.skips, Skip{File: name, Reason: Outside})
		case entry.Type().IsRegular() || (isLink && isRegular(absolute)):
			f.files = append(f.files, &File{Path: absolute, Name: name, walked: true})
		default:
			// Links to folders may loop or leave the tree; pipes and devices may block.
			f.skips = append(f.skips, Skip{File: name, Reason: NotRegular})
		}
	}
}

// HasManifestName reports whether a walk would read a file of this name.
func HasManifestName(name string) bool {
	extension := strings.ToLower(filepath.Ext(name))
	return extension == ".yaml" || extension == ".yml" || extension == ".json" || name == "Kustomization"
}

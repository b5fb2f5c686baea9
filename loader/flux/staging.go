package flux

import (
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"github.com/replicalint/replicalint/loader/files"
	"github.com/replicalint/replicalint/loader/kustomize"
	"github.com/replicalint/replicalint/loader/manifest"
)

// staging is an artifact in the making.
type staging struct {
	root string
	// parts are the files on disk that each file is made of, and folders what each folder holds.
	parts   map[string][]string
	folders map[string]map[string]bool
}

func stage(root string, operations []operation) *source {
	s := &staging{root: root, parts: map[string][]string{}, folders: map[string]map[string]bool{root: {}}}
	for _, operation := range operations {
		operation.apply(s)
	}
	merged := maps.Clone(s.parts)
	maps.DeleteFunc(merged, func(_ string, parts []string) bool { return len(parts) == 1 })
	return &source{root: root, tree: &kustomize.Tree{OnDisk: s.onDisk}, list: s.list, merged: merged}
}

func (s *staging) add(name, onDisk string, merge bool) {
	file := below(s.root, path.Clean(name))
	if file == s.root {
		return
	}
	if !merge {
		delete(s.parts, file)
	}
	s.parts[file] = append(s.parts[file], onDisk)
	for ; file != s.root; file = filepath.Dir(file) {
		if s.folders[filepath.Dir(file)] == nil {
			s.folders[filepath.Dir(file)] = map[string]bool{}
		}
		s.folders[filepath.Dir(file)][file] = true
	}
}

func (s *staging) onDisk(path string) string {
	switch parts := s.parts[path]; {
	case !files.Within(s.root, path):
		return path
	case s.folders[path] != nil:
		return filepath.Dir(s.root)
	case len(parts) > 0:
		return parts[0]
	}
	return ""
}

func (s *staging) list(folder string) (items []item) {
	for _, path := range slices.Sorted(maps.Keys(s.folders[folder])) {
		items = append(items, item{path: path, isFolder: s.folders[path] != nil})
	}
	return items
}

// operation is an entry of an artifact's copy list.
type operation struct {
	from *source
	// pattern starts at the source's root, and to at the artifact's.
	pattern, to      string
	toFolder, merges bool
	exclude          []string
}

func readOperation(entry manifest.Field, from *source, pattern, to string) operation {
	o := operation{from: from, pattern: path.Clean(pattern), toFolder: strings.HasSuffix(to, "/"), merges: entry.Get("strategy").Is("Merge")}
	_, o.to = cutAlias(to)
	for _, excluded := range entry.Get("exclude").Items() {
		o.exclude = append(o.exclude, excluded.Text())
	}
	return o
}

const globCharacters = "*?[]"

// apply copies as source-watcher does: as cp would, but a glob keeps its matches' paths unless it ends in /**.
func (o operation) apply(s *staging) {
	for _, match := range o.from.glob(o.pattern) {
		name, to := o.from.nameOf(match), o.to
		switch folder, isContents := strings.CutSuffix(o.pattern, "/**"); {
		case isContents:
			to = path.Join(to, strings.TrimPrefix(name, folder+"/"))
		case strings.ContainsAny(o.pattern, globCharacters):
			to = path.Join(to, name)
		case match.isFolder || o.toFolder || s.folders[below(s.root, to)] != nil:
			to = path.Join(to, path.Base(name))
		}
		o.copy(s, match, to, o.merges)
	}
}

func (o operation) copy(s *staging, from item, to string, merges bool) {
	switch {
	case o.excludes(o.from.nameOf(from)):
	case from.isFolder:
		for _, inside := range o.from.list(from.path) {
			o.copy(s, inside, path.Join(to, filepath.Base(inside.path)), false)
		}
	default:
		s.add(to, from.path, merges)
	}
}

// excludes tries a path from the source's root, from the pattern's fixed part, and by its last name.
func (o operation) excludes(name string) bool {
	fixed := o.pattern
	if at := strings.IndexAny(fixed, globCharacters); at >= 0 {
		fixed = path.Dir(fixed[:at] + "x")
	}
	return slices.ContainsFunc(o.exclude, func(pattern string) bool {
		return slices.ContainsFunc([]string{name, strings.TrimPrefix(name, fixed+"/"), path.Base(name)}, func(name string) bool {
			return doublestar.MatchUnvalidated(pattern, name)
		})
	})
}

package argocd

import (
	"context"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gobwas/glob"

	"github.com/replicalint/replicalint/loader/files"
	"github.com/replicalint/replicalint/loader/render"
)

// listing is the files of a repository, less those that Git ignores.
type listing struct {
	root string
	// names start at the root, have forward slashes, and are sorted.
	names []string
}

func (d *Deployer) listingOf(ctx context.Context, root string) *listing {
	return d.listings.Get(root, func() *listing {
		l := &listing{root: d.inputs.Files.Resolve(root)}
		// A folder that cannot be listed is out of view.
		entries, _ := d.inputs.Files.Walk(ctx, root, func(string) bool { return true }, nil)
		for _, entry := range entries {
			if entry.Omitted == "" || entry.Omitted == files.Outside { // what reads the latter names it
				l.names = append(l.names, l.nameOf(entry.Path))
			}
		}
		slices.Sort(l.names)
		return l
	})
}

func (l *listing) nameOf(absolute string) string {
	return strings.TrimPrefix(filepath.ToSlash(strings.TrimPrefix(absolute, l.root)), "/")
}

func (l *listing) withPrefix(prefix string) []string {
	start, _ := slices.BinarySearch(l.names, prefix)
	end, _ := slices.BinarySearch(l.names, prefix+"\xff")
	return l.names[start:end]
}

// below returns the files at any depth of an absolute folder, named from there, in the order of a walk.
func (l *listing) below(folder string) (names []string) {
	prefix := strings.TrimPrefix(l.nameOf(folder)+"/", "/")
	for _, name := range l.withPrefix(prefix) {
		names = append(names, name[len(prefix):])
	}
	slices.SortFunc(names, func(a, b string) int { return slices.Compare(strings.Split(a, "/"), strings.Split(b, "/")) })
	return names
}

// candidates returns the files that begin as a pattern does.
func (l *listing) candidates(pattern string) []string {
	if wildcard := strings.IndexAny(pattern, `*?[\`); wildcard >= 0 {
		pattern = pattern[:wildcard]
	}
	return l.withPrefix(pattern)
}

// folders returns those that path.Match accepts, but for hidden ones.
func (l *listing) folders(pattern string) (folders []string) {
	depth := strings.Count(pattern, "/") + 1
	for _, name := range l.candidates(pattern) {
		segments := strings.Split(name, "/")
		if len(segments) <= depth {
			continue
		}
		folder := path.Join(segments[:depth]...)
		if matched, _ := path.Match(pattern, folder); matched && !strings.Contains("/"+folder, "/.") {
			folders = append(folders, folder)
		}
	}
	return render.Distinct(folders)
}

// files returns those that a Git pathspec selects: * crosses slashes, braces are plain, and a folder stands for all in it.
func (l *listing) files(pathspec string) (files []string) {
	pathspec = path.Clean(pathspec)
	if pathspec == "." {
		return l.names
	}
	pattern, err := glob.Compile(strings.NewReplacer("{", `\{`, "}", `\}`).Replace(pathspec))
	for _, name := range l.candidates(pathspec) {
		if name == pathspec || strings.HasPrefix(name, pathspec+"/") || (err == nil && pattern.Match(name)) {
			files = append(files, name)
		}
	}
	return files
}

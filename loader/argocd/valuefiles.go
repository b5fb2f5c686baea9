package argocd

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"github.com/replicalint/replicalint/internal/templates"
	"github.com/replicalint/replicalint/loader/files"
	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/loader/render"
)

// valueFiles returns the files that are there, in order, and the problem of the first entry that has one.
// A file counts once: where it is listed outright or, if it is not, where a glob first matches it.
func (s *source) valueFiles(options settings) (found []*manifest.File, first *manifest.Problem) {
	var paths []string
	outright := map[string]bool{}
	for _, entry := range options.get("valueFiles").Items() {
		path, problem := s.resolve(entry)
		var matches []string
		switch {
		case problem != nil:
		case strings.ContainsAny(entry.Text(), "*?["):
			matches = s.glob(path)
		case s.inputs.Files.IsFile(path):
			matches = []string{path}
			if !outright[path] {
				paths = slices.DeleteFunc(paths, func(matched string) bool { return matched == path })
			}
			outright[path] = true
		}
		if problem == nil && len(matches) == 0 && !isTrue(options.get("ignoreMissingValueFiles")) {
			problem = missingFile(entry, "correct the path, commit the file, or set ignoreMissingValueFiles")
		}
		paths = append(paths, matches...)
		first = cmp.Or(first, problem)
	}
	for _, path := range render.Distinct(paths) {
		found = append(found, s.inputs.File(path, s.from))
	}
	return found, first
}

// referredFiles returns the value files that a source which is not at hand takes from one that is.
func (s *source) referredFiles() []*manifest.File {
	found, _ := s.valueFiles(s.settings.below("helm"))
	return found
}

func (s *source) glob(pattern string) (paths []string) {
	folder, rest := doublestar.SplitPattern(filepath.ToSlash(pattern))
	names, _ := doublestar.Glob(s.inputs.Files.Sub(folder), rest, doublestar.WithFilesOnly(), doublestar.WithNoFollow()) // a bad pattern matches nothing
	for _, name := range names {
		paths = append(paths, filepath.Join(folder, name))
	}
	return paths
}

// resolve returns the absolute path of a file that Helm is to read.
// It starts at the source's folder, with a slash at its root, and with $NAME at the root of the source with that ref.
func (s *source) resolve(entry manifest.Field) (string, *manifest.Problem) {
	root, folder, name := s.root, s.folder, entry.Text()
	first, rest, _ := strings.Cut(name, "/")
	if referred := s.referred(first); referred != nil {
		found, problem := referred.find()
		if problem != nil {
			return "", problem
		}
		root, folder, name = found.Folder, found.Folder, rest
	}
	name = s.expand(name)
	if strings.HasPrefix(name, "/") {
		folder = root
	}
	path := filepath.Join(folder, filepath.FromSlash(name))
	switch _, refused := s.inputs.Files.Confine(path); {
	case strings.Contains(name, "://"):
		return "", manifest.NewNotRendered(entry.Locate(), "its values are at "+render.ShownURL(name), "keep the file in the repository, and name it by its path")
	case strings.Contains(name, templates.Unknown):
		return "", manifest.NewNotRendered(entry.Locate(), "the name of a values file is filled in later", "name the file outright")
	case !files.Within(root, path) || refused != nil:
		return "", manifest.NewNotRendered(entry.Locate(), manifest.Shorten(name, 200)+" lies outside its source", "correct the path, which Argo CD refuses too")
	}
	return path, nil
}

// referred returns the source that $NAME stands for, or nil.
func (a *application) referred(segment string) *source {
	for _, written := range a.spec.Get("sources").Items() {
		if ref := written.Get("ref").Text(); ref != "" && segment == "$"+ref {
			return a.source(written)
		}
	}
	return nil
}

func missingFile(entry manifest.Field, remedy string) *manifest.Problem {
	problem := manifest.NewNotRendered(entry.Locate(), "a values file is missing", remedy)
	problem.Message = "the values file " + manifest.Shorten(entry.Text(), 200) + " is missing"
	return problem
}

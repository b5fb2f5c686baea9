package helmfile

import (
	"fmt"
	"io/fs"
	"path/filepath"
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"github.com/replicalint/replicalint/loader/files"
	"github.com/replicalint/replicalint/loader/helmfile/gotmpl"
	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/loader/render"
)

// folder is where relative names start. It implements gotmpl.Folder.
type folder struct {
	*evaluation
	path string
	// from says how names are spelt.
	from *manifest.File
}

// resolve returns the absolute path of a name. An absolute name may lie in a folder that the configuration maps.
func (f folder) resolve(name string) string {
	if !strings.HasPrefix(name, "/") && !filepath.IsAbs(name) {
		return filepath.Join(f.path, name)
	}
	name = filepath.Clean(name)
	resolved, longest := name, 0
	for _, mapping := range f.inputs.Mappings {
		if mapped := filepath.Clean(mapping.URL); len(mapped) > longest && strings.HasPrefix(mapping.URL, "/") && files.Within(mapped, name) {
			resolved = filepath.Join(mapping.Folder, name[len(mapped):])
			longest = len(mapped)
		}
	}
	return resolved
}

func (f folder) file(path string) *manifest.File { return f.inputs.File(path, f.from) }

// glob returns the absolute paths that a name or pattern matches, in order.
func (f folder) glob(pattern string) (paths []string) {
	resolved := f.resolve(pattern)
	if _, err := f.inputs.Files.Stat(resolved); err == nil {
		return []string{resolved}
	}
	if !strings.ContainsAny(pattern, "*?[") {
		return nil
	}
	base, rest := doublestar.SplitPattern(filepath.ToSlash(pattern))
	base = f.resolve(base)
	matches := f.globs.Get([2]string{base, rest}, func() []string {
		matches, _ := fs.Glob(f.inputs.Files.Sub(base), rest) // a bad pattern matches nothing
		return matches
	})
	for _, match := range matches {
		paths = append(paths, filepath.Join(base, match))
	}
	return paths
}

// Kind implements gotmpl.Folder.
func (f folder) Kind(name string) gotmpl.Kind {
	path := f.resolve(name)
	switch _, err := f.inputs.Files.Confine(path); {
	case f.inputs.Files.IsFile(path):
		return gotmpl.File
	case f.inputs.Files.IsFolder(path):
		return gotmpl.Directory
	case err != nil:
		return gotmpl.Outside
	}
	return gotmpl.Missing
}

// Read implements gotmpl.Folder.
func (f folder) Read(name string) ([]byte, error) {
	if f.Kind(name) != gotmpl.File {
		return nil, fs.ErrNotExist
	}
	file := f.file(f.resolve(name))
	f.output.Sources = append(f.output.Sources, file)
	err := file.Read()
	return file.Text, err
}

// List implements gotmpl.Folder.
func (f folder) List(name string) (names []string, err error) {
	entries, err := f.inputs.Files.ReadDir(f.resolve(name))
	for _, entry := range entries {
		if entry.IsDir() {
			names = append(names, entry.Name()+"/")
		} else {
			names = append(names, entry.Name())
		}
	}
	return names, err
}

func isURL(name string) bool { return strings.Contains(name, "://") || strings.Contains(name, "::") }

// listed is what an entry that names files leads to.
type listed struct {
	files []*manifest.File
	// outOfView marks an optional entry that may be there where helmfile runs.
	outOfView bool
}

// list finds the files that a known name means. It fails if there are none, unless they are optional.
func (f folder) list(name string, at value, optional bool) (found listed, err error) {
	if isURL(name) {
		name, err = f.fetched(name, at)
		if err != nil {
			return found, err
		}
	}
	for _, path := range f.glob(name) {
		if f.inputs.Files.IsFolder(path) {
			found.files = append(found.files, f.statesIn(path, f.from)...)
		} else {
			found.files = append(found.files, f.file(path))
		}
	}
	if len(found.files) > 0 {
		return found, nil
	}
	outside := f.Kind(name) == gotmpl.Outside
	found.outOfView = outside || (optional && f.inputs.Files.GitIgnores(f.resolve(name)))
	switch {
	case optional || f.surveying:
		return found, nil
	case outside:
		return found, outsideProblem(name, at)
	}
	return found, notRendered(at, manifest.Shorten(f.inputs.NameOf(f.resolve(name), f.from), 200)+" does not exist",
		"correct the path, or set missingFileHandler: Warn if the file is optional")
}

func outsideProblem(name string, at value) error {
	remedy := "name its folder on the command line too"
	if strings.HasPrefix(name, "/") {
		remedy = fmt.Sprintf("map its folder in .replicalint.yaml: sources: [{url: %q, path: FOLDER}]", filepath.ToSlash(filepath.Dir(name)))
	}
	return notRendered(at, manifest.Shorten(name, 200)+" lies outside the checkout", remedy)
}

// As go-getter and helm-git write a path in a repository: git::URL@PATH?ref=REF, git::URL//PATH or git+URL@PATH.
var gitURL = manifest.Pattern(`^git(?:::|\+)((?:\w+://)?(?:[^/@]*@)?[^@?]+?)(?:(?:@|//)([^?]*))?(?:\?(?:.*&)?ref=([^&]*).*|\?.*)?$`)

// fetched returns the absolute path of what Helmfile would download.
func (f folder) fetched(url string, at value) (string, error) {
	if path, is := strings.CutPrefix(url, "file://"); is {
		return f.resolve(path), nil
	}
	match := gitURL().FindStringSubmatch(url)
	if match == nil {
		return f.mappedURL(url, at)
	}
	source, problem := f.inputs.Find(manifest.Remote{Kind: manifest.GitRemote, URL: match[1], Version: match[3]}, f.from, at.locate)
	if problem != nil {
		return "", problem
	}
	return filepath.Join(source.Folder, match[2]), nil
}

func (f folder) mappedURL(url string, at value) (string, error) {
	if path, mapped := f.inputs.Mapped(url, ""); mapped {
		return path, nil
	}
	shown := render.ShownURL(url)
	return "", notRendered(at, shown+" is not in this checkout", fmt.Sprintf("map a copy in .replicalint.yaml: sources: [{url: %q, path: PATH}]", shown))
}

// isOptional reports whether a missingFileHandler lets a file be absent.
func isOptional(handler string) bool {
	return handler == "Warn" || handler == "Info" || handler == "Debug"
}

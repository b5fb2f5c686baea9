package flux

import (
	"cmp"
	"fmt"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/replicalint/replicalint/loader/kustomize"
	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/loader/render"
)

// source is the files that one of Flux's sources hands on.
type source struct {
	// root is absolute. That of an artifact is on no disk.
	root string
	tree *kustomize.Tree
	// list returns what is in a folder, in order of name.
	list func(folder string) []item
	// merged are the files of an artifact that are made of several, each with its parts.
	merged map[string][]string
}

// item is a file or a folder of a source.
type item struct {
	path     string
	isFolder bool
}

// nameOf returns an item's path from the root.
func (s *source) nameOf(i item) string {
	return path.Clean("." + filepath.ToSlash(i.path[len(s.root):]))
}

// glob matches as fs.Glob does.
func (s *source) glob(pattern string) []item {
	matches := []item{{path: s.root, isFolder: true}}
	for _, segment := range strings.FieldsFunc(path.Clean("/"+pattern), func(r rune) bool { return r == '/' }) {
		var next []item
		for _, folder := range matches {
			next = append(next, slices.DeleteFunc(s.list(folder.path), func(i item) bool {
				matched, _ := path.Match(segment, filepath.Base(i.path)) // a bad pattern matches nothing
				return !matched
			})...)
		}
		matches = next
	}
	return matches
}

// reference names an object, as a sourceRef does.
type reference struct {
	kind, namespace, name string
	// at is the line that a unit's problem sits on.
	at manifest.Field
}

func readReference(field manifest.Field, namespace string) reference {
	name := field.Get("name")
	return reference{kind: field.Get("kind").Text(), namespace: cmp.Or(field.Get("namespace").Text(), namespace), name: name.Text(), at: name}
}

func (r reference) label() string { return label(r.kind, r.namespace, r.name) }

// specOf returns the spec of a source object, and whether it is in view.
func (d *declared) specOf(ref reference) (manifest.Field, bool) {
	object := d.Find(manifest.GroupKind{Group: sourceGroup, Kind: ref.kind}, ref.namespace, ref.name)
	if object == nil {
		return manifest.Field{}, false
	}
	return object.Root().Get("spec"), true
}

// The name that flux bootstrap gives the repository that it is run for, and its namespace.
const bootstrapName = "flux-system"

// found is a source, with the version that the store supplied.
type found struct {
	*source
	version string
}

// source follows a reference to files. With a problem it still returns the source if a part of it is here.
func (d *declared) source(ref reference) (found, *manifest.Problem) {
	if ref.kind == externalArtifact {
		artifact, problem := d.artifact(ref)
		return found{source: artifact}, problem
	}
	spec, _ := d.specOf(ref)
	location, problem := d.locate(ref, spec)
	if problem != nil {
		return found{}, problem
	}
	if spec.Get("include").Len() > 0 {
		problem = notRendered(ref.at, ref.label()+" includes other repositories", "pipe what flux build prints into replicalint check -")
	}
	return found{source: d.archive(location.Folder, spec.Get("ignore").Text()), version: location.Version}, problem
}

// locate returns the folder of a GitRepository, an OCIRepository or a Bucket. The spec is unset if the object is not in view.
func (d *declared) locate(ref reference, spec manifest.Field) (render.Source, *manifest.Problem) {
	url := spec.Get("url").Text()
	if folder, mapped := d.mapped(ref, url, ""); mapped {
		return render.Source{Folder: folder}, nil
	}
	switch {
	case ref.kind == gitRepository && ref.name == bootstrapName && (!spec.Set() || ref.namespace == bootstrapName || ref.namespace == ""):
		return render.Source{Folder: d.inputs.Checkout(d.File())}, nil
	case ref.kind == bucket:
		return render.Source{}, notRendered(ref.at, ref.label()+" is object storage, which is not in this checkout", mapping(ref.name))
	case url == "":
		return render.Source{}, outOfView(ref)
	case ref.kind == gitRepository:
		return d.inputs.Find(manifest.Remote{Kind: manifest.GitRemote, URL: url, Version: revision(spec.Get("ref"))}, d.File(), ref.at.Locate)
	}
	return render.Source{}, notRendered(ref.at, render.ShownURL(url)+" is not in this checkout", mapping(render.ShownURL(url)))
}

// mapped returns the folder that the configuration gives for a source's URL or, if it has none in view, for its name.
func (d *declared) mapped(ref reference, url, chart string) (string, bool) {
	return d.inputs.Mapped(cmp.Or(url, ref.name), chart)
}

func outOfView(ref reference) *manifest.Problem {
	switch {
	case ref.name == "":
		return notRendered(ref.at, "it names no source", "give it a reference with a kind and a name")
	case manifest.IsPlaceholder(ref.kind + ref.namespace + ref.name):
		return filledInLater(ref.at)
	}
	return notRendered(ref.at, ref.label()+" is not in view", "name its file with --context, or "+mapping(ref.name))
}

func mapping(url string) string {
	return fmt.Sprintf("map it in .replicalint.yaml: sources: [{url: %q, path: FOLDER}]", url)
}

// revision returns what a GitRepository checks out.
func revision(ref manifest.Field) string {
	return cmp.Or(ref.Get("commit").Text(), ref.Get("name").Text(), ref.Get("semver").Text(), ref.Get("tag").Text(), ref.Get("branch").Text(), "master")
}

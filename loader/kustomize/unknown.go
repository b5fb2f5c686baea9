package kustomize

import (
	"slices"
	"strings"

	"github.com/replicalint/replicalint/loader/manifest"
)

// changedBy tells, for an overlay that cannot be built, which fields of its manifests its edits may change.
func changedBy(edits []*edit) manifest.UnknownFields {
	return func(object *manifest.Object, content manifest.Value) (paths []manifest.Path) {
		for _, e := range edits {
			// Prefixes and namespaces are not applied here, so a patch that may be meant counts.
			mayBeMeant := e.target.matchesName(object.Name) || strings.Contains(e.target.Name, object.Name)
			if !e.target.matchesKind(object.Kind) || !mayBeMeant || object.Fragment {
				continue
			}
			for _, w := range e.writes {
				paths = appendWritten(paths, w.steps, w.body.Value, content)
			}
		}
		return paths
	}
}

// appendWritten adds the fields that a body changes at steps, down to where lists begin.
func appendWritten(paths []manifest.Path, steps []string, body, content manifest.Value) []manifest.Path {
	for i := range steps {
		if content.Get(steps[:i]...).Type() == manifest.List {
			return append(paths, manifest.NewPath(steps[:i]...))
		}
	}
	path := manifest.NewPath(steps...)
	if body.Type() != manifest.Map {
		if !slices.Contains([]manifest.Path{"", "apiVersion", "kind", "metadata.name", "metadata.namespace"}, path) {
			paths = append(paths, path)
		}
		return paths
	}
	for key, value := range body.Entries() {
		switch {
		case key == "$patch" && path == "":
			return append(paths, "spec")
		case key == "$patch":
			return append(paths, path)
		}
		paths = appendWritten(paths, append(slices.Clip(steps), key), value, content)
	}
	return paths
}

// readable returns the manifests that can be judged as they stand. A patch aimed at another kind than it names cannot.
func readable(manifests []*manifest.File, edits []*edit) []*manifest.File {
	misleading := map[*manifest.File]bool{}
	for _, e := range edits {
		misleading[e.patchFile] = misleading[e.patchFile] || e.anyKind
	}
	return slices.DeleteFunc(slices.Clone(manifests), func(file *manifest.File) bool { return misleading[file] })
}

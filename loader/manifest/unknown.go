package manifest

import (
	"slices"
	"strings"

	yaml "go.yaml.in/yaml/v2"
)

// When an overlay cannot be built its manifests are read as they stand, but what
// its patches would have changed is unknown. Such a field is veiled: it reads as a placeholder.
const unknownValue = "${patched}"

func (o *Object) markUnknown(edits []*edit, content Value) {
	for _, e := range edits {
		// Prefixes and namespaces are not applied here, so a patch that may be meant counts.
		mayBeMeant := matchesAny(e.target.name, o.Name) || strings.Contains(e.target.name, o.Name)
		if !matchesAny(e.target.kind, o.Kind) || !mayBeMeant || o.Fragment {
			continue
		}
		for _, w := range e.writes {
			o.ownExtras().unknown = appendWritten(o.unknown, w.steps, w.body, content)
		}
	}
}

// appendWritten adds the fields that a body changes at steps, down to where lists begin.
func appendWritten(paths []Path, steps []string, body, content Value) []Path {
	for i := range steps {
		if content.Get(steps[:i]...).Type() == List {
			return append(paths, NewPath(steps[:i]...))
		}
	}
	if body.Type() != Map {
		if path := NewPath(steps...); !slices.Contains([]Path{"", "apiVersion", "kind", "metadata.name", "metadata.namespace"}, path) {
			paths = append(paths, path)
		}
		return paths
	}
	for key, value := range body.Entries() {
		if key == "$patch" {
			return append(paths, NewPath(steps...).Join(orSpec(steps)))
		}
		paths = appendWritten(paths, append(slices.Clip(steps), key), value, content)
	}
	return paths
}

// orSpec lets a directive on the whole object veil its spec.
func orSpec(steps []string) Path {
	if len(steps) == 0 {
		return "spec"
	}
	return ""
}

// WithUnknown returns a copy of a tree in which a field, if it is there, is unknown.
func (v Value) WithUnknown(path Path) Value {
	if v.At(path).Set() {
		v.raw = markUnknown(v.raw, path.Steps())
	}
	return v
}

// markUnknown returns a copy of a tree with a placeholder at steps.
func markUnknown(raw any, steps []string) any {
	entries, isMap := raw.(yaml.MapSlice)
	if len(steps) == 0 || (!isMap && raw != nil) {
		return unknownValue
	}
	old, _ := lookup(entries, steps[0])
	others := slices.DeleteFunc(slices.Clone(entries), func(entry yaml.MapItem) bool { return keyOf(entry) == steps[0] })
	return append(others, yaml.MapItem{Key: steps[0], Value: markUnknown(old, steps[1:])})
}

package argocd

import (
	"github.com/replicalint/replicalint/loader/helm"
	"github.com/replicalint/replicalint/loader/manifest"
)

// inlineValues returns valuesObject or else values. The two are never merged.
func inlineValues(options settings) (layers []helm.Layer) {
	if options.get("valuesObject").Absent() {
		return []helm.Layer{helm.Inline(options.get("values"))}
	}
	written := options.below("valuesObject")
	for i, values := range written {
		layers = append(layers, withoutRemoved(values, written[max(i, 1):]))
	}
	return layers
}

// withoutRemoved applies the nulls of some overrides. Such a null takes the key out of valuesObject and
// never reaches helm, so the chart's default holds.
func withoutRemoved(values manifest.Field, overrides settings) helm.Layer {
	if len(overrides) == 0 {
		return helm.Values(values)
	}
	tree, _ := values.Plain().(map[string]any)
	changed := false
	for _, override := range overrides {
		changed = removeNulls(tree, override.Value) || changed
	}
	if !changed {
		return helm.Values(values)
	}
	return helm.Tree(tree, rootedAt{field: values})
}

func removeNulls(tree map[string]any, patch manifest.Value) (changed bool) {
	for key, value := range patch.Entries() {
		inner, present := tree[key]
		if mapping, isMapping := inner.(map[string]any); isMapping && value.Type() == manifest.Map {
			changed = removeNulls(mapping, value) || changed
		} else if present && !value.Set() {
			delete(tree, key)
			changed = true
		}
	}
	return changed
}

// rootedAt locates the paths that start at a field.
type rootedAt struct{ field manifest.Field }

func (r rootedAt) Locate(path manifest.Path) manifest.Location { return r.field.At(path).Locate() }

func (r rootedAt) SpellingAt(path manifest.Path) manifest.Spelling {
	return r.field.At(path).Spelling()
}

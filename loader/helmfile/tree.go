package helmfile

import (
	"maps"
	"reflect"
	"slices"

	"github.com/replicalint/replicalint/loader/helmfile/gotmpl"
)

// This file works on plain trees of values. It changes none that it is given.

// withUnknownValues keeps the keys of a tree, and makes its values unknown.
func withUnknownValues(tree any, unknown gotmpl.Unknown) any {
	mapping, isMapping := tree.(map[string]any)
	if !isMapping {
		return string(unknown)
	}
	keys := make(map[string]any, len(mapping))
	for key, item := range mapping {
		keys[key] = withUnknownValues(item, unknown)
	}
	return keys
}

// merged lays one mapping over another. Mappings merge, and anything else replaces.
func merged(under, over map[string]any) map[string]any {
	if gotmpl.UnknownKey(over) != gotmpl.Known || len(under) == 0 {
		return over
	}
	result, unknown := maps.Clone(under), gotmpl.UnknownKey(under)
	for key, item := range over {
		earlier, found := under[key]
		if !found && unknown != gotmpl.Known {
			earlier = string(unknown)
		}
		if mapping, isMapping := item.(map[string]any); isMapping {
			result[key] = merged(asMapping(earlier), mapping)
		} else {
			result[key] = item
		}
	}
	return result
}

// asMapping returns a mapping, or one that may hold anything in place of an unknown value.
func asMapping(tree any) map[string]any {
	if text, _ := tree.(string); gotmpl.UnknownIn(text) != gotmpl.Known {
		return gotmpl.UnknownIn(text).Mapping()
	}
	mapping, _ := tree.(map[string]any)
	return mapping
}

// withoutNulls drops the keys that are null in one mapping and set in another.
func withoutNulls(mapping, setIn map[string]any) map[string]any {
	kept := make(map[string]any, len(mapping))
	for key, item := range mapping {
		if below, isMapping := item.(map[string]any); isMapping && setIn[key] != nil {
			kept[key] = withoutNulls(below, asMapping(setIn[key]))
		} else if item != nil || setIn[key] == nil {
			kept[key] = item
		}
	}
	return kept
}

// agreed returns what several trees have in common, and unknown in place of the rest.
func agreed(ways []any, unknown gotmpl.Unknown) any {
	if len(ways) == 0 {
		return nil
	}
	if !slices.ContainsFunc(ways[1:], func(way any) bool { return !reflect.DeepEqual(way, ways[0]) }) {
		return ways[0]
	}
	byKey := map[string][]any{}
	for i, way := range ways {
		mapping, isMapping := way.(map[string]any)
		if !isMapping && way != nil {
			return string(unknown)
		}
		for key, item := range mapping {
			if byKey[key] == nil {
				byKey[key] = make([]any, len(ways))
			}
			byKey[key][i] = item
		}
	}
	common := make(map[string]any, len(byKey))
	for key, items := range byKey {
		common[key] = agreed(items, unknown)
	}
	return common
}

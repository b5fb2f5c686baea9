package manifest

import (
	"slices"
	"strings"

	yaml "go.yaml.in/yaml/v2"
)

// HasPatchDirective reports whether any mapping in the value holds a directive of a strategic merge patch.
func (v Value) HasPatchDirective() bool { return hasPatchDirective(v.raw) }

func hasPatchDirective(raw any) bool {
	switch typed := raw.(type) {
	case []any:
		return slices.ContainsFunc(typed, hasPatchDirective)
	case yaml.MapSlice:
		return slices.ContainsFunc(typed, func(entry yaml.MapItem) bool {
			key, _ := entry.Key.(string)
			return isPatchDirective(key) || hasPatchDirective(entry.Value)
		})
	}
	return false
}

func isPatchDirective(key string) bool {
	return key == "$patch" || key == "$retainKeys" || strings.HasPrefix(key, "$setElementOrder/") || strings.HasPrefix(key, "$deleteFromPrimitiveList/")
}

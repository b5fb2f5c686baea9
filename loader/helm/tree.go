package helm

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/replicalint/replicalint/loader/manifest"
)

// tree is values as helm holds them. A number from a file is a float64, and one from --set an int64.
type tree = map[string]any

// MapLeaves returns a copy of values in which change has replaced all that is no mapping or list.
func MapLeaves(value any, change func(any) any) any {
	switch typed := value.(type) {
	case tree:
		mapping := make(tree, len(typed))
		for key, below := range typed {
			mapping[key] = MapLeaves(below, change)
		}
		return mapping
	case []any:
		list := make([]any, len(typed))
		for i, below := range typed {
			list[i] = MapLeaves(below, change)
		}
		return list
	}
	return change(value)
}

// leaf is a value and the path to it.
type leaf struct {
	steps []string
	value any
}

func (l leaf) key() string { return l.steps[len(l.steps)-1] }

func (l leaf) sibling(key string) []string {
	return append(slices.Clone(l.steps[:len(l.steps)-1]), key)
}

// String spells the path as a template or --set would.
func (l leaf) String() string { return manifest.Shorten(strings.Join(l.steps, "."), 200) }

// leaves returns the wanted scalars, nulls and empty mappings, in order of path.
func leaves(value any, under []string, wanted func(leaf) bool) []leaf {
	return nodes(value, under, func(l leaf) bool {
		mapping, _ := l.value.(tree)
		return len(mapping) == 0 && wanted(l)
	})
}

// nodes is leaves with all mappings.
func nodes(value any, under []string, wanted func(leaf) bool) (found []leaf) {
	var walk func(value any, steps []string)
	walk = func(value any, steps []string) {
		mapping, _ := value.(tree)
		for key, below := range mapping {
			walk(below, append(steps, key))
		}
		list, isList := value.([]any)
		for i, below := range list {
			walk(below, append(steps, strconv.Itoa(i)))
		}
		if !isList && len(steps) > 0 && wanted(leaf{steps: steps, value: value}) {
			found = append(found, leaf{steps: slices.Clone(steps), value: value})
		}
	}
	walk(value, slices.Clone(under))
	slices.SortFunc(found, func(a, b leaf) int { return slices.Compare(a.steps, b.steps) })
	return found
}

func lookup(value any, steps ...string) (_ any, found bool) {
	for _, step := range steps {
		if list, isList := value.([]any); isList {
			i, err := strconv.Atoi(step)
			if err != nil || i < 0 || i >= len(list) {
				return nil, false
			}
			value = list[i]
			continue
		}
		mapping, _ := value.(tree)
		value, found = mapping[step]
		if !found {
			return nil, false
		}
	}
	return value, true
}

// put sets a leaf in place. A list replaces the one below it whole, so one that is not there yet is copied from that.
func put(into, below any, l leaf) any {
	if len(l.steps) == 0 {
		return l.value
	}
	if _, isList := below.([]any); isList && into == nil {
		into = MapLeaves(below, same)
	}
	below, _ = lookup(below, l.steps[0])
	old, exists := lookup(into, l.steps[0])
	value := put(old, below, leaf{steps: l.steps[1:], value: l.value})
	if list, isList := into.([]any); isList && exists {
		i, _ := strconv.Atoi(l.steps[0]) // lookup has read it
		list[i] = value
		return list
	}
	mapping, isMap := into.(tree)
	if !isMap {
		mapping = tree{}
	}
	mapping[l.steps[0]] = value
	return mapping
}

// textOf returns a scalar as manifest.Value's Text would, and "" for anything else.
func textOf(value any) string {
	switch typed := value.(type) {
	case float64:
		return strconv.FormatFloat(typed, 'f', -1, 64)
	case string, int64, bool:
		return fmt.Sprint(typed)
	}
	return ""
}

func isNumber(value any) bool {
	switch value.(type) {
	case float64, int64:
		return true
	}
	return false
}

func same(value any) any { return value }

func clone(values tree) tree {
	copied, _ := MapLeaves(values, same).(tree)
	return copied
}

// asRead returns values as helm would read them from a file.
func asRead(value any) any {
	return MapLeaves(value, func(scalar any) any {
		switch number := scalar.(type) {
		case int:
			return float64(number)
		case int64:
			return float64(number)
		}
		return scalar
	})
}

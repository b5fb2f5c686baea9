package appset

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
)

// combining is a matrix or merge generator.
type combining struct {
	Generators []map[string]any
	MergeKeys  []string
}

func children(from generator) (inner []generator, mergeKeys []string, err error) {
	written, err := decode[combining](from.fields)
	for i, item := range written.Generators {
		at := from.path.Key("generators").Index(i)
		found := generatorsIn(item, at)
		if len(found) != 1 {
			return nil, nil, rejected(at, "the item must hold one generator, and has %d", len(found))
		}
		inner = append(inner, found[0])
	}
	return inner, written.MergeKeys, err
}

func (g *generation) matrix(from generator) (sets []parameters, err error) {
	inner, _, err := children(from)
	if err != nil {
		return nil, err
	}
	if len(inner) != 2 {
		return nil, fmt.Errorf("a matrix takes two generators, and this has %d", len(inner))
	}
	for _, first := range g.run(inner[0], parameters{}) {
		for _, second := range g.run(inner[1], first) {
			if key := conflict(first, second); key != "" && !g.Spec.GoTemplate {
				return nil, fmt.Errorf("both generators of the matrix set %s, to different values", key)
			}
			sets = append(sets, second.overriddenBy(first))
		}
	}
	return sets, nil
}

// conflict returns the first key to which two sets give different values.
func conflict(a, b parameters) string {
	for _, key := range slices.Sorted(maps.Keys(a.values)) {
		if other, shared := b.values[key]; shared && fmt.Sprint(other) != fmt.Sprint(a.values[key]) {
			return key
		}
	}
	return ""
}

func (p parameters) overriddenBy(other parameters) parameters {
	return parameters{values: merged(p.values, other.values), partial: p.partial || other.partial}
}

// merged lays one mapping over another, at any depth.
func merged(under, over map[string]any) map[string]any {
	result := withDefaults(nil, under)
	for key, value := range over {
		below, isBelow := under[key].(map[string]any)
		if above, isAbove := value.(map[string]any); isAbove && isBelow {
			value = merged(below, above)
		}
		result[key] = value
	}
	return result
}

func (g *generation) merge(from generator) ([]parameters, error) {
	inner, keys, err := children(from)
	if err != nil {
		return nil, err
	}
	if len(inner) < 2 || len(keys) == 0 {
		return nil, errors.New("a merge takes mergeKeys and at least two generators")
	}
	sets := g.run(inner[0], parameters{})
	if _, err := byKeys(sets, keys); err != nil {
		return nil, err
	}
	for _, later := range inner[1:] {
		if sets, err = overridden(sets, g.run(later, parameters{}), keys); err != nil {
			return nil, err
		}
	}
	return sets, nil
}

func overridden(sets, overrides []parameters, keys []string) ([]parameters, error) {
	matching, err := byKeys(overrides, keys)
	uncertain := slices.ContainsFunc(overrides, func(override parameters) bool { return override.partial })
	var possible []parameters
	for i, set := range sets {
		if set.partial {
			for _, override := range overrides {
				possible = append(possible, set.overriddenBy(override))
			}
		} else {
			sets[i] = set.overriddenBy(matching[set.identity(keys)])
			sets[i].partial = uncertain
		}
	}
	return append(sets, possible...), err
}

func byKeys(sets []parameters, keys []string) (map[string]parameters, error) {
	found := map[string]parameters{}
	for _, set := range sets {
		if set.partial {
			continue
		}
		identity := set.identity(keys)
		if _, repeated := found[identity]; repeated {
			return nil, errors.New("two sets of one generator have the same values of the mergeKeys")
		}
		found[identity] = set
	}
	return found, nil
}

func (p parameters) identity(keys []string) string {
	values := make([]any, len(keys))
	for i, key := range keys {
		values[i] = p.values[key]
	}
	text, _ := json.Marshal(values) // they came from JSON
	return string(text)
}

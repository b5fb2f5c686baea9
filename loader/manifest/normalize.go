package manifest

import (
	"encoding/json"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	yaml "go.yaml.in/yaml/v2"
)

// normalize reduces what a decoder returns, in place, to the types that Value holds.
func (d *decoded) normalize(raw any) (any, error) {
	var err error
	switch typed := raw.(type) {
	case yaml.MapSlice:
		entries, err := d.normalizeEntries(typed)
		if len(entries) == len(typed) {
			return raw, err
		}
		return entries, err
	case map[any]any:
		return normalizeMap(d, typed)
	case map[string]any:
		return normalizeMap(d, typed)
	case []any:
		for i := 0; i < len(typed) && err == nil; i++ {
			typed[i], err = d.normalize(typed[i])
		}
	case json.Number:
		if n, err := typed.Int64(); err == nil {
			return int(n), nil
		}
		fraction, _ := typed.Float64() // too large a number comes back infinite
		return normalizeFloat(fraction)
	case int64:
		return int(typed), nil
	case uint64:
		return float64(typed), nil
	case float64:
		return normalizeFloat(typed)
	}
	return raw, err
}

// normalizeFloat makes 2.0 an integer, because JSON writes it as 2.
func normalizeFloat(f float64) (any, error) {
	switch {
	case math.IsInf(f, 0) || math.IsNaN(f):
		return nil, errNotFinite
	case f == math.Trunc(f) && math.Abs(f) < math.MaxInt64:
		return int(f), nil
	}
	return f, nil
}

func normalizeMap[K comparable](d *decoded, mapping map[K]any) (any, error) {
	entries := make(yaml.MapSlice, 0, len(mapping))
	for key, value := range mapping {
		name, err := keyText(key)
		if err != nil {
			return nil, err
		}
		entries = append(entries, yaml.MapItem{Key: name, Value: value})
	}
	slices.SortFunc(entries, func(a, b yaml.MapItem) int { return strings.Compare(keyOf(a), keyOf(b)) })
	return d.normalizeEntries(entries)
}

// normalizeEntries makes every key a string and lets the last of a repeated key win.
func (d *decoded) normalizeEntries(entries yaml.MapSlice) (yaml.MapSlice, error) {
	const searchedLinearly = 16
	var places map[string]int
	if len(entries) > searchedLinearly {
		places = make(map[string]int, len(entries))
	}
	kept := entries[:0]
	for _, entry := range entries {
		key, isText := entry.Key.(string)
		var err error
		if !isText {
			if key, err = keyText(entry.Key); err != nil {
				return nil, err
			}
			entry.Key = key
		}
		place, seen := places[key]
		if places == nil {
			place = slices.IndexFunc(kept, func(other yaml.MapItem) bool { return keyOf(other) == key })
			seen = place >= 0
		} else if !seen {
			places[key] = len(kept)
		}
		if seen {
			kept[place] = entry
			d.repeated = append(d.repeated, key)
		} else {
			kept = append(kept, entry)
		}
	}
	for i := range kept {
		var err error
		if kept[i].Value, err = d.normalize(kept[i].Value); err != nil {
			return nil, err
		}
	}
	return kept, nil
}

func keyOf(entry yaml.MapItem) string {
	key, _ := entry.Key.(string)
	return key
}

func keyText(key any) (string, error) {
	switch typed := key.(type) {
	case string:
		return typed, nil
	case int, int64, bool:
		return fmt.Sprint(typed), nil
	case float64:
		text := strconv.FormatFloat(typed, 'g', -1, 32)
		return strings.NewReplacer("+Inf", ".inf", "-Inf", "-.inf", "NaN", ".nan").Replace(text), nil
	}
	return "", errComplexKey
}

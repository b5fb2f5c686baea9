package manifest

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	yaml "go.yaml.in/yaml/v2"
	sigsyaml "sigs.k8s.io/yaml"
)

var (
	errComplexKey = errors.New("a key is null, a list or a mapping, which JSON cannot hold")
	errNotFinite  = errors.New("a value is .inf or .nan, which JSON cannot hold")
)

// decoded is a document's value, and the keys that it wrote twice in one mapping.
type decoded struct {
	raw      any
	repeated []string
}

// decodeYAML gives text the meaning that sigs.k8s.io/yaml gives it, without the trip through JSON.
func decodeYAML(text []byte) (decoded, error) {
	first := contentStart(text)
	root := ordered{noList: first < len(text) && 'a' <= text[first] && text[first] <= 'z'}
	if err := unmarshal(text, &root); err != nil {
		return decoded{}, err
	}
	var result decoded
	var err error
	result.raw, err = result.normalize(root.raw)
	if err != nil || !bytes.Contains(text, []byte("<<")) {
		return result, err
	}
	// The decoder drops merged keys from ordered mappings, so these few documents go kubectl's own way.
	asJSON, err := sigsyaml.YAMLToJSON(text)
	_, notFinite := errors.AsType[*json.UnsupportedValueError](err)
	switch {
	case notFinite:
		return decoded{}, errNotFinite
	case err != nil && strings.HasPrefix(err.Error(), "yaml: "):
		return decoded{}, err
	case err != nil:
		return decoded{}, errComplexKey // the library's own words would quote the value
	}
	merged, err := decodeJSON(asJSON)
	return decoded{raw: merged.raw, repeated: result.repeated}, err
}

func decodeJSON(text []byte) (decoded, error) {
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.UseNumber()
	var result decoded
	err := decoder.Decode(&result.raw)
	if err == nil {
		result.raw, err = result.normalize(result.raw)
	}
	return result, err
}

// ordered decodes mappings as slices, which is faster than as maps and keeps repeated keys.
type ordered struct {
	raw any
	// noList is known of a text that starts with a word.
	noList bool
}

func (o *ordered) UnmarshalYAML(unmarshal func(any) error) error {
	// A list of mappings would decode into a MapSlice too, as nonsense, so lists go first.
	if !o.noList {
		var items []ordered
		if err := unmarshal(&items); !isTypeError(err) {
			list := make([]any, len(items))
			for i, item := range items {
				list[i] = item.raw
			}
			o.raw = list
			return err
		}
	}
	var entries yaml.MapSlice
	if err := unmarshal(&entries); !isTypeError(err) {
		o.raw = entries
		return err
	}
	return unmarshal(&o.raw)
}

func isTypeError(err error) bool {
	_, is := errors.AsType[*yaml.TypeError](err)
	return is
}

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

// ParseAll reads the YAML or JSON documents of a text that is no manifest. Its error quotes nothing of the text.
func ParseAll(text []byte) ([]Value, error) {
	var values []Value
	for _, document := range split(TextFile("", text)) {
		result, err := document.decode()
		if err != nil {
			problem := document.problemOf(err)
			return nil, fmt.Errorf("line %d: %s", problem.Line, problem.Message)
		}
		values = append(values, Value{raw: result.raw})
	}
	return values, nil
}

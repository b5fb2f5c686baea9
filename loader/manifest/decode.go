package manifest

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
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

package manifest

import (
	"cmp"
	"encoding/base64"
	"slices"
	"strings"

	yaml "go.yaml.in/yaml/v2"
)

const secretKind = "Secret"

// SecretValues returns the values of the Secrets that an object is or holds, as written and in and out of base64.
func SecretValues(object *Object, content Value) (values []string) {
	var add func(value Value)
	add = func(value Value) {
		for _, below := range value.Entries() {
			add(below)
		}
		for _, below := range value.Items() {
			add(below)
		}
		if text := value.Text(); text != "" {
			values = append(values, text, base64.StdEncoding.EncodeToString([]byte(text)))
			if decoded, err := base64.StdEncoding.DecodeString(text); err == nil {
				values = append(values, string(decoded))
			}
		}
	}
	eachSecretValue(content.raw, object.Kind == secretKind, func(entry *yaml.MapItem) { add(Value{raw: entry.Value}) })
	return values
}

// WithoutSecretValues returns a copy of an object's content in which those are empty.
func WithoutSecretValues(object *Object, content Value) Value {
	content = content.Compact()
	eachSecretValue(content.raw, object.Kind == secretKind, func(entry *yaml.MapItem) { entry.Value = "" })
	return content
}

// eachSecretValue is told whether the root is a Secret, since the item of a SecretList has no kind.
func eachSecretValue(raw any, isSecret bool, visit func(*yaml.MapItem)) {
	items, _ := raw.([]any)
	for _, item := range items {
		eachSecretValue(item, false, visit)
	}
	entries, _ := raw.(yaml.MapSlice)
	kind, _ := lookup(entries, "kind")
	isSecret = isSecret || kind == secretKind
	for i, entry := range entries {
		body, isMapping := entry.Value.(yaml.MapSlice)
		switch key := keyOf(entry); {
		case isSecret && key == "metadata":
			annotations, _ := Value{raw: body}.Get("annotations").raw.(yaml.MapSlice)
			visitEntries(annotations, "kubectl.kubernetes.io/last-applied-configuration", visit) // kubectl apply's copy
		case !isSecret || (key != "data" && key != "stringData"):
			eachSecretValue(entry.Value, false, visit)
		case isMapping:
			visitEntries(body, "", visit)
		default:
			visit(&entries[i])
		}
	}
}

// visitEntries visits the entry of a key or, for "", all.
func visitEntries(entries yaml.MapSlice, key string, visit func(*yaml.MapItem)) {
	for i := range entries {
		if key == "" || keyOf(entries[i]) == key {
			visit(&entries[i])
		}
	}
}

// NewHider returns a replacer that puts one text in place of any of some values.
func NewHider(values []string, replacement string) *strings.Replacer {
	// The first match wins, so the longest go first.
	byLength := func(a, b string) int { return cmp.Or(cmp.Compare(len(b), len(a)), cmp.Compare(a, b)) }
	var pairs []string
	for _, value := range slices.SortedFunc(slices.Values(values), byLength) {
		pairs = append(pairs, value, replacement)
	}
	return strings.NewReplacer(pairs...)
}

package manifest

import (
	"slices"
	"strconv"
	"strings"

	yaml "go.yaml.in/yaml/v2"
)

// A field that something out of view may change reads as this placeholder.
const unknownValue = "${patched}"

// UnknownFields returns the fields of an object that something out of view, such as a patch that was not applied, may change.
type UnknownFields func(object *Object, content Value) []Path

// MarkUnknown makes some fields of the document's objects unknown.
func (d *Document) MarkUnknown(fields UnknownFields) {
	d.unknown = append(slices.Clip(d.unknown), fields)
}

func (o *Object) markUnknown(content Value) {
	for _, fields := range o.document.unknown {
		o.unknown = append(o.unknown, fields(o, content)...)
	}
}

// UnknownPaths returns the fields that were marked unknown.
func (o *Object) UnknownPaths() []Path { return o.unknown }

// WithUnknown returns a copy of a tree in which a field, if it is there, is unknown.
func (v Value) WithUnknown(path Path) Value {
	if v.At(path).Set() {
		v.raw = markUnknown(v.raw, path.Steps())
	}
	return v
}

// markUnknown returns a copy of a tree with a placeholder at steps.
func markUnknown(raw any, steps []string) any {
	if items, isList := raw.([]any); isList && len(steps) > 0 {
		if i, err := strconv.Atoi(steps[0]); err == nil && i >= 0 && i < len(items) {
			items = slices.Clone(items)
			items[i] = markUnknown(items[i], steps[1:])
			return items
		}
	}
	entries, isMap := raw.(yaml.MapSlice)
	if len(steps) == 0 || (!isMap && raw != nil) {
		return unknownValue
	}
	old, _ := lookup(entries, steps[0])
	others := slices.DeleteFunc(slices.Clone(entries), func(entry yaml.MapItem) bool { return keyOf(entry) == steps[0] })
	return append(others, yaml.MapItem{Key: steps[0], Value: markUnknown(old, steps[1:])})
}

// Placeholder reports whether the value is text that some tool fills in later.
func (v Value) Placeholder() bool {
	text, _ := v.raw.(string)
	return IsPlaceholder(text)
}

var shellVariable = Pattern(`\$[A-Z_][A-Z0-9_]*\b|^\$[A-Za-z_]\w*%?$|\$\([\w.-]+\)`)

// IsPlaceholder reports whether text holds ${VAR}, $VAR, $(VAR), {{ action }} or <%= action %>, or is a value that SOPS encrypted.
func IsPlaceholder(text string) bool {
	if strings.HasPrefix(text, "ENC[AES256_GCM,") {
		return true
	}
	if strings.IndexByte(text, '$') < 0 && strings.IndexByte(text, '{') < 0 && strings.IndexByte(text, '<') < 0 {
		return false
	}
	return strings.Contains(text, "${") || strings.Contains(text, "{{") || strings.Contains(text, "<%") ||
		shellVariable().MatchString(text)
}

// UnknownText is the placeholder for a value that is out of view.
const UnknownText = "${unknown}"

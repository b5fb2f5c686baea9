package manifest

import (
	"slices"

	yaml "go.yaml.in/yaml/v2"
)

// Repeat is a key that one mapping has twice, with the value that the later one replaces.
type Repeat struct {
	// Path starts at the field that was asked.
	Path    Path
	Dropped Value
}

// Parsed is a Locator for a text that is no file's own, such as a template's output.
type Parsed interface{ Document() *Document }

// Repeats parses the field's text again, for the keys below it that are written twice. Rendered JSON has none.
func (f Field) Repeats() (repeats []Repeat) {
	var document *Document
	path := f.Path()
	switch in := f.In.(type) {
	case *Document:
		document = in
	case inlineLocator:
		document = in.document
	case *Object:
		document = in.document
		path = in.inDocument(path)
	case Parsed:
		document = in.Document()
	}
	var root ordered
	if document == nil || document.syntax != yamlSyntax || document.distinct.Load() || unmarshal(document.Text(), &root) != nil {
		return nil
	}
	for _, step := range path.Steps() {
		root.raw = lastOf(root.raw, step)
	}
	return appendRepeats(nil, root.raw, nil)
}

func lastOf(raw any, key string) any {
	entries, isMap := raw.(yaml.MapSlice)
	if !isMap {
		return Value{raw: raw}.At(NewPath(key)).raw
	}
	for _, entry := range slices.Backward(entries) {
		if keyOf(entry) == key {
			return entry.Value
		}
	}
	return nil
}

func appendRepeats(repeats []Repeat, raw any, at *step) []Repeat {
	items, _ := raw.([]any)
	for i, item := range items {
		repeats = appendRepeats(repeats, item, &step{parent: at, index: i})
	}
	entries, _ := raw.(yaml.MapSlice)
	last := make(map[string]int, len(entries))
	for i, entry := range entries {
		last[keyOf(entry)] = i
	}
	for i, entry := range entries {
		key := keyOf(entry)
		if last[key] == i {
			repeats = appendRepeats(repeats, entry.Value, at.below(key))
		} else if dropped, err := new(decoded).normalize(entry.Value); key != "" && err == nil {
			repeats = append(repeats, Repeat{Path: at.below(key).path(), Dropped: Value{raw: dropped}})
		}
	}
	return repeats
}

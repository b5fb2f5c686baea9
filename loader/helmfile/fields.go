package helmfile

import (
	"maps"
	"slices"

	"github.com/replicalint/replicalint/loader/helmfile/gotmpl"
	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/loader/render"
)

// fields are the keys of a helmfile or a release, each with all its definitions in order.
// As Helmfile merges them, lists are joined, and of anything else the last wins.
type fields map[string][]value

func fieldsOf(mappings ...value) fields {
	all := fields{}
	for _, mapping := range mappings {
		own := fields{}
		for _, source := range slices.Backward(mergedInto(mapping)) {
			maps.Copy(own, fieldsOf(source))
		}
		for _, key := range mapping.keys() {
			own[key] = []value{mapping.get(key)}
		}
		all = all.followedBy(own)
	}
	return all
}

// mergedInto returns the mappings that a renamed merge key brings, of which the first wins.
func mergedInto(mapping value) []value {
	source := mapping.get(renamedMergeKey)
	if source.isMapping() {
		return []value{source}
	}
	return source.items()
}

// followedBy merges as bases and inherit do.
func (f fields) followedBy(later fields) fields {
	joined := make(fields, len(f)+len(later))
	maps.Copy(joined, f)
	for key, definitions := range later {
		joined[key] = slices.Concat(f[key], definitions)
	}
	return joined
}

// replacedBy merges as the parts of one file are: a later list replaces an earlier one.
func (f fields) replacedBy(later fields) fields {
	joined := f.followedBy(later)
	for key := range later {
		if list := later.last(key).written(); list.Type() == manifest.List && list.Len() > 0 {
			joined[key] = later[key]
		}
	}
	return joined
}

func (f fields) last(key string) value {
	for _, definition := range slices.Backward(f[key]) {
		if definition.isSet() && (definition.written().Type() != manifest.String || definition.text() != "") {
			return definition
		}
	}
	return value{}
}

func (f fields) text(key string) string { return f.last(key).text() }

func (f fields) items(key string) (items []value) {
	for _, definition := range f[key] {
		items = append(items, definition.items()...)
	}
	return items
}

// checkLists fails for the first of some keys that holds no list, which would otherwise pass for an empty one.
func (f fields) checkLists(keys ...string) error {
	for _, key := range keys {
		for _, definition := range f[key] {
			written := definition.written()
			isOther := written.Type() != manifest.List && (written.Len() > 0 || written.Text() != "")
			if isOther && gotmpl.UnknownWithin(definition.plain()) == gotmpl.Known {
				return notRendered(definition, key+" is not a list, which Helmfile refuses", "start each entry with a dash")
			}
		}
	}
	return nil
}

// texts returns the items of a list of strings, or the one string that stands in its place.
func (f fields) texts(key string) (texts []string) {
	if text := f.text(key); text != "" {
		return []string{text}
	}
	for _, item := range f.items(key) {
		texts = append(texts, item.text())
	}
	return texts
}

// below returns the fields of a mapping.
func (f fields) below(key string) fields { return fieldsOf(f[key]...) }

// keys returns those of a mapping, as they are written.
func (f fields) keys(key string) (keys []string) {
	for _, definition := range f[key] {
		keys = append(keys, definition.keys()...)
	}
	return render.Distinct(keys)
}

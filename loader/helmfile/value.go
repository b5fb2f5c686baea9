package helmfile

import (
	"cmp"
	"encoding/json"
	"slices"
	"strconv"

	"github.com/replicalint/replicalint/loader/helm"
	"github.com/replicalint/replicalint/loader/helmfile/gotmpl"
	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/loader/render"
)

// value is a field as it reads on each way through a template's unknown branches. Most have one way.
// It is known as far as the ways agree. The zero value is absent.
type value struct {
	ways []manifest.Field
	// steeredBy is what decides between the ways, and doubt what decides whether a list has this item at all.
	steeredBy, doubt gotmpl.Unknown
}

func (v value) get(key string) value {
	below := value{steeredBy: v.steeredBy, doubt: v.doubt}
	for _, way := range v.ways {
		below.ways = append(below.ways, way.Get(key))
	}
	return below
}

// written returns the first way that has the field.
func (v value) written() manifest.Field {
	for _, way := range v.ways {
		if way.Set() {
			return way
		}
	}
	if len(v.ways) > 0 {
		return v.ways[0]
	}
	return manifest.Field{}
}

func (v value) isSet() bool { return v.written().Set() }

func (v value) isMapping() bool { return v.written().Type() == manifest.Map }

// locate returns the field's own line, even if it only prints a state value.
func (v value) locate() manifest.Location {
	field := v.written()
	if in, is := field.In.(*renderedDocument); is {
		return in.inTemplate(in.document.Locate(field.Path()))
	}
	return field.Locate()
}

var secretReference = manifest.Pattern(`\b(secret)?ref\+\w+://`)

// text returns a scalar's text, which may hold an Unknown.
func (v value) text() string {
	text := v.written().Text()
	if slices.ContainsFunc(v.ways, func(way manifest.Field) bool { return way.Text() != text }) {
		return string(v.steeredBy)
	}
	if secretReference().MatchString(text) {
		return string(gotmpl.Secret)
	}
	return text
}

func (v value) keys() (keys []string) {
	for _, way := range v.ways {
		for key := range way.Entries() {
			keys = append(keys, key)
		}
	}
	return render.Distinct(keys)
}

// plain returns the content, with an Unknown wherever the ways differ.
func (v value) plain() any {
	var ways []any
	for _, way := range v.ways {
		ways = append(ways, way.Plain())
	}
	content := helm.MapLeaves(agreed(ways, v.steeredBy), func(scalar any) any {
		if text, is := scalar.(string); is && secretReference().MatchString(text) {
			return string(gotmpl.Secret)
		}
		return scalar
	})
	if v.doubt != gotmpl.Known {
		return withUnknownValues(content, v.doubt)
	}
	return content
}

// mapping returns the content of a mapping, which may be unknown as a whole.
func (v value) mapping() map[string]any { return asMapping(v.plain()) }

// field returns the content for a renderer, which takes an Unknown for a placeholder.
func (v value) field() manifest.Field {
	content := v.plain()
	if gotmpl.UnknownWithin(content) == gotmpl.Known {
		return v.written()
	}
	text, _ := json.Marshal(content) // it was decoded as kubectl would
	return manifest.Field{Value: manifest.NewDocument(text, nil).Value(), In: v}
}

// Locate implements manifest.Locator, for paths that start at the value.
func (v value) Locate(path manifest.Path) manifest.Location { return v.at(path).Locate() }

// SpellingAt implements manifest.Locator.
func (v value) SpellingAt(path manifest.Path) manifest.Spelling { return v.at(path).Spelling() }

func (v value) at(path manifest.Path) manifest.Field {
	var below value
	for _, way := range v.ways {
		below.ways = append(below.ways, way.At(path))
	}
	return below.written()
}

// items returns the items of a list. Those of different ways are one item if they have the same identity.
func (v value) items() []value {
	var order []string
	byIdentity := map[string]*value{}
	for _, way := range v.ways {
		seen, next := map[string]int{}, 0
		for _, item := range way.Items() {
			id := identity(item)
			seen[id]++
			id += "#" + strconv.Itoa(seen[id])
			if byIdentity[id] == nil {
				byIdentity[id] = &value{steeredBy: v.steeredBy, doubt: v.doubt}
				order = slices.Insert(order, next, id)
			} else {
				next = slices.Index(order, id)
			}
			byIdentity[id].ways = append(byIdentity[id].ways, item)
			next++
		}
	}
	items := make([]value, len(order))
	for i, id := range order {
		items[i] = *byIdentity[id]
		if len(items[i].ways) < len(v.ways) {
			items[i].doubt = v.steeredBy
		}
	}
	return append(items, v.unknownItem()...)
}

// unknownItem returns an item for a list that is unknown as a whole.
func (v value) unknownItem() []value {
	for _, way := range v.ways {
		if way.Type() != manifest.List && gotmpl.UnknownWithin(way.Plain()) != gotmpl.Known {
			return []value{{ways: []manifest.Field{way}, doubt: gotmpl.UnknownWithin(way.Plain())}}
		}
	}
	return nil
}

// identity is a scalar's text, a mapping's name, path or template, or else its first key.
func identity(item manifest.Field) string {
	id := cmp.Or(item.Text(), item.Get("name").Text(), item.Get("path").Text(), item.At("inherit[0].template").Text())
	for key := range item.Entries() {
		return cmp.Or(id, key+":")
	}
	return id
}

// addDoubt marks the content of a file that may not be listed at all.
func addDoubt(values []value, doubt gotmpl.Unknown) {
	for i := range values {
		values[i].doubt = cmp.Or(doubt, values[i].doubt)
	}
}

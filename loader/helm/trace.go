package helm

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"unicode"

	"github.com/replicalint/replicalint/loader/manifest"
)

// trace is a render in which every value under keys of one name has been changed, each to something else.
// Findings are many and names are few, so that the renders are few too.
type trace struct {
	// rendered is nil if the render failed.
	rendered *rendered
	// byText leads from a changed value to those that it was made of; only booleans share one.
	byText map[string][]leaf
}

// keyName is what the values of one trace have in common. A mapping is changed by giving it the marker.
type keyName struct {
	name      string
	isMapping bool
}

// valueIndex leads from a rendered field to the values that look like it.
type valueIndex struct {
	byName map[keyName][]leaf
	byLook map[string][]keyName
}

// lookOf returns a scalar's text, or a mapping's keys.
func lookOf(value any) string {
	if mapping, isMapping := value.(tree); isMapping {
		return stepSeparator + strings.Join(slices.Sorted(maps.Keys(mapping)), stepSeparator)
	}
	return textOf(value)
}

// withoutDigits makes one name of numbered keys, and of the items of lists.
func withoutDigits(key string) string {
	return strings.Join(strings.FieldsFunc(key, unicode.IsDigit), "")
}

func (r *release) indexValues() *valueIndex {
	index := &valueIndex{byName: map[keyName][]leaf{}, byLook: map[string][]keyName{}}
	type nameAndLook struct {
		keyName
		look string
	}
	seen := map[nameAndLook]bool{}
	for _, l := range nodes(r.effective().merged, nil, func(l leaf) bool { return lookOf(l.value) != "" }) {
		_, isMapping := l.value.(tree)
		s := nameAndLook{keyName: keyName{name: withoutDigits(l.key()), isMapping: isMapping}, look: lookOf(l.value)}
		index.byName[s.keyName] = append(index.byName[s.keyName], l)
		if !seen[s] {
			seen[s] = true
			index.byLook[s.look] = append(index.byLook[s.look], s.keyName)
		}
	}
	return index
}

func (r *release) traceOf(name keyName) *trace {
	return r.traces.Get(name, func() *trace {
		originals := r.index().byName[name]
		changes := changeAll(originals)
		t := &trace{byText: map[string][]leaf{}}
		for i, change := range changes {
			t.byText[textOf(change.value)] = append(t.byText[textOf(change.value)], originals[i])
			if name.isMapping {
				changes[i].steps = append(slices.Clip(change.steps), marker)
			}
		}
		t.rendered = r.probe(jobOptions{Lenient: true}, changes...)
		return t
	})
}

// A literal 1 in a template equals many values, and each name costs a render.
const mostTraced = 6

// trace finds the value that a field of the document took.
func (o origin) trace(steps []string, field manifest.Value) (given leaf, found bool) {
	if len(steps) == 0 || field.Type() == manifest.List {
		return given, false
	}
	r, key, look := o.release, strings.ToLower(steps[len(steps)-1]), lookOf(asRead(field.Plain()))
	likelihood := func(k keyName) int {
		name := strings.ToLower(k.name)
		return 4*count(name == key) + 2*count(strings.Contains(name, strings.TrimSuffix(key, "s"))) + count(countField(name) != "")
	}
	names := slices.Clone(r.index().byLook[look])
	slices.SortStableFunc(names, func(a, b keyName) int { return cmp.Compare(likelihood(b), likelihood(a)) })
	for _, name := range names[:min(len(names), mostTraced)] {
		t := r.traceOf(name)
		if t.rendered == nil {
			continue
		}
		if i := t.rendered.counterpart(r.rendered, o.index); i >= 0 {
			now, _ := fieldAt(t.rendered.root(i), steps)
			if name.isMapping {
				now = now.Get(marker)
			}
			if from := t.byText[now.Text()]; now.Text() != look && len(from) == 1 && lookOf(from[0].value) == look {
				return from[0], true
			}
		}
	}
	return given, false
}

func count(holds bool) int {
	if holds {
		return 1
	}
	return 0
}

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

// scalars indexes a release's effective values.
type scalars struct {
	byName map[string][]leaf
	// names holds those of the keys that have a value, by its text.
	names map[string][]string
}

// nameOfKey makes one name of keys that differ only in their digits, and of the items of lists.
func nameOfKey(key string) string {
	return strings.Map(func(c rune) rune {
		if unicode.IsDigit(c) {
			return -1
		}
		return c
	}, key)
}

func (r *release) indexScalars() *scalars {
	s := &scalars{byName: map[string][]leaf{}, names: map[string][]string{}}
	for _, l := range leaves(r.effective().merged, nil, func(l leaf) bool { return textOf(l.value) != "" }) {
		name, text := nameOfKey(l.key()), textOf(l.value)
		s.byName[name], s.names[text] = append(s.byName[name], l), append(s.names[text], name)
	}
	for text, names := range s.names {
		slices.Sort(names)
		s.names[text] = slices.Compact(names)
	}
	return s
}

func (r *release) traceOf(name string) *trace {
	return r.traces.Get(name, func() *trace {
		originals := r.scalars().byName[name]
		changes := changeAll(originals)
		t := &trace{rendered: r.probe(jobOptions{Lenient: true}, changes...), byText: map[string][]leaf{}}
		for i, change := range changes {
			t.byText[textOf(change.value)] = append(t.byText[textOf(change.value)], originals[i])
		}
		return t
	})
}

// A literal 1 in a template equals many values, and each name costs a render.
const mostTraced = 6

// trace finds the value that a field of the document took.
func (o origin) trace(steps []string, field manifest.Value) (given leaf, found bool) {
	if len(steps) == 0 {
		return given, false
	}
	if field.Type() == manifest.Map {
		return o.traceMapping(steps, field)
	}
	r, key := o.release, strings.ToLower(steps[len(steps)-1])
	likelihood := func(name string) int {
		lower := strings.ToLower(name)
		return 4*count(lower == key) + 2*count(strings.Contains(lower, strings.TrimSuffix(key, "s"))) + count(countField(name) != "")
	}
	names := slices.Clone(r.scalars().names[field.Text()])
	slices.SortStableFunc(names, func(a, b string) int { return cmp.Compare(likelihood(b), likelihood(a)) })
	for _, name := range names[:min(len(names), mostTraced)] {
		t := r.traceOf(name)
		if t.rendered == nil {
			continue
		}
		if i := t.rendered.counterpart(r.rendered, o.index); i >= 0 {
			now, _ := fieldAt(t.rendered.root(i), steps)
			if from := t.byText[now.Text()]; now.Text() != field.Text() && len(from) == 1 && textOf(from[0].value) == field.Text() {
				return from[0], true
			}
		}
	}
	return given, false
}

// traceMapping finds a mapping that was copied whole, by one of its entries.
func (o origin) traceMapping(steps []string, field manifest.Value) (given leaf, found bool) {
	if len(steps) < 2 {
		return given, false // metadata and spec are a template's own
	}
	for key, entry := range field.Entries() {
		if entry.Text() == "" && (entry.Type() != manifest.Map || entry.Len() == 0) {
			continue
		}
		below, found := o.trace(append(slices.Clip(steps), key), entry)
		if !found || len(below.steps) < 2 || below.key() != key {
			break
		}
		given.steps = below.steps[:len(below.steps)-1]
		given.value, _ = lookup(o.release.effective().merged, given.steps...)
		mapping, _ := given.value.(tree)
		return given, len(mapping) == field.Len() && !slices.ContainsFunc(slices.Collect(maps.Keys(mapping)), func(key string) bool { return !field.Has(key) })
	}
	return given, false
}

func count(holds bool) int {
	if holds {
		return 1
	}
	return 0
}

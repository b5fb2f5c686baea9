package helm

import (
	"bytes"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/replicalint/replicalint/loader/manifest"
)

// reads is what a chart's templates may read of its values. Where that cannot be told, it errs toward more.
type reads struct {
	// own are read by templates that get this chart's values, and shared by named ones, which any chart may call.
	own, shared readSet
	// byFile and byName hold what else each template and each named template uses.
	byFile, byName map[string]*calls
}

// readSet holds reads by their path, with its keys joined by a separator that no key has.
type readSet map[string]*read

type read struct {
	steps []string
	// whole is true if all below the path may be read too, and false if it is only tested.
	whole bool
	// compared are the strings that it is compared with.
	compared []string
}

const stepSeparator = "\x00"

func (s readSet) at(steps []string) *read {
	key := strings.Join(steps, stepSeparator)
	if s[key] == nil {
		s[key] = &read{steps: steps}
	}
	return s[key]
}

// covers reports whether a path, or a mapping that holds it, is read.
func (s readSet) covers(steps []string) bool {
	for i := range len(steps) + 1 {
		if found := s[strings.Join(steps[:i], stepSeparator)]; found != nil && (found.whole || i == len(steps)) {
			return true
		}
	}
	return false
}

func (f *folder) scan() *reads {
	r := &reads{own: readSet{}, shared: readSet{}, byFile: map[string]*calls{}, byName: map[string]*calls{}}
	for _, m := range f.members {
		text, err := m.read()
		switch {
		case err != nil || !bytes.Contains(text, []byte("{{")):
		case m.template != nil && (!f.isLibrary || strings.HasPrefix(path.Base(m.name), "_")):
			r.scanTemplate(m.name, string(text))
		case !strings.HasSuffix(m.name, ".md"):
			r.shared.scanText(string(text))
		}
	}
	return r
}

var valuesMention = manifest.Pattern(`\.Values((\.\w+)*)`)

// scanText is for text that a template may pass to tpl.
func (s readSet) scanText(text string) {
	for _, match := range valuesMention().FindAllStringSubmatch(text, -1) {
		s.at(strings.Split(match[1], ".")[1:]).whole = true
	}
}

// named yields the paths that the templates of a chart and its subcharts name, from the root of its values.
func (c *Chart) named() (named []read) {
	for _, set := range []readSet{c.reads().own, c.reads().shared} {
		for _, key := range slices.Sorted(maps.Keys(set)) {
			named = append(named, *set[key])
		}
	}
	for _, sub := range c.subcharts {
		for _, below := range sub.named() {
			if sub.isLibrary {
				named = append(named, below)
				continue
			}
			for _, key := range sub.keys() {
				named = append(named, read{steps: append([]string{key}, below.steps...), whole: below.whole, compared: below.compared})
			}
		}
	}
	return named
}

// mayRead reports whether any template could read a path of the release's values.
func (r *release) mayRead(steps []string) bool {
	inValues := readSet{}
	for _, l := range leaves(r.values.merged, nil, func(l leaf) bool { return strings.Contains(textOf(l.value), "{{") }) {
		inValues.scanText(textOf(l.value))
	}
	isGlobal := slices.Index(steps, "global")
	for c, rest := r.Chart, steps; c != nil; c, rest = c.subchart(rest[0]), rest[1:] {
		if c.reads().own.covers(rest) || inValues.covers(rest) {
			return true
		}
		for other := range r.Chart.all() {
			if other.reads().shared.covers(rest) || (isGlobal >= 0 && other.reads().own.covers(steps[isGlobal:])) {
				return true
			}
		}
		if len(rest) == 1 {
			break
		}
		if slices.ContainsFunc(c.dependencies, func(entry *dependency) bool { return entry.key() == rest[0] && entry.field.Has("import-values") }) {
			return true
		}
	}
	return false
}

package suppress

import (
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/replicalint/replicalint/internal/config"
	"github.com/replicalint/replicalint/loader/manifest"
)

// entries are the configuration's ignore list, indexed so that a finding tries only those that may fit it.
type entries struct {
	all   []*directive
	byKey map[entryKey][]entry
	// shapes are those of the keys. A list has few, however long it is.
	shapes []keyShape
}

type entry struct {
	ignore    config.Ignore
	directive *directive
}

// entryKey is an entry's rule, and the ends of its name and namespace that hold no wildcard.
type entryKey struct {
	rule            string
	name, namespace ends
}

type ends struct{ prefix, suffix string }

// keyShape is the lengths of a key's ends.
type keyShape struct{ name, namespace [2]int }

func newEntries(c *config.Config) *entries {
	e := &entries{byKey: map[entryKey][]entry{}}
	shapes := map[keyShape]bool{}
	for _, ignore := range c.Ignore {
		d := newDirective(manifest.LineOf(c.File, ignore.Rule.Line), ignore.Rule.Value)
		key := entryKey{rule: ignore.Rule.Value, name: literalEnds(ignore.Name), namespace: literalEnds(ignore.Namespace)}
		e.all = append(e.all, d)
		e.byKey[key] = append(e.byKey[key], entry{ignore: ignore, directive: d})
		shapes[keyShape{name: key.name.lengths(), namespace: key.namespace.lengths()}] = true
	}
	e.shapes = slices.Collect(maps.Keys(shapes))
	return e
}

func literalEnds(pattern string) ends {
	const special = `*?[]\`
	first := strings.IndexAny(pattern, special)
	if first < 0 {
		return ends{prefix: pattern}
	}
	return ends{prefix: pattern[:first], suffix: pattern[strings.LastIndexAny(pattern, special)+1:]}
}

func (e ends) lengths() [2]int { return [2]int{len(e.prefix), len(e.suffix)} }

func endsOf(text string, lengths [2]int) ends {
	return ends{prefix: text[:min(lengths[0], len(text))], suffix: text[max(len(text)-lengths[1], 0):]}
}

// matching returns the entries that cover a rule's findings on an object, some perhaps twice.
func (e *entries) matching(rule string, id manifest.ID) (matches []*directive) {
	for _, shape := range e.shapes {
		key := entryKey{rule: rule, name: endsOf(id.Name, shape.name), namespace: endsOf(id.Namespace, shape.namespace)}
		for _, candidate := range e.byKey[key] {
			if ignore := candidate.ignore; fits(ignore.Kind, id.Kind) && fits(ignore.Name, id.Name) && fits(ignore.Namespace, id.Namespace) {
				matches = append(matches, candidate.directive)
			}
		}
	}
	return matches
}

func fits(pattern, text string) bool {
	matched, _ := path.Match(pattern, text) // a bad pattern matches nothing, and is reported as unused
	return pattern == "" || matched
}

package model

import (
	"fmt"
	"slices"
	"strings"

	"github.com/replicalint/replicalint/loader/manifest"
)

// everyItem stands in a Part's path for each item of a list or mapping.
const everyItem = "[*]"

// Item is one place in an object that a Part describes.
type Item struct {
	// levels are the root, and then the item that each [*] stands for.
	levels []manifest.Value
	// unknown marks the stand-in for a list that is not in view.
	unknown bool
}

// Root returns the whole object.
func (i Item) Root() manifest.Value { return i.levels[0] }

// Value returns what the last [*] stands for; with none, the whole object.
func (i Item) Value() manifest.Value { return i.levels[len(i.levels)-1] }

// At returns the field at one of the part's paths. An empty path leads to an absent field.
func (i Item) At(path manifest.Path) manifest.Value {
	if path == "" {
		return manifest.Value{}
	}
	list, rest := splitAtItem(path)
	return i.levels[strings.Count(list, everyItem)].At(rest)
}

// Count returns the count at one of the part's paths, or the default if it is absent.
func (i Item) Count(path manifest.Path, fallback Count) Count {
	field := i.At(path)
	if field.Absent() {
		return fallback
	}
	return ReadCount(field)
}

// splitAtItem cuts a path after its last [*].
func splitAtItem(path manifest.Path) (list string, rest manifest.Path) {
	end := strings.LastIndex(string(path), everyItem)
	if end < 0 {
		return "", path
	}
	end += len(everyItem)
	return string(path[:end]), manifest.Path(strings.TrimPrefix(string(path[end:]), "."))
}

// each returns the path of the innermost items that the part stands for; "" if it is one alone.
func (p *Part) each() (longest string) {
	for _, path := range p.Paths() {
		if list, _ := splitAtItem(path); len(list) > len(longest) {
			longest = list
		}
	}
	return longest
}

func itemsOf(root manifest.Value, each string) []Item {
	items := []Item{{levels: []manifest.Value{root}}}
	for each != "" {
		var list string
		list, each, _ = strings.Cut(strings.TrimPrefix(each, "."), everyItem)
		var inner []Item
		for _, item := range items {
			inner = append(inner, item.within(item.Value().At(manifest.Path(list)))...)
		}
		items = inner
	}
	return items
}

// within returns the items of a list or mapping. If there may be others, one more stands for those.
func (i Item) within(list manifest.Value) (items []Item) {
	add := func(value manifest.Value, unknown bool) {
		items = append(items, Item{levels: append(slices.Clip(i.levels), value), unknown: unknown})
	}
	for _, value := range list.Items() {
		add(value, false)
	}
	for _, value := range list.Entries() {
		if value.Set() {
			add(value, false)
		}
	}
	if len(items) == 0 && !list.Empty() {
		add(manifest.Unknown().StandingAt(list), true)
	}
	return items
}

const pathKey, pathBracket = `[\pL\pN_-]+`, `\[(\*|\d+|"[^"]*"|[\pL\pN_][\pL\pN_./ -]*)\]`

var pathSyntax = manifest.Pattern(`^` + pathKey + `(\.` + pathKey + `|` + pathBracket + `)*$`)

// CheckPath refuses a path that is malformed, or whose [*] is not among those of the part's other paths.
func (p *Part) CheckPath(path manifest.Path) error {
	if !pathSyntax().MatchString(string(path)) {
		return fmt.Errorf("cannot read the path %q; write it like spec.replicas, spec.groups[*].size, spec.roles[0].size or metadata.labels[example.com/key]",
			manifest.Shorten(string(path), 200))
	}
	if list, _ := splitAtItem(path); !strings.HasPrefix(p.each(), list) {
		return fmt.Errorf("%s and %s are different lists; give each an entry of its own", list, p.each())
	}
	return nil
}

package rules

import (
	"fmt"
	"slices"

	"github.com/replicalint/replicalint/internal/suggest"
	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/rules/fields"
)

// checkRequired looks for a required field under another spelling or at another depth.
// An object that lacks one is taken for a patch, which must not hide such a mistake.
func (p *Pass) checkRequired() {
	p.findMisplaced("spec")
	if p.Fragment {
		for _, path := range p.kind.RequiredFields {
			p.findMisplaced(path)
		}
	}
}

func (p *Pass) findMisplaced(path manifest.Path) {
	var above manifest.Value
	parent := p.Root
	for _, key := range path.Steps() {
		field := parent.Get(key)
		if field.Set() {
			above = parent
			parent = field
			continue
		}
		help := "move it to " + string(field.Path())
		if written, found := misspelling(parent, key); found {
			p.reportUnknown(written, "; did you mean "+key+"?", "did you mean "+key+"?", key)
		} else if shallow := above.Get(key); shallow.Set() {
			p.reportUnknown(shallow, "", help, "")
		} else if deep := indented(parent, key); deep.Set() {
			p.reportUnknown(deep, "", help, "")
		}
		return
	}
}

func (p *Pass) reportUnknown(field manifest.Value, hint, help, newKey string) {
	message := fmt.Sprintf("unknown field %q%s", manifest.Shorten(string(field.Path()), 200), hint)
	p.ReportViolation(fields.Violation{ViolationKind: fields.Unknown, At: field, Message: message, Help: help, NewKey: newKey})
}

func misspelling(parent manifest.Value, key string) (manifest.Value, bool) {
	for written, field := range parent.Entries() {
		if !parent.Has(key) && field.Set() && resembles(written, key) {
			return field, true
		}
	}
	return manifest.Value{}, false
}

// No spec, template or selector belongs inside these, and each often stands just above one.
var shallowKeys = []string{"metadata", "selector", "strategy", "updateStrategy"}

// indented returns a mapping that stands one or two levels too deep, under the key before it.
func indented(parent manifest.Value, key string) manifest.Value {
	for _, sibling := range shallowKeys {
		for name, field := range parent.Get(sibling).Entries() {
			if name != key {
				field = field.Get(key)
			}
			if field.Type() == manifest.Map {
				return field
			}
		}
	}
	return manifest.Value{}
}

func resembles(written, key string) bool {
	// Near leaves short words alone, since most are near some other. One with the same letters is a typo all the same.
	sameLetters := slices.Equal(slices.Sorted(slices.Values([]byte(fold(written)))), slices.Sorted(slices.Values([]byte(fold(key)))))
	return sameLetters || len(suggest.Near(written, []string{key})) > 0
}

package fields

import (
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/replicalint/replicalint/loader/manifest"
)

// Min sets the least value.
func (f Field) Min(n int64) Field { f.min = n; return f }

// Max sets the greatest value.
func (f Field) Max(n int64) Field { f.max = n; return f }

// UpTo100Percent caps a percentage; an integer has no cap.
func (f Field) UpTo100Percent() Field { f.maxPercent = 100; return f }

// Stored marks a 32-bit integer that no webhook decodes: too large a value is admitted, and stops the controller.
func (f Field) Stored() Field { f.stored = true; return f }

// AnySize lets an integer be wider than 32 bits.
func (f Field) AnySize() Field { f.narrow = false; return f }

// Whole refuses a quantity with a fraction.
func (f Field) Whole() Field { f.whole = true; return f }

// Required refuses the field's absence, where its parent is present.
func (f Field) Required() Field { f.required = true; return f }

// OrEmpty lets "" stand for an enum's default.
func (f Field) OrEmpty() Field { f.emptyOK = true; return f }

// Matching limits a string to a regular expression, described for messages.
func (f Field) Matching(expression, description string) Field {
	f.pattern = manifest.Pattern(expression)
	f.patternIs = description
	return f
}

// Gated marks a field that exists only in some Kubernetes versions.
func (f Field) Gated(gate Gate) Field { f.gate = &gate; return f }

// NullItems lets a list hold nulls, which a built-in kind reads as empty items.
func (f Field) NullItems() Field { f.nullItems = true; return f }

// With adds keys to an object, or replaces them.
func (f Field) With(keys Keys) Field {
	merged := make(map[string]*Field, len(f.keys)+len(keys))
	maps.Copy(merged, f.keys)
	for name, field := range keys {
		merged[name] = &field
	}
	f.keys = merged
	f.names = slices.Sorted(maps.Keys(merged))
	f.needed = nil
	f.verdicts = new(sync.Map)
	for _, name := range f.names {
		if merged[name].required {
			f.needed = append(f.needed, name)
		}
	}
	return f
}

// Also names, separated by spaces, keys that belong in the object but are not ours to judge.
func (f Field) Also(keys string) Field {
	f.others = slices.Concat(f.others, strings.Fields(keys))
	return f
}

// Closed marks a small object that is all about counts, so that any other key in it is a mistake.
func (f Field) Closed() Field { f.closed = true; return f.With(nil) }

// Instead names a key that people write here although it does not exist, and what to do instead.
func (f Field) Instead(key, help string) Field {
	hints := map[string]string{key: help}
	maps.Copy(hints, f.hints)
	f.hints = hints
	return f
}

// TypesOnly returns the table as a CustomResourceDefinition that embeds it enforces it: no ranges, enums or gates.
func (f Field) TypesOnly() Field {
	loose := newField(f.shape)
	loose.narrow = f.narrow
	loose.stored = f.stored
	loose.others = f.others
	loose.closed = f.closed
	loose.hints = f.hints
	if f.item != nil {
		loose.item = new(f.item.TypesOnly())
	}
	keys := Keys{}
	for name, field := range f.keys {
		keys[name] = field.TypesOnly()
	}
	return loose.With(keys)
}

// Package fields describes the types and ranges of a kind's replica fields as a table, and checks objects against it.
package fields

import (
	"maps"
	"math"
	"regexp"
	"slices"
	"strings"
	"sync"
)

type shape uint8

const (
	anything shape = iota
	integer
	intOrString
	text
	boolean
	quantity
	object
	list
	stringMap
)

// Field describes one field. Its methods return changed copies, so that tables can share parts.
type Field struct {
	shape    shape
	required bool
	gate     *Gate

	min, max int64
	// narrow marks an integer that must fit 32 bits; stored, one that is admitted even if it does not.
	narrow, stored bool
	// percent limits a string to digits and a percent sign, up to maxPercent.
	percent    bool
	maxPercent int64
	whole      bool
	// noFloat marks a quantity whose fraction must be in quotes.
	noFloat bool

	enum        []string
	emptyOK     bool
	pattern     func() *regexp.Regexp
	patternIs   string
	keyPrefixes []string

	keys   map[string]*Field
	others []string
	closed bool
	hints  map[string]string
	// names are the keys of keys, sorted; needed are the required ones.
	names, needed []string
	// verdicts remembers what each key that is not in keys resembles.
	verdicts *sync.Map

	item      *Field
	nullItems bool
}

// Keys are the fields of an object that are about counts, or lead to some.
type Keys map[string]Field

func newField(shape shape) Field {
	return Field{shape: shape, min: math.MinInt64, max: math.MaxInt64, maxPercent: math.MaxInt64}
}

// Any is a field that belongs to the kind and is judged elsewhere.
func Any() Field { return newField(anything) }

// Integer is a whole number of any size.
func Integer() Field { return newField(integer) }

// Int32 is a whole number that is refused if it does not fit 32 bits.
func Int32() Field {
	f := Integer()
	f.narrow = true
	return f
}

// Count is an Int32 that is not negative.
func Count() Field { return Int32().Min(0) }

// IntOrString is an Int32 or any string.
func IntOrString() Field {
	f := Int32()
	f.shape = intOrString
	return f
}

// IntOrPercent is a Count, or digits and a percent sign.
func IntOrPercent() Field {
	f := IntOrString().Min(0)
	f.percent = true
	return f
}

// String is any string.
func String() Field { return newField(text) }

// Name is a string that must be there and not be empty.
func Name() Field { return String().Required().Min(1) }

// Enum is one of some strings.
func Enum(values ...string) Field {
	f := String()
	f.enum = values
	return f
}

// Bool is true or false.
func Bool() Field { return newField(boolean) }

// Quantity is a Kubernetes quantity, as a string or a number. Min(1) means above zero.
func Quantity() Field { return newField(quantity) }

// CustomQuantity is a Quantity in a custom resource, whose schema takes only an integer or a string.
func CustomQuantity() Field {
	f := Quantity()
	f.noFloat = true
	return f
}

// Mapping has any keys, and values that are all alike.
func Mapping(value Field) Field {
	f := Object(nil)
	f.item = &value
	return f
}

// Object is a mapping. Keys that the table lacks pass, unless they look like a misplaced count.
func Object(keys Keys) Field { return newField(object).With(keys) }

// List is a sequence. Min and Max bound its length.
func List(item Field) Field {
	f := newField(list)
	f.item = &item
	return f
}

// Strings is a mapping, such as annotations, in which the keys with one of the prefixes must hold strings.
func Strings(prefixes ...string) Field {
	f := newField(stringMap)
	f.keyPrefixes = prefixes
	return f
}

// Metadata is an object's metadata, with the annotations that are about counts.
func Metadata(annotationPrefixes ...string) Field {
	if len(annotationPrefixes) == 0 {
		return Object(nil)
	}
	return Object(Keys{"annotations": Strings(annotationPrefixes...)})
}

// PodTemplate is a pod template, where counts are often put by mistake.
func PodTemplate() Field { return Object(Keys{"metadata": Metadata(), "spec": Object(nil)}) }

// Manifest is a whole object with the given spec.
func Manifest(spec Field, annotationPrefixes ...string) Field {
	return Object(Keys{"metadata": Metadata(annotationPrefixes...), "spec": spec})
}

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
	f.pattern = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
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

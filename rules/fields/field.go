// Package fields describes the types and ranges of a kind's replica fields as a table, and checks objects against it.
package fields

import (
	"math"
	"regexp"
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

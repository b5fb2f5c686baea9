// Package stored compares two manifests by what the cluster would store of each.
// The API's own Go types say which fields are quantities, and in which an empty value is not the same as none.
package stored

import (
	"reflect"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/api/resource"
	"k8s.io/apimachinery/pkg/util/intstr"

	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/rules/fields"
	"github.com/replicalint/replicalint/rules/model"
)

// Field names a field by its Go type and its key, as in "Container.imagePullPolicy".
type Field string

// Options say what a comparison passes over, and which defaults it has beyond those of Kubernetes.
type Options struct {
	// Kubernetes decides which fields the server drops.
	Kubernetes fields.Version
	Ignored    []Field
	// IgnoredKeys are passed over in every map, such as labels that the server writes.
	IgnoredKeys []string
	Defaults    map[Field]string
	// DefaultsUnknown leaves out each field that only one side writes.
	DefaultsUnknown bool
}

// Compare returns the certain differences between two values of a Go type, outside in and in the type's order.
func Compare[T any](before, after manifest.Value, options Options) []Difference {
	c := comparison{Options: options}
	c.values(side{Value: before}, side{Value: after}, reflect.TypeFor[T]())
	return c.found
}

// CompareFields compares some fields of a struct type, and applies their defaults.
func CompareFields[T any](before, after manifest.Value, options Options, keys ...string) []Difference {
	c := comparison{Options: options}
	c.structs(before, after, reflect.TypeFor[T](), keys)
	return c.found
}

type comparison struct {
	Options
	found []Difference
}

// side is one of two values, with the default that it gets.
type side struct {
	manifest.Value
	fallback fallback
}

var (
	quantityType    = reflect.TypeFor[resource.Quantity]()
	intOrStringType = reflect.TypeFor[intstr.IntOrString]()
)

func (c *comparison) values(before, after side, t reflect.Type) {
	optional := t.Kind() == reflect.Pointer
	if optional {
		t = t.Elem()
	}
	switch {
	case !before.fits(t) || !after.fits(t), !before.Set() && !after.Set(), c.DefaultsUnknown && before.Set() != after.Set():
	case t.Kind() == reflect.Slice:
		c.lists(before.Value, after.Value, t.Elem())
	case t.Kind() == reflect.Map:
		c.maps(before.Value, after.Value, t.Elem())
	case isScalar(t):
		c.scalars(before, after, t, optional)
	case optional && before.present() != after.present():
		c.differ(before.Value, after.Value)
	default:
		c.structs(before.Value, after.Value, t, nil)
	}
}

func isScalar(t reflect.Type) bool {
	return t.Kind() != reflect.Struct || t == quantityType || t == intOrStringType
}

// fits reports whether a value is known, and one that the server could have decoded.
func (s side) fits(t reflect.Type) bool {
	switch written := s.Type(); {
	case !s.Whole():
		return false
	case written == manifest.Null:
		return !s.fallback.unknown
	case t == quantityType:
		return model.ReadQuantity(s.Value).Known()
	case t == intOrStringType:
		return written == manifest.Integer || written == manifest.String
	default:
		return written == typeOf(t.Kind())
	}
}

func typeOf(kind reflect.Kind) manifest.Type {
	switch kind {
	case reflect.Bool:
		return manifest.Bool
	case reflect.String:
		return manifest.String
	case reflect.Slice:
		return manifest.List
	case reflect.Map, reflect.Struct:
		return manifest.Map
	default:
		return manifest.Integer
	}
}

func (s side) present() bool { return s.Set() || s.fallback.set }

// text returns a scalar after defaulting; false if it has no value. Only an optional field can hold a zero.
func (s side) text(t reflect.Type, optional bool) (string, bool) {
	text, zero := s.Text(), s.Is("") || (s.Type() != manifest.String && (s.Text() == "0" || s.Text() == "false"))
	if t == quantityType {
		amount := model.ReadQuantity(s.Value)
		text = amount.Format("")
		zero = amount == 0
	}
	if s.Set() && (optional || !zero) {
		return text, true
	}
	return s.fallback.text, s.fallback.set
}

func (c *comparison) scalars(before, after side, t reflect.Type, optional bool) {
	was, wasSet := before.text(t, optional)
	is, isSet := after.text(t, optional)
	if was != is || wasSet != isSet {
		c.found = append(c.found, NewDifference(after.Path(), before.show(), after.show()))
	}
}

func (c *comparison) differ(before, after manifest.Value) {
	c.found = append(c.found, NewDifference(after.Path(), Show(before), Show(after)))
}

func (c *comparison) lists(before, after manifest.Value, item reflect.Type) {
	was, is := itemsOf(before), itemsOf(after)
	switch {
	case len(was) == len(is):
		for i := range is {
			c.values(side{Value: was[i]}, side{Value: is[i]}, item)
		}
	case !slices.ContainsFunc(slices.Concat(was, is), mayVanish):
		c.differ(before, after)
	}
}

// mayVanish reports whether an item may stand for any number of them.
func mayVanish(item manifest.Value) bool { return item.Placeholder() || !item.Set() }

func itemsOf(list manifest.Value) (items []manifest.Value) {
	for _, item := range list.Items() {
		items = append(items, item)
	}
	return items
}

func (c *comparison) maps(before, after manifest.Value, item reflect.Type) {
	earlier := map[string]manifest.Value{}
	for key, value := range before.Entries() {
		earlier[key] = value
	}
	if hasUnknownKey(before) || hasUnknownKey(after) {
		return
	}
	for key, is := range after.Entries() {
		was, kept := earlier[key]
		delete(earlier, key)
		// A null becomes an empty value or nothing, by the kind of apply.
		if is.Set() && kept == was.Set() && !slices.Contains(c.IgnoredKeys, key) {
			c.values(side{Value: was}, side{Value: is}, reflect.PointerTo(item))
		}
	}
	for key, was := range before.Entries() {
		if _, gone := earlier[key]; gone && !slices.Contains(c.IgnoredKeys, key) {
			c.values(side{Value: was}, side{Value: manifest.Value{}.StandingAt(was)}, reflect.PointerTo(item))
		}
	}
}

func hasUnknownKey(mapping manifest.Value) bool {
	for key := range mapping.Entries() {
		if manifest.IsPlaceholder(key) {
			return true
		}
	}
	return false
}

func (c *comparison) structs(before, after manifest.Value, t reflect.Type, only []string) {
	for member := range t.Fields() {
		key, _, _ := strings.Cut(member.Tag.Get("json"), ",")
		field := Field(t.Name() + "." + key)
		switch {
		case member.Anonymous && key == "":
			c.structs(before, after, member.Type, only)
		case key == "", only != nil && !slices.Contains(only, key), c.ignores(field):
		case field == serviceAccountName:
			c.serviceAccounts(before, after)
		default:
			c.values(c.defaulted(before, field, key), c.defaulted(after, field, key), member.Type)
		}
	}
}

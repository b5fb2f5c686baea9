package fields

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/replicalint/replicalint/loader/manifest"
)

// ViolationKind is the way in which a value departs from its table.
type ViolationKind int

// The kinds of violation.
const (
	WrongType ViolationKind = iota
	OutOfRange
	BadValue
	Missing
	Unknown
	// Dropped is a field behind a feature gate that is off.
	Dropped
	// Overflow is an integer that the server stores and the controller cannot decode.
	Overflow
)

// Violation is one departure from a table.
type Violation struct {
	ViolationKind ViolationKind
	At            manifest.Value
	Message, Help string
	// NewValue or NewKey is the text that mends it, where there is one right answer.
	NewValue, NewKey string
}

// Checker compares objects with tables.
type Checker struct {
	Cluster
	// Violation receives each departure.
	Violation func(Violation)
	// Visit receives each field of the table that is written, placeholders included.
	Visit func(manifest.Value)

	table *Field
	root  manifest.Value
}

// Check walks a value and its table together.
func (c Checker) Check(value manifest.Value, table *Field) {
	c.table = table
	c.root = value
	c.check(value, table)
}

func (c *Checker) fail(kind ViolationKind, at manifest.Value, help, format string, args ...any) {
	c.Violation(Violation{ViolationKind: kind, At: at, Message: fmt.Sprintf(format, args...), Help: help})
}

func (c *Checker) check(value manifest.Value, field *Field) {
	if !value.Set() || value.Placeholder() {
		return
	}
	if field.shape == anything {
		c.checkCountless(value)
		return
	}
	if field.gate != nil && !c.Enabled(*field.gate) {
		c.checkGated(value, field)
		return
	}
	if !field.admits(value.Type()) {
		c.Violation(wrongType(value, field))
		return
	}
	switch {
	case field.shape == object:
		c.checkObject(value, field)
	case field.shape == list:
		c.checkList(value, field)
	case field.shape == stringMap:
		c.checkStrings(value, field)
	case field.shape == quantity:
		c.checkQuantity(value, field)
	case value.Type() == manifest.Integer:
		c.checkInteger(value, field)
	case value.Type() == manifest.String:
		c.checkString(value, field)
	}
}

func (c *Checker) checkGated(value manifest.Value, field *Field) {
	gate, name := field.gate, value.Key()
	help := fmt.Sprintf("it takes effect from Kubernetes %s; if the cluster is newer, say so with --kubernetes-version", gate.On)
	if _, configured := c.Gates[gate.Name]; configured && c.Version >= gate.Added {
		help = "remove the field, or turn the gate on"
	}
	if c.Version < gate.Added {
		c.fail(Unknown, value, help, "%s does not exist before Kubernetes %s", name, gate.Added)
		return
	}
	types := field.TypesOnly()
	c.check(value, &types)
	if c.Disabled(*gate) {
		c.fail(Dropped, value, help, "%s is dropped without a word %s", name, c.WhereOff(*gate))
	}
}

func (c *Checker) checkObject(value manifest.Value, field *Field) {
	var meant []string
	for key, child := range value.Entries() {
		if childField := cmp.Or(field.item, field.keys[key]); childField != nil {
			c.Visit(child)
			c.check(child, childField)
		} else if violation, candidates, unknown := c.checkUnknownKey(value, child, field); unknown {
			meant = append(meant, candidates...)
			c.Violation(violation)
		} else {
			c.checkCountless(child)
		}
	}
	for _, name := range field.needed {
		if child := value.Get(name); child.Absent() && !slices.Contains(meant, name) {
			c.fail(Missing, child, "add "+name, "%s is required", name)
		}
	}
}

func (c *Checker) checkList(value manifest.Value, field *Field) {
	if length := int64(value.Len()); length < field.min || length > field.max {
		c.fail(OutOfRange, value, "", "%s has %d entries, but must have %s", value.Key(), length, describeRange(field.min, field.max))
	}
	for _, item := range value.Items() {
		switch {
		case item.Set():
			c.check(item, field.item)
		case field.nullItems:
			c.checkObject(item, field.item)
		default:
			c.Violation(wrongType(item, field.item))
		}
	}
}

func (c *Checker) checkStrings(value manifest.Value, field *Field) {
	for key, child := range value.Entries() {
		if slices.ContainsFunc(field.keyPrefixes, func(prefix string) bool { return strings.HasPrefix(key, prefix) }) {
			anyString := String()
			c.Visit(child)
			c.check(child, &anyString)
		}
	}
}

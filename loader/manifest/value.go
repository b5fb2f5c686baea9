package manifest

import (
	"iter"
	"strconv"

	yaml "go.yaml.in/yaml/v2"
)

// Type is the JSON type that a value has when it reaches the API server.
type Type int

// The types. Null also stands for a field that is not there.
const (
	Null Type = iota
	Bool
	Integer
	Float
	String
	List
	Map
)

func (t Type) String() string {
	return [...]string{"null", "a boolean", "an integer", "a fraction", "a string", "a list", "a mapping"}[t]
}

// Value is a field of an object, present or not, that knows its own path.
//
// A field is in one of three states: set, absent (so its default holds), or
// unknown. It is unknown when it holds a placeholder, lies below one, or is
// missing from a fragment. The getters say false for anything unknown.
type Value struct {
	// raw is nil, bool, int, float64, string, []any, or a MapSlice with distinct string keys.
	raw any
	at  *step
	// partial means that something else may supply what is missing here.
	partial bool
}

// step is one link of a path; paths are spelt out only when somebody asks.
type step struct {
	parent *step
	key    string
	index  int // negative for a key
}

func (s *step) below(key string) *step { return &step{parent: s, key: key, index: -1} }

func (s *step) path() Path {
	switch {
	case s == nil:
		return ""
	case s.index >= 0:
		return s.parent.path().Index(s.index)
	}
	return s.parent.path().Key(s.key)
}

// Path says where the value lies in its object.
func (v Value) Path() Path {
	if v.at == nil {
		return ""
	}
	return Path(Intern(string(v.at.path())))
}

// Key returns the key that the value stands under, or that its list does.
func (v Value) Key() string {
	for s := v.at; s != nil; s = s.parent {
		if s.index < 0 {
			return s.key
		}
	}
	return ""
}

// Get descends through mappings.
func (v Value) Get(keys ...string) Value {
	for _, key := range keys {
		entries, isMap := v.raw.(yaml.MapSlice)
		raw, _ := lookup(entries, key)
		v = Value{raw: raw, at: v.at.below(key), partial: v.partial || (!isMap && v.raw != nil)}
	}
	return v
}

// At descends along a path, through lists too.
func (v Value) At(path Path) Value {
	for _, key := range path.Steps() {
		if items, isList := v.raw.([]any); !isList {
			v = v.Get(key)
		} else if i, err := strconv.Atoi(key); err == nil && i >= 0 && i < len(items) {
			v = v.item(i, items[i])
		} else {
			v = v.Get(key)
		}
	}
	return v
}

func (v Value) item(i int, raw any) Value {
	return Value{raw: raw, at: &step{parent: v.at, index: i}, partial: v.partial}
}

func lookup(entries yaml.MapSlice, key string) (any, bool) {
	for i := range entries {
		if name, _ := entries[i].Key.(string); name == key {
			return entries[i].Value, true
		}
	}
	return nil, false
}

// Has reports whether a mapping holds the key, even with a null value.
func (v Value) Has(key string) bool {
	entries, _ := v.raw.(yaml.MapSlice)
	_, found := lookup(entries, key)
	return found
}

// Entries yields the keys and values of a mapping.
func (v Value) Entries() iter.Seq2[string, Value] {
	return func(yield func(string, Value) bool) {
		entries, _ := v.raw.(yaml.MapSlice)
		for _, entry := range entries {
			key, _ := entry.Key.(string)
			if !yield(key, Value{raw: entry.Value, at: v.at.below(key), partial: v.partial}) {
				return
			}
		}
	}
}

// Items yields the items of a list.
func (v Value) Items() iter.Seq2[int, Value] {
	return func(yield func(int, Value) bool) {
		items, _ := v.raw.([]any)
		for i, raw := range items {
			if !yield(i, v.item(i, raw)) {
				return
			}
		}
	}
}

// Len returns the size of a list or mapping, and 0 for anything else.
func (v Value) Len() int {
	switch raw := v.raw.(type) {
	case []any:
		return len(raw)
	case yaml.MapSlice:
		return len(raw)
	}
	return 0
}

// Type returns the type as written; a placeholder is a String.
func (v Value) Type() Type {
	switch v.raw.(type) {
	case bool:
		return Bool
	case int:
		return Integer
	case float64:
		return Float
	case string:
		return String
	case []any:
		return List
	case yaml.MapSlice:
		return Map
	}
	return Null
}

// Set reports whether the field is written and not null. A placeholder counts.
func (v Value) Set() bool { return v.raw != nil }

// Absent reports whether the field is certainly unset, so that its default holds.
func (v Value) Absent() bool { return v.raw == nil && !v.partial }

// Empty reports whether the field is certainly unset, or a list or mapping with nothing in it.
func (v Value) Empty() bool {
	kind := v.Type()
	return !v.partial && v.Len() == 0 && (kind == Null || kind == List || kind == Map)
}

// Whole reports whether a list or mapping, or its absence, is all that the cluster will see.
func (v Value) Whole() bool { return !v.partial && !v.Placeholder() }

// Unknown returns a field of which nothing is known, not even whether it is set.
func Unknown() Value { return Value{partial: true} }

// StandingAt returns the value as if it were written where another field is, for one that is inherited.
func (v Value) StandingAt(place Value) Value {
	return Value{raw: v.raw, at: place.at, partial: v.partial}
}

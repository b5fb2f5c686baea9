package manifest

import (
	"encoding/json"

	yaml "go.yaml.in/yaml/v2"
)

// Converter builds another representation of a tree, leaves first.
type Converter[T any] struct {
	Null   T
	Bool   func(bool) T
	Int    func(int) T
	Float  func(float64) T
	String func(string) T
	List   func([]T) T
	// Map receives each key, converted as a string, with its value.
	Map func([][2]T) T
}

// Convert copies a whole value, without the paths that walking it would record.
func Convert[T any](value Value, to Converter[T]) T { return to.convert(value.raw) }

func (c *Converter[T]) convert(raw any) T {
	switch typed := raw.(type) {
	case string:
		return c.String(typed)
	case int:
		return c.Int(typed)
	case bool:
		return c.Bool(typed)
	case float64:
		return c.Float(typed)
	case []any:
		items := make([]T, len(typed))
		for i, item := range typed {
			items[i] = c.convert(item)
		}
		return c.List(items)
	case yaml.MapSlice:
		entries := make([][2]T, len(typed))
		for i, entry := range typed {
			entries[i] = [2]T{c.convert(entry.Key), c.convert(entry.Value)}
		}
		return c.Map(entries)
	}
	return c.Null
}

// Plain returns the value as encoding/json would decode it, but with integers as int. It is for libraries that take such trees.
func (v Value) Plain() any {
	return Convert(v, Converter[any]{
		Bool: boxed[bool], Int: boxed[int], Float: boxed[float64], String: boxed[string], List: boxed[[]any],
		Map: func(entries [][2]any) any {
			mapping := make(map[string]any, len(entries))
			for _, entry := range entries {
				key, _ := entry[0].(string)
				mapping[key] = entry[1]
			}
			return mapping
		},
	})
}

func boxed[T any](value T) any { return value }

// MarshalJSON implements json.Marshaler.
func (v Value) MarshalJSON() ([]byte, error) { return json.Marshal(v.Plain()) }

package manifest

import yaml "go.yaml.in/yaml/v2"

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

package manifest

import yaml "go.yaml.in/yaml/v2"

// WithoutKey returns a copy of a tree in which no mapping, at any depth, has a key.
func (v Value) WithoutKey(key string) Value {
	v.raw = withoutKey(v.raw, key)
	return v
}

func withoutKey(raw any, key string) any {
	switch typed := raw.(type) {
	case []any:
		items := make([]any, len(typed))
		for i, item := range typed {
			items[i] = withoutKey(item, key)
		}
		return items
	case yaml.MapSlice:
		entries := make(yaml.MapSlice, 0, len(typed))
		for _, entry := range typed {
			if name, _ := entry.Key.(string); name != key {
				entries = append(entries, yaml.MapItem{Key: entry.Key, Value: withoutKey(entry.Value, key)})
			}
		}
		return entries
	}
	return raw
}

package config

import (
	"reflect"
	"slices"
	"strings"

	yaml "go.yaml.in/yaml/v3"

	"github.com/replicalint/replicalint/internal/suggest"
	"github.com/replicalint/replicalint/loader/manifest"
)

// keysOf returns the fields of a struct that a file can set.
func keysOf(shape reflect.Type) (names []string, fields []reflect.StructField) {
	for field := range shape.Fields() {
		if name := field.Tag.Get("yaml"); name != "-" && field.IsExported() {
			names = append(names, name)
			fields = append(fields, field)
		}
	}
	return names, fields
}

// checkShape compares a node with the type that it will be decoded into, for errors with a line and a suggestion.
func (c *Config) checkShape(node *yaml.Node, shape reflect.Type, name string) error {
	if node.Kind == yaml.AliasNode {
		node = node.Alias
	}
	want, wanted := yaml.ScalarNode, "a single value"
	switch kind := shape.Kind(); {
	case shape == reflect.TypeFor[Text]():
	case kind == reflect.Slice:
		want, wanted = yaml.SequenceNode, "a list"
	case kind == reflect.Struct || kind == reflect.Map:
		want, wanted = yaml.MappingNode, "a mapping"
	case kind == reflect.Bool && node.Decode(new(bool)) != nil:
		return c.Errorf(node.Line, "%s must be true or false", name)
	}
	if node.Tag == "!!null" || (node.Kind == want && want == yaml.ScalarNode) {
		return nil
	}
	if node.Kind != want {
		return c.Errorf(node.Line, "%s must be %s", name, wanted)
	}
	if shape.Kind() == reflect.Struct {
		return c.checkKeys(node, shape)
	}
	for i, child := range node.Content {
		if node.Kind == yaml.MappingNode && i%2 == 0 {
			continue // a key
		}
		if err := c.checkShape(child, shape.Elem(), "an entry of "+name); err != nil {
			return err
		}
	}
	return nil
}

func (c *Config) checkKeys(node *yaml.Node, shape reflect.Type) error {
	names, fields := keysOf(shape)
	written := map[string]bool{}
	for pair := range slices.Chunk(node.Content, 2) {
		key, value := pair[0], pair[1]
		i := slices.Index(names, key.Value)
		if i < 0 {
			hint := suggest.Hint(key.Value, names)
			if hint == "" {
				hint = "; the keys here are " + strings.Join(names, ", ")
			}
			return c.Errorf(key.Line, "unknown key %q%s", manifest.Shorten(key.Value, 40), hint)
		}
		if written[key.Value] {
			return c.Errorf(key.Line, "%s is set twice", key.Value)
		}
		written[key.Value] = value.Tag != "!!null"
		if allowed := fields[i].Tag.Get("enum"); allowed != "" && written[key.Value] && !slices.Contains(strings.Split(allowed, ","), value.Value) {
			return c.Errorf(value.Line, "%s must be one of %s", key.Value, strings.ReplaceAll(allowed, ",", ", "))
		}
		if err := c.checkShape(value, fields[i].Type, key.Value); err != nil {
			return err
		}
	}
	for i, field := range fields {
		if field.Tag.Get("required") != "" && !written[names[i]] {
			return c.Errorf(node.Line, "this entry needs %s", names[i])
		}
	}
	return nil
}

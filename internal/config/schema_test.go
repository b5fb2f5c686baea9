package config

import (
	"bytes"
	"encoding/json"
	"os"
	"reflect"
	"strings"
	"testing"

	"github.com/xeipuuv/gojsonschema"
	"sigs.k8s.io/yaml"
)

type schema struct {
	Dialect     string            `json:"$schema,omitempty"`
	Description string            `json:"description,omitempty"`
	Type        []string          `json:"type"`
	Enum        []json.RawMessage `json:"enum,omitempty"`
	Items       *schema           `json:"items,omitempty"`
	Properties  map[string]schema `json:"properties,omitempty"`
	Required    []string          `json:"required,omitempty"`
	Others      json.RawMessage   `json:"additionalProperties,omitempty"`
}

func schemaOf(shape reflect.Type) schema {
	switch {
	case shape == reflect.TypeFor[Severities]():
		// An editor that reads YAML 1.1 takes a bare off for false.
		return schema{Type: []string{"object"}, Others: json.RawMessage(`{"enum": ["error", "warning", "info", "off", false]}`)}
	case shape.Kind() == reflect.Map:
		return schema{Type: []string{"object"}, Others: json.RawMessage(`{"type": "` + schemaOf(shape.Elem()).Type[0] + `"}`)}
	case shape == reflect.TypeFor[Text]() || shape.Kind() == reflect.String:
		return schema{Type: []string{"string"}}
	case shape.Kind() == reflect.Bool:
		return schema{Type: []string{"boolean"}}
	case shape.Kind() == reflect.Slice:
		return schema{Type: []string{"array"}, Items: new(schemaOf(shape.Elem()))}
	}
	object := schema{Type: []string{"object"}, Properties: map[string]schema{}, Others: json.RawMessage("false")}
	names, fields := keysOf(shape)
	for i, field := range fields {
		property, quote := schemaOf(field.Type), `"`
		property.Description = field.Tag.Get("doc")
		if field.Tag.Get("kind") != "" {
			property.Type, quote = strings.Split(field.Tag.Get("kind"), ","), ""
		}
		for value := range strings.FieldsSeq(strings.ReplaceAll(field.Tag.Get("enum"), ",", " ")) {
			property.Enum = append(property.Enum, json.RawMessage(quote+value+quote))
		}
		object.Properties[names[i]] = property
		if field.Tag.Get("required") != "" {
			object.Required = append(object.Required, names[i])
		}
	}
	return object
}

func TestSchemaIsCurrentAndTellsRightFromWrong(t *testing.T) {
	const name = "../../docs/replicalint.schema.json"
	root := schemaOf(reflect.TypeFor[Config]())
	root.Dialect, root.Description = "http://json-schema.org/draft-07/schema#", "The configuration of replicalint, "+FileName+"."
	text, err := json.MarshalIndent(root, "", "  ")
	text = append(text, '\n')
	if err == nil && os.Getenv("UPDATE") != "" {
		err = os.WriteFile(name, text, 0o644)
	}
	if stored, _ := os.ReadFile(name); err != nil || !bytes.Equal(stored, text) {
		t.Fatalf("%s is stale; run UPDATE=1 go test ./... (%v)", name, err)
	}
	everyKey, _ := os.ReadFile("../../testdata/stored/v1/" + FileName)
	for config, valid := range map[string]bool{string(everyKey): true, "exlude: []": false, "rules: {a: loud}": false, "ignore: [{kind: Job}]": false} {
		asJSON, _ := yaml.YAMLToJSON([]byte(config))
		result, err := gojsonschema.Validate(gojsonschema.NewBytesLoader(text), gojsonschema.NewBytesLoader(asJSON))
		if err != nil || result.Valid() != valid {
			t.Errorf("%s\n%v %v", config, err, result)
		}
	}
}

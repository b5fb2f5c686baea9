package gotmpl

import (
	"errors"
	"fmt"
	"strings"
	"sync"
	"text/template"

	yaml "go.yaml.in/yaml/v3"

	"github.com/replicalint/replicalint/internal/templates"
	"github.com/replicalint/replicalint/loader/manifest"
)

// functions are those of Helmfile that need nothing but their arguments.
var functions = sync.OnceValue(func() template.FuncMap {
	all := templates.Funcs()
	all["sprigGet"], all["get"], all["getOrNil"], all["setValueAtPath"] = all["get"], get, getOrNil, setValueAtPath
	all["toYaml"], all["fromYaml"], all["required"] = ToYAML, fromYAML, required
	for name, unknown := range map[string]Unknown{
		"env": Environment, "requiredEnv": Environment, "expandenv": Environment,
		"exec": Program, "envExec": Program, "getHostByName": Program, "fetchSecretValue": Secret,
	} {
		all[name] = giving(unknown)
	}
	all["expandSecretRefs"] = func(values any) any { return values } // a reference is unknown already
	return all
})

func giving(unknown Unknown) func(...any) string {
	return func(...any) string { return string(unknown) }
}

// otherNames are the functions of text/template, and those of an execution. The parser asks only whether one exists.
var otherNames = sync.OnceValue(func() map[string]any {
	names := map[string]any{}
	for name := range strings.FieldsSeq("and or not call index slice len html js urlquery print printf println eq ne lt le gt ge " +
		"include tpl readFile readDir readDirEntries isFile isDir") {
		names[name] = name
	}
	return names
})

func (e *execution) ownFunctions(compiled *template.Template) template.FuncMap {
	own := template.FuncMap{
		"include": func(name string, data any) (string, error) { return e.include(compiled, name, data) },
		"tpl":     e.tpl, "readFile": e.readFile, "readDir": e.readDir, "readDirEntries": e.readDirEntries,
		"isFile": e.isKind(File), "isDir": e.isKind(Directory),
	}
	if e.Lenient {
		own["fail"] = func(...any) string { return "" }
		own["required"] = func(_ string, value any) any { return value }
	}
	return own
}

// get takes a dotted path, a default if there are three arguments, and a mapping.
func get(path string, rest ...any) (any, error) {
	if len(rest) != 1 && len(rest) != 2 {
		return nil, errors.New("get takes two or three arguments")
	}
	value := rest[len(rest)-1]
	for key := range strings.FieldsFuncSeq(path, func(r rune) bool { return r == '.' }) {
		mapping, isMapping := value.(map[string]any)
		next, found := mapping[key]
		if !found && isMapping && len(rest) == 2 {
			return rest[0], nil
		}
		if !found {
			return nil, fmt.Errorf("no entry for key %q", key)
		}
		value = next
	}
	return value, nil
}

func getOrNil(path string, mapping any) any {
	value, _ := get(path, mapping) // nil then
	return value
}

func setValueAtPath(path string, value any, values map[string]any) (map[string]any, error) {
	last := strings.LastIndexByte(path, '.')
	parent, is := getOrNil(path[:last+1], values).(map[string]any)
	if !is {
		return nil, errors.New("the path leads to no mapping")
	}
	parent[path[last+1:]] = value
	return values, nil
}

func required(message string, value any) (any, error) {
	if value == nil || value == "" {
		return nil, errors.New(message)
	}
	return value, nil
}

// ToYAML writes a value as Helmfile does.
func ToYAML(value any) (string, error) {
	var text strings.Builder
	encoder := yaml.NewEncoder(&text)
	encoder.SetIndent(2)
	err := errors.Join(encoder.Encode(value), encoder.Close())
	return text.String(), err
}

func fromYAML(text string) (any, error) {
	root, problem := manifest.TextFile("", Output{Text: text}.AsYAML()).Whole().Decode()
	if problem == nil {
		return root.Plain(), nil
	}
	if unknown := UnknownIn(text); unknown != Known {
		return string(unknown), nil
	}
	return nil, problem
}

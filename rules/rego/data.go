package rego

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"

	"github.com/open-policy-agent/opa/v1/ast"
	kubeyaml "k8s.io/apimachinery/pkg/util/yaml"
	"sigs.k8s.io/yaml"
)

// The formats of data, by the names that parse_config has for them.
const (
	yamlFormat = "yaml"
	jsonFormat = "json"
)

var dataFormats = map[string]string{".json": jsonFormat, ".yaml": yamlFormat, ".yml": yamlFormat}

// data loads the data files as conftest does: folders become keys, and file names are dropped.
func (s Sources) data() (ast.Object, error) {
	data := ast.NewObject()
	for _, root := range s.Data {
		found, err := s.find(root, func(name string) bool { return dataFormats[filepath.Ext(name)] != "" })
		if err != nil {
			return nil, err
		}
		if len(found) == 0 && !s.Files.IsFolder(root) {
			return nil, fmt.Errorf("%s is no .json, .yaml or .yml file", root)
		}
		for _, file := range found {
			data, err = mergeData(data, file.folders, dataFormats[filepath.Ext(file.name)], file.text)
			if err != nil {
				return nil, fmt.Errorf("%s: %w", file.name, err)
			}
		}
	}
	return data, nil
}

func mergeData(data ast.Object, keys []string, format string, text []byte) (ast.Object, error) {
	documents, err := parseDocuments(format, text)
	if err != nil {
		return nil, err
	}
	for _, term := range documents {
		for _, key := range slices.Backward(keys) {
			term = ast.ObjectTerm(ast.Item(ast.StringTerm(key), term))
		}
		object, ok := term.Value.(ast.Object)
		if !ok {
			return nil, errors.New("a data file at the top must hold a mapping")
		}
		data, ok = data.Merge(object)
		if !ok {
			return nil, errors.New("it sets a key that another data file or document sets too")
		}
	}
	return data, nil
}

// parseDocuments returns the documents of a text that are not empty.
// A parser's own error may quote the text, which may be a Secret's, so only its line is passed on.
func parseDocuments(format string, text []byte) ([]*ast.Term, error) {
	if format == jsonFormat {
		return parseJSON(text)
	}
	var documents []*ast.Term
	reader := kubeyaml.NewYAMLReader(bufio.NewReader(bytes.NewReader(text)))
	for linesBefore := 0; ; {
		document, err := reader.Read()
		if errors.Is(err, io.EOF) {
			return documents, nil
		}
		if err != nil {
			return nil, errors.New("it is not valid YAML: only a comment may follow --- on its line")
		}
		converted, err := yaml.YAMLToJSON(document)
		if err != nil {
			return nil, invalidYAML(err, linesBefore)
		}
		terms, err := parseJSON(converted)
		if err != nil {
			return nil, err
		}
		documents = append(documents, terms...)
		linesBefore += linesIn(document) + 1
	}
}

func linesIn(text []byte) int { return bytes.Count(text, []byte("\n")) }

func invalidYAML(cause error, linesBefore int) error {
	var line int
	if _, err := fmt.Sscanf(cause.Error(), "yaml: line %d:", &line); err != nil {
		return fmt.Errorf("the document at line %d is not valid YAML", linesBefore+1)
	}
	return fmt.Errorf("it is not valid YAML, near line %d", linesBefore+line)
}

func parseJSON(text []byte) ([]*ast.Term, error) {
	var documents []*ast.Term
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.UseNumber()
	for {
		var document any
		err := decoder.Decode(&document)
		if errors.Is(err, io.EOF) {
			return documents, nil
		}
		if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
			text = text[:min(int(syntax.Offset), len(text))]
		}
		if err != nil {
			return nil, fmt.Errorf("it is not valid JSON, near line %d", linesIn(bytes.TrimSpace(text))+1)
		}
		value, err := ast.InterfaceToValue(document)
		if err != nil {
			return nil, err
		}
		if document != nil {
			documents = append(documents, ast.NewTerm(value))
		}
	}
}

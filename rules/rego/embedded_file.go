package rego

import (
	"bytes"
	"slices"
	"strings"
	"sync"

	"github.com/open-policy-agent/opa/v1/ast"

	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/rules"
)

// policyFile is one file of the built-in policies. Package policies explains its kinds and fields.
type policyFile struct {
	kinds  []manifest.GroupKind
	fields []field
	parse  func() (*parsed, error)
}

// field is the steps of a path and, unless it is empty, the text that must stand there.
type field struct {
	steps []string
	text  string
}

type parsed struct {
	module  *ast.Module
	catalog *rules.Catalog
	entries []*entry
}

func newPolicyFile(system, name string, serial int, text []byte) *policyFile {
	file := &policyFile{}
	for _, written := range header(text, "kinds") {
		group, kind, _ := strings.Cut(written, "/")
		file.kinds = append(file.kinds, manifest.GroupKind{Group: group, Kind: kind})
	}
	for _, written := range header(text, "fields") {
		path, text, _ := strings.Cut(written, "=")
		file.fields = append(file.fields, field{steps: manifest.Path(path).Steps(), text: text})
	}
	file.parse = sync.OnceValues(func() (*parsed, error) {
		module, err := parseModule(name, text, ast.RegoV1)
		if err != nil {
			return nil, err
		}
		catalog := &rules.Catalog{Name: system, Title: system}
		entries, err := findEntries(module, serial, catalog)
		return &parsed{module: module, catalog: catalog, entries: entries}, err
	})
	return file
}

// header returns the words after a key, in the comments that a file starts with.
func header(text []byte, key string) (words []string) {
	for line := range bytes.Lines(text) {
		if !bytes.HasPrefix(line, []byte("#")) {
			break
		}
		if rest, ok := bytes.CutPrefix(line, []byte("# "+key+":")); ok {
			words = append(words, strings.Fields(string(rest))...)
		}
	}
	return words
}

// appliesTo reports whether an object of one of the file's kinds has a field that its rules start from.
func (f *policyFile) appliesTo(root manifest.Value) bool {
	return len(f.fields) == 0 || slices.ContainsFunc(f.fields, func(wanted field) bool { return wanted.isIn(root) })
}

func (f field) isIn(value manifest.Value) bool {
	if len(f.steps) == 0 {
		return f.text == "" || value.Is(f.text)
	}
	step, rest := f.steps[0], field{steps: f.steps[1:], text: f.text}
	prefix, isPattern := strings.CutSuffix(step, "*")
	if !isPattern {
		return value.Has(step) && rest.isIn(value.Get(step))
	}
	for _, item := range value.Items() {
		if rest.isIn(item) {
			return true
		}
	}
	for key, child := range value.Entries() {
		if strings.HasPrefix(key, prefix) && rest.isIn(child) {
			return true
		}
	}
	return false
}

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
	kinds []manifest.GroupKind
	// fields holds the steps of each path.
	fields [][]string
	parse  func() (*parsed, error)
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
		file.fields = append(file.fields, manifest.Path(written).Steps())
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
	return len(f.fields) == 0 || slices.ContainsFunc(f.fields, func(steps []string) bool { return hasField(root, steps) })
}

func hasField(value manifest.Value, steps []string) bool {
	if len(steps) == 0 {
		return true
	}
	prefix, isPattern := strings.CutSuffix(steps[0], "*")
	if !isPattern {
		return value.Has(steps[0]) && hasField(value.Get(steps[0]), steps[1:])
	}
	for _, item := range value.Items() {
		if hasField(item, steps[1:]) {
			return true
		}
	}
	for key, child := range value.Entries() {
		if strings.HasPrefix(key, prefix) && hasField(child, steps[1:]) {
			return true
		}
	}
	return false
}

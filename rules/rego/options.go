package rego

import (
	"fmt"
	"io"
	"maps"
	"path"
	"slices"
	"strings"
	"time"

	"github.com/open-policy-agent/opa/v1/ast"

	"github.com/replicalint/replicalint/rules"
)

// Options say how to run a user's policies.
type Options struct {
	Sources
	// Namespaces are the packages to run, as globs; none means main.
	Namespaces    []string
	AllNamespaces bool
	// Combine gives the policies all objects as one input.
	Combine bool
	// Timeout limits each evaluation.
	Timeout time.Duration
	// Prints receives what the policies print. It is written to from several goroutines.
	Prints io.Writer
}

func (o Options) patterns() []string {
	switch {
	case o.AllNamespaces:
		return []string{"*"}
	case len(o.Namespaces) == 0:
		return []string{"main"}
	}
	return o.Namespaces
}

func matches(pattern, namespace string) bool {
	matched, _ := path.Match(pattern, namespace) // a bad pattern matches nothing, and is reported as that
	return matched
}

func (o Options) selects(namespace string) bool {
	return slices.ContainsFunc(o.patterns(), func(pattern string) bool { return matches(pattern, namespace) })
}

func (o Options) entries(modules map[string]*ast.Module, catalog *rules.Catalog) (all []*entry, err error) {
	for serial, file := range slices.Sorted(maps.Keys(modules)) {
		if !o.selects(namespaceOf(modules[file])) {
			continue
		}
		entries, err := findEntries(modules[file], serial, catalog)
		if err != nil {
			return nil, err
		}
		// A rule that is an array has one value, however many definitions.
		for _, found := range entries {
			if !slices.ContainsFunc(all, func(other *entry) bool { return other.ref.Equal(found.ref) }) {
				all = append(all, found)
			}
		}
	}
	return all, nil
}

func (o Options) checkCoverage(modules map[string]*ast.Module, entries []*entry) error {
	var namespaces []string
	for _, module := range modules {
		namespaces = append(namespaces, namespaceOf(module))
	}
	slices.Sort(namespaces)
	first := modules[slices.Min(slices.Collect(maps.Keys(modules)))].Package.Location
	for _, pattern := range o.patterns() {
		if !slices.ContainsFunc(entries, func(e *entry) bool { return matches(pattern, e.namespace) }) {
			return fmt.Errorf("%s: no deny, violation or warn rule in a package that matches %q; the packages are %s (see --namespace)",
				place(first), pattern, strings.Join(slices.Compact(namespaces), ", "))
		}
	}
	return nil
}

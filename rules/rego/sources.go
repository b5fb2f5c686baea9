package rego

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/open-policy-agent/opa/v1/ast"

	"github.com/replicalint/replicalint/loader/files"
)

// Sources say where a user's policies and data are.
type Sources struct {
	// Files is where they are read from.
	Files          *files.FS
	Policies, Data []string
	// OldSyntax reads the policies as Rego v0.
	OldSyntax bool
}

func isTest(name string) bool { return strings.HasSuffix(name, "_test.rego") }

// holdsOnlyTests tells a file of tests from a policy, such as load_test.rego, that only has the name of one.
func holdsOnlyTests(name string, module *ast.Module) bool {
	return isTest(name) && !slices.ContainsFunc(module.Rules, func(rule *ast.Rule) bool {
		return reportingName.MatchString(baseName(rule)) || baseName(rule) == exceptionName
	})
}

func (s Sources) version() ast.RegoVersion {
	if s.OldSyntax {
		return ast.RegoV0
	}
	return ast.RegoV1
}

func parseModule(name string, text []byte, version ast.RegoVersion) (*ast.Module, error) {
	parse := func(version ast.RegoVersion) (*ast.Module, error) {
		return ast.ParseModuleWithOpts(name, string(text), ast.ParserOptions{ProcessAnnotation: true, RegoVersion: version, Capabilities: Capabilities()})
	}
	module, err := parse(version)
	if err == nil {
		return module, nil
	}
	err = describeErrors(err)
	if _, oldErr := parse(ast.RegoV0); oldErr == nil {
		first, _, _ := strings.Cut(err.Error(), "\n")
		return nil, fmt.Errorf("%s\nthe policy is in the old syntax; pass --rego-version v0", first)
	}
	return nil, err
}

// policyFiles returns each file once, however many paths lead to it.
func (s Sources) policyFiles() (all []sourceFile, err error) {
	seen := map[string]bool{}
	for _, root := range s.Policies {
		found, err := s.find(root, func(name string) bool { return filepath.Ext(name) == ".rego" })
		if err != nil {
			return nil, err
		}
		if len(found) == 0 {
			return nil, fmt.Errorf("no .rego file in %s", root)
		}
		for _, file := range found {
			if resolved := s.Files.Resolve(file.name); !seen[resolved] {
				seen[resolved] = true
				all = append(all, file)
			}
		}
	}
	return all, nil
}

func (s Sources) modules(withTests bool) (map[string]*ast.Module, error) {
	found, err := s.policyFiles()
	if err != nil {
		return nil, err
	}
	modules := map[string]*ast.Module{}
	for _, file := range found {
		module, err := parseModule(file.name, file.text, s.version())
		if err != nil {
			return nil, err
		}
		if !withTests && holdsOnlyTests(file.name, module) {
			continue
		}
		if err := checkSandbox(module); err != nil {
			return nil, err
		}
		modules[file.name] = module
	}
	if len(modules) == 0 {
		return nil, fmt.Errorf("only tests are in %s", strings.Join(s.Policies, ", "))
	}
	return modules, nil
}

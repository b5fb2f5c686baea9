package rego

import (
	"fmt"
	"regexp"
	"testing"

	"github.com/open-policy-agent/opa/v1/ast"

	"github.com/replicalint/replicalint/policies"
)

var generatedName = regexp.MustCompile(`__local\w*?\d+__|\$\d+`)

// canonical writes a rule with its generated variables numbered in order.
func canonical(rule *ast.Rule) string {
	numbers := map[string]int{}
	return generatedName.ReplaceAllStringFunc(rule.String(), func(name string) string {
		if numbers[name] == 0 {
			numbers[name] = len(numbers) + 1
		}
		return fmt.Sprint("v", numbers[name])
	})
}

// A failure most likely means that a body uses a variable before the line that
// binds it, or a rule of another file that is not shared.
func TestQuickCompilingGivesWhatTheFullCompilerDoes(t *testing.T) {
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	all, err := NewEmbedded(policies.Files, Settings{}, true)
	must(err)
	for _, policy := range all {
		embedded, _ := policy.(*Embedded)
		modules := map[string]*ast.Module{}
		for _, file := range embedded.files {
			file.wanted.Store(true)
			source, err := file.parse()
			must(err)
			modules[source.module.Package.Location.File] = source.module
		}
		quick, err := embedded.compile()
		must(err)
		full := fullCompiler(false)
		must(compile(full, modules))
		for name, module := range full.Modules {
			for i, rule := range module.Rules {
				if got, want := canonical(quick.compiler.Modules[name].Rules[i]), canonical(rule); got != want {
					t.Errorf("%s compiles to\n%s\nand not\n%s", place(rule.Location), got, want)
				}
			}
		}
	}
}

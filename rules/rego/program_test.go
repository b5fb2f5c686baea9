package rego

import (
	"testing"

	"github.com/open-policy-agent/opa/v1/ast"

	"github.com/replicalint/replicalint/policies"
)

// A failure most likely means that a body uses a variable before the line that binds it.
func TestSkippedStagesWouldChangeNothing(t *testing.T) {
	all, err := NewEmbedded(policies.Files, Settings{}, true)
	if err != nil {
		t.Fatal(err)
	}
	for _, policy := range all {
		embedded, _ := policy.(*Embedded)
		sources, err := parseAll(embedded.files)
		if err != nil {
			t.Fatal(err)
		}
		full, lean := &program{}, &program{builtIn: true}
		for _, p := range []*program{full, lean} {
			if err := p.compile(modulesOf(sources), ast.NewObject()); err != nil {
				t.Fatal(err)
			}
		}
		for name, module := range full.compiler.Modules {
			for i, rule := range module.Rules {
				if got := lean.compiler.Modules[name].Rules[i]; !got.Equal(rule) {
					t.Errorf("%s compiles to\n%s\nand not\n%s", place(rule.Location), got, rule)
				}
			}
		}
	}
}

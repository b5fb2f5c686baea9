package rego

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/open-policy-agent/opa/v1/ast"

	"github.com/replicalint/replicalint/internal/suggest"
	"github.com/replicalint/replicalint/rules"
)

// annotationsFor returns the METADATA of a definition, else that of its name, else none.
func annotationsFor(definition *ast.Rule, module *ast.Module) *ast.Annotations {
	found := &ast.Annotations{}
	for _, other := range module.Rules {
		for _, annotations := range other.Annotations {
			if other == definition && annotations.Scope == "rule" {
				return annotations
			}
			if annotations.Scope == "document" && baseName(other) == baseName(definition) {
				found = annotations
			}
		}
	}
	return found
}

// baseName returns a rule's name as written, before findEntries gave it its own.
func baseName(definition *ast.Rule) string {
	name, _, _ := strings.Cut(definition.Head.Ref()[0].Value.String(), "__")
	return name
}

var ruleID = regexp.MustCompile(`^[A-Za-z0-9][A-Za-z0-9._-]*$`)

// describe returns the rule that a definition's results belong to. Definitions with one id share it.
func describe(definition *ast.Rule, annotations *ast.Annotations, namespace string, catalog *rules.Catalog) (*rules.Rule, error) {
	custom := func(key string) string {
		text, _ := annotations.Custom[key].(string)
		return text
	}
	name := baseName(definition)
	id := cmp.Or(custom("id"), namespace+"."+name)
	if custom("id") != "" && !ruleID.MatchString(id) {
		return nil, fmt.Errorf("the rule id %q may hold only letters, digits, dots, dashes and underscores", id)
	}
	if i := slices.IndexFunc(catalog.Rules, func(rule *rules.Rule) bool { return rule.ID == id }); i >= 0 {
		return catalog.Rules[i], nil
	}
	rule := rules.Rule{
		ID: id, Summary: cmp.Or(annotations.Title, name+" in package "+namespace), Why: strings.TrimSpace(annotations.Description),
		Help: custom("help"), Source: cmp.Or(custom("source"), place(definition.Location)),
	}
	if catalog.Name != rules.UserSystem {
		rule.Effect = rules.Effect(custom("effect"))
		return catalog.Add(rule), nil
	}
	rule.Severity = rules.Error
	if strings.HasPrefix(name, "warn") {
		rule.Severity = rules.Warning
	}
	// Other tools keep their own scales under this key, such as HIGH; those leave the default.
	if severity, err := rules.ParseSeverity(custom("severity")); err == nil && severity != rules.Off {
		rule.Severity = severity
	} else if near := suggest.Near(custom("severity"), []string{"error", "warning", "info"}); len(near) == 1 && !strings.EqualFold(near[0], custom("severity")) {
		return nil, fmt.Errorf("the severity %q is unknown; did you mean %s?", custom("severity"), near[0])
	}
	return catalog.Add(rule), nil
}

package rego

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/open-policy-agent/opa/v1/ast"

	"github.com/replicalint/replicalint/rules"
)

// entry is one definition of a deny, violation or warn rule.
type entry struct {
	rule      *rules.Rule
	namespace string
	// suffix is what an exception names: "foo" for deny_foo.
	suffix string
	*collector
}

// The rule names that conftest runs.
var reportingName = regexp.MustCompile(`^(deny|violation|warn)((?:_[a-zA-Z0-9]+)*)$`)

func namespaceOf(module *ast.Module) string {
	parts := make([]string, 0, len(module.Package.Path))
	for _, term := range module.Package.Path[1:] {
		part, _ := term.Value.(ast.String)
		parts = append(parts, string(part))
	}
	return strings.Join(parts, ".")
}

// findEntries lists the reporting rules of a module and enters them in a catalog.
//
// Rego merges the definitions of one name, which would lose which of them a result came from. So each gets
// a name of its own, with the module's serial number in it, and the original name is defined as their union.
func findEntries(module *ast.Module, serial int, catalog *rules.Catalog) (entries []*entry, err error) {
	for _, definition := range slices.Clone(module.Rules) {
		name := definition.Head.Ref()[0].Value.String()
		match := reportingName.FindStringSubmatch(name)
		if match == nil {
			continue
		}
		if err := checkShape(definition); err != nil {
			return nil, fmt.Errorf("%s: %s %w", place(definition.Location), name, err)
		}
		e := &entry{namespace: namespaceOf(module), suffix: strings.TrimPrefix(match[2], "_")}
		e.rule, err = describe(definition, annotationsFor(definition, module), e.namespace, catalog)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", place(definition.Location), err)
		}
		if definition.Head.RuleKind() == ast.MultiValue {
			name = fmt.Sprintf("%s__%d_%d", name, serial, len(entries))
			// Only a user's rules may read each other.
			if catalog.Name == rules.UserSystem {
				module.Rules = append(module.Rules, forward(definition, name))
			}
			definition.Head.Name = ast.Var(name)
			definition.Head.SetRef(ast.Ref{ast.VarTerm(name).SetLocation(definition.Location)})
		}
		e.collector = newCollector(module.Package.Path.Copy().Append(ast.StringTerm(name)), definition.Location)
		entries = append(entries, e)
	}
	return entries, nil
}

func place(location *ast.Location) string { return fmt.Sprintf("%s:%d", location.File, location.Row) }

// forward returns a definition of the same name that yields whatever another rule does.
func forward(definition *ast.Rule, to string) *ast.Rule {
	item := ast.VarTerm("__item__").SetLocation(definition.Location)
	member := ast.NewExpr(ast.RefTerm(ast.VarTerm(to), item).SetLocation(definition.Location)).SetLocation(definition.Location)
	union := &ast.Rule{Head: definition.Head.Copy(), Body: ast.NewBody(member), Module: definition.Module, Location: definition.Location}
	union.Head.Key = item
	return union
}

const reportShape = `write "deny contains msg if { ... }" with a string, or an object with a string msg`

// checkShape refuses a rule that can never report. conftest passes most of these in silence.
func checkShape(definition *ast.Rule) error {
	head := definition.Head
	switch {
	case len(head.Args) > 0:
		return errors.New("is a function, so it can never report; " + reportShape)
	case len(head.Ref()) > 1:
		return errors.New("is an object, so it can never report; " + reportShape)
	case head.RuleKind() == ast.MultiValue && isUnfitResult(head.Key.Value):
		return errors.New("yields something that is no message; " + reportShape)
	case head.RuleKind() == ast.MultiValue:
		return nil
	}
	switch head.Value.Value.(type) {
	case ast.Boolean, ast.String, ast.Number, ast.Null, ast.Object, *ast.ObjectComprehension:
		return errors.New("is a single value and not a set, so it can never report; " + reportShape)
	}
	return nil
}

func isUnfitResult(result ast.Value) bool {
	switch typed := result.(type) {
	case ast.Boolean, ast.Number, ast.Null, *ast.Array, ast.Set:
		return true
	case ast.String:
		return typed == ""
	case ast.Object:
		return typed.Get(ast.StringTerm("msg")) == nil && !slices.ContainsFunc(typed.Keys(), func(key *ast.Term) bool { return !key.IsGround() })
	}
	return false
}

package rego

import (
	"slices"

	"github.com/open-policy-agent/opa/v1/ast"

	"github.com/replicalint/replicalint/loader/manifest"
)

// A field that an unapplied patch may change is unknown, and Rego has no value for that: a string is above every
// number, null is below, and a missing field satisfies "not". So no result that may rest on such a field is reported.

// reads is what a rule may look at, itself or through the rules and functions that it uses.
type reads struct {
	input []ast.Ref
	// others is true if it asks for other objects.
	others bool
}

func readsOf(compiler *ast.Compiler, roots ...ast.Ref) (found reads) {
	seen := map[*ast.Rule]bool{}
	var visit func(ast.Ref) bool
	visit = func(ref ast.Ref) bool {
		switch {
		case ref.HasPrefix(ast.InputRootRef):
			found.input = append(found.input, ref)
		case ref.HasPrefix(ast.DefaultRootRef):
			for _, rule := range compiler.GetRulesDynamicWithOpts(ref, ast.RulesOptions{}) {
				if !seen[rule] {
					seen[rule] = true
					ast.WalkRefs(rule, visit)
				}
			}
		case slices.Contains(returnOthers, ref.String()):
			found.others = true
		}
		return false
	}
	for _, root := range roots {
		visit(root)
	}
	return found
}

// touches reports whether the rule may look at, above or below one of the input's fields.
func (r reads) touches(fields []manifest.Path) bool {
	for _, field := range fields {
		steps := field.Steps()
		if slices.ContainsFunc(r.input, func(ref ast.Ref) bool { return overlaps(ref[1:], steps) }) {
			return true
		}
	}
	return false
}

func overlaps(ref ast.Ref, steps []string) bool {
	for i := range min(len(ref), len(steps)) {
		if key, ok := ref[i].Value.(ast.String); ok && string(key) != steps[i] {
			return false
		}
	}
	return true
}

// without returns a mapping that lacks the field at steps, or nil if the term itself is that field or stands in its way.
func without(term *ast.Term, steps []string) *ast.Term {
	object, ok := term.Value.(ast.Object)
	if !ok || len(steps) == 0 {
		return nil
	}
	rest := ast.NewObject()
	object.Foreach(func(key, value *ast.Term) {
		if textOf(key) == steps[0] {
			value = without(value, steps[1:])
		}
		if value != nil {
			rest.Insert(key, value)
		}
	})
	return ast.NewTerm(rest)
}

// common returns the results that a second evaluation has too.
func common(results, second []result) []result {
	items := map[*entry]ast.Set{}
	for _, r := range second {
		if items[r.entry] == nil {
			items[r.entry] = ast.NewSet()
		}
		items[r.entry].Add(r.item)
	}
	return slices.DeleteFunc(results, func(r result) bool { return items[r.entry] == nil || !items[r.entry].Contains(r.item) })
}

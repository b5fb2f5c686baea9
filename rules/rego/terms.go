package rego

import (
	"github.com/open-policy-agent/opa/v1/ast"

	"github.com/replicalint/replicalint/loader/manifest"
)

func toTerm(value manifest.Value) *ast.Term {
	return manifest.Convert(value, manifest.Converter[*ast.Term]{
		Null: ast.InternedNullTerm, Bool: ast.InternedTerm[bool], Int: ast.InternedTerm[int], Float: ast.FloatNumberTerm, String: ast.InternedTerm[string],
		List: func(items []*ast.Term) *ast.Term { return ast.ArrayTerm(items...) },
		Map:  func(entries [][2]*ast.Term) *ast.Term { return ast.ObjectTerm(entries...) },
	})
}

func itemsOf(term *ast.Term) (items []*ast.Term) {
	if term == nil {
		return nil
	}
	switch collection := term.Value.(type) {
	case *ast.Array:
		collection.Foreach(func(item *ast.Term) { items = append(items, item) })
	case ast.Set:
		if collection.Len() > 0 {
			return collection.Slice()
		}
	}
	return items
}

func textOf(term *ast.Term) string {
	if term == nil {
		return ""
	}
	text, _ := term.Value.(ast.String)
	return string(text)
}

func get(term *ast.Term, key string) *ast.Term {
	if term == nil {
		return nil
	}
	return term.Get(ast.InternedTerm(key))
}

// pathOf reads a field path: a string such as "spec.rules[0].name", or an array of keys and indexes.
func pathOf(term *ast.Term) manifest.Path {
	path := manifest.Path(textOf(term))
	for _, step := range itemsOf(term) {
		if index, ok := intOf(step); ok {
			path = path.Index(int(index))
		} else {
			path = path.Key(textOf(step))
		}
	}
	return path
}

func intOf(term *ast.Term) (int64, bool) {
	if term == nil {
		return 0, false
	}
	number, isNumber := term.Value.(ast.Number)
	if !isNumber {
		return 0, false
	}
	return number.Int64()
}

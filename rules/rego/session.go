package rego

import (
	"encoding/json"
	"errors"

	"github.com/open-policy-agent/opa/v1/ast"

	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/rules"
)

// session is one evaluation: the object in hand, and which Rego values stand for which objects.
type session struct {
	engine   *rules.Engine
	pass     *rules.Pass
	combined bool
	entries  map[ast.Object]*rules.Entry
}

type sessionKey struct{}

func newSession(pass *rules.Pass) *session {
	return &session{engine: pass.Engine(), pass: pass, entries: map[ast.Object]*rules.Entry{}}
}

// termOf converts content to Rego, and remembers whose it is.
func (s *session) termOf(entry *rules.Entry, content manifest.Value) *ast.Term {
	return s.remember(entry, toTerm(content))
}

func (s *session) remember(entry *rules.Entry, term *ast.Term) *ast.Term {
	if object, ok := term.Value.(ast.Object); ok {
		s.entries[object] = entry
	}
	return term
}

type termKey struct{ *rules.Entry }

// lookedUp converts another object; a large one only once in a run, however many refer to it.
func (s *session) lookedUp(entry *rules.Entry) *ast.Term {
	if entry.Small() {
		return s.termOf(entry, entry.Content())
	}
	return s.remember(entry, rules.Once(s.pass, termKey{entry}, func() *ast.Term { return toTerm(entry.Content()) }))
}

// entryOf returns the object that a value is, if it came from the input or a look-up.
func (s *session) entryOf(term *ast.Term) *rules.Entry {
	if term == nil {
		return nil
	}
	if object, ok := term.Value.(ast.Object); ok {
		return s.entries[object]
	}
	return nil
}

// passFor returns a pass over the object that a value is. One that a policy or its test made up stands alone.
func (s *session) passFor(term *ast.Term) (*rules.Pass, error) {
	if entry := s.entryOf(term); entry != nil {
		return s.pass.From(entry), nil
	}
	value, err := ast.JSON(term.Value)
	if err != nil {
		return nil, err
	}
	text, err := json.Marshal(value)
	if err != nil {
		return nil, err
	}
	object, content := manifest.Standalone(text)
	if object == nil {
		return nil, errors.New("the operand is no Kubernetes object")
	}
	return s.engine.Standalone(object, content), nil
}

func toTerm(value manifest.Value) *ast.Term {
	return manifest.Convert(value, manifest.Converter[*ast.Term]{
		Null: ast.InternedNullTerm, Bool: ast.InternedTerm[bool], Int: ast.InternedTerm[int], Float: ast.FloatNumberTerm, String: ast.InternedTerm[string],
		List: func(items []*ast.Term) *ast.Term { return ast.ArrayTerm(items...) },
		Map:  func(entries [][2]*ast.Term) *ast.Term { return ast.ObjectTerm(entries...) },
	})
}

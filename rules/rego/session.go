package rego

import (
	"cmp"
	"encoding/json"
	"errors"
	"sync/atomic"

	"github.com/open-policy-agent/opa/v1/ast"

	"github.com/replicalint/replicalint/loader/files"
	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/rules"
)

// session is one evaluation: the object in hand, and which Rego values stand for which objects.
type session struct {
	engine *rules.Engine
	pass   *rules.Pass
	files  *files.FS
	// builtIn marks our own policies, which may offer fixes, and can tell an unknown value from others.
	builtIn  bool
	combined bool
	// extra is data for this evaluation alone.
	extra *lazyData

	entries map[ast.Object]*rules.Entry
	// inBase marks the entries that are the base's.
	inBase  map[*rules.Entry]bool
	secrets secrets
	// lookedUpUnknown is true once a built-in has returned an object with an unknown field.
	lookedUpUnknown bool
	// running is the rule under evaluation. It is read from outside when a limit is passed.
	running atomic.Pointer[ast.Location]
}

type sessionKey struct{}

func newSession(pass *rules.Pass) *session {
	return &session{engine: pass.Engine(), pass: pass, entries: map[ast.Object]*rules.Entry{}, inBase: map[*rules.Entry]bool{}}
}

// termOf converts content to Rego, and remembers whose it is.
func (s *session) termOf(entry *rules.Entry, content manifest.Value) *ast.Term {
	return s.remember(entry, func() manifest.Value { return content }, s.convert(entry, content))
}

// convert leaves out the containers for a built-in policy, and for a user's the fields that an unapplied patch may change.
func (s *session) convert(entry *rules.Entry, content manifest.Value) *ast.Term {
	if s.builtIn {
		return toTerm(content.WithoutKey("containers"))
	}
	term := toTerm(content)
	for _, path := range entry.UnknownPaths() {
		term = cmp.Or(without(term, path.Steps()), term)
	}
	return term
}

func (s *session) remember(entry *rules.Entry, content func() manifest.Value, term *ast.Term) *ast.Term {
	if object, ok := term.Value.(ast.Object); ok {
		s.entries[object] = entry
	}
	if !s.builtIn {
		s.secrets.given = append(s.secrets.given, given{object: entry.Object, content: content})
	}
	return term
}

type termKey struct {
	entry   *rules.Entry
	builtIn bool
}

// lookedUp converts another object; a large one only once in a run, however many refer to it.
func (s *session) lookedUp(entry *rules.Entry) *ast.Term {
	s.lookedUpUnknown = s.lookedUpUnknown || len(entry.UnknownPaths()) > 0
	if s.inBase[entry] {
		return s.termOf(entry, entry.Value()) // what the base keeps of an object may lack a field
	}
	if entry.Small() {
		return s.termOf(entry, entry.Content())
	}
	key := termKey{entry: entry, builtIn: s.builtIn}
	return s.remember(entry, entry.Content, rules.Once(s.pass, key, func() *ast.Term { return s.convert(entry, entry.Content()) }))
}

// lookedUpFrom converts an object that was found from another, and so lies in the same tree.
func (s *session) lookedUpFrom(pass *rules.Pass, entry *rules.Entry) *ast.Term {
	if s.inBase[pass.Entry] {
		s.inBase[entry] = true
	}
	return s.lookedUp(entry)
}

// locatable returns the object that a value is, unless that is in the base, whose lines are gone.
func (s *session) locatable(term *ast.Term) *rules.Entry {
	if entry := s.entryOf(term); !s.inBase[entry] {
		return entry
	}
	return nil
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
	if entry := s.entryOf(term); s.inBase[entry] {
		return s.pass.InBase(entry), nil
	} else if entry != nil {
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

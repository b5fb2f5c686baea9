package rego

import (
	"cmp"
	"context"
	"fmt"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/open-policy-agent/opa/v1/ast"

	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/rules"
)

// Check implements rules.Policy.
func (u *User) Check(passes ...*rules.Pass) error {
	s := newSession(passes[0])
	s.files = u.options.Files
	if u.options.Combine {
		s.combined = true
		return s.report(u.checkCombined(s, passes))
	}
	return s.report(u.checkObject(s))
}

func (u *User) checkObject(s *session) ([]result, error) {
	pass := s.pass
	if u.readsFile {
		source := pass.Locate("").File
		s.extra = conftestFile(path.Base(source.Name), filepath.Dir(cmp.Or(source.Path, s.files.Resolve("-"))))
	}
	entries := u.entries
	if unknown := pass.UnknownPaths(); len(unknown) > 0 {
		entries = slices.DeleteFunc(slices.Clone(entries), func(e *entry) bool {
			touches := u.reads()[e].touches(unknown)
			if touches {
				skip(pass, e.rule.ID)
			}
			return touches
		})
	}
	return u.evaluate(s, entries, s.termOf(pass.Entry, pass.Root))
}

// checkCombined reports only what holds both with and without the objects that have unknown fields.
func (u *User) checkCombined(s *session, passes []*rules.Pass) ([]result, error) {
	s.extra = conftestFile("Combined", s.files.WorkingFolder())
	results, err := u.evaluate(s, u.entries, combine(s, passes))
	var known []*rules.Pass
	for _, pass := range passes {
		if len(pass.UnknownPaths()) == 0 {
			known = append(known, pass)
		} else {
			skip(pass, "the combined policies")
		}
	}
	if err != nil || len(results) == 0 || len(known) == len(passes) {
		return results, err
	}
	second, err := u.evaluate(s, u.entries, combine(s, known))
	return common(results, second), err
}

func (u *User) evaluate(s *session, entries []*entry, input *ast.Term) ([]result, error) {
	results, err := withinLimits(s.pass.Context(), u.options.Timeout, func(ctx context.Context) ([]result, error) {
		return u.program.evaluate(ctx, s, entries, input)
	})
	if isLimit(err) {
		err = fmt.Errorf("%s: the rule %w", place(cmp.Or(s.running.Load(), u.entries[0].location)), err)
		s.pass.Abort(s.nameInput(err))
	}
	if err != nil {
		return nil, err
	}
	return slices.DeleteFunc(results, func(r result) bool {
		doubtful := s.lookedUpUnknown && u.reads()[r.entry].others
		if doubtful {
			skip(s.pass, r.entry.rule.ID)
		}
		return doubtful
	}), nil
}

func skip(pass *rules.Pass, what string) {
	pass.Skip(manifest.Placeholder, "is not judged by "+what+", for a field that an unapplied patch may change")
}

var conftestData = ast.DefaultRootRef.Append(ast.StringTerm("conftest"))

func conftestFile(name, folder string) *lazyData {
	file := ast.ObjectTerm(ast.Item(ast.StringTerm("name"), ast.StringTerm(name)), ast.Item(ast.StringTerm("dir"), ast.StringTerm(folder)))
	return &lazyData{ref: conftestData, value: func() (ast.Value, error) { return ast.NewObject(ast.Item(ast.StringTerm("file"), file)), nil }}
}

func combine(s *session, passes []*rules.Pass) *ast.Term {
	items := make([]*ast.Term, len(passes))
	for i, pass := range passes {
		name := pass.File().Name
		if scope := pass.Outermost().Scope; scope != nil && scope.Kind != manifest.StreamScope {
			name = pass.Locate("").File.Name
		}
		items[i] = ast.ObjectTerm(ast.Item(ast.InternedTerm("path"), ast.StringTerm(name)), ast.Item(ast.InternedTerm("contents"), s.termOf(pass.Entry, pass.Root)))
	}
	slices.SortStableFunc(items, func(a, b *ast.Term) int { return strings.Compare(textOf(get(a, "path")), textOf(get(b, "path"))) })
	return ast.ArrayTerm(items...)
}

package rego

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"

	"github.com/open-policy-agent/opa/v1/ast"
	"github.com/open-policy-agent/opa/v1/topdown"

	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/rules"
)

// report turns what the rules yielded into findings.
func (p *program) report(s *session, entries []*entry, result topdown.QueryResult) error {
	for _, entry := range entries {
		for _, value := range itemsOf(result[entry.variable]) {
			if _, isArray := value.Value.(*ast.Array); !isArray {
				if _, isSet := value.Value.(ast.Set); !isSet {
					return fmt.Errorf("%s: the rule is %s and not a set, so it can never report", place(entry.location), ast.ValueName(value.Value))
				}
			}
			for _, item := range itemsOf(value) {
				if err := p.reportItem(s, entry, item, p.muted(entry, result)); err != nil {
					return fmt.Errorf("%s: %w", place(entry.location), err)
				}
			}
		}
	}
	return nil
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

func (p *program) muted(entry *entry, result topdown.QueryResult) bool {
	if exception := p.exceptions[entry.namespace]; exception != nil {
		for _, all := range itemsOf(result[exception.variable]) {
			for _, suffixes := range itemsOf(all) {
				if slices.ContainsFunc(itemsOf(suffixes), ast.StringTerm(entry.suffix).Equal) {
					return true
				}
			}
		}
	}
	return false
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

func (p *program) reportItem(s *session, entry *entry, item *ast.Term, muted bool) error {
	message := cmp.Or(textOf(item), textOf(get(item, "msg")))
	if message == "" {
		return fmt.Errorf("the rule yielded %s with no message; %s", ast.ValueName(item.Value), reportShape)
	}
	var finding *rules.Finding
	about := s.entryOf(get(item, "object"))
	switch {
	case about != nil || !s.combined:
		finding = s.pass.ReportOn(cmp.Or(about, s.pass.Entry), entry.rule, pathOf(get(item, "field")), message)
	default:
		file := &manifest.File{Name: filepath.ToSlash(entry.location.File), Path: manifest.Resolve(entry.location.File), Requested: true}
		finding = s.pass.ReportAt(entry.rule, manifest.LineOf(file, entry.location.Row), message)
	}
	finding.Muted = muted
	if line, _ := intOf(get(get(item, "_loc"), "line")); line > 0 && finding.File != nil {
		finding.Location = manifest.LineOf(fileCalled(textOf(get(get(item, "_loc"), "file")), finding.File), int(line))
	}
	finding.Help = cmp.Or(textOf(get(item, "help")), finding.Help)
	for _, related := range itemsOf(get(item, "related")) {
		if other := s.entryOf(get(related, "object")); other != nil {
			finding.AddRelated(other, pathOf(get(related, "field")), "%s", textOf(get(related, "msg")))
		}
	}
	if p.builtIn {
		finding.ReplaceValue(textOf(get(item, "fix"))).ReplaceKey(textOf(get(item, "rename")))
	}
	return nil
}

// fileCalled returns the file that a result's _loc names; it is never opened.
func fileCalled(name string, current *manifest.File) *manifest.File {
	if name == "" || name == current.Name || name == filepath.Base(current.Path) {
		return current
	}
	return &manifest.File{Name: filepath.ToSlash(filepath.Clean(name)), Path: manifest.Resolve(name), Requested: true}
}

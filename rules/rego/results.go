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

// result is one thing that a rule yielded.
type result struct {
	entry *entry
	item  *ast.Term
	muted bool
}

func (r result) message() string { return cmp.Or(textOf(r.item), textOf(get(r.item, "msg"))) }

func (p *program) resultsOf(entries []*entry, bindings topdown.QueryResult) (results []result, err error) {
	for _, entry := range entries {
		for _, value := range itemsOf(bindings[entry.variable]) {
			switch value.Value.(type) {
			case *ast.Array, ast.Set:
			default:
				return nil, fmt.Errorf("%s: the rule is %s and not a set, so it can never report", place(entry.location), ast.ValueName(value.Value))
			}
			for _, item := range itemsOf(value) {
				r := result{entry: entry, item: item, muted: p.muted(entry, bindings)}
				if r.message() == "" {
					return nil, fmt.Errorf("%s: the rule yielded %s with no message; %s", place(entry.location), ast.ValueName(item.Value), reportShape)
				}
				results = append(results, r)
			}
		}
	}
	return results, nil
}

func (p *program) muted(entry *entry, bindings topdown.QueryResult) bool {
	if exception := p.exceptions[entry.namespace]; exception != nil {
		for _, all := range itemsOf(bindings[exception.variable]) {
			for _, suffixes := range itemsOf(all) {
				if slices.ContainsFunc(itemsOf(suffixes), ast.StringTerm(entry.suffix).Equal) {
					return true
				}
			}
		}
	}
	return false
}

// report turns the outcome of an evaluation into findings, or an error that names the input.
func (s *session) report(results []result, err error) error {
	if err != nil {
		return s.nameInput(err)
	}
	for _, r := range results {
		finding := s.newFinding(r)
		finding.Muted = r.muted
		finding.Help = cmp.Or(s.secrets.hide(textOf(get(r.item, "help"))), finding.Help)
		for _, related := range itemsOf(get(r.item, "related")) {
			if other := s.locatable(get(related, "object")); other != nil {
				finding.AddRelated(other, pathOf(get(related, "field")), "%s", s.secrets.hide(textOf(get(related, "msg"))))
			}
		}
		if s.builtIn {
			finding.ReplaceValue(textOf(get(r.item, "fix"))).ReplaceKey(textOf(get(r.item, "rename")))
		} else {
			s.relocate(finding, get(r.item, "_loc"))
		}
	}
	return nil
}

func (s *session) nameInput(err error) error {
	if s.combined {
		return err
	}
	return fmt.Errorf("%s: %s: %w", s.pass.File().Name, s.pass.Label(), err)
}

func (s *session) newFinding(r result) *rules.Finding {
	message := s.secrets.hide(r.message())
	about := s.locatable(get(r.item, "object"))
	if about == nil && s.combined {
		return s.pass.ReportAt(r.entry.rule, manifest.LineOf(s.fileCalled(r.entry.location.File), r.entry.location.Row), message)
	}
	return s.pass.ReportOn(cmp.Or(about, s.pass.Entry), r.entry.rule, pathOf(get(r.item, "field")), message)
}

// relocate moves a finding to where conftest's _loc says.
func (s *session) relocate(finding *rules.Finding, location *ast.Term) {
	line, _ := intOf(get(location, "line"))
	file := finding.File
	if line <= 0 || file == nil {
		return
	}
	if name := textOf(get(location, "file")); name != "" && name != file.Name && name != filepath.Base(file.Path) {
		file = s.fileCalled(name)
	}
	finding.Location = manifest.LineOf(file, int(line))
}

// fileCalled returns a file to report on; it is never opened.
func (s *session) fileCalled(name string) *manifest.File {
	return &manifest.File{Name: filepath.ToSlash(filepath.Clean(name)), Path: s.files.Resolve(name), Requested: true}
}

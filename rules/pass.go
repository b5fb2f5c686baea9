package rules

import (
	"fmt"

	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/rules/fields"
)

// Pass is one object on its way through the rules.
type Pass struct {
	*Entry
	// Root is the object's content. After reading, only kinds that keep it have it.
	Root manifest.Value

	*outcome
	run *run
	// rule is the one that is running.
	rule *Rule
	// modelOnly skips the checks, for an object that nobody asked about.
	modelOnly bool
	// refusedLater explains, for something that only a controller submits, who refuses it.
	refusedLater string
}

// outcome is what the passes over one object found.
type outcome struct {
	findings []*Finding
	skips    []manifest.Skip
	// refused are the fields already found invalid; nothing more is said about them.
	refused map[manifest.Path]bool
	carried []*Pass
}

// Kubernetes returns the version that the manifests are meant for.
func (p *Pass) Kubernetes() fields.Version { return p.run.engine.Kubernetes }

// Report records a finding of the running rule on a field of this object.
func (p *Pass) Report(at manifest.Path, format string, args ...any) *Finding {
	return p.ReportAs(p.rule, at, fmt.Sprintf(format, args...))
}

// ReportAs records a finding of any rule on a field of this object.
func (p *Pass) ReportAs(rule *Rule, at manifest.Path, message string) *Finding {
	if p.refused[at] && rule.Effect != "" {
		return &Finding{}
	}
	finding := p.ReportAt(rule, p.Locate(at), message)
	finding.Field, finding.Object = at, p.Object
	if scope := p.Outermost().Scope; scope != nil && scope.Kind != manifest.StreamScope {
		finding.Scopes = []*manifest.Scope{scope}
	}
	if rule.Effect == Rejected {
		if p.refused == nil {
			p.refused = map[manifest.Path]bool{}
		}
		p.refused[at] = true
		if later := p.whoRefuses(); later != "" {
			finding.Effect, finding.Message = Stalls, message+"; "+later
		}
	}
	return finding
}

func (p *Pass) whoRefuses() string {
	if p.refusedLater == "" && p.Parent != nil {
		return fmt.Sprintf("the %s is accepted, but each cluster refuses this %s", p.Outermost().Kind, p.Kind)
	}
	return p.refusedLater
}

// ReportOn records a finding on a field of any object.
func (p *Pass) ReportOn(entry *Entry, rule *Rule, at manifest.Path, message string) *Finding {
	if entry == p.Entry {
		return p.ReportAs(rule, at, message)
	}
	other := p.From(entry)
	finding := other.ReportAs(rule, at, message)
	finding.involve(p.Entry)
	p.findings = append(p.findings, other.findings...)
	return finding
}

// Engine returns the engine that the pass belongs to.
func (p *Pass) Engine() *Engine { return p.run.engine }

// ReportAt records a finding at a place outside the object.
func (p *Pass) ReportAt(rule *Rule, at manifest.Location, message string) *Finding {
	finding := NewFinding(rule, at, message)
	finding.named = finding.named || p.Requested()
	p.findings = append(p.findings, finding)
	return finding
}

// CheckTemplate checks a template from which a controller makes an object. The template is
// admitted whatever it holds, so what would be a rejection is a stall, and the explanation is added to it.
func (p *Pass) CheckTemplate(explanation string, check func(*Pass)) {
	before := p.refusedLater
	p.refusedLater = explanation
	check(p)
	p.refusedLater = before
}

// ReadEmbedded reads the objects in a list that this one delivers to other clusters. They are a scope of their own.
func (p *Pass) ReadEmbedded(list manifest.Value) {
	scope := &manifest.Scope{Kind: manifest.EmbeddedScope}
	for _, item := range list.Items() {
		if object, content := p.Embed(item, scope); object != nil {
			p.carried = append(p.carried, p.run.newPass(object, content))
		}
	}
}

// CheckFields compares a part of the object with a table.
func (p *Pass) CheckFields(value manifest.Value, table *fields.Field) {
	checker := fields.Checker{Version: p.Kubernetes(), Violation: p.ReportViolation, Visit: p.checkSpelling}
	if p.refusedLater != "" {
		checker.Visit = func(manifest.Value) {} // the carrier's own table has visited them
	}
	if !p.modelOnly {
		checker.Check(value, table)
	}
}

// ReportViolation records a departure from a table.
func (p *Pass) ReportViolation(fault fields.Violation) {
	finding := p.ReportAs(violationRules[fault.ViolationKind], fault.At.Path(), fault.Message)
	if fault.Help != "" {
		finding.Help = fault.Help
	}
	if fault.NewValue == fields.QuoteAsWritten && !finding.Value.Empty() {
		fault.NewValue = `"` + string(finding.File.Text[finding.Value.Start:finding.Value.End]) + `"`
	}
	finding.ReplaceValue(fault.NewValue).ReplaceKey(fault.NewKey)
	if fault.ViolationKind == fields.Unknown {
		// The stray key was meant to set something, so defaults can no longer be trusted.
		p.Fragment = true
		p.Root = p.Rooted(p.Root)
	}
}

func (p *Pass) checkSpelling(field manifest.Value) {
	if field.Placeholder() {
		p.skips = append(p.skips, manifest.Skip{File: p.File().Name, Reason: manifest.Placeholder, Detail: p.Label() + " " + string(field.Path())})
		return
	}
	spelling := p.Spelling(field)
	if spelling.Octal != "" {
		p.ReportAs(octalCount, field.Path(), fmt.Sprintf("%s is written %s, which YAML reads as the octal number %s", field.Key(), spelling.Octal, field))
	}
	if earlier := spelling.Shadowed; earlier != nil {
		finding := p.ReportAs(duplicateKey, field.Path(), field.Key()+" is written twice, and only the last one counts")
		if earlier.File != nil {
			finding.Related = append(finding.Related, Related{*earlier, "this " + field.Key() + " is dropped"})
		}
	}
}

// Rule returns the rule that is running.
func (p *Pass) Rule() *Rule { return p.rule }

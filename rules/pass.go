package rules

import (
	"context"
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
	// refusedLater explains, for something that only a controller submits, who refuses it.
	refusedLater string
}

// outcome is what the passes over one object found.
type outcome struct {
	findings []*Finding
	skips    []manifest.Skip
	// refused are the fields that this pass found invalid; nothing more is said about them.
	refused map[manifest.Path]bool
	// discards is true where nobody wants the findings, so that they need not be located.
	discards bool
	embedded []*Pass
}

// Context returns the context of the run.
func (p *Pass) Context() context.Context { return p.run.ctx }

// Abort ends the run at once, with err as its error.
func (p *Pass) Abort(err error) { p.run.cancel(err) }

// Skip records that some part of the object was not checked.
func (p *Pass) Skip(reason manifest.SkipReason, detail string) {
	p.skips = append(p.skips, manifest.Skip{File: p.File().Name, Reason: reason, Detail: p.Label() + " " + detail})
}

// Kubernetes returns the version that the manifests are meant for.
func (p *Pass) Kubernetes() fields.Version { return p.run.engine.Kubernetes }

// Cluster returns that version with its feature gates.
func (p *Pass) Cluster() fields.Cluster {
	return fields.Cluster{Version: p.Kubernetes(), Gates: p.run.engine.gates}
}

// Report records a finding of the running rule on a field of this object.
func (p *Pass) Report(at manifest.Path, format string, args ...any) *Finding {
	return p.ReportAs(p.rule, at, fmt.Sprintf(format, args...))
}

// ReportAs records a finding of any rule on a field of this object.
func (p *Pass) ReportAs(rule *Rule, at manifest.Path, message string) *Finding {
	if rule.Effect != "" && (p.refused[at] || p.invalid[at]) {
		return &Finding{}
	}
	if rule.Effect == Rejected {
		if p.refused == nil {
			p.refused = map[manifest.Path]bool{}
		}
		p.refused[at] = true
	}
	if p.discards {
		return &Finding{}
	}
	finding := p.ReportAt(rule, p.Locate(at), message)
	finding.Field = at
	finding.Object = p.Object
	if scope := p.Outermost().Scope; scope != nil && scope.Kind != manifest.StreamScope {
		finding.Scopes = []*manifest.Scope{scope}
	}
	if later := p.whoRefuses(); rule.Effect == Rejected && later != "" {
		finding.Effect = Stalls
		finding.Message = message + "; " + later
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
	finding.requested = finding.requested || p.Requested()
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

// CheckFields compares a part of the object with a table.
func (p *Pass) CheckFields(value manifest.Value, table *fields.Field) {
	checker := fields.Checker{Cluster: p.Cluster(), Violation: p.ReportViolation, Visit: p.checkSpelling}
	if p.refusedLater != "" {
		checker.Visit = func(manifest.Value) {} // the table of the template's holder has visited them
	}
	checker.Check(value, table)
}

// ReportViolation records a departure from a table.
func (p *Pass) ReportViolation(violation fields.Violation) {
	finding := p.ReportAs(violationRules[violation.ViolationKind], violation.At.Path(), violation.Message)
	if violation.ViolationKind == fields.Unknown {
		finding.moveToKey()
	}
	if violation.Help != "" {
		finding.Help = violation.Help
	}
	if violation.NewValue == fields.QuoteAsWritten && !finding.Value.Empty() {
		violation.NewValue = `"` + string(finding.File.Text[finding.Value.Start:finding.Value.End]) + `"`
	}
	finding.ReplaceValue(violation.NewValue).ReplaceKey(violation.NewKey)
	if violation.ViolationKind == fields.Unknown {
		// The stray key was meant to set something, so defaults can no longer be trusted.
		p.Fragment = true
		p.Root = p.Rooted(p.Root)
	}
}

func (p *Pass) checkSpelling(field manifest.Value) {
	if field.Placeholder() {
		p.Skip(manifest.Placeholder, string(field.Path()))
		return
	}
	spelling := p.Spelling(field)
	if spelling.Octal != "" {
		p.ReportAs(octalCount, field.Path(), fmt.Sprintf("%s is written %s, which YAML reads as the octal number %s", field.Key(), spelling.Octal, field))
	}
	if earlier := spelling.Shadowed; earlier != nil {
		finding := p.ReportAs(duplicateKey, field.Path(), field.Key()+" is written twice, and only the last one counts").moveToKey()
		if earlier.File != nil {
			finding.Related = append(finding.Related, Related{Location: *earlier, Message: "this " + field.Key() + " is dropped"})
		}
	}
}

// Rule returns the rule that is running.
func (p *Pass) Rule() *Rule { return p.rule }

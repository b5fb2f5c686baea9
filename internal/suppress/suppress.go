// Package suppress applies what users say about findings: severities, and ignores in comments, annotations and config.
package suppress

import (
	"cmp"
	"maps"
	"slices"

	"github.com/replicalint/replicalint/internal/config"
	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/rules"
)

// Filter holds a run's settings.
type Filter struct {
	engine   *rules.Engine
	config   *config.Config
	excluded manifest.Patterns
	// layers are severities by rule id, the last that matches winning.
	layers []layer
}

type layer struct {
	// paths is nil for every file.
	paths      manifest.Patterns
	severities map[string]rules.Severity
}

// New checks every rule id in the configuration and the flags. Findings in excluded files are dropped.
func New(engine *rules.Engine, c *config.Config, excluded manifest.Patterns, enable, disable []string) (*Filter, error) {
	f := &Filter{engine: engine, config: c, excluded: excluded}
	for i, override := range append([]config.Override{{Rules: c.Rules}}, c.Overrides...) {
		l := layer{severities: map[string]rules.Severity{}}
		if i > 0 {
			l.paths = append(manifest.Patterns{}, manifest.NewPatterns(c.Folder(), override.Paths)...)
		}
		for _, id := range slices.Sorted(maps.Keys(override.Rules)) {
			_, unknown := engine.Rule(id)
			severity, err := rules.ParseSeverity(override.Rules[id].Value)
			if err = cmp.Or(unknown, err); err != nil {
				return nil, c.Errorf(override.Rules[id].Line, "%w", err)
			}
			if severity != rules.Off || !slices.Contains(enable, id) {
				l.severities[id] = severity
			}
		}
		f.layers = append(f.layers, l)
	}
	for _, ignore := range c.Ignore {
		if _, err := engine.Rule(ignore.Rule.Value); err != nil {
			return nil, c.Errorf(ignore.Rule.Line, "%w", err)
		}
	}
	flags := layer{severities: map[string]rules.Severity{}}
	for _, id := range slices.Concat(enable, disable) {
		if _, err := engine.Rule(id); err != nil {
			return nil, err
		}
		if slices.Contains(disable, id) {
			flags.severities[id] = rules.Off
		}
	}
	f.layers = append(f.layers, flags)
	return f, nil
}

func (f *Filter) severityOf(rule *rules.Rule, file *manifest.File) rules.Severity {
	for _, l := range slices.Backward(f.layers) {
		if severity, set := l.severities[rule.ID]; set && (l.paths == nil || l.paths.Match(file.Path, false)) {
			return severity
		}
	}
	return rule.Severity
}

// Apply returns the findings that stand, with those about the suppressions themselves, and how many were suppressed.
func (f *Filter) Apply(result *rules.Result) (kept []*rules.Finding, suppressed int) {
	directives := newDirectives(f.config)
	var hidden []*rules.Finding
	for _, finding := range result.Findings {
		// A rule that is off still marks its suppressions as used: they are needed once it is on again.
		covered := directives.cover(finding) || finding.Muted
		finding.Severity = f.severityOf(finding.Rule, finding.File)
		switch {
		case finding.Severity == rules.Off:
		case covered || (!finding.File.Requested && f.excluded.Match(finding.File.Path, false)):
			hidden = append(hidden, finding)
		default:
			kept = append(kept, finding)
		}
	}
	return append(kept, f.Rate(f.audit(directives.all(result)))...), len(rules.Merge(hidden))
}

// Rate gives findings that no rule of the engine made their configured severities, and drops those that are off.
func (f *Filter) Rate(findings []*rules.Finding) []*rules.Finding {
	return slices.DeleteFunc(findings, func(finding *rules.Finding) bool {
		finding.Severity = f.severityOf(finding.Rule, finding.File)
		return finding.Severity == rules.Off
	})
}

func (f *Filter) audit(all []*directive) (findings []*rules.Finding) {
	verdicts := map[string]error{}
	for _, d := range all {
		if len(d.ids) == 0 {
			findings = append(findings, rules.NewFinding(rules.SuppressionUnknownRule, d.at, "the suppression names no rule"))
		}
		for _, id := range d.ids {
			err, asked := verdicts[id]
			if !asked && !d.used[id] {
				_, err = f.engine.Rule(id)
				verdicts[id] = err
			}
			if err != nil {
				findings = append(findings, rules.NewFinding(rules.SuppressionUnknownRule, d.at, "the suppression names an "+err.Error()))
			} else if !d.used[id] {
				findings = append(findings, rules.NewFinding(rules.SuppressionUnused, d.at, "nothing here is reported as "+id))
			}
		}
	}
	return findings
}

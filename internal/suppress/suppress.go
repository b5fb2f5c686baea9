// Package suppress applies what users say about findings: severities, and ignores in comments, annotations and config.
package suppress

import (
	"cmp"
	"maps"
	"slices"

	"github.com/replicalint/replicalint/internal/config"
	"github.com/replicalint/replicalint/loader/files"
	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/rules"
)

// Filter holds a run's settings.
type Filter struct {
	engine   *rules.Engine
	config   *config.Config
	excluded files.Patterns
	// layers are severities by rule id, the last that matches winning.
	layers []layer
	// verdicts holds what the engine said of each rule id, since a suggestion is dear.
	verdicts map[string]verdict
}

type verdict struct {
	rule *rules.Rule
	err  error
}

type layer struct {
	// paths is nil for every file.
	paths      files.Patterns
	severities map[string]rules.Severity
}

// New checks every rule id in the configuration and the flags. Findings in excluded files are dropped.
func New(engine *rules.Engine, c *config.Config, excluded files.Patterns, enable, disable []string) (*Filter, error) {
	f := &Filter{engine: engine, config: c, excluded: excluded, verdicts: map[string]verdict{}}
	if err := f.addLayer(nil, c.Rules, enable); err != nil {
		return nil, err
	}
	for _, override := range c.Overrides {
		paths := append(files.Patterns{}, files.NewPatterns(c.Folder(), override.Paths)...)
		if err := f.addLayer(paths, override.Rules, enable); err != nil {
			return nil, err
		}
	}
	for _, ignore := range c.Ignore {
		if err := f.lookUp(ignore.Rule.Value).err; err != nil {
			return nil, c.Errorf(ignore.Rule.Line, "%w", err)
		}
	}
	for _, id := range slices.Concat(enable, disable) {
		if err := f.lookUp(id).err; err != nil {
			return nil, err
		}
	}
	disabled := layer{severities: map[string]rules.Severity{}}
	for _, id := range disable {
		disabled.severities[id] = rules.Off
	}
	f.layers = append(f.layers, disabled)
	return f, nil
}

func (f *Filter) addLayer(paths files.Patterns, written config.Severities, enable []string) error {
	l := layer{paths: paths, severities: map[string]rules.Severity{}}
	for _, id := range slices.Sorted(maps.Keys(written)) {
		severity, err := rules.ParseSeverity(written[id].Value)
		if err = cmp.Or(f.lookUp(id).err, err); err != nil {
			return f.config.Errorf(written[id].Line, "%w", err)
		}
		if severity != rules.Off || !slices.Contains(enable, id) {
			l.severities[id] = severity
		}
	}
	f.layers = append(f.layers, l)
	return nil
}

func (f *Filter) lookUp(id string) verdict {
	if _, asked := f.verdicts[id]; !asked {
		rule, err := f.engine.Rule(id)
		f.verdicts[id] = verdict{rule: rule, err: err}
	}
	return f.verdicts[id]
}

// Applies reports whether a run could have made a rule's findings. One with no base cannot make a change rule's.
func (f *Filter) Applies(id string, result *rules.Result) bool {
	rule := f.lookUp(id).rule
	return rule == nil || !rule.NeedsBase || result.Base != nil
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
	return append(kept, f.Rate(f.audit(directives.all(result), result))...), len(rules.Merge(hidden))
}

// Rate gives findings that no rule of the engine made their configured severities, and drops those that are off.
func (f *Filter) Rate(findings []*rules.Finding) []*rules.Finding {
	return slices.DeleteFunc(findings, func(finding *rules.Finding) bool {
		finding.Severity = f.severityOf(finding.Rule, finding.File)
		return finding.Severity == rules.Off
	})
}

func (f *Filter) audit(all []*directive, result *rules.Result) (findings []*rules.Finding) {
	for _, d := range all {
		if len(d.ids) == 0 {
			findings = append(findings, rules.NewFinding(rules.SuppressionUnknownRule, d.at, "the suppression names no rule"))
		}
		for _, id := range d.ids {
			if d.used[id] || !f.Applies(id, result) {
				continue
			}
			if err := f.lookUp(id).err; err != nil {
				findings = append(findings, rules.NewFinding(rules.SuppressionUnknownRule, d.at, "the suppression names an "+err.Error()))
			} else {
				findings = append(findings, rules.NewFinding(rules.SuppressionUnused, d.at, "nothing here is reported as "+id))
			}
		}
	}
	return findings
}

// Package rules is the engine: it runs Go checks and Rego policies over the
// loader's objects as one kind of rule. Each system's rules are a package below it.
package rules

import (
	"fmt"
	"slices"
)

// Effect is what the cluster does with a mistake. Advice and users' own policies have none.
type Effect string

// The effects.
const (
	Rejected Effect = "rejected"
	Stalls   Effect = "stalls"
	Ignored  Effect = "ignored"
	Risky    Effect = "risky"
)

// Severity orders findings. The zero value stands for the default of the rule's effect.
type Severity int

// The severities. Off is for configuration; no finding has it.
const (
	Off Severity = iota + 1
	Info
	Warning
	Error
)

var severityNames = []string{Off: "off", Info: "info", Warning: "warning", Error: "error"}

func (s Severity) String() string { return severityNames[s] }

// MarshalText writes the severity's name.
func (s Severity) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// ParseSeverity reads a severity's name.
func ParseSeverity(name string) (Severity, error) {
	if i := slices.Index(severityNames, name); i > 0 {
		return Severity(i), nil
	}
	return 0, fmt.Errorf("%q is no severity; use error, warning, info or off", name)
}

// Rule is what a reader is told about one mistake, whether Go or Rego finds it.
type Rule struct {
	ID       string   `json:"id"`
	System   string   `json:"system"`
	Effect   Effect   `json:"effect"`
	Severity Severity `json:"severity"`
	// Summary is one line; Why says what the cluster does; Help says what to write instead.
	Summary string `json:"summary"`
	Why     string `json:"why"`
	Help    string `json:"help"`
	// Source is the upstream code or specification that the rule rests on.
	Source string `json:"source"`
	// NeedsBase marks a rule that reports only when there is a base. Checks of a Change set it themselves.
	NeedsBase bool `json:"-"`
}

// Catalog is the rules of one system.
type Catalog struct {
	// Name is the system's folder among the fixtures and policies.
	Name  string
	Title string
	// Upstream is the version that the rules follow.
	Upstream string
	Rules    []*Rule
}

// Add enters a rule that something other than a Checks reports.
func (c *Catalog) Add(rule Rule) *Rule {
	rule.System = c.Name
	if rule.Severity == 0 {
		switch rule.Effect {
		case Rejected, Stalls:
			rule.Severity = Error
		case Ignored, Risky:
			rule.Severity = Warning
		default:
			rule.Severity = Info
		}
	}
	c.Rules = append(c.Rules, &rule)
	return &rule
}

// Checks are the Go rules that look at one kind of thing: a Job's spec, a budget, a node group.
// Whichever kind holds such a thing runs them all, so a Job template anywhere gets every Job rule.
type Checks[T any] struct {
	catalog *Catalog
	rules   []*Rule
	checks  []func(*Pass, T)
}

// NewChecks starts an empty set.
func NewChecks[T any](catalog *Catalog) *Checks[T] { return &Checks[T]{catalog: catalog} }

// Add enters a rule with the function that finds its mistake.
func (c *Checks[T]) Add(rule Rule, check func(*Pass, T)) *Rule {
	_, isChange := any(*new(T)).(interface{ isChange() })
	rule.NeedsBase = rule.NeedsBase || isChange
	added := c.catalog.Add(rule)
	c.rules = append(c.rules, added)
	c.checks = append(c.checks, check)
	return added
}

// Run applies every rule to one subject.
func (c *Checks[T]) Run(pass *Pass, subject T) {
	for i, check := range c.checks {
		pass.rule = c.rules[i]
		check(pass, subject)
	}
	pass.rule = nil
}

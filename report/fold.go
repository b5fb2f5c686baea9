package report

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/rules"
)

// fold is findings that the text format shows as one.
type fold []*rules.Finding

// foldBy groups findings by a key, in the order of each group's first.
func foldBy[K comparable](findings []*rules.Finding, keyOf func(*rules.Finding) K) (folds []fold) {
	index := map[K]int{}
	for _, finding := range findings {
		key := keyOf(finding)
		if _, seen := index[key]; !seen {
			index[key] = len(folds)
			folds = append(folds, nil)
		}
		folds[index[key]] = append(folds[index[key]], finding)
	}
	return folds
}

// lineKey is what the findings of several objects share when one line is at fault.
type lineKey struct {
	file, rule, message string
	line, column        int
}

func lineKeyOf(f *rules.Finding) lineKey {
	return lineKey{file: f.File.Name, rule: f.Rule.ID, message: bareMessage(f), line: f.Line, column: f.Column}
}

// cause is what the units share that are not rendered for one reason.
type cause struct {
	text     string
	severity rules.Severity
}

func causeOf(f *rules.Finding) cause {
	return cause{text: cmp.Or(f.Cause, bareMessage(f)), severity: f.Severity}
}

func isNotRendered(f *rules.Finding) bool { return f.Rule.ID == string(manifest.NotRenderedProblem) }

// bareMessage returns a message without the units that rules.Merge adds.
func bareMessage(f *rules.Finding) string {
	return strings.TrimSuffix(f.Message, rules.DescribeScopes(f.Scopes))
}

func (findings fold) scopes() (scopes []*manifest.Scope) {
	seen := map[*manifest.Scope]bool{}
	for _, finding := range findings {
		for _, scope := range finding.Scopes {
			if !seen[scope] {
				scopes = append(scopes, scope)
			}
			seen[scope] = true
		}
	}
	slices.SortStableFunc(scopes, func(a, b *manifest.Scope) int { return strings.Compare(a.Name, b.Name) })
	return scopes
}

// message returns what the findings say, with their number and all their units.
func (findings fold) message() string {
	if len(findings) == 1 {
		return findings[0].Message
	}
	number := plural(len(findings), "object")
	if units, found := strings.CutPrefix(rules.DescribeScopes(findings.scopes()), " ("); found {
		return bareMessage(findings[0]) + " (" + number + " " + units
	}
	return bareMessage(findings[0]) + " (" + number + ")"
}

func (findings fold) objects() string {
	names := make([]string, len(findings))
	for i, finding := range findings {
		id := finding.ID()
		names[i] = id.Kind + " " + qualified(id.Namespace, id.Name)
	}
	return someOf(names, 5)
}

// causeLine says in one line which units are not rendered, why, and what to do.
func (findings fold) causeLine() string {
	first, why := findings[0], causeOf(findings[0]).text
	if len(findings) == 1 {
		why = bareMessage(first)
	}
	var names []string
	for _, scope := range findings.scopes() {
		names = append(names, cmp.Or(scope.Label, scope.Name))
	}
	line := "not rendered"
	switch {
	case len(names) == 1:
		line += " in " + names[0]
	case len(names) > 1:
		line += fmt.Sprintf(" in %d units (%s)", len(names), someOf(slices.Compact(slices.Sorted(slices.Values(names))), 2))
	}
	line += ": " + why
	if first.Help != "" {
		line += "; " + first.Help
	}
	return line
}

func someOf(names []string, most int) string {
	if len(names) <= most {
		return strings.Join(names, ", ")
	}
	return fmt.Sprintf("%s and %d more", strings.Join(names[:most], ", "), len(names)-most)
}

func qualified(namespace, name string) string {
	name = cmp.Or(name, "(unnamed)")
	if namespace == "" {
		return name
	}
	return namespace + "/" + name
}

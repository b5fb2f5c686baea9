package rules

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/replicalint/replicalint/loader/manifest"
)

func compareLocations(a, b *manifest.Location) int {
	return cmp.Or(strings.Compare(a.File.Name, b.File.Name), cmp.Compare(a.Line, b.Line), cmp.Compare(a.Column, b.Column))
}

func comparePlaces(a, b *Finding) int {
	return cmp.Or(compareLocations(&a.Location, &b.Location), strings.Compare(a.Rule.ID, b.Rule.ID), strings.Compare(a.Message, b.Message))
}

func compareScopes(a, b *manifest.Scope) int { return strings.Compare(a.Name, b.Name) }

// Sort orders findings by file, line, column and rule. All else breaks ties, since they come in no fixed order.
func Sort(findings []*Finding) {
	slices.SortFunc(findings, func(a, b *Finding) int {
		order := comparePlaces(a, b)
		if order == 0 && a.Object != nil && b.Object != nil {
			order = manifest.Compare(a.Object, b.Object)
		}
		if order != 0 {
			return order
		}
		return cmp.Or(slices.CompareFunc(a.Scopes, b.Scopes, compareScopes), cmp.Compare(a.Field, b.Field), strings.Compare(a.Help, b.Help), slices.CompareFunc(a.Related, b.Related, func(a, b Related) int {
			return cmp.Or(compareLocations(&a.Location, &b.Location), strings.Compare(a.Message, b.Message))
		}))
	})
}

// Merge sorts findings and makes one of those that aliases or overlays repeat for one object. It names the overlays in the message.
func Merge(findings []*Finding) []*Finding {
	Sort(findings)
	var merged []*Finding
	var atPlace map[manifest.ID]*Finding
	for i, finding := range findings {
		if i == 0 || comparePlaces(findings[i-1], finding) != 0 {
			atPlace = map[manifest.ID]*Finding{}
		}
		if first := atPlace[finding.ID()]; first != nil {
			first.Scopes = append(first.Scopes, finding.Scopes...)
			continue
		}
		first := *finding
		first.Scopes = slices.Clone(first.Scopes)
		atPlace[finding.ID()] = &first
		merged = append(merged, &first)
	}
	for _, finding := range merged {
		finding.Scopes = slices.Compact(finding.Scopes)
		finding.Message += DescribeScopes(finding.Scopes)
	}
	return merged
}

// DescribeScopes returns what Merge adds to a message for its overlays or charts.
func DescribeScopes(scopes []*manifest.Scope) string {
	if len(scopes) == 0 {
		return ""
	}
	const mostNamed = 5
	named := scopes[:min(len(scopes), mostNamed)]
	// Where all are of one kind, it is said once.
	alike := !slices.ContainsFunc(named, func(scope *manifest.Scope) bool { return scope.Kind != scopes[0].Kind })
	var names []string
	for i, scope := range named {
		switch noun := scopeNouns[scope.Kind]; {
		case noun == "" || (alike && i > 0):
			names = append(names, scope.Name)
		case alike && len(scopes) > 1:
			names = append(names, noun+"s "+scope.Name)
		default:
			names = append(names, noun+" "+scope.Name)
		}
	}
	if len(scopes) > mostNamed {
		names[mostNamed-1] += fmt.Sprintf(" and %d more", len(scopes)-mostNamed)
	}
	return " (in " + strings.Join(names, ", ") + ")"
}

// A deployer's unit has its kind in its name.
var scopeNouns = map[manifest.ScopeKind]string{manifest.KustomizeScope: "overlay", manifest.ChartScope: "chart"}

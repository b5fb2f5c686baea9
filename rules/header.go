package rules

import (
	"fmt"
	"slices"
	"strings"

	"golang.org/x/text/width"

	"github.com/replicalint/replicalint/internal/suggest"
	"github.com/replicalint/replicalint/loader/manifest"
)

// fold removes what typing does to a name: case, full-width letters, and a stray space or full stop.
func fold(name string) string {
	return strings.Trim(strings.ToLower(width.Fold.String(name)), " .\u00a0")
}

// deployerKinds have no rules, but what one deploys goes unchecked if it is misspelt.
var deployerKinds = []manifest.GroupKind{
	{Group: "argoproj.io", Kind: "Application"}, {Group: "argoproj.io", Kind: "ApplicationSet"},
	{Group: "helm.toolkit.fluxcd.io", Kind: "HelmRelease"}, {Group: "kustomize.toolkit.fluxcd.io", Kind: "Kustomization"},
}

// meantHeader returns the spelling of a known kind that an unknown apiVersion and kind are a typo of.
func (e *Engine) meantHeader(id manifest.ID) manifest.ID {
	return e.kindTypos.Get(id, func() manifest.ID {
		folded := manifest.ID{APIVersion: fold(id.APIVersion)}
		group := folded.GroupKind().Group
		for _, kind := range e.kinds {
			if kind.Group != group || !slices.Contains(kind.Versions, folded.Version()) {
				continue
			}
			// Only where no definition can add kinds is a near name certainly no kind of its own.
			near := isBuiltIn(group) && len(suggest.Near(id.Kind, []string{kind.Kind})) > 0
			if near || fold(id.Kind) == fold(kind.Kind) {
				return manifest.ID{APIVersion: folded.APIVersion, Kind: kind.Kind}
			}
		}
		for _, kind := range deployerKinds {
			if kind.Group == group && fold(id.Kind) == fold(kind.Kind) {
				return manifest.ID{APIVersion: id.APIVersion, Kind: kind.Kind}
			}
		}
		return id
	})
}

func (p *Pass) checkHeader() {
	switch meant := p.run.engine.meantHeader(manifest.ID{APIVersion: p.APIVersion, Kind: p.Kind}); {
	case meant.Kind != p.Kind:
		p.ReportAs(misspeltKind, "kind", fmt.Sprintf("there is no kind %q; did you mean %s?", p.Kind, meant.Kind))
	case meant.APIVersion != p.APIVersion:
		p.ReportAs(misspeltKind, "apiVersion", fmt.Sprintf("there is no apiVersion %q; did you mean %s?", p.APIVersion, meant.APIVersion))
	}
}

package kubernetes

import (
	"maps"
	"slices"

	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/rules"
)

var _ = statefulSetChanges.Add(rules.Rule{
	ID: "template-labels-reach-claims", Effect: rules.Risky, Source: "kubernetes-sigs/kustomize api/v0.21.1 api/internal/konfig/builtinpluginconsts/metadatalabels.go",
	Summary: "A label under includeTemplates changes on a StatefulSet with claim templates",
	Why:     "Up to its api v0.21.1, kustomize puts such labels on volumeClaimTemplates too, which are immutable. kubectl, Flux and Argo CD each carry a kustomize of their own. Later releases do so only under includeVolumeClaimTemplates.",
	Help:    "label the pods with a patch, and leave the labels under includeTemplates as they were. " + ToRecreate,
}, func(p *rules.Pass, c SpecChange) {
	claims := c.After.Get("volumeClaimTemplates")
	if claims.Len() == 0 {
		return
	}
	was, is := includedLabels(p.Before()), includedLabels(p)
	for _, key := range slices.Sorted(maps.Keys(merged(was, is))) {
		written := claims.At("[0].metadata.labels").Has(key)
		if was[key] != is[key] && !written && p.Updates(claims.Path()) {
			p.Report(claims.Path(), "the label %s under includeTemplates changes from %q to %q, and kustomize up to api v0.21.1 puts it on these immutable claim templates", key, was[key], is[key])
			return
		}
	}
})

func merged(a, b map[string]string) map[string]string {
	both := maps.Clone(a)
	maps.Copy(both, b)
	return both
}

// includedLabels returns the labels that a workload's pods have from the includeTemplates of its unit's kustomizations.
func includedLabels(p *rules.Pass) map[string]string {
	included, onPods := map[string]string{}, p.Content().At("spec.template.metadata.labels")
	for _, entry := range labelEntries(p.Scope) {
		if entry.Get("includeTemplates").Text() != "true" {
			continue
		}
		for key, value := range entry.Get("pairs").Entries() {
			if text, known := value.Str(); known && onPods.Get(key).Is(text) {
				included[key] = text
			}
		}
	}
	return included
}

// labelEntries returns the items under labels in a unit's kustomizations. The scope may be nil.
func labelEntries(scope *manifest.Scope) (entries []manifest.Value) {
	if scope == nil {
		return nil
	}
	for _, file := range scope.Sources {
		if !manifest.IsKustomizationName(file.Name) {
			continue
		}
		for _, document := range file.Documents() {
			for _, entry := range document.Value().Get("labels").Items() {
				entries = append(entries, entry)
			}
		}
	}
	return entries
}

package kustomize

import (
	"slices"
	"sync"

	"k8s.io/apimachinery/pkg/labels"
	"sigs.k8s.io/kustomize/api/types"
	"sigs.k8s.io/kustomize/kyaml/resid"

	"github.com/replicalint/replicalint/loader/manifest"
)

// target selects objects as a patch's target does. An empty field selects all.
type target struct {
	types.Selector
	// compiled returns nil if an expression is not valid. Few targets are ever asked.
	compiled func() *types.SelectorRegex
}

func newTarget(kind, name, namespace string) *target {
	t := &target{}
	t.Kind, t.Name, t.Namespace = kind, name, namespace
	t.compiled = sync.OnceValue(func() *types.SelectorRegex {
		compiled, _ := types.NewSelectorRegex(&t.Selector) // kustomize reports it
		return compiled
	})
	return t
}

func readTarget(selector manifest.Field) *target {
	t := newTarget(selector.Get("kind").Text(), selector.Get("name").Text(), selector.Get("namespace").Text())
	t.LabelSelector = selector.Get("labelSelector").Text()
	t.AnnotationSelector = selector.Get("annotationSelector").Text()
	return t
}

// Selects reports whether a selector in the form of a patch's target matches an object. One that is absent matches all.
func Selects(selector manifest.Field, object *manifest.Object) bool {
	t := readTarget(selector)
	t.Group = selector.Get("group").Text()
	t.Version = selector.Get("version").Text()
	return t.matchesName(object.Name) && t.matchesNamespace(object.DeployedNamespace()) && t.selectsMetadata(object.Value()) &&
		t.compiled().MatchGvk(resid.Gvk{Group: object.GroupKind().Group, Version: object.Version(), Kind: object.Kind})
}

func (t *target) matchesKind(kind string) bool {
	return t.compiled() != nil && t.compiled().MatchGvk(resid.Gvk{Kind: kind})
}

func (t *target) matchesName(names ...string) bool {
	return t.compiled() != nil && slices.ContainsFunc(names, t.compiled().MatchName)
}

func (t *target) matchesNamespace(namespaces ...string) bool {
	return t.compiled() != nil && slices.ContainsFunc(namespaces, t.compiled().MatchNamespace)
}

func (t *target) selectsMetadata(root manifest.Value) bool {
	return selects(t.LabelSelector, root.Get("metadata", "labels")) && selects(t.AnnotationSelector, root.Get("metadata", "annotations"))
}

func selects(selector string, mapping manifest.Value) bool {
	set := labels.Set{}
	for key, value := range mapping.Entries() {
		set[key] = value.Text()
	}
	parsed, err := labels.Parse(selector)
	return err == nil && parsed.Matches(set)
}

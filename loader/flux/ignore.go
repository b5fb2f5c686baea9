package flux

import (
	"slices"
	"strings"

	"github.com/replicalint/replicalint/loader/kustomize"
	"github.com/replicalint/replicalint/loader/manifest"
)

// ignores reports whether kustomize-controller is told to leave a field of the live object alone.
func (d *declared) ignores(object *manifest.Object, field manifest.Path) bool {
	content := object.Value()
	if marked(content, "ssa", "IfNotPresent") || marked(content, "ssa", "Ignore") || marked(content, "reconcile", "disabled") {
		return true
	}
	own := "/" + strings.Join(field.Steps(), "/") + "/"
	return slices.ContainsFunc(kustomize.List(d.spec.Get("ignore")), func(rule manifest.Field) bool {
		return kustomize.Selects(rule.Get("target"), object) && slices.ContainsFunc(kustomize.List(rule.Get("paths")), func(pointer manifest.Field) bool {
			return strings.HasPrefix(own, pointer.Text()+"/") || pointer.Placeholder()
		})
	})
}

// marked reports whether an object has one of kustomize-controller's labels or annotations.
func marked(content manifest.Value, key, value string) bool {
	key = kustomizationKind.Group + "/" + key
	return strings.EqualFold(content.Get("metadata", "labels", key).Text(), value) || strings.EqualFold(content.Get("metadata", "annotations", key).Text(), value)
}

package clusterapi

import (
	"cmp"
	"slices"
	"strings"

	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/rules"
	"github.com/replicalint/replicalint/rules/model"
)

func classOf(p *rules.Pass) *rules.Entry {
	topology := p.Root.Get("spec", "topology")
	return p.Find(classKind, classNamespace(p), cmp.Or(topology.Get("classRef", "name").Text(), topology.Get("class").Text()))
}

func classNamespace(p *rules.Pass) string {
	topology := p.Root.Get("spec", "topology")
	return cmp.Or(topology.Get("classRef", "namespace").Text(), topology.Get("classNamespace").Text(), p.Namespace)
}

// classPool returns the metadata and templates of a class's pool, which v1beta1 keeps under template.
func classPool(entry manifest.Value) manifest.Value {
	if entry.Has("template") {
		return entry.Get("template")
	}
	return entry
}

func classAnnotations(entry manifest.Value) manifest.Value {
	return classPool(entry).Get("metadata", "annotations")
}

// classTemplate returns the reference in one of a class's blocks, which v1beta1 calls ref.
func classTemplate(block manifest.Value) manifest.Value {
	if field := block.Get("templateRef"); field.Set() {
		return field
	}
	return block.Get("ref")
}

func templateControlPlane(p *rules.Pass, class *rules.Entry) (controlPlane, bool) {
	if class == nil {
		return controlPlane{}, false
	}
	spec := class.Content().Get("spec")
	ref, _ := model.ReadRef(classTemplate(spec.Get("controlPlane")), "", "")
	template := p.From(class).Follow(ref)
	if template == nil || ref.GroupKind != controlPlaneTemplateKind {
		return controlPlane{}, false
	}
	plane := readControlPlaneSpec(template.Content().Get("spec", "template", "spec"), layoutOf(template.Version()))
	plane.stacked = plane.stacked && !mayPatch(spec, externalEtcdPath)
	// A patch is written for the version that the class refers to, which need not be the template's own.
	if mayPatch(spec, v1beta1.controlPlaneSurge) || mayPatch(spec, v1beta2.controlPlaneSurge) {
		plane.surge = manifest.Unknown()
	}
	return plane, true
}

// mayPatch reports whether a class may change a field in the spec of its control plane template:
// by an extension, or by a JSON patch at, above or below that field.
func mayPatch(classSpec manifest.Value, field []string) bool {
	path := slices.Concat(keys("spec.template.spec"), field)
	return anyItem(classSpec.Get("patches"), func(patch manifest.Value) bool {
		// An extension that only validates, or discovers variables, changes nothing.
		external := patch.Get("external")
		if !external.Get("generatePatchesExtension").Absent() || !external.Get("generateExtension").Absent() {
			return true
		}
		return anyItem(patch.Get("definitions"), func(definition manifest.Value) bool { return mayWrite(definition, path) })
	})
}

func mayWrite(definition manifest.Value, path []string) bool {
	if kind, known := definition.Get("selector", "kind").Str(); known && kind != controlPlaneTemplateKind.Kind {
		return false
	}
	return anyItem(definition.Get("jsonPatches"), func(patch manifest.Value) bool {
		pointer, known := patch.Get("path").Str()
		written := strings.Split(strings.TrimPrefix(pointer, "/"), "/")
		shared := min(len(written), len(path))
		return !known || slices.Equal(written[:shared], path[:shared])
	})
}

// anyItem reports whether an item of a list matches or, if the list is unknown, may match.
func anyItem(list manifest.Value, matches func(manifest.Value) bool) bool {
	for _, item := range list.Items() {
		if matches(item) {
			return true
		}
	}
	return !list.Whole()
}

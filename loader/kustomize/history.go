package kustomize

import (
	"cmp"
	"slices"

	"github.com/replicalint/replicalint/loader/manifest"
)

// objectHistory is an object as a resource file wrote it, and what the kustomizations above did to it.
type objectHistory struct {
	kind string
	// names and namespaces hold every one that the object has had, the last one current.
	names, namespaces []string
	source            write
	// object is nil for one that a generator makes.
	object *manifest.Object
	// remote is the outermost entry with a URL that leads to it.
	remote manifest.Field
	edits  []*edit
}

func last(values []string) string { return values[len(values)-1] }

// trace adds k's objects to those given, as a component does, and applies k's edits to them all.
// It is called only on a root that built, so there is no cycle.
func (k *kustomization) trace(all []*objectHistory, given rendered) []*objectHistory {
	for _, member := range k.resources {
		before := len(all)
		if member.child != nil {
			all = append(all, member.child.trace(nil, given)...)
		} else {
			all = append(all, historiesIn(k.renderer.resourcesIn(member.file))...)
		}
		for i := before; i < len(all) && member.remote.Set(); i++ {
			all[i].remote = member.remote
		}
	}
	all = k.traceGenerators(append(all, historiesIn(given[k])...))
	for _, member := range k.components {
		if member.child != nil {
			all = member.child.trace(all, given)
		}
	}
	prefix, suffix, namespace := k.setting("namePrefix"), k.setting("nameSuffix"), k.setting("namespace")
	for _, h := range all {
		h.apply(k.edits, false)
		h.names = append(h.names, prefix+last(h.names)+suffix)
		h.namespaces = append(h.namespaces, cmp.Or(namespace, last(h.namespaces)))
		h.apply(k.edits, true)
	}
	return all
}

// resourcesIn returns a file's documents without its CustomResourceDefinitions.
// They are kept, since many overlays may share the file.
func (r *Renderer) resourcesIn(file *manifest.File) []*manifest.Document {
	return r.resources.Get(file, func() []*manifest.Document {
		return slices.DeleteFunc(file.Documents(), (*manifest.Document).IsDefinition)
	})
}

func historiesIn(documents []*manifest.Document) (histories []*objectHistory) {
	for _, document := range documents {
		for _, object := range document.Objects() {
			histories = append(histories, &objectHistory{
				kind: object.Kind, names: []string{object.Name}, namespaces: []string{cmp.Or(object.Namespace, "default")},
				source: write{body: object.Root()}, object: object,
			})
		}
	}
	return histories
}

func (h *objectHistory) apply(edits []*edit, late bool) {
	for _, e := range edits {
		if e.late != late || !e.target.matchesKind(h.kind) || !e.target.matchesName(h.names...) || !e.target.matchesNamespace(h.namespaces...) {
			continue
		}
		h.edits = append(h.edits, e)
		for _, w := range e.writes {
			if !w.opaque && slices.Equal(w.steps, []string{"metadata", "name"}) {
				h.names = append(h.names, w.body.Text())
			}
		}
	}
}

// wrote reports whether a field is the resource's own, and no edit's.
func (h *objectHistory) wrote(field manifest.Field) bool {
	object, _ := field.In.(*manifest.Object)
	return object == h.object && object != nil
}

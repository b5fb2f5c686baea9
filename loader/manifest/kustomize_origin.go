package manifest

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"sync"
)

// objectHistory is an object as a resource file wrote it, and what the kustomizations above did to it.
type objectHistory struct {
	kind string
	// names and namespaces hold every one that the object has had, the last one current.
	names, namespaces []string
	source            write
	edits             []*edit
}

// kustomizeOrigin traces the fields of one root's output. Kustomize keeps no such record,
// so it follows the names and patches itself, and trusts a patch only if its value is the one that came out.
type kustomizeOrigin struct {
	root *kustomization
	// histories are indexed by kind and final name, and by kind alone.
	histories func() map[[2]string][]*objectHistory
}

func newKustomizeOrigin(root *kustomization) *kustomizeOrigin {
	return &kustomizeOrigin{root, sync.OnceValue(func() map[[2]string][]*objectHistory {
		index := map[[2]string][]*objectHistory{}
		for _, l := range root.trace(nil) {
			for _, name := range []string{last(l.names), ""} {
				index[[2]string{l.kind, name}] = append(index[[2]string{l.kind, name}], l)
			}
		}
		return index
	})}
}

func last(values []string) string { return values[len(values)-1] }

// trace adds k's objects to those given, as a component does, and applies k's edits to them all.
// It is called only on a root that built, so there is no cycle.
func (k *kustomization) trace(all []*objectHistory) []*objectHistory {
	for _, member := range k.resources {
		if member.child != nil {
			all = append(all, member.child.trace(nil)...)
		} else {
			all = append(all, k.graph.historiesIn(member.file)...)
		}
	}
	for _, member := range k.components {
		if member.child != nil {
			all = member.child.trace(all)
		}
	}
	prefix, suffix, namespace := k.spec.Get("namePrefix").Text(), k.spec.Get("nameSuffix").Text(), k.spec.Get("namespace").Text()
	for _, l := range all {
		l.apply(k.edits, false)
		l.names = append(l.names, prefix+last(l.names)+suffix)
		l.namespaces = append(l.namespaces, cmp.Or(namespace, last(l.namespaces)))
		l.apply(k.edits, true)
	}
	return all
}

// resourcesIn returns a file's documents without its CustomResourceDefinitions.
// They are kept, since many overlays may share the file.
func (g *graph) resourcesIn(file *File) []*document {
	return g.resources.Get(file, func() []*document {
		return slices.DeleteFunc(documentsIn(file), func(d *document) bool { return isDefinitionText(d.text) })
	})
}

func (g *graph) historiesIn(file *File) (lineages []*objectHistory) {
	for _, document := range g.resourcesIn(file) {
		for head, content := range objectsIn(document.value(), nil) {
			id := newObject(head, content, document).ID
			lineages = append(lineages, &objectHistory{
				kind: id.Kind, names: []string{id.Name}, namespaces: []string{cmp.Or(id.Namespace, "default")},
				source: write{body: content, site: document},
			})
		}
	}
	return lineages
}

func (l *objectHistory) apply(edits []*edit, late bool) {
	for _, e := range edits {
		if e.late != late || !matchesAny(e.target.kind, l.kind) || !matchesAny(e.target.name, l.names...) ||
			!matchesAny(e.target.namespace, l.namespaces...) {
			continue
		}
		l.edits = append(l.edits, e)
		for _, w := range e.writes {
			if !w.opaque && slices.Equal(w.steps, []string{"metadata", "name"}) {
				l.names = append(l.names, w.body.Text())
			}
		}
	}
}

func (o *kustomizeOrigin) historyOf(object *Object) *objectHistory {
	named := o.histories()[[2]string{object.Kind, object.Name}]
	if i := slices.IndexFunc(named, func(l *objectHistory) bool { return last(l.namespaces) == cmp.Or(object.Namespace, "default") }); i >= 0 {
		return named[i]
	}
	if len(named) > 0 {
		return named[0]
	}
	// Something that is not followed here renamed it; the longest name that it still holds is the best lead.
	ofKind := o.histories()[[2]string{object.Kind, ""}]
	var best *objectHistory
	for _, l := range ofKind {
		if (len(ofKind) == 1 || strings.Contains(object.Name, l.names[0])) && (best == nil || len(l.names[0]) > len(best.names[0])) {
			best = l
		}
	}
	return best
}

// site returns the document and path that gave a field its value.
func (o *kustomizeOrigin) site(object *Object, path Path) (*document, Path) {
	l := o.historyOf(object)
	switch {
	case l == nil:
		return o.root.document, ""
	case path == "":
		return l.source.site, l.source.body.Path()
	}
	output := object.Value()
	writes := []write{l.source}
	for _, e := range l.edits {
		if e.target.selectsMetadata(output) {
			writes = append(writes, e.writes...)
		}
	}
	for steps := path.Steps(); len(steps) > 0; steps = steps[:len(steps)-1] {
		// A block belongs to whoever first wrote it; a value, or its removal, to whoever last did.
		order := slices.Backward(writes)
		if descend(output, steps).Type() == Map {
			order = slices.All(writes)
		}
		for _, w := range order {
			if written, ok := w.gives(steps, output); ok {
				return w.site, cmp.Or(w.quoted, written.Path())
			}
		}
	}
	return l.source.site, l.source.body.Path()
}

func descend(value Value, steps []string) Value { return value.At(NewPath(steps...)) }

// gives returns the part of a write that the output has at steps.
func (w write) gives(steps []string, output Value) (Value, bool) {
	if len(w.steps) > len(steps) {
		return Value{}, false
	}
	for i, step := range w.steps {
		_, notIndex := strconv.Atoi(steps[i])
		if step != steps[i] && (notIndex != nil || (step != "-" && step != "*" && !strings.Contains(step, "="))) {
			return Value{}, false
		}
	}
	written, result := w.body, descend(output, steps[:len(w.steps)])
	if w.opaque {
		return written, len(w.steps) == len(steps)
	}
	for i, step := range steps[len(w.steps):] {
		inList := result.Type() == List
		if result = descend(result, []string{step}); inList {
			written = matchingItem(written, result, step)
		} else if i == len(steps)-len(w.steps)-1 && written.Has(step) && !written.Get(step).Set() {
			return written.Get(step), !result.Set() // a patch deletes with null
		} else {
			written = written.Get(step)
		}
	}
	return written, written.Set() && written.Text() == result.Text()
}

// matchingItem finds an item of the output in a source's list: by name, since merges reorder, or else by index.
func matchingItem(list, item Value, index string) Value {
	name := item.Get("name").Text()
	if name == "" {
		return descend(list, []string{index})
	}
	for _, candidate := range list.Items() {
		if candidate.Get("name").Is(name) {
			return candidate
		}
	}
	return Value{}
}

func (o *kustomizeOrigin) locate(object *Object, path Path) Location {
	site, inSite := o.site(object, path)
	location := site.locate(inSite)
	if inSite.Last() != path.Last() {
		location.Key = Span{} // the key here is "count" or "value", not the field's
	}
	if object.Kind == "Secret" {
		location.Excerpt = Excerpt{}
	}
	return location
}

func (o *kustomizeOrigin) spelling(object *Object, path Path) Spelling {
	site, inSite := o.site(object, path)
	return site.spelling(inSite)
}

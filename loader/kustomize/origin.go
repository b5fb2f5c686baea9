package kustomize

import (
	"cmp"
	"slices"
	"strings"
	"sync"

	"github.com/replicalint/replicalint/loader/manifest"
)

// origin traces the fields of one root's output. Kustomize keeps no such record,
// so it follows the names and patches itself, and trusts a patch only if its value is the one that came out.
type origin struct {
	root *kustomization
	// histories are indexed by kind and final name, and by kind alone.
	histories func() map[historyKey][]*objectHistory
}

type historyKey struct{ kind, name string }

func newOrigin(root *kustomization, given rendered) *origin {
	return &origin{root: root, histories: sync.OnceValue(func() map[historyKey][]*objectHistory {
		index := map[historyKey][]*objectHistory{}
		for _, h := range root.trace(nil, given) {
			for _, name := range []string{last(h.names), ""} {
				key := historyKey{kind: h.kind, name: name}
				index[key] = append(index[key], h)
			}
		}
		return index
	})}
}

var contentHash = manifest.Pattern(`-[a-z0-9]{10}$`)

func (o *origin) historyOf(object *manifest.Object) *objectHistory {
	named := o.histories()[historyKey{kind: object.Kind, name: object.Name}]
	if len(named) == 0 {
		named = o.histories()[historyKey{kind: object.Kind, name: contentHash().ReplaceAllString(object.Name, "")}]
	}
	if i := slices.IndexFunc(named, func(h *objectHistory) bool { return last(h.namespaces) == cmp.Or(object.Namespace, "default") }); i >= 0 {
		return named[i]
	}
	if len(named) > 0 {
		return named[0]
	}
	// Something that is not followed here renamed it; the longest name that it still holds is the best lead.
	ofKind := o.histories()[historyKey{kind: object.Kind}]
	var best *objectHistory
	for _, h := range ofKind {
		if (len(ofKind) == 1 || strings.Contains(object.Name, h.names[0])) && (best == nil || len(h.names[0]) > len(best.names[0])) {
			best = h
		}
	}
	return best
}

// A merge patch repeats these only to say which object it means.
var header = []manifest.Path{"apiVersion", "kind", "metadata.name", "metadata.namespace"}

// site returns the field that gave another its value.
func (o *origin) site(object *manifest.Object, path manifest.Path) manifest.Field {
	return o.writer(object, path, slices.Contains(header, path))
}

// writer returns the first or the last field that wrote a value as it came out.
func (o *origin) writer(object *manifest.Object, path manifest.Path, first bool) manifest.Field {
	h := o.historyOf(object)
	switch {
	case h == nil:
		return o.root.spec
	case path == "":
		return h.source.body
	}
	output := object.Value()
	writes := []write{h.source}
	for _, e := range h.edits {
		if e.target.selectsMetadata(output) {
			writes = append(writes, e.writes...)
		}
	}
	for steps := path.Steps(); len(steps) > 0; steps = steps[:len(steps)-1] {
		// A block belongs to whoever first wrote it; a value, or its removal, to whoever last did.
		order := slices.Backward(writes)
		if first || output.At(manifest.NewPath(steps...)).Type() == manifest.Map {
			order = slices.All(writes)
		}
		for _, w := range order {
			if written, ok := w.gives(steps, output); ok {
				return written
			}
		}
	}
	return h.source.body
}

// Locate implements manifest.Origin.
func (o *origin) Locate(object *manifest.Object, path manifest.Path) manifest.Location {
	site := o.site(object, path)
	location := site.Locate()
	if site.Path().Last() != path.Last() {
		location.Key = manifest.Span{} // the key here is "count" or "value", not the field's
	}
	if object.Kind == "Secret" {
		location.Excerpt = manifest.Excerpt{}
	} else if patched := o.patchedBeside(object, path, site); patched.Set() {
		location = location.Through(patched.Locate())
	}
	return location
}

// patchedBeside returns the count that a patch put beside one that a resource wrote, since the two are judged together.
// For the header it returns a patch's copy, which must change with it.
func (o *origin) patchedBeside(object *manifest.Object, path manifest.Path, site manifest.Field) manifest.Field {
	h, steps := o.historyOf(object), path.Steps()
	if h != nil && h.wrote(site) && slices.Contains(header, path) {
		if copied := o.writer(object, path, false); !h.wrote(copied) {
			return copied
		}
	}
	if h == nil || len(h.edits) == 0 || len(steps) < 2 || !isCount(site.Value) || !h.wrote(site) {
		return manifest.Field{}
	}
	for _, neighbour := range object.Value().At(manifest.NewPath(steps[:len(steps)-1]...)).Entries() {
		if !isCount(neighbour) {
			continue
		}
		if written := o.site(object, neighbour.Path()); !h.wrote(written) {
			return written
		}
	}
	return manifest.Field{}
}

func isCount(value manifest.Value) bool {
	return value.Type() == manifest.Integer || strings.HasSuffix(value.Text(), "%")
}

// Spelling implements manifest.Origin.
func (o *origin) Spelling(object *manifest.Object, path manifest.Path) manifest.Spelling {
	return o.site(object, path).Spelling()
}

// stillUnknown returns the fields that were unknown in a given document, and that no edit has set since.
func (o *origin) stillUnknown(object *manifest.Object, content manifest.Value) []manifest.Path {
	h := o.historyOf(object)
	if h == nil || h.object == nil {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(h.object.UnknownPaths()), func(path manifest.Path) bool {
		return content.At(path).Len() == 0 && slices.ContainsFunc(h.edits, func(e *edit) bool {
			return e.target.selectsMetadata(content) && slices.ContainsFunc(e.writes, func(w write) bool {
				_, gives := w.gives(path.Steps(), content)
				return gives && !w.opaque
			})
		})
	})
}

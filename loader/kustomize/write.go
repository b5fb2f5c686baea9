package kustomize

import (
	"strconv"
	"strings"

	"github.com/replicalint/replicalint/loader/manifest"
)

// overlaps reports whether a write is at, above or below a field.
func (w write) overlaps(steps []string) bool {
	for i, step := range w.steps[:min(len(w.steps), len(steps))] {
		_, notIndex := strconv.Atoi(steps[i])
		if step != steps[i] && (notIndex != nil || (step != "-" && step != "*" && !strings.Contains(step, "="))) {
			return false
		}
	}
	return true
}

// gives returns the part of a write that the output has at steps.
func (w write) gives(steps []string, output manifest.Value) (manifest.Field, bool) {
	if len(w.steps) > len(steps) || !w.overlaps(steps) {
		return manifest.Field{}, false
	}
	written, result := w.body, output.At(manifest.NewPath(steps[:len(w.steps)]...))
	if w.opaque {
		return written, len(w.steps) == len(steps)
	}
	for i, step := range steps[len(w.steps):] {
		inList := result.Type() == manifest.List
		result = result.At(manifest.NewPath(step))
		switch {
		case inList:
			written = matchingItem(written, result, step)
		case i == len(steps)-len(w.steps)-1 && written.Has(step) && !written.Get(step).Set():
			return written.Get(step), !result.Set() // a patch deletes with null
		default:
			written = written.Get(step)
		}
	}
	return written, written.Set() && written.Text() == result.Text()
}

// matchingItem finds an item of the output in a source's list: by name, since merges reorder, or else by index.
func matchingItem(list manifest.Field, item manifest.Value, index string) manifest.Field {
	name := item.Get("name").Text()
	if name == "" {
		return list.At(manifest.NewPath(index))
	}
	for _, candidate := range list.Items() {
		if candidate.Get("name").Is(name) {
			return candidate
		}
	}
	return manifest.Field{}
}

// write puts body at a path of an object.
type write struct {
	steps []string
	body  manifest.Field
	// opaque means that body only names the field, and the value comes from elsewhere.
	opaque bool
}

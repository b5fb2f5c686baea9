package model

import (
	"slices"

	"github.com/replicalint/replicalint/loader/manifest"
)

// ReadUndescribed models an object of a kind that has no table, if it plainly runs pods; nil otherwise.
// Only its controller knows what a count means, so all that is known is some of the pods' labels.
func ReadUndescribed(root manifest.Value) *Workload {
	w := &Workload{Unit: Pods, Rollout: Rollout{Style: UnknownStyle}}
	for key, field := range root.Entries() {
		if key != "metadata" && key != "status" {
			w.findPods(field, manifest.NewPath(key))
		}
	}
	if len(w.Pods) == 0 {
		return nil
	}
	return w
}

// findPods looks for replicas beside a pod template. The path is the field's, with [*] for each index.
func (w *Workload) findPods(field manifest.Value, path manifest.Path) {
	if runsPods(field) {
		w.addUndescribed(field, path)
		return
	}
	for _, item := range field.Items() {
		if item.Len() > 0 {
			w.findPods(item, path+everyItem)
		}
	}
	for key, child := range field.Entries() {
		if child.Len() > 0 {
			w.findPods(child, path.Key(key))
		}
	}
}

// runsPods reports whether a mapping has a pod template, and a count or, where that is left to a default, a selector.
func runsPods(field manifest.Value) bool {
	if !field.Has("template") || field.Get("template", "spec", "containers").Len() == 0 {
		return false
	}
	replicas := field.Get("replicas")
	return replicas.Type() == manifest.Integer || replicas.Placeholder() || field.Get("selector").Len() > 0
}

func (w *Workload) addUndescribed(field manifest.Value, path manifest.Path) {
	template := field.Get("template")
	_, selected := readAnySelector(field.Get("selector"))
	labels := slices.Concat(Labels{AnyLabel}, selected, ReadLabels(template.Get("metadata", "labels")))
	if len(w.Pods) == 0 {
		w.Path = field.Get("replicas").Path()
	}
	w.Pods = append(w.Pods, PodSet{Pod: &Pod{Path: template.Path(), Labels: labels}})
	part := Part{Replicas: path.Key("replicas"), Template: path.Key("template")}
	if field.Has("selector") {
		part.Selector = path.Key("selector")
	}
	if last := len(w.Undescribed) - 1; last < 0 || w.Undescribed[last].Replicas != part.Replicas {
		w.Undescribed = append(w.Undescribed, part)
	}
}

package model

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/replicalint/replicalint/loader/manifest"
)

// PartLabels are the labels that an operator gives a part's pods. Later fields win, and the template's own come after From.
//
// A value may hold {part} for the part's name, and a path in braces for that field's text, as in
// "{metadata.name}-kafka". The value "*" is one that no manifest shows.
type PartLabels struct {
	Defaults map[string]string
	// From are mappings of labels in the object.
	From []manifest.Path
	// Over are mappings that win over the template's labels.
	Over  []manifest.Path
	Added map[string]string
	// First are those by which the first unit differs from the rest, as a primary from its replicas.
	First map[string]string
	// More marks pods that may have other labels too, so that no selector is ruled out by a missing one.
	More bool
}

// Paths returns the fields that the labels are read from.
func (l PartLabels) Paths() []manifest.Path {
	paths := slices.Concat(l.From, l.Over)
	for _, patterns := range []map[string]string{l.Defaults, l.Added, l.First} {
		for _, key := range slices.Sorted(maps.Keys(patterns)) {
			for _, rest := range strings.Split(patterns[key], "{")[1:] {
				if path, _, _ := strings.Cut(rest, "}"); path != "part" {
					paths = append(paths, manifest.Path(path))
				}
			}
		}
	}
	return paths
}

func (p *Part) readPods(w *Workload, item Item) {
	pod := &Pod{Path: item.At(cmp.Or(p.Template, p.Selector, p.Replicas, "spec")).Path()}
	if p.Template != "" {
		pod = ReadPod(item.At(p.Template))
	}
	if p.Container != "" || p.Resources != "" {
		p.addContainer(pod, item)
	}
	pod.MoreRequests = p.MoreRequests
	// The pods carry the selector's labels, also where the controller adds them itself.
	selector, matchLabels := readAnySelector(item.At(p.Selector))
	w.Selector = selector
	labels := slices.Concat(matchLabels, item.labels(p.Labels.Defaults, w.Part))
	for _, path := range p.Labels.From {
		labels = append(labels, ReadLabels(item.At(path))...)
	}
	if p.Labels.More || item.unknown {
		labels = append(labels, AnyLabel)
	}
	labels = append(labels, pod.Labels...)
	for _, path := range p.Labels.Over {
		labels = append(labels, ReadLabels(item.At(path))...)
	}
	pod.Labels = slices.Concat(labels, item.labels(p.Labels.Added, w.Part))
	set := PodSet{Pod: pod, PerUnit: Exactly(1)}
	if p.PerUnit != "" || p.Defaults.PerUnit.Known {
		set.PerUnit = item.Count(p.PerUnit, p.Defaults.PerUnit)
	}
	w.Pods = []PodSet{set}
	if p.Labels.First != nil {
		first := PodSet{Pod: new(*pod), PerUnit: set.PerUnit, Single: true}
		first.Labels = pod.Labels.With(item.labels(p.Labels.First, w.Part)...)
		set.Ordinal = 1
		w.Pods = []PodSet{first, set}
	}
}

// readAnySelector reads a label selector or a plain mapping, and the labels that it asks for.
func readAnySelector(field manifest.Value) (Selector, Labels) {
	selector := ReadSelector(field)
	if selector.Known {
		field = field.Get("matchLabels")
	} else if field.Len() > 0 && !field.Has("matchExpressions") {
		selector = ReadLabelSet(field)
	}
	return selector, ReadLabels(field)
}

// addContainer completes a pod with the container that the operator makes.
func (p *Part) addContainer(pod *Pod, item Item) {
	template, block := item.At(p.Template), item.At(p.Resources)
	pod.Whole = pod.Whole || (len(pod.Containers) == 0 && template.Get("spec", "containers").Empty() && template.Get("metadata", "labels").Whole())
	at := slices.IndexFunc(pod.Containers, func(c Container) bool { return c.Role == Main && (c.Name == p.Container || p.Container == "") })
	if at < 0 {
		at = len(pod.Containers)
		pod.Containers = append(pod.Containers, Container{Name: cmp.Or(p.Container, "main"), ResourcesAt: cmp.Or(holderOf(block), pod.Path)})
	}
	container := &pod.Containers[at]
	// The first of a name is the one that counts, so the block wins over the template.
	container.Resources = append(pod.readResources(block), container.Resources...)
	if block.Absent() && len(container.Resources) == 0 {
		container.Resources = p.Defaults.Resources
	}
}

// holderOf returns the field that stands for a container, as the one that has its resources.
func holderOf(resources manifest.Value) manifest.Path {
	return manifest.Path(strings.TrimSuffix(string(resources.Path()), ".resources"))
}

func (i Item) labels(patterns map[string]string, part string) (labels Labels) {
	for _, key := range slices.Sorted(maps.Keys(patterns)) {
		value, known := i.expand(patterns[key], part)
		labels = append(labels, Label{Key: key, Value: value, Varies: !known})
	}
	return labels
}

// expand fills in what a label's value has in braces; false if any of it is not known.
func (i Item) expand(pattern, part string) (string, bool) {
	before, rest, found := strings.Cut(pattern, "{")
	if !found {
		return pattern, pattern != "*"
	}
	path, after, _ := strings.Cut(rest, "}")
	value := part
	if path != "part" {
		value = i.At(manifest.Path(path)).Text()
	}
	after, known := i.expand(after, part)
	if value == "" || !known {
		return "*", false
	}
	return before + value + after, true
}

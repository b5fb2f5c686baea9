package model

import "github.com/replicalint/replicalint/loader/manifest"

// Part says where an object keeps one set of its pods.
type Part struct {
	// Selector and Template may be empty.
	Replicas, Selector, Template manifest.Path
}

// Read models the part of an object.
func (p Part) Read(root manifest.Value) *Workload {
	workload := NewWorkload(Pods, root.At(p.Replicas))
	// Neither the kind's default count nor its way of rolling out is known.
	workload.Replicas = workload.Written
	workload.Rollout.Style = UnknownStyle
	pod := &Pod{Path: p.Selector}
	if p.Template != "" {
		pod = ReadPod(root.At(p.Template))
	}
	if p.Selector != "" {
		field := root.At(p.Selector)
		workload.Selector = ReadSelector(field)
		if workload.Selector.Known {
			field = field.Get("matchLabels")
		} else if field.Len() > 0 && !field.Has("matchExpressions") {
			workload.Selector = ReadLabelSet(field)
		}
		// The pods carry the selector's labels, also where the controller adds them itself.
		pod.Labels = ReadLabels(field).With(pod.Labels...)
	}
	workload.Pods = []PodSet{{Pod: pod, PerUnit: Exactly(1)}}
	return workload
}

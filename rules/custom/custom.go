// Package custom gives the replica model to workload kinds that a user describes.
package custom

import (
	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/rules"
	"github.com/replicalint/replicalint/rules/model"
)

// Workload says where a kind keeps what the model needs.
type Workload struct {
	manifest.GroupKind
	// Selector and Template may be empty.
	Replicas, Selector, Template manifest.Path
}

// System returns the described kinds. They have no rules of their own; those across objects apply to them.
func System(workloads []Workload) *rules.System {
	system := &rules.System{Catalog: &rules.Catalog{Name: "custom"}}
	for _, described := range workloads {
		kind := rules.Kind{GroupKind: described.GroupKind, Scalable: true, FromConfig: true, Read: described.read}
		if described.Template != "" {
			kind.RequiredFields = []string{string(described.Template)}
		}
		system.Kinds = append(system.Kinds, kind)
	}
	return system
}

func (w Workload) read(p *rules.Pass) {
	workload := model.NewWorkload(model.Pods, p.Root.At(w.Replicas))
	// Neither the kind's default count nor its way of rolling out is known.
	workload.Replicas, workload.Rollout.Style = workload.Written, model.UnknownStyle
	pod := &model.Pod{Path: w.Selector}
	if w.Template != "" {
		pod = model.ReadPod(p.Root.At(w.Template))
	}
	if w.Selector != "" {
		field := p.Root.At(w.Selector)
		if workload.Selector = model.ReadSelector(field); workload.Selector.Known {
			field = field.Get("matchLabels")
		} else if field.Len() > 0 && !field.Has("matchExpressions") {
			workload.Selector = model.ReadLabelSet(field)
		}
		// The pods carry the selector's labels, also where the controller adds them itself.
		pod.Labels = model.ReadLabels(field).With(pod.Labels...)
	}
	workload.Pods = []model.PodSet{{Pod: pod, PerUnit: model.Exactly(1)}}
	p.AddWorkloads(workload)
}

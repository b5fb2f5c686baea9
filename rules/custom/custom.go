// Package custom gives the replica model to workload kinds that a user describes.
package custom

import (
	"slices"

	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/rules"
	"github.com/replicalint/replicalint/rules/model"
	"github.com/replicalint/replicalint/rules/systems"
)

// Workload says where a kind keeps what the model needs.
type Workload struct {
	manifest.GroupKind
	Replicas, Selector, Template manifest.Path
}

// System returns the described kinds.
func System(workloads []Workload) *rules.System {
	system := &rules.System{Catalog: &rules.Catalog{Name: "custom"}}
	for _, w := range workloads {
		has := func(s *rules.System) bool {
			return slices.ContainsFunc(s.Kinds, func(k rules.Kind) bool { return k.GroupKind == w.GroupKind })
		}
		if has(system) || slices.ContainsFunc(systems.All(), has) {
			continue
		}
		kind := rules.Kind{GroupKind: w.GroupKind, Scalable: true, FromConfig: true, Parts: []model.Part{{Replicas: w.Replicas, Selector: w.Selector, Template: w.Template}}}
		if w.Template != "" {
			kind.RequiredFields = rules.Paths{string(w.Template)}
		}
		system.Kinds = append(system.Kinds, kind)
	}
	return system
}

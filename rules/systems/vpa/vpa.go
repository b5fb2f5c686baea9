// Package vpa holds the rules for the VerticalPodAutoscaler, which moves requests and never counts.
package vpa

import (
	"slices"

	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/rules"
	"github.com/replicalint/replicalint/rules/fields"
	"github.com/replicalint/replicalint/rules/model"
	"github.com/replicalint/replicalint/rules/systems/kubernetes"
)

var catalog = &rules.Catalog{Name: "vpa", Title: "VerticalPodAutoscaler", Upstream: "kubernetes/autoscaler 55c37cd5eb55 (VPA 1.7)"}

const source = "kubernetes/autoscaler vertical-pod-autoscaler/"

var verticalKind = manifest.GroupKind{Group: "autoscaling.k8s.io", Kind: "VerticalPodAutoscaler"}

// System returns the kind and its rules.
func System() *rules.System {
	return &rules.System{Catalog: catalog, Kinds: []rules.Kind{{GroupKind: verticalKind, Versions: []string{"v1"}, Fields: verticalFields, Relate: relate}}}
}

var activeModes = []string{"Recreate", "InPlaceOrRecreate", "InPlace", "Auto"}

func verticalFields(string) fields.Field {
	policy := fields.Object(fields.Keys{"mode": fields.Enum("Auto", "Off"), "controlledResources": fields.List(fields.String())})
	return fields.Manifest(fields.Object(fields.Keys{
		"targetRef": fields.Object(fields.Keys{"kind": fields.String().Required(), "name": fields.String().Required()}).Required(),
		"updatePolicy": fields.Object(fields.Keys{
			"updateMode": fields.Enum(slices.Concat([]string{"Off", "Initial"}, activeModes)...).Required(), "minReplicas": fields.Int32().Min(1),
		}),
		"resourcePolicy": fields.Object(fields.Keys{"containerPolicies": fields.List(policy)}),
	}))
}

// vertical is a VerticalPodAutoscaler after defaulting.
type vertical struct {
	spec manifest.Value
	// ref is the zero value, and mode empty, if unknown.
	ref  model.Ref
	mode string
}

var verticalChecks = rules.NewChecks[vertical](catalog)

func readVertical(root manifest.Value) vertical {
	v := vertical{spec: root.Get("spec"), mode: "Recreate"}
	if ref, known := model.ReadRef(v.spec.Get("targetRef"), "", ""); known {
		v.ref = ref
	}
	if policy := v.spec.Get("updatePolicy"); !policy.Absent() {
		v.mode, _ = policy.Get("updateMode").Str()
	}
	return v
}

func relate(p *rules.Pass) {
	if v := readVertical(p.Root); v.ref.Kind != "" {
		verticalChecks.Run(p, v)
	}
}

func (v vertical) active() bool { return slices.Contains(activeModes, v.mode) }

func (v vertical) setsRequests() bool { return v.active() || v.mode == "Initial" }

// controls reports whether it certainly moves a container's request. The policy that names the container wins over "*".
func (v vertical) controls(container, resource string) bool {
	policies := v.spec.Get("resourcePolicy", "containerPolicies")
	var policy manifest.Value
	for _, candidate := range policies.Items() {
		name := candidate.Get("containerName")
		if name.Placeholder() {
			return false
		}
		if name.Is(container) || (name.Is("*") && !policy.Set()) {
			policy = candidate
		}
	}
	mode, _ := policy.Get("mode").StrOr("Auto")
	resources := policy.Get("controlledResources")
	controlled := resources.Absent() && (resource == "cpu" || resource == "memory")
	for _, item := range resources.Items() {
		controlled = controlled || item.Is(resource)
	}
	return policies.Whole() && mode == "Auto" && controlled
}

// moves reports whether it moves a request that a metric divides by.
func (v vertical) moves(metric model.Utilization, target *model.Workload) bool {
	controls := func(container string) bool { return v.controls(container, metric.Resource) }
	if metric.Container != "" {
		return controls(metric.Container)
	}
	if target != nil && len(target.Pods) > 0 && target.Pods[0].Whole {
		return slices.ContainsFunc(target.Pods[0].Containers, func(c model.Container) bool { return c.Role == model.Main && controls(c.Name) })
	}
	// With the containers out of view, it must hold for any.
	all := controls("")
	for _, policy := range v.spec.Get("resourcePolicy", "containerPolicies").Items() {
		all = all && controls(policy.Get("containerName").Text())
	}
	return all
}

var _ = verticalChecks.Add(rules.Rule{
	ID: "vpa-fights-autoscaler", Effect: rules.Risky, Source: source + "docs/known-limitations.md",
	Summary: "A vertical and a horizontal autoscaler act on the same resource",
	Why:     "Utilization is usage over the request. One raises the request as the other adds pods, and each undoes what the other measures.",
	Help:    "leave that resource out of controlledResources, or scale on averageValue or another metric",
}, func(p *rules.Pass, v vertical) {
	target := p.Follow(v.ref)
	for _, scaler := range kubernetes.AutoscalersInNamespace(p)[v.ref] {
		a := scaler.Autoscaler
		// Files of their own, away from any target, are as likely a choice of examples.
		if !v.active() || !a.Max.Above(a.Min) || a.Paused || (target == nil && scaler.File() != p.File()) {
			continue
		}
		for _, metric := range a.Utilizations {
			if !metric.Absolute && v.moves(metric, target.Workload()) {
				p.Report("spec.targetRef", "mode %s moves the %s request that %s divides by, so the two undo each other", v.mode, metric.Resource, scaler.Label()).
					AddRelated(scaler, metric.Path, "scales on %s utilization", metric.Resource)
				return
			}
		}
	}
})

type firstKey struct{}

var _ = verticalChecks.Add(rules.Rule{
	ID: "vpa-overlap", Effect: rules.Ignored, Source: source + "pkg/utils/vpa/api.go:Stronger",
	Summary: "Two vertical autoscalers act on one target",
	Why:     "Only the older one sets a pod's requests.",
	Help:    `keep one, or set the other's updateMode to "Off"`,
}, func(p *rules.Pass, v vertical) {
	first := rules.OncePerNamespace(p, firstKey{}, func() map[model.Ref]*rules.Entry {
		byTarget := map[model.Ref]*rules.Entry{}
		for _, entry := range slices.Backward(p.InNamespace(verticalKind)) {
			if other := readVertical(entry.Content()); other.setsRequests() {
				byTarget[other.ref] = entry
			}
		}
		return byTarget
	})[v.ref]
	if v.setsRequests() && first.Name != p.Name && (first.File() == p.File() || p.Follow(v.ref) != nil) {
		p.Report("spec.targetRef", "another vertical autoscaler has the same target, and only the older of the two is used").AddRelated(first, "spec.targetRef", "acts on it too")
	}
})

var _ = verticalChecks.Add(rules.Rule{
	ID: "vpa-too-few-replicas", Source: source + "pkg/updater/restriction/pods_restriction_factory.go:GetCreatorMaps",
	Summary: "A vertical autoscaler's target never has the replicas that an update needs",
	Why:     "The updater leaves running pods alone below minReplicas, which is 2 unless its flags say otherwise. They still get new requests when they restart.",
	Help:    "set updatePolicy.minReplicas to 1 where a gap is acceptable",
}, func(p *rules.Pass, v vertical) {
	target, field := p.Follow(v.ref), v.spec.Get("updatePolicy", "minReplicas")
	if workload := target.Workload(); v.active() && workload != nil && workload.Owner == model.Scaled && workload.Unit == model.Pods {
		x, needed := p.SizingOf(target, workload), model.ReadCountOr(field, 2)
		if ceiling := x.Ceiling(); ceiling.N > 0 && needed.Above(ceiling) {
			x.Cite(p.Report(field.Path(), "an update needs %s replicas, but the target has %s, so running pods keep their requests", needed, x.Describe(ceiling)))
		}
	}
})

// Package rollouts holds the rules for Argo Rollouts. No webhook guards a Rollout: what its
// controller refuses is stored and marked InvalidSpec, so most of these mistakes are stalls.
package rollouts

import (
	"strings"

	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/rules"
	"github.com/replicalint/replicalint/rules/fields"
	"github.com/replicalint/replicalint/rules/model"
	"github.com/replicalint/replicalint/rules/systems/kubernetes"
)

var catalog = &rules.Catalog{Name: "rollouts", Title: "Argo Rollouts", Upstream: "argoproj/argo-rollouts 9f8d111d8f8e"}

// System returns the kind and its rules.
func System() *rules.System {
	return &rules.System{Catalog: catalog, Kinds: []rules.Kind{{
		GroupKind: rolloutKind, Versions: []string{"v1alpha1"}, Fields: rolloutFields,
		RequiredFields: rules.Paths{"spec.selector", "spec.template"}, RequiredUnless: "spec.workloadRef",
		Scalable: true, Read: read, Relate: relate, DropAfterRead: "spec.template", Changed: kubernetes.CheckSpecChange(specChanges),
	}}}
}

var rolloutKind = manifest.GroupKind{Group: "argoproj.io", Kind: "Rollout"}

func rolloutFields(string) fields.Field {
	count, budget := fields.Int32().Stored(), fields.IntOrString().Stored()
	step := fields.Object(fields.Keys{
		"setWeight":      count,
		"setCanaryScale": fields.Object(fields.Keys{"replicas": count, "weight": count, "matchTrafficWeight": fields.Bool()}).Closed(),
	})
	canary := fields.Object(fields.Keys{
		"maxSurge": budget, "maxUnavailable": budget, "minPodsPerReplicaSet": count, "dynamicStableScale": fields.Bool(), "steps": fields.List(step),
		"trafficRouting":           fields.Object(fields.Keys{"maxTrafficWeight": count}),
		"replicaProgressThreshold": fields.Object(fields.Keys{"type": fields.String().Required(), "value": count.Required()}),
	})
	return fields.Manifest(fields.Object(fields.Keys{
		"replicas": fields.Count(), "minReadySeconds": count, "progressDeadlineSeconds": count, "template": fields.PodTemplate(),
		"workloadRef": fields.Object(fields.Keys{"scaleDown": fields.String()}).Instead("replicas", "move it to spec.replicas"),
		"strategy": fields.Object(fields.Keys{
			"canary": canary, "blueGreen": fields.Object(fields.Keys{"previewReplicaCount": count, "maxUnavailable": budget}),
		}).Instead("rollingUpdate", "write canary with no steps for a rolling update").Instead("type", "write a canary or a blueGreen block"),
	}))
}

// rollout is a Rollout after defaulting.
type rollout struct {
	*model.Workload
	spec, canary, blueGreen manifest.Value
	// basic is true of a canary with no traffic router, where pod counts stand for weights.
	basic              bool
	surge, unavailable model.Amount
}

var (
	rolloutChecks = rules.NewChecks[rollout](catalog)
	sizingChecks  = rules.NewChecks[rules.Sizing](catalog)
)

// readBudget reads any string as a percentage, with or without its sign, as the controller does.
func readBudget(field manifest.Value) model.Amount {
	if text, ok := field.Str(); ok {
		return model.ParsePercent(strings.ReplaceAll(text, "%", "") + "%")
	}
	return model.ReadAmountOr(field, model.Percent(25))
}

func read(p *rules.Pass) {
	spec := p.Root.Get("spec")
	r := rollout{Workload: kubernetes.ReadReplicated(p.Root), spec: spec, canary: spec.Get("strategy", "canary"), blueGreen: spec.Get("strategy", "blueGreen")}
	r.basic = r.canary.Type() == manifest.Map && r.canary.Get("trafficRouting").Absent()
	r.surge = readBudget(r.canary.Get("maxSurge"))
	r.unavailable = readBudget(r.canary.Get("maxUnavailable"))
	r.Rollout = r.strategy()
	if field := spec.Get("workloadRef"); field.Set() {
		ref, _ := model.ReadRef(field, "", "")
		r.Pods = nil
		r.TemplateRef = &model.TemplateRef{Ref: ref, ScalesSourceToZero: field.Get("scaleDown").Is("onsuccess") || field.Get("scaleDown").Is("progressively")}
	}
	rolloutChecks.Run(p, r)
	p.CheckTemplate("the Rollout is accepted, but no pod is created", func(p *rules.Pass) { kubernetes.CheckPodTemplate(p, spec.Get("template")) })
	p.AddWorkloads(r.Workload)
}

func (r rollout) strategy() model.Rollout {
	switch {
	case r.basic && !r.blueGreen.Set():
		return model.Rollout{
			Style: model.Rolling, Surge: r.surge, Unavailable: r.unavailable, Path: r.canary.Get("maxUnavailable").Path(), Staged: !r.canary.Get("steps").Empty(),
		}
	case r.blueGreen.Set() && !r.canary.Set():
		return model.Rollout{Style: model.SideBySide, Surge: model.ReadAmount(r.blueGreen.Get("previewReplicaCount")), Path: r.blueGreen.Path()}
	case !r.canary.Get("trafficRouting").Set() || r.blueGreen.Set():
		return model.Rollout{Style: model.UnknownStyle}
	}
	// With a router the stable set stays whole until the canary is, unless it is scaled dynamically.
	routed := model.Rollout{Style: model.SideBySide, Path: r.canary.Get("trafficRouting").Path(), Gradual: r.canary.Get("dynamicStableScale").Text() == "true"}
	for _, step := range r.canary.Get("steps").Items() {
		if pods := model.ReadAmount(step.Get("setCanaryScale", "replicas")); pods.N > routed.Surge.N {
			routed.Surge = pods
		}
	}
	return routed
}

func relate(p *rules.Pass) {
	if workload := p.Workload(); workload != nil {
		sizingChecks.Run(p, p.SizingOf(p.Entry, workload))
	}
}

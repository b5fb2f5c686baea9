package rollouts

import (
	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/rules"
	"github.com/replicalint/replicalint/rules/model"
)

// lonePodWeights returns the partial weights of a canary that has one pod and may not add another.
func lonePodWeights(p *rules.Pass, x rules.Sizing) (weights []manifest.Value) {
	if x.Rollout.Style != model.Rolling || !x.Rollout.Staged || !x.Max.Is(1) || !x.Rollout.Surge.Zero() || x.Rollout.Unavailable.N <= 0 {
		return nil
	}
	for _, step := range p.Root.Get("spec", "strategy", "canary", "steps").Items() {
		if weight, _ := step.Get("setWeight").Int(); weight > 0 && weight < 100 {
			weights = append(weights, step.Get("setWeight"))
		}
	}
	return weights
}

const canarySource = replicaSets + "canary.go:approximateWeightedCanaryStableReplicaCounts"

var _ = sizingChecks.Add(rules.Rule{
	ID: "argo-canary-has-no-pod", Effect: rules.Ignored, Source: canarySource,
	Summary: "With one replica and no surge, a weight under 50 starts no canary",
	Why:     "Without a router the weight is met in whole pods. The step passes with nothing tested.",
	Help:    "allow maxSurge: 1, or run more replicas",
}, func(p *rules.Pass, x rules.Sizing) {
	for _, field := range lonePodWeights(p, x) {
		if weight, _ := field.Int(); weight < 50 {
			p.Report(field.Path(), "setWeight %d of 1 replica with maxSurge 0 comes to no canary pod", weight)
		}
	}
})

var _ = sizingChecks.Add(rules.Rule{
	ID: "argo-canary-replaces-only-pod", Effect: rules.Risky, Source: canarySource,
	Summary: "With one replica and no surge, a weight from 50 replaces the only pod",
	Why:     "Without a router the weight is met in whole pods. The canary gets all the traffic, and no stable pod is left.",
	Help:    "allow maxSurge: 1, or run more replicas",
}, func(p *rules.Pass, x rules.Sizing) {
	for _, field := range lonePodWeights(p, x) {
		if weight, _ := field.Int(); weight >= 50 {
			p.Report(field.Path(), "setWeight %d of 1 replica with maxSurge 0 replaces the only pod", weight)
		}
	}
})

var _ = sizingChecks.Add(rules.Rule{
	ID: "argo-min-pods-unused", Effect: rules.Ignored, Source: replicaSets + "canary.go:CheckMinPodsPerReplicaSet",
	Summary: "minPodsPerReplicaSet has no router, or is above replicas",
	Why:     "It is read only with a traffic router, and is cut to replicas.",
	Help:    "remove it, or keep it within replicas beside trafficRouting",
}, func(p *rules.Pass, x rules.Sizing) {
	canary := p.Root.Get("spec", "strategy", "canary")
	field := canary.Get("minPodsPerReplicaSet")
	if least := model.ReadCount(field); least.N > 0 && canary.Get("trafficRouting").Absent() {
		p.Report(field.Path(), "minPodsPerReplicaSet is not read without trafficRouting")
	} else if ceiling := x.Ceiling(); least.Above(ceiling) && ceiling.N > 0 {
		x.Cite(p.Report(field.Path(), "minPodsPerReplicaSet %s is cut to %s", least, x.Describe(ceiling)))
	}
})

// takenOver returns the workload that a Rollout with no autoscaler of its own takes over, if that is in view.
func takenOver(p *rules.Pass, x rules.Sizing) *rules.Entry {
	if x.TemplateRef == nil || !x.TemplateRef.ScalesSourceToZero || len(p.Autoscalers()) > 0 {
		return nil
	}
	if source := p.Follow(x.TemplateRef.Ref); source.Workload() != nil {
		return source
	}
	return nil
}

var _ = sizingChecks.Add(rules.Rule{
	ID: "argo-takeover-drops-replicas", Effect: rules.Risky, Source: "argoproj/argo-rollouts rollout/sync.go:promoteStable",
	Summary: "A Rollout takes over a Deployment, but not its count",
	Why:     "workloadRef borrows the template only. The Deployment is scaled to 0, and the Rollout runs its default of 1.",
	Help:    "set replicas on the Rollout",
}, func(p *rules.Pass, x rules.Sizing) {
	if source := takenOver(p, x); source != nil && x.CountOmitted && x.Replicas.Known && source.Workload().Written.Above(model.Exactly(1)) {
		p.Report(x.Path, "replicas is not inherited through workloadRef, so %s become 1", model.Pods.Of(source.Workload().Written)).
			AddRelated(source, source.Workload().Path, "is scaled to 0 once the Rollout is up")
	}
})

var _ = sizingChecks.Add(rules.Rule{
	ID: "argo-autoscaler-left-on-deployment", Effect: rules.Stalls, Source: "argoproj/argo-rollouts rollout/sync.go:promoteStable",
	Summary: "The autoscaler still points at the Deployment that a Rollout takes over",
	Why:     "Once the Deployment is at 0 the autoscaler switches off, and nothing scales the Rollout.",
	Help:    "point the autoscaler at the Rollout",
}, func(p *rules.Pass, x rules.Sizing) {
	if source := takenOver(p, x); source != nil && len(source.Autoscalers()) > 0 && !source.Workload().Written.Is(0) {
		scaler := source.Autoscalers()[0]
		p.ReportOn(scaler, p.Rule(), scaler.Autoscaler.TargetPath, "a Rollout scales this target to 0 and takes over, and nothing scales the Rollout").
			AddRelated(p.Entry, "spec.workloadRef.scaleDown", "takes it over")
	}
})

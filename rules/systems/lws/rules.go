package lws

import (
	"math"

	"github.com/replicalint/replicalint/rules"
	"github.com/replicalint/replicalint/rules/model"
	"github.com/replicalint/replicalint/rules/systems/kubernetes"
)

const (
	webhook    = "kubernetes-sigs/lws pkg/webhooks/leaderworkerset_webhook.go"
	controller = "kubernetes-sigs/lws pkg/controllers/leaderworkerset_controller.go"
)

var _ = setChecks.Add(rules.Rule{
	ID: "lws-too-many-pods", Effect: rules.Rejected, Source: webhook + ":generalValidate",
	Summary: "replicas times size does not fit 32 bits",
	Why:     "replicas counts groups, and each has size pods.",
	Help:    "lower replicas or size",
}, func(p *rules.Pass, s set) {
	if pods := s.Replicas.Times(s.size); pods.Above(model.Exactly(math.MaxInt32)) {
		p.Report(s.Path, "%s of %s are %s pods, and 2147483647 is the most", model.Groups.Of(s.Replicas), s.size, pods)
	}
})

func standsStill(rollout model.Rollout, groups model.Count) bool {
	surge, unavailable := rollout.Resolve(groups)
	return surge.Is(0) && unavailable.Is(0)
}

var _ = setChecks.Add(rules.Rule{
	ID: "lws-budgets-round-to-zero", Effect: rules.Rejected, Source: webhook + ":generalValidate",
	Summary: "Both rollout budgets come to zero groups",
	Why:     "Unlike a Deployment's, they are checked after rounding. maxUnavailable rounds down and maxSurge defaults to 0, so a lone 25% is refused with 1 to 3 groups.",
	Help:    "write maxUnavailable: 1, or set maxSurge",
}, func(p *rules.Pass, s set) {
	if s.Replicas.N > 0 && standsStill(s.Rollout, s.Replicas) {
		p.Report(s.Rollout.Path, "maxUnavailable %s of %s comes to 0, and maxSurge is %s, so no group could be replaced", s.Rollout.Unavailable, model.Groups.Of(s.Replicas), s.Rollout.Surge)
	}
})

var _ = setChecks.Add(rules.Rule{
	ID: "lws-parked-without-budget", Effect: rules.Stalls, Source: webhook + ":generalValidate",
	Summary: "A set at replicas 0 has both rollout budgets at zero",
	Why:     "That passes only while it is parked. Applying any higher count is refused.",
	Help:    "set maxUnavailable or maxSurge to at least 1",
}, func(p *rules.Pass, s set) {
	if s.Replicas.Is(0) && s.Rollout.Surge.Zero() && s.Rollout.Unavailable.Zero() {
		p.Report(s.Rollout.Path, "maxUnavailable and maxSurge are both zero, so raising replicas above 0 is refused")
	}
})

var _ = sizingChecks.Add(rules.Rule{
	ID: "lws-budgets-zero-at-floor", Effect: rules.Stalls, Source: controller + ":rollingUpdateParameters",
	Summary: "At its autoscaler's floor, a set's rollout budgets come to zero",
	Why:     "An autoscaler's writes bypass the webhook. At that size the rollout moves no group, and edits that keep the count are refused.",
	Help:    "write maxUnavailable: 1, or set maxSurge",
}, func(p *rules.Pass, x rules.Sizing) {
	if floor := x.Floor(); x.Scaler != nil && floor.N > 0 && standsStill(x.Rollout, floor) {
		x.Cite(p.Report(x.Rollout.Path, "maxUnavailable %s of %s comes to 0, and maxSurge is %s, so at that size a rollout never moves", x.Rollout.Unavailable, x.Describe(floor), x.Rollout.Surge))
	}
})

var _ = sizingChecks.Add(rules.Rule{
	ID: "lws-surge-above-replicas", Source: controller + ":rollingUpdateParameters",
	Summary: "maxSurge is above the number of groups",
	Why:     "It counts groups, not pods, and is cut to replicas.",
	Help:    "lower maxSurge to at most replicas",
}, func(p *rules.Pass, x rules.Sizing) {
	if surge, groups := x.Rollout.Surge, x.Ceiling(); !surge.Percent && groups.N > 0 && surge.Of(groups, model.Up).Above(groups) {
		p.Report("spec.rolloutStrategy.rollingUpdateConfiguration.maxSurge", "maxSurge %s is cut to %s", surge, x.Describe(groups))
	}
})

var _ = setChecks.Add(rules.Rule{
	ID: "lws-subgroups-uneven", Effect: rules.Rejected, Source: webhook + ":validateUpdateSubGroupPolicy",
	Summary: "subGroupSize does not divide a group",
	Why:     "It may be at most size, and must divide size or size - 1. With LeaderExcluded it must divide size - 1, the workers.",
	Help:    "pick a subGroupSize that divides the group",
}, func(p *rules.Pass, s set) {
	field := s.template.Get("subGroupPolicy", "subGroupSize")
	part, size := model.ReadCount(field), s.size.N
	switch {
	case part.N < 1 || !s.size.Known:
	case part.N > size:
		p.Report(field.Path(), "subGroupSize %s is above size %d", part, size)
	case (size-1)%part.N == 0:
	case s.template.Get("subGroupPolicy", "subGroupPolicyType").Is("LeaderExcluded"):
		p.Report(field.Path(), "subGroupSize %s does not divide the %d workers, as LeaderExcluded needs", part, size-1)
	case size%part.N != 0:
		p.Report(field.Path(), "subGroupSize %s divides neither size %d nor its %d workers", part, size, size-1)
	}
})

var _ = setChecks.Add(rules.Rule{
	ID: "lws-subgroup-topology-without-policy", Effect: rules.Rejected, Source: webhook + ":generalValidate",
	Summary: "Subgroups are given an exclusive topology, but there are none",
	Why:     "The annotation needs a subGroupPolicy with a subGroupSize.",
	Help:    "add subGroupPolicy, or remove the annotation",
}, func(p *rules.Pass, s set) {
	const key = labelDomain + "/subgroup-exclusive-topology"
	if annotations := p.Root.Get("metadata", "annotations"); annotations.Has(key) && s.template.Get("subGroupPolicy").Absent() {
		p.Report(annotations.Get(key).Path(), "subgroup-exclusive-topology needs a subGroupPolicy, which is not set")
	}
})

var _ = setChecks.Add(rules.Rule{
	ID: "lws-size-omitted", Effect: rules.Ignored, Source: "kubernetes-sigs/lws pkg/controllers/pod_controller.go:Reconcile",
	Summary: "A set has a leader and a worker template, but no size",
	Why:     "size defaults to 1, the leader alone.",
	Help:    "set size to the pods in a group, the leader included",
}, func(p *rules.Pass, s set) {
	if size := s.template.Get("size"); size.Absent() && s.template.Get("leaderTemplate").Set() {
		p.Report(size.Path(), "size defaults to 1, so each group is a lone leader and workerTemplate is never used")
	}
})

var _ = setChecks.Add(rules.Rule{
	ID: "lws-status-inconsistent", Effect: rules.Ignored, Source: controller + ":updateConditions",
	Summary: "A dump's ready or updated groups are negative, or more than exist",
	Why:     "All three status counts are groups. Once settled, readyReplicas and updatedReplicas are each within status.replicas, in no order between them. A status is discarded on create.",
	Help:    "take the dump again, or remove the status",
}, func(p *rules.Pass, _ set) {
	status := p.Root.Get("status")
	groups, known := status.Get("replicas").IntOr(0)
	for key, field := range status.Entries() {
		switch n, _ := field.Int(); {
		case key != "replicas" && key != "readyReplicas" && key != "updatedReplicas":
		case n < 0:
			p.Report(field.Path(), "inconsistent status: %s is %d", key, n)
		case known && groups >= 0 && n > groups:
			p.Report(field.Path(), "inconsistent status: %s is %d, but only %s exist", key, n, model.Groups.Of(model.Exactly(groups)))
		}
	}
})

var _ = scalerChecks.Add(rules.Rule{
	ID: "lws-autoscaler-on-leader-statefulset", Effect: rules.Risky, Source: controller + ":SSAWithStatefulset",
	Summary: "An autoscaler points at the StatefulSet that a LeaderWorkerSet makes",
	Why:     "The set's controller writes its own count back on each reconcile.",
	Help:    "point it at the LeaderWorkerSet",
}, func(p *rules.Pass, a *model.Autoscaler) {
	if a.Target.GroupKind != kubernetes.StatefulSetKind || p.Follow(a.Target).Workload() != nil {
		return
	}
	if owner := p.Find(setKind, p.Namespace, a.Target.Name); owner != nil {
		p.Report(a.TargetPath.Key("kind"), "this StatefulSet holds a LeaderWorkerSet's leaders, whose controller undoes each change").AddRelated(owner, "spec.replicas", "owns the count")
	}
})

package kubernetes

import (
	"github.com/replicalint/replicalint/rules"
	"github.com/replicalint/replicalint/rules/model"
)

const rolloutSource = "kubernetes/kubernetes pkg/controller/deployment/util/deployment_util.go:ResolveFenceposts, and each system's own"

// takesAllDown reports whether a rolling update may have every unit down at the floor.
func takesAllDown(x rules.Sizing) bool {
	floor := x.Floor()
	return x.Rollout.Style == model.Rolling && !x.Rollout.Staged && floor.N > 0 && floor.Known && x.Rollout.At(floor).Unavailable == floor
}

var _ = workloadChecks.Add(rules.Rule{
	ID: "rollout-takes-all-down", Effect: rules.Risky, Source: rolloutSource,
	Summary: "maxUnavailable lets a rollout take every replica down at once",
	Why:     "Old replicas go before any new one is ready, so each update is an outage, and a bad one leaves nothing running.",
	Help:    "lower maxUnavailable below the number of replicas",
}, func(p *rules.Pass, x rules.Sizing) {
	if floor := x.Floor(); floor.N > 1 && takesAllDown(x) {
		x.Cite(p.Report(x.Rollout.Path, "maxUnavailable %s covers %s, so a rollout may leave none ready", x.Rollout.Unavailable, x.Describe(floor))).
			Helpf("set maxUnavailable to at most %d", floor.N-1)
	}
})

var _ = workloadChecks.Add(rules.Rule{
	ID: "rollout-stops-only-replica", Source: rolloutSource,
	Summary: "A Deployment's only replica goes down in each rollout",
	Why:     "With one replica and maxUnavailable 1, the old pod may go before the new one is ready. That is right for a pod that must never run twice.",
	Help:    "for no gap, set maxUnavailable: 0 and maxSurge: 1",
}, func(p *rules.Pass, x rules.Sizing) {
	if p.GroupKind() == DeploymentKind && x.Floor().Is(1) && x.Rollout.Unavailable.N > 0 && takesAllDown(x) {
		p.Report(x.Rollout.Path, "maxUnavailable %s covers the only replica, so each rollout has a gap", x.Rollout.Unavailable)
	}
})

var _ = workloadChecks.Add(rules.Rule{
	ID: "recreate-stops-all-replicas", Source: "kubernetes/kubernetes pkg/controller/deployment/recreate.go",
	Summary: "Several replicas are replaced with the Recreate strategy",
	Why:     "All old pods stop before any new one starts. That is right where two versions must never run together.",
	Help:    "for no gap, use RollingUpdate",
}, func(p *rules.Pass, x rules.Sizing) {
	if x.Rollout.Style == model.Recreate && x.Floor().Above(model.Exactly(1)) {
		p.Report(x.Rollout.Path, "Recreate stops %s before it starts a new one", x.Describe(x.Floor()))
	}
})

const partitionSource = "kubernetes/kubernetes pkg/controller/statefulset/stateful_set_control.go:updateStatefulSet"

var _ = workloadChecks.Add(rules.Rule{
	ID: "partition-above-replicas", Effect: rules.Stalls, Source: partitionSource,
	Summary: "A partition is above the number of replicas",
	Why:     "The partition is how many replicas keep the old template, counted from the first ordinal whatever ordinals.start is. Above the count, no update reaches any of them.",
	Help:    "set partition to how many replicas should stay behind",
}, func(p *rules.Pass, x rules.Sizing) {
	if ceiling := x.Ceiling(); x.Rollout.Partition.Above(ceiling) && ceiling.N > 0 {
		x.Cite(p.Report(x.Rollout.PartitionPath, "partition %s is above %s, so an update reaches none", x.Rollout.Partition, x.Describe(ceiling)))
	}
})

var _ = workloadChecks.Add(rules.Rule{
	ID: "partition-holds-all", Source: partitionSource,
	Summary: "A partition equals the number of replicas",
	Why:     "No replica is updated until the partition is lowered. That is how an update is staged.",
	Help:    "lower partition to let the update through",
}, func(p *rules.Pass, x rules.Sizing) {
	if ceiling := x.Ceiling(); ceiling.N > 0 && x.Rollout.Partition.Is(ceiling.N) {
		p.Report(x.Rollout.PartitionPath, "partition %s holds back %s, so an update waits until it is lowered", x.Rollout.Partition, x.Describe(ceiling))
	}
})

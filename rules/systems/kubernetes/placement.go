package kubernetes

import (
	"fmt"

	"github.com/replicalint/replicalint/rules"
	"github.com/replicalint/replicalint/rules/model"
)

// crowd is how many pods of one set must run at the same time.
type crowd struct {
	// floor and ceiling are outside rollouts; rolling is at the floor, when a rollout must add first.
	floor, ceiling, rolling model.Count
}

func crowdOf(x rules.Sizing, set model.PodSet) crowd {
	if x.Divided {
		return crowd{}
	}
	floor := x.Floor()
	return crowd{floor: floor.Times(set.PerUnit), ceiling: x.Ceiling().Times(set.PerUnit), rolling: floor.Plus(x.Rollout.At(floor).Needed).Times(set.PerUnit)}
}

// exceeds says how the crowd passes a limit, or "" if it does not.
func (c crowd) exceeds(limit model.Count) string {
	switch {
	case c.floor.Above(limit):
		return fmt.Sprintf("%s must run at once", model.Pods.Of(c.floor))
	case c.ceiling.Above(limit):
		return fmt.Sprintf("the workload scales up to %s", model.Pods.Of(c.ceiling))
	case c.rolling.Above(limit):
		return fmt.Sprintf("a rollout must run %s before an old one may go", model.Pods.Of(c.rolling))
	}
	return ""
}

var _ = workloadChecks.Add(rules.Rule{
	ID: "anti-affinity-too-few-domains", Effect: rules.Stalls,
	Source:  "kubernetes/kubernetes pkg/scheduler/framework/plugins/interpodaffinity/filtering.go:satisfyPodAntiAffinity",
	Summary: "Required anti-affinity needs more hosts or zones than the node selection allows",
	Why:     "Each pod takes a domain for itself, so the rest stay Pending. A rollout that starts a new pod first needs one domain more.",
	Help:    "allow more domains, use topologySpreadConstraints, or let an old pod go first with maxUnavailable: 1",
}, func(p *rules.Pass, x rules.Sizing) {
	for _, set := range x.Pods {
		for _, repulsion := range set.Repulsions {
			crowd := crowdOf(x, set)
			if repulsion.PerRevision {
				crowd.rolling = model.Count{}
			}
			if crowding := crowd.exceeds(repulsion.Domains); crowding != "" && !x.Transient {
				p.Report(x.Path, "%s, each in its own %s, but the node selection allows %s", crowding, repulsion.TopologyKey, repulsion.Domains).
					AddRelated(p.PodHolder(p.Entry), repulsion.Path, "keeps its pods apart by this key")
			}
		}
	}
})

package kubernetes

import (
	"fmt"
	"slices"

	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/rules"
	"github.com/replicalint/replicalint/rules/model"
)

func readClaim(p *rules.Pass) {
	modes := p.Root.Get("spec", "accessModes")
	for _, mode := range modes.Items() {
		if modes.Len() == 1 && (mode.Is("ReadWriteOncePod") || mode.Is("ReadWriteOnce")) {
			p.Model = &model.Model{Claim: &model.Claim{OnePod: mode.Is("ReadWriteOncePod")}}
		}
	}
}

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

// mount is a claim in view that all pods of a set mount.
type mount struct {
	set   model.PodSet
	claim *rules.Entry
	// at is the field to change, and crowding says why several pods want the claim.
	at       manifest.Path
	crowding string
	crowd    crowd
}

func (m mount) cite(finding *rules.Finding) {
	finding.AddRelated(m.claim, "spec.accessModes", "has this access mode")
}

// crowdedMounts returns the single-user claims that more than one pod of a workload wants.
func crowdedMounts(p *rules.Pass, x rules.Sizing) (mounts []mount) {
	for _, set := range x.Pods {
		for _, use := range set.Claims {
			claim, crowd := p.Find(claimKind, p.Namespace, use.Name), crowdOf(x, set)
			m := mount{set: set, claim: claim, at: use.Path, crowding: crowd.exceeds(model.Exactly(1)), crowd: crowd}
			if x.TemplateRef != nil {
				m.at = x.Path
			}
			// A Job's pods take turns at a claim, and so still finish.
			if claim != nil && claim.Model != nil && m.crowding != "" && !x.Transient {
				mounts = append(mounts, m)
			}
		}
	}
	return mounts
}

// repels reports whether the pods that want the claim must be on different nodes.
func (m mount) repels() bool {
	return slices.ContainsFunc(m.set.Repulsions, func(r model.Repulsion) bool { return !r.PerRevision || m.crowd.ceiling.Above(model.Exactly(1)) })
}

var _ = workloadChecks.Add(rules.Rule{
	ID: "claim-allows-one-pod", Effect: rules.Stalls,
	Source:  "kubernetes/kubernetes pkg/scheduler/framework/plugins/volumerestrictions/volume_restrictions.go:satisfyReadWriteOncePod",
	Summary: "Several pods need one ReadWriteOncePod claim",
	Why:     "The second pod cannot be scheduled. With one replica that is still so in a rollout that starts the new pod first.",
	Help:    "run one replica with the Recreate strategy, or use a StatefulSet with volumeClaimTemplates",
}, func(p *rules.Pass, x rules.Sizing) {
	for _, m := range crowdedMounts(p, x) {
		if m.claim.Claim.OnePod {
			m.cite(p.Report(m.at, "only one pod may use this ReadWriteOncePod claim, but %s", m.crowding))
		}
	}
})

const multiAttachSource = "kubernetes/kubernetes pkg/volume/util/util.go:IsMultiAttachAllowed"

var _ = workloadChecks.Add(rules.Rule{
	ID: "claim-allows-one-node", Effect: rules.Stalls, Source: multiAttachSource,
	Summary: "Pods that must be on different nodes share a ReadWriteOnce claim",
	Why:     "The volume attaches to one node, and the required anti-affinity forbids a second pod there.",
	Help:    "use ReadWriteMany, or a StatefulSet with volumeClaimTemplates",
}, func(p *rules.Pass, x rules.Sizing) {
	for _, m := range crowdedMounts(p, x) {
		if !m.claim.Claim.OnePod && m.repels() {
			m.cite(p.Report(m.at, "this ReadWriteOnce claim attaches to one node, but %s and anti-affinity keeps them apart", m.crowding))
		}
	}
})

var _ = workloadChecks.Add(rules.Rule{
	ID: "claim-shared-across-nodes", Source: multiAttachSource,
	Summary: "Several pods share a ReadWriteOnce claim",
	Why:     "It works while they land on one node. A pod on another cannot attach the volume.",
	Help:    "use ReadWriteMany, or one replica with the Recreate strategy",
}, func(p *rules.Pass, x rules.Sizing) {
	for _, m := range crowdedMounts(p, x) {
		if !m.claim.Claim.OnePod && !m.repels() && !m.set.OneNode {
			m.cite(p.Report(m.at, "this ReadWriteOnce claim attaches to one node, and %s", m.crowding))
		}
	}
})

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

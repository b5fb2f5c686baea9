package kubernetes

import (
	"slices"

	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/rules"
	"github.com/replicalint/replicalint/rules/model"
)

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
			if claim != nil && claim.Model != nil && claim.Claim != nil && m.crowding != "" && !x.Transient {
				mounts = append(mounts, m)
			}
		}
	}
	return mounts
}

// keptApart says what forces the pods that want the claim onto different nodes, or "" if nothing does.
func (m mount) keptApart() string {
	switch {
	case slices.ContainsFunc(m.set.Repulsions, func(r model.Repulsion) bool { return !r.PerRevision || m.crowd.ceiling.Above(model.Exactly(1)) }):
		return "anti-affinity"
	case m.set.HostPort != nil:
		return "a host port"
	}
	return ""
}

// oneNodeMounts returns the crowded mounts of a ReadWriteOnce claim, but for network file systems, where the mode is not enforced.
func oneNodeMounts(p *rules.Pass, x rules.Sizing) []mount {
	return slices.DeleteFunc(crowdedMounts(p, x), func(m mount) bool { return m.claim.Claim.OnePod || storageOf(p, m.claim).servesAllNodes() })
}

// mayScatter reports whether chance decides if the pods land on one node.
func (m mount) mayScatter() bool { return m.keptApart() == "" && !m.set.OneNode }

type claimUsersKey struct{}

// firstUsers returns, for each claim, the first long-running workload of the namespace that mounts it.
func firstUsers(p *rules.Pass) map[string]*rules.Entry {
	return rules.FromModelsInNamespace(p, claimUsersKey{}, func(entries []*rules.Entry) map[string]*rules.Entry {
		first := map[string]*rules.Entry{}
		for _, entry := range slices.Backward(entries) {
			if workload := entry.Workload(); workload != nil && holdsClaims(p.From(entry).SizingOf(entry, workload)) {
				for _, use := range workload.Pods[0].Claims {
					first[use.Name] = entry
				}
			}
		}
		return first
	})
}

// holdsClaims reports whether a workload always has a pod of its own template.
func holdsClaims(x rules.Sizing) bool {
	return len(x.Pods) == 1 && x.Min.N > 0 && !x.Transient && !x.Suspended && x.TemplateRef == nil
}

const onePodSource = "kubernetes/kubernetes pkg/scheduler/framework/plugins/volumerestrictions/volume_restrictions.go:satisfyReadWriteOncePod"

var _ = workloadChecks.Add(rules.Rule{
	ID: "claim-allows-one-pod", Effect: rules.Stalls, Source: onePodSource,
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

var _ = workloadChecks.Add(rules.Rule{
	ID: "claim-shared-by-workloads", Effect: rules.Stalls, Source: onePodSource,
	Summary: "Two workloads mount one ReadWriteOncePod claim",
	Why:     "Whichever pod comes second is never scheduled.",
	Help:    "give each workload a claim of its own, or use ReadWriteMany",
}, func(p *rules.Pass, x rules.Sizing) {
	if !holdsClaims(x) {
		return
	}
	for _, use := range x.Pods[0].Claims {
		claim := p.Find(claimKind, p.Namespace, use.Name)
		if claim == nil || claim.Model == nil || claim.Claim == nil || !claim.Claim.OnePod {
			continue
		}
		if first := firstUsers(p)[use.Name]; first != nil && first.Ref() != p.Ref() {
			p.Report(use.Path, "only one pod may use this ReadWriteOncePod claim, but %s mounts it too", first.Label()).
				AddRelated(claim, "spec.accessModes", "has this access mode").AddRelated(first, first.Workload().Pods[0].Path.Join("spec.volumes"), "mounts it")
		}
	}
})

const multiAttachSource = "kubernetes/kubernetes pkg/volume/util/util.go:IsMultiAttachAllowed"

var _ = workloadChecks.Add(rules.Rule{
	ID: "claim-allows-one-node", Effect: rules.Stalls, Source: multiAttachSource,
	Summary: "Pods that must be on different nodes share a ReadWriteOnce claim",
	Why:     "The volume attaches to one node, and the required anti-affinity or a host port forbids a second pod there.",
	Help:    "use ReadWriteMany, or a StatefulSet with volumeClaimTemplates",
}, func(p *rules.Pass, x rules.Sizing) {
	for _, m := range oneNodeMounts(p, x) {
		if cause := m.keptApart(); cause != "" {
			m.cite(p.Report(m.at, "this ReadWriteOnce claim attaches to one node, but %s and %s keeps them apart", m.crowding, cause))
		}
	}
})

var _ = workloadChecks.Add(rules.Rule{
	ID: "claim-disk-across-nodes", Effect: rules.Risky, Source: multiAttachSource,
	Summary: "Several pods share a ReadWriteOnce claim on a disk that attaches to one node",
	Why:     "The scheduler does not keep them together. A pod on a second node gets a Multi-Attach error and never starts, and a rollout hangs on it. The StorageClass or volume must be in view.",
	Help:    "run one replica with the Recreate strategy, or use a StatefulSet with volumeClaimTemplates",
}, func(p *rules.Pass, x rules.Sizing) {
	for _, m := range oneNodeMounts(p, x) {
		if disk := storageOf(p, m.claim); m.mayScatter() && disk.attachesToOneNode() {
			m.cite(p.Report(m.at, "%s attaches this ReadWriteOnce claim to one node, but %s, and one on another node never starts", disk.driver, m.crowding).
				AddRelated(disk.entry, disk.at, "provides the disk"))
		}
	}
})

var _ = workloadChecks.Add(rules.Rule{
	ID: "claim-shared-across-nodes", Source: multiAttachSource,
	Summary: "Several pods share a ReadWriteOnce claim",
	Why:     "It works while they land on one node. A pod on another cannot attach the volume. It is not reported for a network file system in view.",
	Help:    "use ReadWriteMany, or one replica with the Recreate strategy",
}, func(p *rules.Pass, x rules.Sizing) {
	for _, m := range oneNodeMounts(p, x) {
		if m.mayScatter() && !storageOf(p, m.claim).attachesToOneNode() {
			m.cite(p.Report(m.at, "this ReadWriteOnce claim attaches to one node, and %s", m.crowding))
		}
	}
})

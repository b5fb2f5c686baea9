package kubernetes

import (
	"fmt"

	appsv1 "k8s.io/api/apps/v1"

	"github.com/replicalint/replicalint/rules"
	"github.com/replicalint/replicalint/rules/model"
	"github.com/replicalint/replicalint/rules/stored"
)

// rename is a workload under its old name and its new one.
type rename = rules.Change[*rules.Pass]

var renameChecks = rules.NewChecks[rename](catalog)

// renamesKey stands for the objects of one kind that a unit's namespace gains.
type renamesKey struct{ first *rules.Entry }

// checkRename runs the rules on a workload that takes the place of another.
func checkRename(p *rules.Pass) {
	if !p.Scalable() || !p.IsNew() {
		return
	}
	added := p.Added(p.GroupKind())
	renames := rules.Once(p, renamesKey{first: added[0]}, func() map[*rules.Entry]*rules.Entry { return pairBySelector(p.Removed(p.GroupKind()), added) })
	if old := renames[p.Entry]; old != nil && p.Sends("metadata.name") {
		renameChecks.Run(p, rename{Before: p.InBase(old), After: p})
	}
}

// pairBySelector returns, for each added workload that is the only one with its selector, the only removed one that had it.
func pairBySelector(removed, added []*rules.Entry) map[*rules.Entry]*rules.Entry {
	pairs, gone := map[*rules.Entry]*rules.Entry{}, bySelector(removed)
	for selector, come := range bySelector(added) {
		if len(come) == 1 && len(gone[selector]) == 1 {
			pairs[come[0]] = gone[selector][0]
		}
	}
	return pairs
}

func bySelector(entries []*rules.Entry) map[string][]*rules.Entry {
	groups := map[string][]*rules.Entry{}
	for _, entry := range entries {
		if workload := entry.Workload(); workload != nil && workload.Selector.Known {
			groups[workload.Selector.String()] = append(groups[workload.Selector.String()], entry)
		}
	}
	return groups
}

var _ = renameChecks.Add(rules.Rule{
	ID: "rename-leaves-claims", Effect: rules.Risky, Source: "kubernetes/kubernetes pkg/controller/statefulset/stateful_set_utils.go:getPersistentVolumeClaimName",
	Summary: "A StatefulSet with claim templates is renamed",
	Why:     "A claim is called TEMPLATE-SET-ORDINAL, so the new pods start on empty ones. Kustomize's namePrefix and a chart's fullnameOverride rename it too. It is not reported if the claim templates change as well.",
	Help:    "keep the name, or first bind each volume to a claim with the new name",
}, func(p *rules.Pass, c rename) {
	if p.GroupKind() != StatefulSetKind {
		return
	}
	was, is := c.Before.Content().Get("spec"), p.Content().Get("spec")
	template, named := is.At("volumeClaimTemplates[0].metadata.name").Str()
	if !named || len(stored.CompareFields[appsv1.StatefulSetSpec](was, is, stored.Options{Kubernetes: p.Kubernetes()}, "volumeClaimTemplates")) > 0 {
		return
	}
	first := model.ReadCountOr(is.Get("ordinals", "start"), 0)
	claim := func(set string) string { return fmt.Sprintf("%s-%s-%d", template, set, first.N) }
	fate := "stay behind"
	if was.Get("persistentVolumeClaimRetentionPolicy", "whenDeleted").Is("Delete") {
		fate = "are deleted"
	}
	if first.Known && p.Find(claimKind, p.Namespace, claim(p.Name)) == nil {
		p.Report("metadata.name", "the name changes from %s to %s, so the pods start on empty claims such as %s, and the old ones such as %s %s",
			c.Before.Name, p.Name, claim(p.Name), claim(c.Before.Name), fate)
	}
})

var _ = renameChecks.Add(rules.Rule{
	ID: "rename-leaves-autoscaler", Effect: rules.Stalls, Source: horizontalSource + ":reconcileAutoscaler",
	Summary: "A workload is renamed, and its autoscaler still has the old name",
	Why:     "The autoscaler fails with FailedGetScale, and nothing scales the workload. Kustomize renames only a HorizontalPodAutoscaler's reference to a built-in kind.",
	Help:    "write the new name in the autoscaler's target",
}, func(p *rules.Pass, c rename) {
	if len(p.Autoscalers()) > 0 || len(c.Before.Autoscalers()) == 0 || p.Follow(c.Before.Ref()) != nil {
		return
	}
	for _, scaler := range AutoscalersInNamespace(p)[c.Before.Ref()] {
		if missedTarget(p.From(scaler)) == nil {
			message := fmt.Sprintf("%s %s is renamed to %s, so the autoscaler finds no target and nothing scales it", p.Kind, c.Before.Name, p.Name)
			p.ReportOn(scaler, p.Rule(), scaler.Autoscaler.TargetPath.Key("name"), message).AddRelated(p.Entry, "metadata.name", "has the new name")
		}
	}
})

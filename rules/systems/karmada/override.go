package karmada

import (
	"slices"
	"strings"
	"sync"

	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/rules"
	"github.com/replicalint/replicalint/rules/fields"
	"github.com/replicalint/replicalint/rules/model"
)

// override is one patch of /spec/replicas in an override policy.
type override struct {
	value manifest.Value
	// targets are the workloads in view that the policy selects.
	targets []*rules.Entry
}

var overrideChecks = rules.NewChecks[override](catalog)

// replicaOverride is one patch of /spec/replicas, and the clusters that it is for.
type replicaOverride struct {
	patch, clusters manifest.Value
	// replicas is unknown if the patch removes the count.
	replicas model.Count
}

func replicaOverrides(policy manifest.Value) (all []replicaOverride) {
	spec := policy.Get("spec")
	holders := []manifest.Value{spec}
	for _, rule := range spec.Get("overrideRules").Items() {
		holders = append(holders, rule)
	}
	for _, holder := range holders {
		for _, patch := range holder.Get("overriders", "plaintext").Items() {
			if patch.Get("path").Is("/spec/replicas") {
				all = append(all, replicaOverride{patch: patch, clusters: holder.Get("targetCluster"), replicas: model.ReadCount(patch.Get("value"))})
			}
		}
	}
	return all
}

// targets says whether the override is for a cluster, of which only the name is known.
func (o replicaOverride) targets(cluster string) model.Answer {
	names, namesKnown := texts(o.clusters.Get("clusterNames"))
	excluded, excludedKnown := texts(o.clusters.Get("exclude"))
	switch {
	case slices.Contains(excluded, cluster) || (len(names) > 0 && !slices.Contains(names, cluster)):
		return model.No
	case namesKnown && excludedKnown && namesOnly(o.clusters):
		return model.Yes
	}
	return model.Maybe
}

func relateOverride(p *rules.Pass) {
	targets := sync.OnceValue(func() []*rules.Entry {
		return slices.DeleteFunc(selected(p), func(e *rules.Entry) bool { return !slices.Contains(counted, e.GroupKind()) })
	})
	for _, o := range replicaOverrides(p.Root) {
		if value := o.patch.Get("value"); value.Set() && !o.patch.Get("operator").Is("remove") {
			overrideChecks.Run(p, override{value: value, targets: targets()})
		}
	}
}

const overrideSource = source + "controllers/binding/common.go:ensureWork"

var _ = overrideChecks.Add(rules.Rule{
	ID: "karmada-override-invalid-count", Effect: rules.Stalls, Source: source + "util/validation/validation.go:ValidateOverrideSpec",
	Summary: "An override sets replicas to something that is no count",
	Why:     "Admission does not look at the value. The member cluster refuses the workload.",
	Help:    "write a whole number from 0 up, without quotes",
}, func(p *rules.Pass, o override) {
	// A custom kind may have a replicas field of any type.
	builtin := false
	for _, selector := range p.Root.Get("spec", "resourceSelectors").Items() {
		builtin = builtin || slices.Contains(counted, kindOf(selector))
	}
	if builtin && !o.value.Placeholder() && !model.ReadCount(o.value).Known {
		finding := p.Report(o.value.Path(), "the override sets replicas to %s, so the member cluster refuses the workload", o.value)
		if unquoted := fields.Unquoted(o.value); !strings.HasPrefix(unquoted, "-") {
			finding.ReplaceValue(unquoted)
		}
	}
})

var _ = overrideChecks.Add(rules.Rule{
	ID: "karmada-override-fights-autoscaler", Effect: rules.Risky, Source: overrideSource,
	Summary: "An override sets the replicas of a workload that a FederatedHPA scales",
	Why:     "Overrides are applied last, so those clusters keep the fixed count whatever the autoscaler decides.",
	Help:    "remove the override, or the autoscaler",
}, func(p *rules.Pass, o override) {
	var scalers []*rules.Entry
	for _, target := range o.targets {
		scalers = append(scalers, federatedScaler(p.From(target), target.Ref()))
	}
	for _, selector := range p.Root.Get("spec", "resourceSelectors").Items() {
		if ref, named := model.ReadRef(selector, "", ""); named && !isClusterWide(p.Entry) {
			scalers = append(scalers, federatedScaler(p, ref))
		}
	}
	for _, scaler := range scalers {
		if scaler != nil {
			p.Report(o.value.Path(), "the override pins replicas at %s, whatever the FederatedHPA decides", o.value).AddRelated(scaler, "spec.scaleTargetRef", "scales the same workload")
			return
		}
	}
})

var _ = overrideChecks.Add(rules.Rule{
	ID: "karmada-override-changes-total", Source: overrideSource,
	Summary: "An override sets the replicas of a divided workload",
	Why:     "It replaces a cluster's share after the division, so the total is no longer the written count.",
	Help:    "to shift replicas between clusters, change the weights",
}, func(p *rules.Pass, o override) {
	for _, target := range o.targets {
		if policy := winner(p, target); policy != nil && policy.Divides && federatedScaler(p.From(target), target.Ref()) == nil {
			p.Report(o.value.Path(), "the override replaces a cluster's share with %s, which changes the total", o.value).
				AddRelated(policy, "spec.placement.replicaScheduling", "divides the replicas")
			return
		}
	}
})

package karmada

import (
	"slices"

	"github.com/replicalint/replicalint/rules"
	"github.com/replicalint/replicalint/rules/model"
)

const spreadSource = source + "scheduler/core/spreadconstraint/select_clusters.go"

var _ = placementChecks.Add(rules.Rule{
	ID: "karmada-spread-invalid", Effect: rules.Rejected, Source: source + "util/validation/validation.go:ValidateSpreadConstraint",
	Summary: "Spread constraints contradict each other",
	Why:     "An entry has a field or a label, not both; a field appears once; maxGroups is 0 or at least minGroups; and a region, zone or provider entry needs a cluster entry beside it.",
	Help:    "write one entry for each field, one of them for cluster",
}, func(p *rules.Pass, placement placement) {
	seen := map[string]bool{}
	for _, c := range placement.spread {
		switch {
		case c.by != "label" && c.by != "" && c.field.Get("spreadByLabel").Text() != "":
			p.Report(c.field.Get("spreadByLabel").Path(), "a constraint may not have both spreadByField and spreadByLabel")
		case c.most.N > 0 && c.least.Above(c.most):
			p.Report(c.field.Get("maxGroups").Path(), "maxGroups %s is below minGroups %s", c.most, c.least)
		case seen[c.by] && c.by != "label" && c.by != "":
			p.Report(c.field.Get("spreadByField").Path(), "there are two constraints on %s", c.by)
		}
		seen[c.by] = true
	}
	if (seen["region"] || seen["zone"] || seen["provider"]) && !seen["cluster"] && !seen[""] {
		p.Report(placement.field.Get("spreadConstraints").Path(), "a constraint on a region, zone or provider needs one on cluster beside it")
	}
})

var _ = placementChecks.Add(rules.Rule{
	ID: "karmada-spread-unused", Effect: rules.Ignored, Source: spreadSource + ":shouldIgnoreSpreadConstraint",
	Summary: "Spread constraints stand beside static or even weights",
	Why:     "Under Divided and Weighted with no dynamic weight, which is also what an empty replicaScheduling means, the scheduler skips them. Constraints that the weights happen to satisfy are left alone.",
	Help:    "use dynamicWeight: AvailableReplicas or Aggregated, or remove the constraints",
}, func(p *rules.Pass, placement placement) {
	clusters := int64(len(placement.weightOf()))
	satisfied := func(c constraint) bool {
		if clusters == 0 || c.by != "cluster" {
			return c.least.N <= 1 && (c.most.N == 0 || (clusters > 0 && clusters <= c.most.N))
		}
		return c.least.N <= clusters && (c.most.N == 0 || clusters <= c.most.N)
	}
	if placement.skipsSpread() && slices.ContainsFunc(placement.spread, func(c constraint) bool { return !satisfied(c) }) {
		p.Report(placement.field.Get("spreadConstraints").Path(), "spreadConstraints are skipped when replicas are divided by static or even weights")
	}
})

var _ = placementChecks.Add(rules.Rule{
	ID: "karmada-spread-selects-nothing", Effect: rules.Stalls, Source: spreadSource + ":selectBestClustersBySpreadConstraints",
	Summary: "Spread constraints can select no cluster",
	Why:     "maxGroups defaults to 0, which is not unlimited. It matters on the region entry, or on the cluster entry if there is none. Entries by label alone are not supported at all.",
	Help:    "set maxGroups on a cluster entry, and on the region entry if there is one",
}, func(p *rules.Pass, placement placement) {
	deciding, found := placement.honoured("region")
	if !found {
		deciding, found = placement.honoured("cluster")
	}
	label, hasLabel := placement.honoured("label")
	switch _, unknown := placement.honoured(""); {
	case unknown:
	case found && deciding.most.Is(0):
		p.Report(deciding.field.Get("maxGroups").Path(), "maxGroups for %s is 0, which is not unlimited, so no cluster is selected", deciding.by)
	case !found && hasLabel:
		p.Report(label.field.Get("spreadByLabel").Path(), "the scheduler spreads only by cluster and region, so with spreadByLabel alone nothing is scheduled")
	}
})

var _ = placementChecks.Add(rules.Rule{
	ID: "karmada-spread-above-candidates", Effect: rules.Stalls, Source: source + "scheduler/core/spreadconstraint/select_clusters_by_cluster.go",
	Summary: "minGroups is above the number of named clusters",
	Why:     "The constraint cannot be met, so nothing is scheduled.",
	Help:    "lower minGroups, or name more clusters",
}, func(p *rules.Pass, placement placement) {
	if c, ok := placement.honoured("cluster"); ok && placement.named != nil && c.least.Above(model.Exactly(int64(len(placement.named)))) {
		p.Report(c.field.Get("minGroups").Path(), "minGroups is %s, but the affinity leaves %d, so nothing is scheduled", c.least, len(placement.named))
	}
})

var _ = placementChecks.Add(rules.Rule{
	ID: "karmada-spread-bounds-unused", Effect: rules.Ignored, Source: spreadSource + ":selectBestClustersBySpreadConstraints",
	Summary: "A zone, provider or label constraint has bounds",
	Why:     "Clusters are chosen by cluster and region only. A zone or provider entry just filters out clusters that lack the property.",
	Help:    "spread by region, or name the clusters",
}, func(p *rules.Pass, placement placement) {
	if _, ok := placement.honoured("cluster"); !ok {
		return
	}
	for _, c := range placement.spread {
		if (c.by == "zone" || c.by == "provider" || c.by == "label") && (c.least.N > 1 || c.most.N > 0) {
			p.Report(c.field.Path(), "minGroups and maxGroups by %s are never used to choose clusters", c.by)
		}
	}
})

var _ = placementChecks.Add(rules.Rule{
	ID: "karmada-regions-above-clusters", Effect: rules.Ignored, Source: source + "scheduler/core/spreadconstraint/select_clusters_by_region.go",
	Summary: "More regions are required than clusters are allowed",
	Why:     "Each selected region gets a cluster anyway, so the cap on clusters is passed.",
	Help:    "raise the cluster entry's maxGroups",
}, func(p *rules.Pass, placement placement) {
	region, _ := placement.honoured("region")
	if cluster, ok := placement.honoured("cluster"); ok && cluster.most.N > 0 && region.least.Above(cluster.most) {
		p.Report(cluster.field.Get("maxGroups").Path(), "maxGroups %s is passed, since each of at least %s regions gets a cluster", cluster.most, region.least)
	}
})

package eck

import (
	"github.com/replicalint/replicalint/rules"
	"github.com/replicalint/replicalint/rules/model"
)

const (
	source       = "elastic/cloud-on-k8s pkg/controller/elasticsearch/"
	budgetSource = source + "pdb/reconcile_default.go:"
)

var _ = clusterChecks.Add(rules.Rule{
	ID: "eck-no-master", Effect: rules.Rejected, Source: source + "validation/validations.go:hasCorrectNodeRoles",
	Summary: "No node of an Elasticsearch can be elected master",
	Why:     "Some set with a count above 0 must have the master role without voting_only, and count defaults to 0.",
	Help:    "give a set the master role and a count of at least 1",
}, func(p *rules.Pass, c cluster) {
	if c.masters.Is(0) && c.sets.Len() > 0 {
		p.Report(c.sets.Path(), "the sets have %s, and none can be elected master", model.Unit("nodes").Of(c.nodes))
	}
})

var _ = clusterChecks.Add(rules.Rule{
	ID: "eck-negative-count", Effect: rules.Stalls, Source: source + "driver/stateful/upscale.go:adjustStatefulSetReplicas",
	Summary: "A node set has a negative count",
	Why:     "The Elasticsearch is accepted, and the set's StatefulSet is refused.",
	Help:    "write 0 or more",
}, func(p *rules.Pass, c cluster) {
	for _, set := range c.sets.Items() {
		if n, _ := set.Get("count").Int(); n < 0 {
			p.Report(set.Get("count").Path(), "count is %d, so the set's StatefulSet is refused", n)
		}
	}
})

var _ = clusterChecks.Add(rules.Rule{
	ID: "eck-even-masters", Source: "elastic/elasticsearch docs/reference/modules/discovery/voting.asciidoc",
	Summary: "An Elasticsearch has an even number of master-eligible nodes",
	Why:     "A quorum is more than half, so an even number survives no more failures than one fewer does.",
	Help:    "run an odd number of nodes with the master role",
}, func(p *rules.Pass, c cluster) {
	if c.voters.Known && c.voters.N%2 == 0 && c.masters.N > 0 {
		p.Report(c.sets.Path(), "%s", model.DescribeQuorum(c.voters.N, "master-eligible nodes"))
	}
})

var _ = clusterChecks.Add(rules.Rule{
	ID: "eck-budget-without-selector", Effect: rules.Ignored, Source: budgetSource + "expectedPDB",
	Summary: "The budget written in an Elasticsearch has no selector",
	Why:     "The operator copies it as it is, in place of its default budget. With no selector it covers no pod.",
	Help:    "select the label elasticsearch.k8s.elastic.co/cluster-name",
}, func(p *rules.Pass, c cluster) {
	if selector := c.budget.Get("spec", "selector"); c.writesBudget() && selector.Absent() {
		p.Report(selector.Path(), "the budget has no selector, so it protects no pod, and the operator's own is gone")
	}
})

var _ = clusterChecks.Add(rules.Rule{
	ID: "eck-single-role-holds-drain", Source: budgetSource + "allowedDisruptionsForSinglePDB",
	Summary: "An Elasticsearch of several nodes has only one master, data or ingest node",
	Why:     "The operator's default budget then allows no eviction of any node. An enterprise licence makes a budget for each role instead.",
	Help:    "add nodes of that role, or write a podDisruptionBudget",
}, func(p *rules.Pass, c cluster) {
	if role, holds := c.holdsEveryNode(); holds && c.hasDefaultBudget() {
		p.Report(c.sets.Path(), "1 of %s nodes has the %s role, so the operator's budget keeps them all and node drains hang", c.nodes, role)
	}
})

var _ = relatedChecks.Add(rules.Rule{
	ID: "eck-budget-overlap", Effect: rules.Stalls, Source: budgetSource + "expectedPDB",
	Summary: "A budget selects pods that an Elasticsearch's own budget covers",
	Why:     "The operator makes a budget for all of a cluster's pods, and the eviction API refuses any pod that has two.",
	Help:    "remove the budget, or write podDisruptionBudget: {} in the Elasticsearch",
}, func(p *rules.Pass, c cluster) {
	reported := map[*rules.Entry]bool{p.Entry: true}
	for _, workload := range p.Workloads {
		pods := workload.Pods[0]
		for _, budget := range p.BudgetsOver(pods) {
			// pdb-overlap reports a written one, but takes two of one name for copies.
			written := p.Budget != nil && budget.Name == p.Name && p.Budget.Selector.Match(pods.Labels) == model.Yes
			if (c.hasDefaultBudget() || written) && !reported[budget] && !workload.Replicas.Is(0) {
				reported[budget] = true
				p.ReportOn(budget, p.Rule(), "spec.selector", "the operator has a budget for these pods too, so none can be evicted and node drains hang").
					AddRelated(p.Entry, budgetPath, "gets a budget from the operator")
			}
		}
	}
})

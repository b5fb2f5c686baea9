package eck

import (
	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/rules"
	"github.com/replicalint/replicalint/rules/model"
)

// cluster is an Elasticsearch.
type cluster struct {
	sets, budget manifest.Value
	// nodes are all of them, and masters those that can be elected.
	nodes, masters model.Count
	// voters are the masters and those that only vote.
	voters, data, ingest model.Count
}

var (
	clusterChecks = rules.NewChecks[cluster](catalog)
	relatedChecks = rules.NewChecks[cluster](catalog)
)

func readCluster(root manifest.Value) cluster {
	c := cluster{sets: root.Get("spec", "nodeSets"), budget: root.At(budgetPath)}
	role := func(name string) func(manifest.Value) model.Answer {
		return func(config manifest.Value) model.Answer { return hasRole(config, name) }
	}
	c.nodes = c.count(func(manifest.Value) model.Answer { return model.Yes })
	c.voters = c.count(role("master"))
	c.ingest = c.count(role("ingest"))
	c.masters = c.count(func(config manifest.Value) model.Answer {
		return min(hasRole(config, "master"), model.Yes-hasRole(config, "voting_only"))
	})
	c.data = c.count(func(config manifest.Value) model.Answer {
		return max(hasRole(config, "data_content"), hasRole(config, "data_hot"), hasRole(config, "data_warm"), hasRole(config, "data_cold"))
	})
	return c
}

// count adds up the nodes of the sets whose config passes a test.
func (c cluster) count(counts func(config manifest.Value) model.Answer) model.Count {
	total := model.Count{Known: c.sets.Whole() && c.sets.Type() == manifest.List}
	for _, set := range c.sets.Items() {
		n, known := set.Get("count").IntOr(0)
		if answer := counts(set.Get("config")); answer != model.No {
			total = total.Plus(model.Count{N: max(n, 0), Known: known && answer == model.Yes})
		}
	}
	return total
}

// writesBudget reports whether the operator copies a written budget in place of its own.
func (c cluster) writesBudget() bool {
	spec := c.budget.Get("spec")
	return spec.Get("selector").Set() || spec.Get("minAvailable").Set() || spec.Get("maxUnavailable").Set() || spec.Get("unhealthyPodEvictionPolicy").Set()
}

// hasDefaultBudget reports whether the operator certainly makes its own. An empty block turns that off.
func (c cluster) hasDefaultBudget() bool {
	return c.budget.Absent() || (c.budget.Whole() && c.budget.Get("metadata").Len() > 0 && c.budget.Get("spec").Whole() && !c.writesBudget())
}

// holdsEveryNode reports whether the default budget allows no eviction, and for want of which role.
func (c cluster) holdsEveryNode() (role string, holds bool) {
	for i, count := range []model.Count{c.voters, c.data, c.ingest} {
		if count.Is(1) && c.nodes.Above(count) {
			return []string{"master", "data", "ingest"}[i], true
		}
	}
	return "", false
}

func read(p *rules.Pass) {
	c := readCluster(p.Root)
	clusterChecks.Run(p, c)
	if c.writesBudget() {
		p.Budget = model.ReadBudget(c.budget.Get("spec"))
	}
	if !c.hasDefaultBudget() {
		return
	}
	budget := &model.OperatorBudget{Evictions: model.Exactly(1)}
	if _, holds := c.holdsEveryNode(); holds || !c.nodes.Known {
		budget.Evictions = model.Count{} // an enterprise licence changes it
	}
	for _, workload := range p.Workloads {
		workload.OperatorBudget = budget
	}
}

func relate(p *rules.Pass) {
	if len(p.Budgeted()) > 0 {
		relatedChecks.Run(p, readCluster(p.Root))
	}
}

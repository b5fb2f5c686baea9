package strimzi

import (
	"fmt"
	"slices"

	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/rules"
	"github.com/replicalint/replicalint/rules/model"
)

const (
	operatorSource = source + "cluster-operator/src/main/java/io/strimzi/operator/cluster/"
	refused        = "so the operator refuses the whole cluster"

	budgetPath manifest.Path = "spec.kafka.template.podDisruptionBudget"
)

var _ = clusterChecks.Add(rules.Rule{
	ID: "strimzi-factor-above-brokers", Effect: rules.Stalls, Source: operatorSource + "model/KafkaCluster.java:validateIntConfigProperty",
	Summary: "A Kafka's replication factor is above its brokers, or is no integer",
	Why:     "The operator adds up the brokers of all the cluster's pools, and stops reconciling if the default, offsets or transaction factor, or the transaction log's minimum, is above that.",
	Help:    "lower the setting, or add brokers",
}, func(p *rules.Pass, c *cluster) {
	for _, key := range []string{defaultFactor, offsetsFactor, transactionFactor, transactionInSync} {
		switch field := c.config.Get(key); {
		case field.Set() && !field.Placeholder() && !readSetting(field).Known:
			p.Report(field.Path(), "%s is %s, which is no integer, %s", key, field, refused).Helpf("write a whole number")
		case readSetting(field).Above(c.brokers.count) && c.brokers.count.N > 0:
			c.brokers.citations.Cite(p.Report(field.Path(), "%s is %s, but the pools have %s, %s", key, readSetting(field), c.describeBrokers(), refused))
		}
	}
})

var _ = clusterChecks.Add(rules.Rule{
	ID: "strimzi-offsets-topic-never-created", Effect: rules.Stalls, Source: "apache/kafka GroupCoordinatorConfig.java:OFFSETS_TOPIC_REPLICATION_FACTOR_DEFAULT",
	Summary: "A Kafka of fewer than 3 brokers leaves the offsets topic at its default factor",
	Why:     "Kafka creates the topic of consumer offsets with 3 replicas, or not at all. The cluster is ready, but no consumer group ever works.",
	Help:    "set offsets.topic.replication.factor to at most the number of brokers",
}, func(p *rules.Pass, c *cluster) {
	if field := c.config.Get(offsetsFactor); field.Absent() && (c.brokers.count.Is(1) || c.brokers.count.Is(2)) {
		c.brokers.citations.Cite(p.Report(field.Path(), "%s defaults to 3, but the pools have %s, so consumer groups never work", offsetsFactor, c.describeBrokers()))
	}
})

const rolesSource = operatorSource + "model/nodepools/NodePoolUtils.java:validateKRaftProcessRoles"

var _ = clusterChecks.Add(rules.Rule{
	ID: "strimzi-role-without-nodes", Effect: rules.Stalls, Source: rolesSource,
	Summary: "All of a Kafka's pools of one role have 0 replicas",
	Why:     "The operator needs at least one broker and one controller, and otherwise reconciles nothing.",
	Help:    "give a pool of that role at least 1 replica",
}, func(p *rules.Pass, c *cluster) {
	for i, n := range []*nodes{&c.brokers, &c.controllers} {
		if n.count.Is(0) {
			p.ReportOn(n.pools[0], p.Rule(), "spec.replicas", fmt.Sprintf("the pools with the role %s have 0 replicas in all, %s", roles[i], refused))
			return
		}
	}
})

var _ = poolChecks.Add(rules.Rule{
	ID: "strimzi-pool-without-roles", Effect: rules.Stalls, Source: rolesSource,
	Summary: "A node pool has an empty list of roles",
	Why:     "The schema takes it, and the operator then reconciles nothing of the cluster.",
	Help:    "list broker, controller or both",
}, func(p *rules.Pass, list manifest.Value) {
	if list.Type() == manifest.List && list.Empty() {
		p.Report(list.Path(), "the pool has no role, %s", refused)
	}
})

var _ = clusterChecks.Add(rules.Rule{
	ID: "strimzi-cruise-control-single-broker", Effect: rules.Stalls, Source: operatorSource + "model/cruisecontrol/CruiseControlMetricsReporter.java:validateCruiseControl",
	Summary: "A Kafka of one broker has Cruise Control",
	Why:     "Cruise Control moves partitions between brokers, and the operator refuses it with fewer than two.",
	Help:    "remove cruiseControl, or add a broker",
}, func(p *rules.Pass, c *cluster) {
	if field := p.Root.Get("spec", "cruiseControl"); field.Type() == manifest.Map && c.brokers.count.Is(1) {
		c.brokers.citations.Cite(p.Report(field.Path(), "Cruise Control needs 2 brokers, but the pools have 1, %s", refused))
	}
})

const quorumSource = source + "documentation/modules/configuring/con-config-node-pool-roles.adoc"

var _ = clusterChecks.Add(rules.Rule{
	ID: "strimzi-even-controllers", Source: quorumSource,
	Summary: "A Kafka has an even number of controllers",
	Why:     "A quorum is more than half, so an even number survives no more failures than one fewer does.",
	Help:    "run an odd number of controllers",
}, func(p *rules.Pass, c *cluster) {
	if n := c.controllers.count; n.Known && n.N > 0 && n.N%2 == 0 {
		p.ReportOn(c.controllers.pools[0], p.Rule(), "spec.replicas", model.DescribeQuorum(n.N, "controllers"))
	}
})

var _ = clusterChecks.Add(rules.Rule{
	ID: "strimzi-controllers-changed", Effect: rules.Risky, Source: quorumSource, NeedsBase: true,
	Summary: "A change adds or removes controllers of a Kafka",
	Why:     "The voters are a static list. Strimzi does not support changing it, and the quorum can be lost on the way.",
	Help:    "keep the number of controllers, or move to a new cluster",
}, func(p *rules.Pass, c *cluster) {
	before := p.Before()
	if before == nil {
		return
	}
	old, now := clusterOf(before, before.Entry).controllers, c.controllers
	if !old.count.Known || !now.count.Known || old.count.N == 0 || now.count.N == 0 || old.count == now.count {
		return
	}
	// A pool whose other self is not known may only have been unreadable.
	for _, pool := range old.pools {
		if before.From(pool).After() == nil && !slices.Contains(p.Removed(poolKind), pool) {
			return
		}
	}
	changed := now.pools[0]
	for _, pool := range now.pools {
		earlier := p.From(pool).Before()
		if earlier == nil && !p.From(pool).IsNew() {
			return
		}
		if earlier == nil || earlier.Workload().Written != pool.Workload().Written {
			changed = pool
		}
	}
	if p.From(changed).Sends("spec.replicas") {
		p.ReportOn(changed, p.Rule(), "spec.replicas", fmt.Sprintf("the controllers go from %s to %s, but their quorum is a static list", old.count, now.count))
	}
})

const budgetSource = operatorSource + "model/PodDisruptionBudgetUtils.java"

// reportBudgets reports, once each, the budgets that select the cluster's nodes.
func (c *cluster) reportBudgets(p *rules.Pass, applies func(*model.Budget) bool, message string) {
	reported := map[*rules.Entry]bool{}
	for _, pool := range c.pools {
		for _, budget := range pool.BudgetsOver(pool.Workload().Pods[0]) {
			if !reported[budget] && applies(budget.Budget) && !pool.Workload().Replicas.Is(0) {
				reported[budget] = true
				p.ReportOn(budget, p.Rule(), "spec.selector", message).AddRelated(p.Entry, budgetPath, "gets a budget from the operator")
			}
		}
	}
}

var _ = clusterChecks.Add(rules.Rule{
	ID: "strimzi-budget-overlap", Effect: rules.Stalls, Source: budgetSource,
	Summary: "A budget selects the nodes of a Kafka that configures the operator's own",
	Why:     "The operator makes one budget for all pools, and the eviction API refuses any pod that has two.",
	Help:    "remove the budget, and set maxUnavailable in the Kafka's template",
}, func(p *rules.Pass, c *cluster) {
	if p.Root.At(budgetPath).Type() == manifest.Map {
		c.reportBudgets(p, func(*model.Budget) bool { return true }, "the operator has a budget for these pods too, so none can be evicted and node drains hang")
	}
})

var _ = clusterChecks.Add(rules.Rule{
	ID: "strimzi-budget-beside-default", Source: budgetSource,
	Summary: "A budget selects Kafka nodes, for which the operator makes one by default",
	Why:     "A pod with two budgets cannot be evicted. This one is right only if the operator runs with STRIMZI_POD_DISRUPTION_BUDGET_GENERATION=false.",
	Help:    "remove the budget, unless the operator makes none",
}, func(p *rules.Pass, c *cluster) {
	if p.Root.At(budgetPath).Absent() {
		whole := func(budget *model.Budget) bool { return budget.MinAvailable.Known && !budget.NeedsScale() }
		c.reportBudgets(p, whole, "by default the operator has a budget for these pods too, and then none can be evicted")
	}
})

package cnpg

import (
	"fmt"

	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/rules"
	"github.com/replicalint/replicalint/rules/model"
)

// cluster is a Cluster after defaulting.
type cluster struct {
	spec, synchronous           manifest.Value
	instances, minSync, maxSync model.Count
	// number is how many standbys each commit waits for, and outside how many are named that are not in the cluster.
	number, outside model.Count
}

var (
	webhookChecks = rules.NewChecks[cluster](catalog)
	clusterChecks = rules.NewChecks[cluster](catalog)
)

const webhook = source + "internal/webhook/v1/cluster_webhook.go:"

func lengthOf(list manifest.Value) model.Count {
	return model.Count{N: int64(list.Len()), Known: list.Whole()}
}

func relateCluster(p *rules.Pass) {
	spec := p.Root.Get("spec")
	synchronous := spec.Get("postgresql", "synchronous")
	c := cluster{
		spec: spec, synchronous: synchronous, instances: model.ReadCountOr(spec.Get("instances"), 1),
		minSync: model.ReadCountOr(spec.Get("minSyncReplicas"), 0), maxSync: model.ReadCountOr(spec.Get("maxSyncReplicas"), 0),
		number: model.ReadCount(synchronous.Get("number")), outside: lengthOf(synchronous.Get("standbyNamesPre")).Plus(lengthOf(synchronous.Get("standbyNamesPost"))),
	}
	if c.instances.Is(0) || c.number.Is(0) {
		return // the schema refuses it
	}
	if !p.Root.Get("metadata", "annotations", "cnpg.io/validation").Is("disabled") {
		webhookChecks.Run(p, c)
	}
	clusterChecks.Run(p, c)
}

// atLeast reports whether both counts are known and a is no less than b.
func atLeast(a, b model.Count) bool { return a.Known && b.Known && a.N >= b.N }

func (c cluster) at(key string) manifest.Path { return c.synchronous.Get(key).Path() }

func (c cluster) standbys() model.Count { return c.instances.Less(model.Exactly(1)).Plus(c.outside) }

var _ = webhookChecks.Add(rules.Rule{
	ID: "cnpg-too-few-standbys", Effect: rules.Rejected, Source: webhook + "validateSynchronousReplicaConfiguration, validateMaxSyncReplicas",
	Summary: "A Cluster asks for more synchronous standbys than it has",
	Why:     "One instance is the primary. synchronous.number must be below instances plus the standbys named from outside, also under preferred durability, and maxSyncReplicas below instances.",
	Help:    "add instances, or ask for fewer synchronous standbys",
}, func(p *rules.Pass, c cluster) {
	if c.number.Above(c.standbys()) {
		p.Report(c.at("number"), "number is %s, but there are only %s: %s less the primary, and %s named from outside",
			c.number, model.Unit("standbys").Of(c.standbys()), model.Unit("instances").Of(c.instances), c.outside)
	}
	if atLeast(c.maxSync, c.instances) {
		p.Report("spec.maxSyncReplicas", "maxSyncReplicas is %s, but must be below the %s, one of which is the primary", c.maxSync, model.Unit("instances").Of(c.instances))
	}
})

var _ = webhookChecks.Add(rules.Rule{
	ID: "cnpg-sync-settings-conflict", Effect: rules.Rejected, Source: webhook + "validateMinSyncReplicas, validateConfiguration, validateFailoverQuorum",
	Summary: "A Cluster's settings for synchronous replication contradict each other",
	Why:     "minSyncReplicas may not be above maxSyncReplicas, which defaults to 0, and neither goes with postgresql.synchronous. A failover quorum needs number above the standbys named from outside.",
	Help:    "keep only postgresql.synchronous, with number above the standbys named from outside",
}, func(p *rules.Pass, c cluster) {
	switch {
	case c.synchronous.Type() == manifest.Map && c.maxSync.N > 0:
		p.Report("spec.maxSyncReplicas", "maxSyncReplicas %s may not be set beside postgresql.synchronous", c.maxSync)
	case c.synchronous.Type() == manifest.Map && c.minSync.N > 0:
		p.Report("spec.minSyncReplicas", "minSyncReplicas %s may not be set beside postgresql.synchronous", c.minSync)
	case c.minSync.Above(c.maxSync):
		p.Report("spec.minSyncReplicas", "minSyncReplicas %s is above maxSyncReplicas %s", c.minSync, c.maxSync).Helpf("set maxSyncReplicas to at least %s", c.minSync)
	}
	if quorum, _ := c.synchronous.Get("failoverQuorum").BoolOr(false); quorum && atLeast(c.outside, c.number) {
		p.Report(c.at("number"), "with failoverQuorum, number %s must be above the %s named from outside", c.number, model.Unit("standbys").Of(c.outside))
	}
})

var _ = webhookChecks.Add(rules.Rule{
	ID: "cnpg-supervised-single-instance", Effect: rules.Rejected, Source: webhook + "validatePrimaryUpdateStrategy",
	Summary: "A Cluster of one instance has a supervised primary update",
	Why:     "A supervised update waits for someone to promote a standby, and there is none.",
	Help:    "remove primaryUpdateStrategy, or add instances",
}, func(p *rules.Pass, c cluster) {
	if strategy := c.spec.Get("primaryUpdateStrategy"); strategy.Is("supervised") && c.instances.Is(1) {
		p.Report(strategy.Path(), "a supervised update needs a standby to promote, and there is only 1 instance")
	}
})

var _ = clusterChecks.Add(rules.Rule{
	ID: "cnpg-preferred-with-standby-names", Effect: rules.Rejected, Source: source + "api/v1/cluster_types.go:SynchronousReplicaConfiguration",
	Summary: "Preferred durability stands beside standbys named from outside",
	Why:     "The operator lowers number to the standbys that are ready, and cannot tell that of those outside the cluster.",
	Help:    "write dataDurability: required, or remove the names",
}, func(p *rules.Pass, c cluster) {
	if c.synchronous.Get("dataDurability").Is("preferred") && c.outside.N > 0 {
		p.Report(c.at("dataDurability"), "dataDurability may not be preferred with %s named from outside", model.Unit("standbys").Of(c.outside))
	}
})

const explicitSource = source + "pkg/postgres/replication/explicit.go:explicitSynchronousStandbyNamesDataDurabilityRequired"

// listed returns how many standbys PostgreSQL is told of, where the Cluster caps that.
func (c cluster) listed() model.Count {
	return model.ReadCount(c.synchronous.Get("maxStandbyNamesFromCluster")).Plus(c.outside)
}

var _ = clusterChecks.Add(rules.Rule{
	ID: "cnpg-commits-never-return", Effect: rules.Stalls, Source: explicitSource,
	Summary: "Each commit waits for more standbys than are listed",
	Why:     "maxStandbyNamesFromCluster cuts the list that PostgreSQL gets, but not the number that it waits for.",
	Help:    "raise maxStandbyNamesFromCluster, or lower number",
}, func(p *rules.Pass, c cluster) {
	if durability, _ := c.synchronous.Get("dataDurability").StrOr("required"); durability == "required" && c.number.Above(c.listed()) {
		p.Report(c.at("maxStandbyNamesFromCluster"), "each commit waits for %s, but only %s may be listed, so none ever returns", model.Unit("standbys").Of(c.number), c.listed())
	}
})

var _ = clusterChecks.Add(rules.Rule{
	ID: "cnpg-no-spare-standby", Source: explicitSource,
	Summary: "Each commit waits for every standby",
	Why:     "dataDurability defaults to required, so writes pause whenever a standby is drained or restarted. That can be meant.",
	Help:    "add an instance, or write dataDurability: preferred, or required to say that it is meant",
}, func(p *rules.Pass, c cluster) {
	if c.number.Known && c.number == c.standbys() && c.outside.Is(0) && c.synchronous.Get("dataDurability").Absent() && !c.number.Above(c.listed()) {
		p.Report(c.at("number"), "%s instances leave %s, each commit needs %s, and a drain takes 1, so writes pause meanwhile", c.instances, model.Unit("standbys").Of(c.standbys()), c.number)
	}
})

var _ = clusterChecks.Add(rules.Rule{
	ID: "cnpg-autoscaler-below-standbys", Effect: rules.Stalls, Source: source + "internal/controller/cluster_scale.go:scaleDownCluster",
	Summary: "An autoscaler may ask for fewer instances than synchronous replication needs",
	Why:     "An autoscaler's writes bypass the webhook. The operator then refuses the count, and reconciles nothing until it is raised.",
	Help:    "raise the autoscaler's minimum",
}, func(p *rules.Pass, c cluster) {
	needed, field := c.number.Less(c.outside), c.at("number")
	if c.maxSync.N > 0 {
		needed = c.maxSync
		field = "spec.maxSyncReplicas"
	}
	if x := p.SizingOf(p.Entry, p.Workload()); x.Scaler != nil && needed.N > 0 && atLeast(needed, x.Min) {
		p.ReportOn(x.Scaler, p.Rule(), x.Scaler.Autoscaler.MinPath, fmt.Sprintf("the minimum of %s is below the primary and %s, so the operator refuses that count",
			model.Unit("instances").Of(x.Min), model.Unit("synchronous standbys").Of(needed))).
			AddRelated(p.Entry, field, "asks for them").Helpf("set the minimum to at least %d", needed.N+1)
	}
})

// Package karpenter holds the rules for Karpenter's NodePool, whose units are machines.
package karpenter

import (
	"github.com/robfig/cron/v3"

	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/rules"
	"github.com/replicalint/replicalint/rules/fields"
	"github.com/replicalint/replicalint/rules/model"
)

var catalog = &rules.Catalog{Name: "karpenter", Title: "Karpenter", Upstream: "kubernetes-sigs/karpenter 2266468104f3 (1.14)"}

const source = "kubernetes-sigs/karpenter pkg/apis/v1/nodepool.go:"

// System returns the kind and its rules.
func System() *rules.System {
	return &rules.System{Catalog: catalog, Kinds: []rules.Kind{{
		GroupKind: manifest.GroupKind{Group: "karpenter.sh", Kind: "NodePool"}, Versions: []string{"v1"}, Fields: poolFields, RequiredFields: rules.Paths{"spec.template"},
		Scalable: true, Parts: []model.Part{{Unit: model.Machines, Replicas: "spec.replicas", Scaled: true, Adjust: applyLimit}},
		Read: read, Changed: rules.CheckChange(poolChanges, func(p *rules.Pass) manifest.Value { return p.Root.Get("spec", "replicas") }),
	}}}
}

func poolFields(string) fields.Field {
	budget := fields.Object(fields.Keys{
		"nodes":    fields.String().Matching(`^((100|[0-9]{1,2})%|[0-9]+)$`, "a whole number or a percentage up to 100%, in quotes"),
		"duration": fields.String().Matching(`^((([0-9]+(h|m))|([0-9]+h[0-9]+m))(0s)?)$`, "hours and minutes, such as 1h30m"),
		"schedule": fields.String().Matching(`^(@(annually|yearly|monthly|weekly|daily|midnight|hourly))|((.+)\s(.+)\s(.+)\s(.+)\s(.+))$`, "a cron line of five fields"),
		"reasons":  fields.List(fields.Enum("Underutilized", "Empty", "Drifted")).Max(50),
	}).Closed()
	return fields.Manifest(fields.Object(fields.Keys{
		"replicas": fields.Count(), "weight": fields.Int32().Min(1).Max(100), "disruption": fields.Object(fields.Keys{"budgets": fields.List(budget).Max(50)}),
	}))
}

// applyLimit gives a pool with no replicas the range from 0 to its limit of nodes, and cuts a static one to it.
func applyLimit(w *model.Workload, item model.Item) {
	w.Pods = nil
	w.CountOmitted = false
	w.Rollout = model.WithoutSurge(w.Path)
	field, limit := item.At("spec.limits.nodes"), model.Count{}
	if nodes := model.ReadQuantity(field); nodes >= 0 && nodes < 1e15 {
		limit = model.Exactly(int64(nodes / model.One))
	}
	switch static := !item.At("spec.replicas").Absent(); {
	case static && !field.Absent():
		w.Replicas = w.Replicas.Min(limit)
	case !static && field.Absent():
		w.Scaling = &model.Bounds{Min: model.Exactly(0), Max: model.Unbounded}
	case !static:
		w.Scaling = &model.Bounds{Min: model.Exactly(0), Max: limit}
	}
}

var (
	poolChecks   = rules.NewChecks[manifest.Value](catalog)
	budgetChecks = rules.NewChecks[manifest.Value](catalog)
	poolChanges  = rules.NewChecks[rules.Change[manifest.Value]](catalog)

	// A limit is an integer, or a string that is a quantity.
	limitType, limitAmount = fields.IntOrString().AnySize(), fields.Quantity()
)

func read(p *rules.Pass) {
	spec := p.Root.Get("spec")
	for _, limit := range spec.Get("limits").Entries() {
		p.CheckFields(limit, &limitType)
		p.CheckFields(limit, &limitAmount)
	}
	poolChecks.Run(p, spec)
	for _, budget := range spec.Get("disruption", "budgets").Items() {
		budgetChecks.Run(p, budget)
	}
}

var _ = poolChecks.Add(rules.Rule{
	ID: "karpenter-static-pool-setting", Effect: rules.Rejected, Source: source + "NodePoolSpec",
	Summary: "A NodePool with replicas has a weight, or a limit other than nodes",
	Why:     "A pool with replicas is static. It does not compete for pods, so it takes neither.",
	Help:    "remove the setting, or replicas",
}, func(p *rules.Pass, spec manifest.Value) {
	if spec.Get("replicas").Type() != manifest.Integer {
		return
	}
	if weight := spec.Get("weight"); weight.Set() {
		p.Report(weight.Path(), "a pool with replicas may not have a weight")
	}
	for key, limit := range spec.Get("limits").Entries() {
		if key != "nodes" && limit.Set() {
			p.Report(limit.Path(), "a pool with replicas may limit only nodes, not %s", manifest.Shorten(key, 80))
		}
	}
})

var _ = budgetChecks.Add(rules.Rule{
	ID: "karpenter-window-incomplete", Effect: rules.Rejected, Source: source + "Disruption",
	Summary: "A disruption budget has only one of schedule and duration",
	Why:     "The schedule says when the budget starts to hold, and the duration for how long.",
	Help:    "write both, or neither",
}, func(p *rules.Pass, budget manifest.Value) {
	for _, keys := range [][2]string{{"schedule", "duration"}, {"duration", "schedule"}} {
		if field := budget.Get(keys[0]); field.Set() && budget.Get(keys[1]).Absent() {
			p.Report(field.Path(), "a %s needs a %s beside it", keys[0], keys[1])
		}
	}
})

var _ = budgetChecks.Add(rules.Rule{
	ID: "karpenter-schedule-invalid", Effect: rules.Stalls, Source: source + "IsActive, MustGetAllowedDisruptions",
	Summary: "A disruption budget's schedule is no cron line",
	Why:     "The schema's pattern is loose. When Karpenter cannot parse a schedule it allows no disruption in the whole pool, so no node is consolidated or replaced.",
	Help:    "write five fields, in UTC and with no time zone",
}, func(p *rules.Pass, budget manifest.Value) {
	field := budget.Get("schedule")
	if schedule, known := field.Str(); known {
		if _, err := cron.ParseStandard("TZ=UTC " + schedule); err != nil {
			p.Report(field.Path(), "%s is no cron line of five fields, so every budget of the pool becomes 0", field)
		}
	}
})

var _ = poolChanges.Add(rules.Rule{
	ID: "karpenter-static-mode-changed", Effect: rules.Rejected, Source: source + "NodePoolSpec",
	Summary: "A change adds replicas to a NodePool, or removes them",
	Why:     "A pool is static or dynamic for life.",
	Help:    "make a pool of another name, and drain this one",
}, func(p *rules.Pass, c rules.Change[manifest.Value]) {
	switch {
	case !p.Updates(c.After.Path()):
	case c.Before.Absent() && c.After.Type() == manifest.Integer:
		p.Report(c.After.Path(), "replicas %s is added to a pool that had none, which may not become static", c.After)
	case c.Before.Type() == manifest.Integer && c.After.Absent():
		p.Report(c.After.Path(), "replicas %s is removed from a static pool, which may not become dynamic", c.Before)
	}
})

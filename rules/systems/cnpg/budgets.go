package cnpg

import (
	"fmt"

	"github.com/replicalint/replicalint/rules"
	"github.com/replicalint/replicalint/rules/model"
)

const budgetSource = source + "pkg/specs/poddisruptionbudget.go"

// hasBudgets reports whether the operator certainly makes its budgets.
func (c cluster) hasBudgets() bool {
	enabled, known := c.spec.Get("enablePDB").BoolOr(true)
	window := c.spec.Get("nodeMaintenanceWindow")
	inProgress, progressKnown := window.Get("inProgress").BoolOr(false)
	reusesClaims, reuseKnown := window.Get("reusePVC").BoolOr(true)
	return known && enabled && progressKnown && (!inProgress || (reuseKnown && !reusesClaims))
}

var _ = clusterChecks.Add(rules.Rule{
	ID: "cnpg-budget-overlap", Effect: rules.Stalls, Source: budgetSource + ":BuildReplicasPodDisruptionBudget",
	Summary: "A budget selects standbys that the operator's own budget covers",
	Why:     "From 3 instances the operator makes a budget for the standbys, and the eviction API refuses any pod that has two.",
	Help:    "remove the budget, or set enablePDB: false on the Cluster",
}, func(p *rules.Pass, c cluster) {
	w := p.Workload()
	floor := p.SizingOf(p.Entry, w).Floor()
	if !c.hasBudgets() || !floor.Above(model.Exactly(2)) {
		return
	}
	for _, budget := range p.BudgetsOver(w.Pods[1]) {
		message := fmt.Sprintf("with %s instances the operator has a budget for the standbys too, so none can be evicted and node drains hang", floor)
		p.ReportOn(budget, p.Rule(), "spec.selector", message).AddRelated(p.Entry, w.Path, "has the pods")
	}
})

var _ = clusterChecks.Add(rules.Rule{
	ID: "cnpg-single-instance-holds-drain", Source: budgetSource + ":BuildPrimaryPodDisruptionBudget",
	Summary: "The operator's budget holds the node of a Cluster's only instance",
	Why:     "The primary may not be evicted, and there is no standby to hand over to. That is the operator's design.",
	Help:    "set enablePDB: false where a gap is acceptable, or add instances",
}, func(p *rules.Pass, c cluster) {
	if x := p.SizingOf(p.Entry, p.Workload()); c.hasBudgets() && x.Ceiling().Is(1) && c.spec.Get("enablePDB").Absent() && c.spec.Get("nodeMaintenanceWindow").Absent() {
		p.Report(x.Path, "the operator's budget keeps 1 of 1 instance, so a drain of its node hangs")
	}
})

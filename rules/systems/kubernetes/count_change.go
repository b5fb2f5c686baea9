package kubernetes

import (
	"fmt"

	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/rules"
	"github.com/replicalint/replicalint/rules/model"
)

type sizingChange = rules.Change[rules.Sizing]

var sizingChanges = rules.NewChecks[sizingChange](catalog)

// CheckCountChange runs the rules on a count that is lowered or dropped. It serves as the Changed function of any workload or autoscaler.
func CheckCountChange(p, before *rules.Pass) {
	if p.Model == nil || before.Model == nil {
		return
	}
	if p.Autoscaler != nil && before.Autoscaler != nil {
		reportLowerBounds(p, before.Autoscaler, p.Autoscaler)
	}
	earlier := map[string]*model.Workload{}
	for _, workload := range before.Workloads {
		earlier[workload.Part] = workload
	}
	for _, workload := range p.Workloads {
		if was := earlier[workload.Part]; was != nil && !workload.Transient {
			c := sizingChange{Before: before.SizingOf(before.Entry, was), After: p.SizingOf(p.Entry, workload)}
			sizingChanges.Run(p, c)
			reportScaleDown(p, c)
		}
	}
}

// fallsToOne reports whether a count above 1 is no longer written, so that the default takes its place.
func fallsToOne(p *rules.Pass, c sizingChange) bool {
	x := c.After
	return c.Before.Written.Above(model.Exactly(1)) && x.CountOmitted && x.Replicas.Is(1) && x.Scaling == nil && !x.Max.Is(0) && sendsCount(p, x)
}

func sendsCount(p *rules.Pass, x rules.Sizing) bool {
	kept := p.Scope.KeepsReplicas(p.Object) || (x.Scaler != nil && keepsCount(p, x.Scaler.Autoscaler))
	return !kept && p.Sends(x.Path)
}

// addedScaler returns the autoscaler that comes with the change, to a workload that had none.
func addedScaler(p *rules.Pass, c sizingChange) *rules.Entry {
	scaler := c.After.Scaler
	if scaler == nil || len(c.Before.Entry.Autoscalers()) > 0 || scaler.Autoscaler.Max.Is(1) || (!p.From(scaler).IsNew() && p.From(scaler).Before() == nil) {
		return nil
	}
	return scaler
}

const migrationSource = "kubernetes/website docs/tasks/run-application/horizontal-pod-autoscale.md"

var _ = sizingChanges.Add(rules.Rule{
	ID: "replicas-dropped-for-autoscaler", Effect: rules.Risky, Source: migrationSource,
	Summary: "replicas is removed in the change that adds an autoscaler",
	Why:     "Nobody else owns the field yet, so every kind of apply resets it to the default of 1. The other pods stop, and the autoscaler starts new ones.",
	Help:    "add the autoscaler first; in a later change, " + removeReplicas,
}, func(p *rules.Pass, c sizingChange) {
	if scaler := addedScaler(p, c); scaler != nil && fallsToOne(p, c) {
		c.After.Cite(p.Report(c.After.Path, "replicas %s is removed as an autoscaler is added, so the count falls to 1 until that acts", c.Before.Written))
	}
})

var _ = sizingChanges.Add(rules.Rule{
	ID: "replicas-dropped", Source: migrationSource,
	Summary: "replicas above 1 is removed",
	Why:     "Client-side apply, Helm's too, resets the count to 1. Server-side apply does unless something else, such as an autoscaler, has changed it since.",
	Help:    "write the count that is meant, or first drop it with kubectl apply edit-last-applied",
}, func(p *rules.Pass, c sizingChange) {
	switch {
	case addedScaler(p, c) != nil || !fallsToOne(p, c):
	case c.After.Scaler != nil:
		c.After.Cite(p.Report(c.After.Path, "replicas %s is removed, so under client-side apply the count falls to 1 until the autoscaler acts", c.Before.Written))
	default:
		p.Report(c.After.Path, "replicas %s is removed and no autoscaler is in view, so the count falls to 1", c.Before.Written)
	}
})

var scaledDown = catalog.Add(rules.Rule{
	ID: "scaled-down", NeedsBase: true, Source: disruptionSource,
	Summary: "A count, or an autoscaler's bound, is lowered",
	Why:     "That is usually meant. The finding says what the smaller number leaves to a disruption budget and to a quorum.",
	Help:    "if it is meant, nothing; take the members of a quorum out one at a time",
})

func reportLowerBounds(p *rules.Pass, was, is *model.Autoscaler) {
	if was.Target == is.Target {
		reportLower(p, is.MinPath, "the floor", was.Min, is.Min, budgetOutcome(p, p.Follow(is.Target)))
		reportLower(p, is.MaxPath, "the ceiling", was.Max, is.Max, "")
	}
}

func reportScaleDown(p *rules.Pass, c sizingChange) {
	was, is := c.Before, c.After
	switch {
	case is.Scaling != nil && len(p.Referrers()) > 0: // the bounds are another object's, as under Flagger
	case is.Scaling != nil && was.Scaling != nil:
		reportLower(p, is.Path, "the floor", was.Min, is.Min, budgetOutcome(p, p.Entry))
		reportLower(p, is.Path, "the ceiling", was.Max, is.Max, "")
	case is.Scaler == nil && is.Scaling == nil && was.Min.Above(is.Ceiling()) && sendsCount(p, is):
		reportLower(p, is.Path, "the count", was.Min, is.Min, budgetOutcome(p, p.Entry)+quorumOutcome(p, c))
	}
}

func reportLower(p *rules.Pass, at manifest.Path, what string, was, is model.Count, outcome string) {
	if was.Above(is) && p.Sends(at) {
		p.ReportAs(scaledDown, at, fmt.Sprintf("%s falls from %s to %s%s", what, was, is, outcome))
	}
}

// budgetOutcome says how many evictions the budget over a workload allows after the change. The workload may be nil.
func budgetOutcome(p *rules.Pass, workload *rules.Entry) string {
	if workload == nil || len(workload.Budgets()) != 1 {
		return ""
	}
	budget := p.From(workload.Budgets()[0])
	is := evictionsUnder(budget)
	if !is.Known {
		return ""
	}
	outcome := fmt.Sprintf("; the budget %s then lets %s be evicted at once", budget.Name, model.Pods.Of(is))
	if was := evictionsUnder(budget.Before()); was.Known && was != is {
		outcome += ", where it let " + was.String()
	}
	return outcome
}

// evictionsUnder returns what a budget allows at the floor of its pods. The pass may be nil.
func evictionsUnder(budget *rules.Pass) model.Count {
	if budget == nil || budget.Covered() == nil {
		return model.Count{}
	}
	return budget.Covered().PodTotals(budget).Evictions(budget.Budget)
}

// quorumOutcome speaks of the kinds whose units may be the members of a quorum.
func quorumOutcome(p *rules.Pass, c sizingChange) string {
	was, is := c.Before.Min.N, c.After.Min.N
	spare := fmt.Sprintf("can then lose %d, where they could lose %d", (is-1)/2, (was-1)/2)
	switch {
	case was < 3 || is == 0:
	case p.Kind == "KubeadmControlPlane":
		return "; its members " + spare // they leave one at a time
	case p.GroupKind() == StatefulSetKind && is <= was/2:
		return fmt.Sprintf("; if its pods vote, that is below their quorum of %d", was/2+1)
	case p.GroupKind() == StatefulSetKind:
		return "; if its pods vote, they " + spare
	}
	return ""
}

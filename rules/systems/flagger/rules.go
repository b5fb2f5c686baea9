package flagger

import (
	"fmt"
	"slices"

	"github.com/replicalint/replicalint/rules"
	"github.com/replicalint/replicalint/rules/model"
	"github.com/replicalint/replicalint/rules/systems/kubernetes"
)

var canaryChecks = rules.NewChecks[canary](catalog)

func relate(p *rules.Pass) {
	if c, ok := readCanary(p); ok {
		canaryChecks.Run(p, c)
		c.checkWrittenZero(p)
	}
}

// checkWrittenZero judges a target's replicas 0 for the autoscalers that Flagger does not copy, and whose place nothing takes.
func (c canary) checkWrittenZero(p *rules.Pass) {
	name, known := c.scalerRef.Get("name").StrOr("")
	if !known || c.target == nil || (name == "" && len(c.onPrimary) > 0) {
		return
	}
	others := slices.DeleteFunc(slices.Clone(c.onTarget), func(e *rules.Entry) bool { return e.Name == name || e.Autoscaler.Adopted })
	if len(others) > 0 && model.ReadCount(c.target.Content().At("spec.replicas")).Is(0) {
		kubernetes.ReportSwitchedOff(p, c.target, "spec.replicas", others)
	}
}

const (
	source       = "fluxcd/flagger pkg/"
	scalerSource = source + "canary/hpa_reconciler.go:reconcilePrimaryHpaV2"
)

var _ = canaryChecks.Add(rules.Rule{
	ID: "flagger-primary-min-above-max", Effect: rules.Stalls, Source: scalerSource,
	Summary: "The primary's minimum is above its maximum",
	Why:     "Each of primaryScalerReplicas replaces one bound of the copied autoscaler, and the other is inherited. The copy is refused, so the Canary never initializes.",
	Help:    "write both bounds, the minimum no higher than the maximum",
}, func(p *rules.Pass, c canary) {
	field := c.bound("minReplicas")
	if !field.Set() {
		field = c.bound("maxReplicas")
	}
	if bounds := c.copiedBounds(); field.Set() && bounds.Min.Above(bounds.Max) {
		finding := p.Report(field.Path(), "the primary's minimum %s is above its maximum %s, so its autoscaler is refused", bounds.Min, bounds.Max)
		if c.copied != nil {
			finding.AddRelated(c.copied, c.copied.Autoscaler.MaxPath, "is copied")
		}
	}
})

var _ = canaryChecks.Add(rules.Rule{
	ID: "flagger-primary-scaled-twice", Effect: rules.Stalls, Source: scalerSource,
	Summary: "An autoscaler points at a primary for which Flagger makes one",
	Why:     "With autoscalerRef, Flagger copies the autoscaler to the primary. Two on one target both stop scaling on their metrics.",
	Help:    "remove this autoscaler, and set its bounds in primaryScalerReplicas",
}, func(p *rules.Pass, c canary) {
	name, known := c.scalerRef.Get("name").Str()
	for _, scaler := range c.onPrimary {
		if known && scaler.Name != name+suffix && !scaler.Autoscaler.Adopted {
			p.ReportOn(scaler, p.Rule(), scaler.Autoscaler.TargetPath, fmt.Sprintf("Flagger makes %s for the same target, so neither scales on its metrics", name+suffix)).
				AddRelated(p.Entry, c.scalerRef.Path(), "asks for that copy")
		}
	}
})

var _ = canaryChecks.Add(rules.Rule{
	ID: "flagger-autoscaler-left-on-target", Effect: rules.Ignored, Source: source + "controller/scheduler.go:advanceCanary",
	Summary: "An autoscaler points at a Canary's target, and the Canary does not name it",
	Why:     "Flagger holds the target at 0 and serves from the primary. Only the autoscaler in autoscalerRef is copied there.",
	Help:    "name the autoscaler in autoscalerRef",
}, func(p *rules.Pass, c canary) {
	if c.scalerRef.Absent() && len(c.onTarget) > 0 && len(c.onPrimary) == 0 {
		scaler := c.onTarget[0]
		p.Report(c.scalerRef.Path(), "with no autoscalerRef, %s stays on the target that Flagger holds at 0, and the primary is never scaled", scaler.Label()).
			AddRelated(scaler, scaler.Autoscaler.TargetPath, "points at the target")
	}
})

var _ = canaryChecks.Add(rules.Rule{
	ID: "flagger-budget-misses-primary", Effect: rules.Ignored, Source: source + "canary/deployment_controller.go:createPrimaryDeployment",
	Summary: "A budget selects a Canary's target, and none selects the primary",
	Why:     "The primary's pods have -primary added to the selector's app, name or app.kubernetes.io/name label. Flagger copies no budget, so the pods that serve have none.",
	Help:    "select the label with -primary added",
}, func(p *rules.Pass, c canary) {
	if c.target == nil || c.target.Model == nil || len(c.target.Workloads) != 2 {
		return
	}
	primary, resting := c.target.Workloads[0], c.target.Workloads[1]
	mayCover := func(budget *rules.Entry) bool {
		return budget.Budget.Selector.Match(primary.Pods[0].Labels) != model.No
	}
	if !primary.Selector.Known || slices.ContainsFunc(c.target.Budgets(), mayCover) {
		return
	}
	for _, budget := range c.target.BudgetsOver(resting.Pods[0]) {
		p.ReportOn(budget, p.Rule(), "spec.selector", fmt.Sprintf("the budget selects the pods that Flagger holds at 0, and none selects those that serve, with %s", primary.Selector)).
			AddRelated(p.Entry, "spec.targetRef", "moves them to a primary")
	}
})

package clusterapi

import (
	"fmt"

	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/rules"
	"github.com/replicalint/replicalint/rules/model"
)

// rollout is a MachineDeployment's strategy, wherever it is written.
type rollout struct {
	model.Rollout
	rolling, maxInFlight manifest.Value
	onDelete             bool
	replicas             model.Count
	// deferred marks a strategy in a topology or class, which is admitted before defaults are applied.
	deferred bool
}

func readRollout(strategy, maxInFlight, replicas manifest.Value) rollout {
	r := rollout{rolling: strategy.Get("rollingUpdate"), maxInFlight: maxInFlight, replicas: model.ReadCount(replicas)}
	switch kind, _ := strategy.Get("type").StrOr("RollingUpdate"); kind {
	case "RollingUpdate":
		r.Rollout = model.ReadRolling(r.rolling, model.Units(1), model.Units(0))
	case "OnDelete":
		r.onDelete = true
	default:
		r.Style = model.UnknownStyle
	}
	return r
}

var rolloutChecks = rules.NewChecks[rollout](catalog)

const deploymentUtil = "kubernetes-sigs/cluster-api core/reconcilers/machinedeployment/mdutil/util.go"

var _ = rolloutChecks.Add(rules.Rule{
	ID: "capi-rollout-budgets-zero", Effect: rules.Rejected, Source: webhooks + "machinedeployment.go:validateRolloutStrategy",
	Summary: "A MachineDeployment may neither add a machine nor take one down",
	Why:     "maxSurge and maxUnavailable may not both be the integer 0, and maxUnavailable defaults to 0. A topology or class with maxSurge 0 alone is admitted, and the MachineDeployment made from it refused.",
	Help:    "set maxUnavailable or maxSurge to at least 1",
}, func(p *rules.Pass, r rollout) {
	surge, unavailable := r.rolling.Get("maxSurge"), r.rolling.Get("maxUnavailable")
	report := func(p *rules.Pass) {
		p.Report(unavailable.Path(), "maxSurge and maxUnavailable both come to 0, so no machine could ever be replaced")
	}
	switch {
	case !model.ReadCount(surge).Is(0):
	case model.ReadCount(unavailable).Is(0), r.Style == model.Rolling && unavailable.Absent() && !r.deferred:
		report(p)
	case r.Style == model.Rolling && unavailable.Absent():
		p.CheckTemplate(childRefused(p, "MachineDeployment"), report)
	}
})

func childRefused(p *rules.Pass, child string) string {
	return fmt.Sprintf("the %s is accepted, but the %s made from it is refused", p.Kind, child)
}

var _ = rolloutChecks.Add(rules.Rule{
	ID: "capi-rollout-zero-percent", Effect: rules.Ignored, Source: deploymentUtil + ":ResolveFenceposts",
	Summary: "Both rollout budgets are zero, one of them as 0%",
	Why:     "The webhook refuses only two integers. The controller then raises maxUnavailable to 1.",
	Help:    "set maxSurge to at least 1",
}, func(p *rules.Pass, r rollout) {
	if r.Surge.Zero() && r.Unavailable.Zero() && (r.Surge.Percent || r.Unavailable.Percent) {
		p.Report(r.Path, "maxSurge %s and maxUnavailable %s are both zero, so the controller takes one machine down anyway", r.Surge, r.Unavailable)
	}
})

var _ = rolloutChecks.Add(rules.Rule{
	ID: "capi-rollout-negative-budget", Effect: rules.Stalls, Source: deploymentUtil + ":NewMSNewReplicas",
	Summary: "A negative rollout budget cancels the other",
	Why:     "Negative values are admitted. When the two add up to nothing, no machine can be added and none removed.",
	Help:    "write 0 or more",
}, func(p *rules.Pass, r rollout) {
	surge, unavailable := r.Resolve(r.replicas)
	if !surge.Known || !unavailable.Known || surge.N+unavailable.N > 0 || (surge.N >= 0 && unavailable.N >= 0) {
		return
	}
	at := r.Path
	if surge.N < 0 {
		at = r.rolling.Get("maxSurge").Path()
	}
	p.Report(at, "maxSurge %s and maxUnavailable %s add up to %d, so a rollout never moves", r.Surge, r.Unavailable, surge.N+unavailable.N)
})

var _ = rolloutChecks.Add(rules.Rule{
	ID: "capi-rolling-update-unused", Effect: rules.Ignored, Source: deploymentUtil + ":MaxSurge, MaxUnavailable",
	Summary: "A MachineDeployment under OnDelete has rollout budgets",
	Why:     "They are not read: machines are replaced only when someone deletes them.",
	Help:    "remove the budgets, or set type: RollingUpdate",
}, func(p *rules.Pass, r rollout) {
	if r.onDelete && (r.rolling.Get("maxSurge").Set() || r.rolling.Get("maxUnavailable").Set()) {
		p.Report(r.rolling.Path(), "maxSurge and maxUnavailable do nothing when the type is OnDelete")
	}
})

var _ = rolloutChecks.Add(rules.Rule{
	ID: "capi-max-in-flight-zero", Effect: rules.Stalls,
	Source:  "kubernetes-sigs/cluster-api core/reconcilers/machineset/machineset_controller.go:reconcileUnhealthyMachines",
	Summary: "maxInFlight allows no remediation",
	Why:     "Unhealthy machines are marked, and never replaced.",
	Help:    "write at least 1, or leave it out for no limit",
}, func(p *rules.Pass, r rollout) {
	if limit := model.ReadAmount(r.maxInFlight); limit.Known && limit.N <= 0 {
		p.Report(r.maxInFlight.Path(), "maxInFlight is %s, so no unhealthy machine is ever replaced", limit)
	}
})

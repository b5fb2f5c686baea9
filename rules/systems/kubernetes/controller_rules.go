package kubernetes

import (
	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/rules"
	"github.com/replicalint/replicalint/rules/model"
)

const appsValidation = "kubernetes/kubernetes pkg/apis/apps/validation/validation.go"

var _ = controllerChecks.Add(rules.Rule{
	ID: "surge-and-unavailable-zero", Effect: rules.Rejected, Source: appsValidation,
	Summary: "A rolling update may neither add a pod nor take one down",
	Why:     "The server refuses maxSurge and maxUnavailable both written as zero. A DaemonSet's maxSurge defaults to 0, and a StatefulSet never surges.",
	Help:    "set maxUnavailable or maxSurge to at least 1",
}, func(p *rules.Pass, c controller) {
	if c.Rollout.Surge.Zero() && c.Rollout.Unavailable.Zero() {
		p.Report(c.Rollout.Path, "maxUnavailable is %s and the surge is %s, so no pod could ever be replaced", c.Rollout.Unavailable, c.Rollout.Surge)
	}
})

var _ = controllerChecks.Add(rules.Rule{
	ID: "daemonset-surge-with-unavailable", Effect: rules.Rejected, Source: appsValidation + ":ValidateRollingUpdateDaemonSet",
	Summary: "A DaemonSet both surges and takes pods down",
	Why:     "Exactly one of the two may be above zero, and maxUnavailable defaults to 1.",
	Help:    "set maxUnavailable: 0 beside maxSurge",
}, func(p *rules.Pass, c controller) {
	if c.Owner == model.PerNode && c.Rollout.Surge.N > 0 && c.Rollout.Unavailable.N > 0 {
		p.Report(c.rollingUpdate.Get("maxSurge").Path(), "maxSurge is %s while maxUnavailable is %s, and only one may be above zero", c.Rollout.Surge, c.Rollout.Unavailable)
	}
})

var _ = controllerChecks.Add(rules.Rule{
	ID: "strategy-forbids-rolling-update", Effect: rules.Rejected, Source: appsValidation,
	Summary: "A rollingUpdate block stands beside a strategy that does not roll",
	Why:     "A Deployment under Recreate and a StatefulSet under OnDelete may not have the block, even an empty one.",
	Help:    "remove rollingUpdate; in a patch, set it to null",
}, func(p *rules.Pass, c controller) {
	forbidden := (p.Kind != "StatefulSet" && p.Kind != "DaemonSet" && c.strategy == "Recreate") || (p.Kind == "StatefulSet" && c.strategy == "OnDelete")
	if forbidden && c.rollingUpdate.Type() == manifest.Map && !c.rollingUpdate.Has("$patch") {
		p.Report(c.rollingUpdate.Path(), "rollingUpdate may not be set when the type is %s", c.strategy)
	}
})

var _ = controllerChecks.Add(rules.Rule{
	ID: "daemonset-rolling-update-unused", Effect: rules.Ignored, Source: appsValidation + ":ValidateDaemonSetUpdateStrategy",
	Summary: "A DaemonSet under OnDelete has rolling update settings",
	Why:     "They are accepted, not even checked, and never used: pods are replaced only when someone deletes them.",
	Help:    "remove rollingUpdate, or set type: RollingUpdate",
}, func(p *rules.Pass, c controller) {
	if c.Owner == model.PerNode && c.strategy == "OnDelete" && c.rollingUpdate.Len() > 0 {
		p.Report(c.rollingUpdate.Path(), "rollingUpdate does nothing when the type is OnDelete")
	}
})

var _ = controllerChecks.Add(rules.Rule{
	ID: "deadline-within-min-ready", Effect: rules.Rejected, Source: appsValidation + ":ValidateDeploymentSpec",
	Summary: "A Deployment's progress deadline is not above minReadySeconds",
	Why:     "No pod could become available in time. The deadline defaults to 600 seconds.",
	Help:    "raise progressDeadlineSeconds above minReadySeconds",
}, func(p *rules.Pass, c controller) {
	if p.Kind != "Deployment" {
		return
	}
	field, wait := c.spec.Get("progressDeadlineSeconds"), c.spec.Get("minReadySeconds")
	deadline, ready := model.ReadCountOr(field, 600), model.ReadCountOr(wait, 0)
	if !field.Set() {
		field = wait
	}
	if deadline.Known && ready.Known && deadline.N <= ready.N {
		p.Report(field.Path(), "progressDeadlineSeconds is %s, but must be above minReadySeconds %s", deadline, ready)
	}
})

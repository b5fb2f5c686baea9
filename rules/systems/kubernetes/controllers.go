package kubernetes

import (
	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/rules"
	"github.com/replicalint/replicalint/rules/fields"
	"github.com/replicalint/replicalint/rules/model"
)

func controllerSpec(keys fields.Keys) fields.Field {
	return fields.Object(fields.Keys{"minReadySeconds": fields.Count(), "template": fields.PodTemplate()}).With(keys)
}

func strategyFields(other string, rollingUpdate fields.Keys) fields.Field {
	return fields.Object(fields.Keys{
		"type":          fields.Enum("RollingUpdate", other).OrEmpty(),
		"rollingUpdate": fields.Object(rollingUpdate).Closed(),
	})
}

func replicaSetFields(string) fields.Field {
	return fields.Manifest(controllerSpec(fields.Keys{"replicas": fields.Count()}))
}

func podFields(string) fields.Field { return fields.PodTemplate() }

func deploymentFields(string) fields.Field {
	return fields.Manifest(controllerSpec(fields.Keys{
		"replicas":                fields.Count(),
		"progressDeadlineSeconds": fields.Count(),
		"strategy": strategyFields("Recreate", fields.Keys{
			"maxSurge": fields.IntOrPercent(), "maxUnavailable": fields.IntOrPercent().UpTo100Percent(),
		}),
	}).Instead("updateStrategy", "a Deployment calls it strategy"))
}

func statefulSetFields(string) fields.Field {
	return fields.Manifest(controllerSpec(fields.Keys{
		"replicas":            fields.Count(),
		"podManagementPolicy": fields.Enum("OrderedReady", "Parallel").OrEmpty(),
		"ordinals":            fields.Object(fields.Keys{"start": fields.Count()}).Closed().Gated(startOrdinalGate),
		"updateStrategy": strategyFields("OnDelete", fields.Keys{
			"partition":      fields.Count(),
			"maxUnavailable": fields.IntOrPercent().UpTo100Percent().Gated(statefulSetBatchGate),
		}),
	}).Instead("strategy", "a StatefulSet calls it updateStrategy"))
}

func daemonSetFields(string) fields.Field {
	return fields.Manifest(controllerSpec(fields.Keys{
		"updateStrategy": strategyFields("OnDelete", fields.Keys{"maxSurge": fields.IntOrString(), "maxUnavailable": fields.IntOrString()}),
	}).Instead("strategy", "a DaemonSet calls it updateStrategy").Instead("replicas", "remove it: a DaemonSet runs one pod on each node"))
}

// A DaemonSet's budgets are checked for range only when they are used.
var daemonSetBudget = fields.IntOrPercent().UpTo100Percent()

// controller is a Deployment, StatefulSet or DaemonSet.
type controller struct {
	spec manifest.Value
	// strategy is the type after defaulting, and "" if it is unknown.
	strategy      string
	rollingUpdate manifest.Value
	*model.Workload
}

var controllerChecks = rules.NewChecks[controller](catalog)

// ReadReplicated starts the model of any kind with spec.replicas, spec.selector and spec.template.
func ReadReplicated(root manifest.Value) *model.Workload {
	spec := root.Get("spec")
	workload := model.NewWorkload(model.Pods, spec.Get("replicas")).WithTemplate(spec.Get("template"))
	workload.Selector = model.ReadSelector(spec.Get("selector"))
	if root.Has("status") {
		workload.Status = model.AppendReading(workload.Status, "ready", root.Get("status", "readyReplicas"))
		workload.Status = model.AppendReading(workload.Status, "updated", root.Get("status", "updatedReplicas"))
	}
	return workload
}

func readController(p *rules.Pass, strategyKey string) controller {
	spec := p.Root.Get("spec")
	strategy := spec.Get(strategyKey)
	c := controller{spec: spec, rollingUpdate: strategy.Get("rollingUpdate"), Workload: ReadReplicated(p.Root)}
	c.strategy, _ = strategy.Get("type").StrOr("RollingUpdate")
	switch c.strategy {
	case "OnDelete":
	case "Recreate":
		c.Rollout = model.Rollout{Style: model.Recreate, Path: strategy.Get("type").Path()}
	default:
		c.Rollout.Style = model.UnknownStyle
	}
	p.AddWorkloads(c.Workload)
	return c
}

func (c controller) rolls() bool { return c.strategy == "RollingUpdate" }

func readDeployment(p *rules.Pass) {
	c := readController(p, "strategy")
	if c.rolls() {
		c.Rollout = model.ReadRolling(c.rollingUpdate, model.Percent(25), model.Percent(25))
	}
	controllerChecks.Run(p, c)
}

func readStatefulSet(p *rules.Pass) {
	c := readController(p, "updateStrategy")
	if c.rolls() {
		c.Rollout = model.ReadRolling(c.rollingUpdate, model.Units(0), model.Units(1)).WithPartition(c.rollingUpdate.Get("partition"))
		if !statefulSetBatchGate.Enabled(p.Kubernetes()) {
			c.Rollout.Unavailable = model.Units(1)
		}
		c.Rollout.Surge = model.Units(0)
	}
	controllerChecks.Run(p, c)
}

func readDaemonSet(p *rules.Pass) {
	c := readController(p, "updateStrategy")
	c.Written = model.Count{}
	c.Replicas = model.Count{}
	c.CountOmitted = false
	c.Owner = model.PerNode
	c.Path = "spec"
	if c.rolls() {
		c.Rollout = model.ReadRolling(c.rollingUpdate, model.Units(0), model.Units(1))
		p.CheckFields(c.rollingUpdate.Get("maxSurge"), &daemonSetBudget)
		p.CheckFields(c.rollingUpdate.Get("maxUnavailable"), &daemonSetBudget)
	}
	controllerChecks.Run(p, c)
}

func readReplicaSet(p *rules.Pass) {
	workload := ReadReplicated(p.Root)
	if selector := p.Root.Get("spec", "selector"); p.Kind == "ReplicationController" && selector.Len() > 0 {
		workload.Selector = model.ReadLabelSet(selector)
	}
	p.AddWorkloads(workload)
}

func readBarePod(p *rules.Pass) {
	workload := &model.Workload{Unit: model.Pods, Path: "spec", Replicas: model.Exactly(1), Owner: model.Bare}
	if _, controlled := rules.Controller(p.Root); controlled {
		workload.Owner = model.Scaled
		workload.CountOmitted = true
	}
	policy, _ := p.Root.Get("spec", "restartPolicy").StrOr("Always")
	workload.Transient = policy != "Always"
	p.AddWorkloads(workload.WithTemplate(p.Root))
}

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
	forbidden := (p.Kind == "Deployment" && c.strategy == "Recreate") || (p.Kind == "StatefulSet" && c.strategy == "OnDelete")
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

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
		"strategy":                DeploymentStrategyFields(),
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
	CheckPodTemplate(p, spec.Get("template"))
	p.AddWorkloads(c.Workload)
	return c
}

func (c controller) rolls() bool { return c.strategy == "RollingUpdate" }

func readDeployment(p *rules.Pass) {
	c := readController(p, "strategy")
	c.Suspended, _ = c.spec.Get("paused").BoolOr(false)
	if c.rolls() {
		c.Rollout = model.ReadRolling(c.rollingUpdate, model.Percent(25), model.Percent(25))
	}
	controllerChecks.Run(p, c)
}

func readStatefulSet(p *rules.Pass) {
	c := readController(p, "updateStrategy")
	for _, template := range c.spec.Get("volumeClaimTemplates").Items() {
		c.ClaimTemplates = append(c.ClaimTemplates, readStorage(template))
	}
	if c.rolls() {
		c.Rollout = model.ReadRolling(c.rollingUpdate, model.Units(0), model.Units(1)).WithPartition(c.rollingUpdate.Get("partition"))
		if !p.Cluster().Enabled(statefulSetBatchGate) {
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
	CheckPodTemplate(p, p.Root.Get("spec", "template"))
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
	CheckPodTemplate(p, p.Root)
	p.AddWorkloads(workload.WithTemplate(p.Root))
}

// Package keda holds the rules for KEDA's ScaledObject, an autoscaler, and ScaledJob, a maker of Jobs.
package keda

import (
	"cmp"
	"strconv"

	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/rules"
	"github.com/replicalint/replicalint/rules/fields"
	"github.com/replicalint/replicalint/rules/model"
	"github.com/replicalint/replicalint/rules/systems/kubernetes"
)

var catalog = &rules.Catalog{Name: "keda", Title: "KEDA", Upstream: "kedacore/keda 8b4f083ca8c8 (v2.20)"}

const (
	pausedReplicasKey = "autoscaling.keda.sh/paused-replicas"
	defaultMax        = 100
)

// System returns the kinds and their rules.
func System() *rules.System {
	versions := []string{"v1alpha1"}
	return &rules.System{Catalog: catalog, Kinds: []rules.Kind{
		{
			GroupKind: manifest.GroupKind{Group: "keda.sh", Kind: "ScaledObject"}, Versions: versions, Fields: scaledObjectFields,
			RequiredFields: rules.Paths{"spec.scaleTargetRef", "spec.triggers"}, Read: readScaledObject, Changed: kubernetes.CheckCountChange,
		},
		{
			GroupKind: manifest.GroupKind{Group: "keda.sh", Kind: "ScaledJob"}, Versions: versions, Fields: scaledJobFields,
			RequiredFields: rules.Paths{"spec.jobTargetRef.template", "spec.triggers"}, Read: readScaledJob,
		},
	}}
}

func commonFields() fields.Field {
	return fields.Object(fields.Keys{
		"minReplicaCount": fields.Count(), "maxReplicaCount": fields.Int32().Min(1),
		"triggers": fields.List(fields.Object(fields.Keys{"metadata": fields.Strings("desiredReplicas")})),
	})
}

func scaledObjectFields(string) fields.Field {
	return fields.Manifest(commonFields().With(fields.Keys{
		"scaleTargetRef": fields.Object(nil).Also("apiVersion kind name envSourceContainerName").Closed().
			Instead("replicas", "write minReplicaCount and maxReplicaCount under spec"),
		"idleReplicaCount": fields.Count(),
		"fallback": fields.Object(fields.Keys{
			"failureThreshold": fields.Count().Required(), "replicas": fields.Count().Required(),
			"behavior": fields.Enum("static", "currentReplicas", "currentReplicasIfHigher", "currentReplicasIfLower", "scalingModifiers"),
		}),
		"advanced": fields.Object(fields.Keys{"horizontalPodAutoscalerConfig": fields.Object(fields.Keys{"behavior": fields.Any()})}),
	}), pausedReplicasKey)
}

// scaledObject is a ScaledObject after defaulting. Its bounds are the written ones, also while it is paused.
type scaledObject struct {
	spec, paused manifest.Value
	model.Bounds
	idle   model.Count
	target model.Ref
	// onlyResources is true if every trigger is cpu or memory.
	onlyResources bool
}

var scaledObjectChecks = rules.NewChecks[scaledObject](catalog)

func isResource(trigger manifest.Value) bool {
	return trigger.Get("type").Is("cpu") || trigger.Get("type").Is("memory")
}

// hasMetricType also reads the older place, in a cpu or memory trigger's metadata.
func hasMetricType(trigger manifest.Value, name string) bool {
	return trigger.Get("metricType").Is(name) || trigger.Get("metadata", "type").Is(name)
}

// inspected reports whether the webhook looks into the target, as it does for only two kinds.
func (s scaledObject) inspected() bool {
	return s.target.GroupKind == kubernetes.DeploymentKind || s.target.GroupKind == kubernetes.StatefulSetKind
}

func readScaledObject(p *rules.Pass) {
	spec, annotations := p.Root.Get("spec"), p.Root.Get("metadata", "annotations")
	least, most, triggers := spec.Get("minReplicaCount"), spec.Get("maxReplicaCount"), spec.Get("triggers")
	s := scaledObject{
		spec: spec, paused: annotations.Get(pausedReplicasKey), idle: model.ReadCount(spec.Get("idleReplicaCount")),
		Bounds: model.Bounds{Min: model.ReadCountOr(least, 0), Max: model.ReadCountOr(most, defaultMax)}, onlyResources: triggers.Len() > 0,
	}
	if ref, known := model.ReadRef(spec.Get("scaleTargetRef"), "apps/v1", "Deployment"); known {
		s.target = ref
	}
	a := &model.Autoscaler{
		Target: s.target, TargetPath: "spec.scaleTargetRef", Bounds: s.Bounds, MinPath: least.Path(), MaxPath: most.Path(),
		WakesFromZero: true, Exclusive: true, Idle: s.idle, Metrics: triggers.Len(),
	}
	a.ScaleUpDisabled = spec.Get("advanced", "horizontalPodAutoscalerConfig", "behavior", "scaleUp", "selectPolicy").Is("Disabled")
	for _, trigger := range triggers.Items() {
		// Other triggers are External metrics, and by default an average over the target's own count.
		a.ReadsPods = a.ReadsPods || isResource(trigger) || trigger.Get("metricType").Is("Value")
		if trigger.Get("type").Is("memory") && hasMetricType(trigger, "AverageValue") {
			kubernetes.MemoryTargetChecks.Run(p, trigger.Get("metadata", "value"))
		}
		s.onlyResources = s.onlyResources && isResource(trigger)
		if isResource(trigger) {
			a.Utilizations = s.appendUtilization(a.Utilizations, trigger)
		}
	}
	if annotations.Get("scaledobject.keda.sh/transfer-hpa-ownership").Is("true") {
		a.Adopts = cmp.Or(spec.Get("advanced", "horizontalPodAutoscalerConfig", "name").Text(), "keda-hpa-"+p.Name)
	}
	if held := parseCount(s.paused); s.paused.Set() || s.Min.Above(s.Max) {
		a.Bounds = model.Bounds{Min: held, Max: held}
		a.Idle = model.Count{}
	}
	a.Paused = s.paused.Set() || annotations.Get("autoscaling.keda.sh/paused").Is("true")
	scaledObjectChecks.Run(p, s)
	triggerChecks.Run(p, triggerList{triggers: triggers, most: s.Max})
	p.Model = &model.Model{Autoscaler: a}
}

func (s scaledObject) appendUtilization(all []model.Utilization, trigger manifest.Value) []model.Utilization {
	divides := hasMetricType(trigger, "Utilization")
	if !divides && !s.inspected() {
		return all
	}
	return append(all, model.Utilization{
		Resource: trigger.Get("type").Text(), Container: trigger.Get("metadata", "containerName").Text(), Path: trigger.Get("type").Path(),
		Demanded: s.inspected(), Absolute: !divides,
	})
}

// parseCount reads a count that is written as a string.
func parseCount(field manifest.Value) model.Count {
	text, _ := field.Str()
	n, err := strconv.ParseInt(text, 10, 32)
	return model.Count{N: n, Known: err == nil && n >= 0}
}

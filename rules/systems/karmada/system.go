// Package karmada holds the rules for how Karmada spreads, scales and overrides a workload's count.
package karmada

import (
	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/rules"
	"github.com/replicalint/replicalint/rules/fields"
	"github.com/replicalint/replicalint/rules/systems/kubernetes"
)

var catalog = &rules.Catalog{Name: "karmada", Title: "Karmada", Upstream: "karmada-io/karmada f8fdd02df376"}

const (
	source           = "karmada-io/karmada pkg/"
	autoscalingGroup = "autoscaling.karmada.io"
)

var federatedKind = manifest.GroupKind{Group: autoscalingGroup, Kind: "FederatedHPA"}

func policyKind(kind string) manifest.GroupKind {
	return manifest.GroupKind{Group: "policy.karmada.io", Kind: kind}
}

// System returns the kinds and their rules.
func System() *rules.System {
	versions := []string{"v1alpha1"}
	propagation := func(kind string) rules.Kind {
		return rules.Kind{
			GroupKind: policyKind(kind), Versions: versions, Fields: propagationFields, RequiredFields: rules.Paths{"spec.resourceSelectors"},
			Read: readPropagation, Link: referToSelected, Relate: relatePropagation, Changed: kubernetes.CheckSpecChange(propagationChanges),
		}
	}
	return &rules.System{Catalog: catalog, Across: rules.AcrossDomain("karmada.io"), Spread: spread, Kinds: []rules.Kind{
		propagation("PropagationPolicy"), propagation("ClusterPropagationPolicy"),
		{GroupKind: policyKind("OverridePolicy"), Versions: versions, Fields: overrideFields, Link: referToSelected, Relate: relateOverride},
		{GroupKind: policyKind("ClusterOverridePolicy"), Versions: versions, Fields: overrideFields, Link: referToSelected, Relate: relateOverride},
		{
			GroupKind: federatedKind, Versions: versions, Fields: federatedFields, RequiredFields: rules.Paths{"spec.scaleTargetRef"},
			Read: func(p *rules.Pass) { kubernetes.ReadAutoscaler(p, true) }, Changed: kubernetes.CheckCountChange,
		},
		{
			GroupKind: manifest.GroupKind{Group: autoscalingGroup, Kind: "CronFederatedHPA"}, Versions: versions, Fields: cronFields,
			RequiredFields: rules.Paths{"spec.scaleTargetRef"}, Link: linkCron, Relate: relateCron,
		},
	}}
}

// The mutating webhook repairs an empty enum before the schema sees it.
func propagationFields(string) fields.Field {
	weight := fields.Object(fields.Keys{"weight": fields.Integer().Min(1).Required(), "targetCluster": fields.Any()}).Closed()
	scheduling := fields.Object(fields.Keys{
		"replicaSchedulingType":     fields.Enum("Duplicated", "Divided").OrEmpty(),
		"replicaDivisionPreference": fields.Enum("Weighted", "Aggregated").OrEmpty(),
		"weightPreference": fields.Object(fields.Keys{
			"staticWeightList": fields.List(weight), "dynamicWeight": fields.Enum("AvailableReplicas").OrEmpty(),
		}).Closed(),
	}).Closed()
	constraint := fields.Object(fields.Keys{
		"spreadByField": fields.Enum("cluster", "region", "zone", "provider").OrEmpty(), "spreadByLabel": fields.String(),
		"minGroups": fields.Integer().Min(0), "maxGroups": fields.Integer().Min(0),
	}).Closed()
	return fields.Manifest(fields.Object(fields.Keys{
		"placement": fields.Object(fields.Keys{"replicaScheduling": scheduling, "spreadConstraints": fields.List(constraint)}),
	}))
}

// A FederatedHPA is a HorizontalPodAutoscaler with no External metrics and no scaling to zero; it never reads tolerance.
func federatedFields(string) fields.Field {
	direction := kubernetes.ScalingRulesFields().With(fields.Keys{"tolerance": fields.Quantity()})
	metric := kubernetes.MetricFields().With(fields.Keys{"type": fields.Enum("Resource", "ContainerResource", "Pods", "Object").Required()})
	return fields.Manifest(kubernetes.AutoscalerSpecFields().With(fields.Keys{
		"minReplicas": fields.Int32().Min(1), "metrics": fields.List(metric),
		"behavior": fields.Object(fields.Keys{"scaleUp": direction, "scaleDown": direction}).Closed(),
	}))
}

func overrideFields(string) fields.Field {
	return fields.Manifest(fields.Object(nil).Instead("replicas", "write a plaintext overrider with the path /spec/replicas"))
}

func cronFields(string) fields.Field {
	rule := fields.Object(fields.Keys{"targetReplicas": fields.Int32(), "targetMinReplicas": fields.Int32(), "targetMaxReplicas": fields.Int32()})
	return fields.Manifest(fields.Object(fields.Keys{"rules": fields.List(rule)}))
}

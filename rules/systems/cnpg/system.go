// Package cnpg holds the rules for CloudNativePG's Cluster, a primary and its standbys, and for its Pooler.
package cnpg

import (
	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/rules"
	"github.com/replicalint/replicalint/rules/fields"
	"github.com/replicalint/replicalint/rules/model"
	"github.com/replicalint/replicalint/rules/systems/kubernetes"
)

var catalog = &rules.Catalog{Name: "cnpg", Title: "CloudNativePG", Upstream: "cloudnative-pg/cloudnative-pg a95a534dbe08 (v1.30)"}

const (
	group  = "postgresql.cnpg.io"
	source = "cloudnative-pg/cloudnative-pg "
)

var poolerKind = manifest.GroupKind{Group: group, Kind: "Pooler"}

// System returns the kinds and their rules.
func System() *rules.System {
	v1 := []string{"v1"}
	return &rules.System{Catalog: catalog, Relate: relateAutoscaler, Kinds: []rules.Kind{
		{
			GroupKind: manifest.GroupKind{Group: group, Kind: "Cluster"}, Versions: v1, Fields: clusterFields, RequiredFields: rules.Paths{"spec.storage"},
			Scalable: true, Parts: clusterParts(), Relate: relateCluster, Changed: kubernetes.CheckCountChange,
		},
		{
			GroupKind: poolerKind, Versions: v1, Fields: poolerFields, RequiredFields: rules.Paths{"spec.cluster"},
			Scalable: true, Parts: poolerParts(), Read: readPooler, Changed: kubernetes.CheckCountChange,
		},
	}}
}

func clusterFields(string) fields.Field {
	names := fields.List(fields.String())
	synchronous := fields.Object(fields.Keys{
		"method": fields.Enum("any", "first").Required(), "number": fields.Integer().Min(1).Required(), "failoverQuorum": fields.Bool(),
		"dataDurability": fields.Enum("required", "preferred"), "maxStandbyNamesFromCluster": fields.Integer(), "standbyNamesPre": names, "standbyNamesPost": names,
	})
	return fields.Manifest(fields.Object(fields.Keys{
		"instances": fields.Count().Min(1), "minSyncReplicas": fields.Integer().Min(0), "maxSyncReplicas": fields.Integer().Min(0),
		"enablePDB": fields.Bool(), "primaryUpdateStrategy": fields.Enum("unsupervised", "supervised"),
		"postgresql": fields.Object(fields.Keys{"synchronous": synchronous}),
	}).Also("replica").Instead("replicas", "a Cluster calls them instances"))
}

func clusterParts() []model.Part {
	return []model.Part{{
		Replicas: "spec.instances", Scaled: true, Rollout: model.OneAtATime(), Resources: "spec.resources", Container: "postgres",
		Defaults: model.Defaults{Replicas: model.Exactly(1), Evictions: model.Exactly(1)},
		Stopped:  model.Condition{Path: "metadata.annotations[cnpg.io/hibernation]", Is: "on"},
		Labels: model.PartLabels{
			From: []manifest.Path{"spec.inheritedMetadata.labels"},
			Added: map[string]string{
				"cnpg.io/cluster": "{metadata.name}", "cnpg.io/podRole": "instance", "cnpg.io/instanceRole": "replica", "role": "replica", "cnpg.io/instanceName": "*",
				"app.kubernetes.io/name": "postgresql", "app.kubernetes.io/instance": "{metadata.name}", "app.kubernetes.io/version": "*",
				"app.kubernetes.io/component": "database", "app.kubernetes.io/managed-by": "cloudnative-pg",
			},
			First: map[string]string{"cnpg.io/instanceRole": "primary", "role": "primary"},
		},
		Adjust: func(w *model.Workload, item model.Item) {
			w.Pods[0].StepsDown = true
			switch enabled, known := item.At("spec.enablePDB").BoolOr(true); {
			case !known || !w.Replicas.Known:
				w.OperatorBudget.Evictions = model.Count{}
			case !enabled:
				w.OperatorBudget = nil
			case w.Replicas.Is(1):
				w.OperatorBudget.Evictions = model.Exactly(0) // the primary has no standby to hand over to
			}
		},
	}}
}

func poolerFields(string) fields.Field {
	return fields.Manifest(fields.Object(fields.Keys{
		"instances": fields.Count(), "deploymentStrategy": kubernetes.DeploymentStrategyFields().TypesOnly(), "template": fields.PodTemplate(),
	}).Instead("strategy", "a Pooler calls it deploymentStrategy").Instead("replicas", "a Pooler calls them instances"))
}

func poolerParts() []model.Part {
	return []model.Part{{
		Replicas: "spec.instances", Scaled: true, Defaults: model.Defaults{Replicas: model.Exactly(1)},
		Strategy: "spec.deploymentStrategy", Template: "spec.template", Container: "pgbouncer",
		Labels: model.PartLabels{Added: map[string]string{
			"cnpg.io/poolerName": "{metadata.name}", "cnpg.io/podRole": "pooler", "cnpg.io/cluster": "{spec.cluster.name}",
			"app.kubernetes.io/name": "postgresql", "app.kubernetes.io/instance": "{spec.cluster.name}",
			"app.kubernetes.io/component": "pooler", "app.kubernetes.io/managed-by": "cloudnative-pg",
		}},
	}}
}

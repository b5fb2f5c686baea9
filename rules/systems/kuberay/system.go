// Package kuberay describes Ray clusters, jobs and services. Most of its rules are Rego, in policies/kuberay.
package kuberay

import (
	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/rules"
	"github.com/replicalint/replicalint/rules/fields"
	"github.com/replicalint/replicalint/rules/model"
	"github.com/replicalint/replicalint/rules/systems/kubernetes"
)

var catalog = &rules.Catalog{Name: "kuberay", Title: "KubeRay", Upstream: "ray-project/kuberay v1.7.0"}

// Where each kind keeps its cluster's spec.
const (
	inCluster manifest.Path = "spec."
	inJob     manifest.Path = "spec.rayClusterSpec."
	inService manifest.Path = "spec.rayClusterConfig."
)

// System returns the kinds.
func System() *rules.System {
	const group, head = "ray.io", "headGroupSpec.template"
	versions := []string{"v1", "v1alpha1"}
	return &rules.System{Catalog: catalog, Relate: relate, Kinds: []rules.Kind{
		{
			GroupKind: manifest.GroupKind{Group: group, Kind: "RayCluster"}, Versions: versions, RequiredFields: rules.Paths{inCluster + head},
			Changed: kubernetes.CheckCountChange,
			Fields:  func(version string) fields.Field { return fields.Manifest(clusterFields(version)) },
			Parts:   clusterParts(inCluster, "{metadata.name}"),
		},
		{
			GroupKind: manifest.GroupKind{Group: group, Kind: "RayJob"}, Versions: versions, RequiredFields: rules.Paths{inJob + head},
			RequiredUnless: "spec.clusterSelector", Fields: jobFields, Parts: clusterParts(inJob, "*"), Read: readJob,
		},
		{
			GroupKind: manifest.GroupKind{Group: group, Kind: "RayService"}, Versions: versions, RequiredFields: rules.Paths{inService + head},
			Changed: kubernetes.CheckCountChange,
			Fields:  serviceFields, Parts: clusterParts(inService, "*"), Read: readService,
		},
	}}
}

// The schema has no ranges, and no webhook decodes the object.
func storedCount() fields.Field { return fields.Int32().Stored() }

func clusterFields(version string) fields.Field {
	group := fields.Object(fields.Keys{
		"replicas": storedCount(), "minReplicas": storedCount(), "maxReplicas": storedCount(), "template": fields.PodTemplate(),
	}).Instead("minWorkers", "KubeRay calls it minReplicas").Instead("maxWorkers", "KubeRay calls it maxReplicas")
	if version == "v1alpha1" {
		group = group.Instead("numOfHosts", "use apiVersion ray.io/v1")
	} else {
		group = group.With(fields.Keys{"numOfHosts": storedCount(), "suspend": fields.Bool()})
	}
	return fields.Object(fields.Keys{
		"enableInTreeAutoscaling": fields.Bool(),
		"headGroupSpec":           fields.Object(fields.Keys{"template": fields.PodTemplate()}).Instead("replicas", "remove it: a cluster has one head"),
		"workerGroupSpecs":        fields.List(group),
	}).Also("upgradeStrategy")
}

func jobFields(version string) fields.Field {
	return fields.Manifest(fields.Object(fields.Keys{
		"rayClusterSpec": clusterFields(version), "backoffLimit": storedCount(), "submitterPodTemplate": fields.PodTemplate(),
		"submitterConfig": fields.Object(fields.Keys{"backoffLimit": storedCount()}),
	}))
}

func serviceFields(version string) fields.Field {
	options := fields.Object(fields.Keys{"maxSurgePercent": storedCount(), "stepSizePercent": storedCount().Required()})
	return fields.Manifest(fields.Object(fields.Keys{
		"rayClusterConfig": clusterFields(version), "upgradeStrategy": fields.Object(fields.Keys{"clusterUpgradeOptions": options}),
	}))
}

var budgetChecks = rules.NewChecks[*model.Budget](catalog)

func relate(p *rules.Pass) {
	if p.Budget != nil && p.Covered().Irreplaceable() {
		budgetChecks.Run(p, p.Budget)
	}
}

var _ = budgetChecks.Add(rules.Rule{
	ID: "ray-budget-holds-head", Source: "ray-project/kuberay ray-operator/controllers/ray/raycluster_controller.go:reconcilePods",
	Summary: "A budget keeps a Ray head from being evicted",
	Why:     "There is never a second head, and losing it ends the cluster's work, so this is often meant. A drain of its node waits until someone steps in.",
	Help:    "keep it if drains should wait for the head; otherwise select the workers too",
}, func(p *rules.Pass, budget *model.Budget) {
	if head := p.Covered().Members[0]; head.Entry.GroupKind().Group == "ray.io" && p.Covered().PodTotals(p).Evictions(budget).Is(0) {
		p.Report(budget.Path(), "the budget selects only a Ray head and never lets it go, so a drain of its node waits").
			AddRelated(head.Entry, head.Path, "has the head")
	}
})

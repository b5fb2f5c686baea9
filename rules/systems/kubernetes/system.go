// Package kubernetes holds the rules for Kubernetes' own kinds, and those that
// relate any workload to its autoscaler, budget, quota and claims.
package kubernetes

import (
	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/rules"
	"github.com/replicalint/replicalint/rules/fields"
)

var catalog = &rules.Catalog{Name: "kubernetes", Title: "Kubernetes", Upstream: "kubernetes/kubernetes v1.34.3, with the feature gates of 1.25 to 1.37"}

// The kinds that rules look up.
var (
	AutoscalerKind  = manifest.GroupKind{Group: "autoscaling", Kind: "HorizontalPodAutoscaler"}
	DeploymentKind  = manifest.GroupKind{Group: "apps", Kind: "Deployment"}
	StatefulSetKind = manifest.GroupKind{Group: "apps", Kind: "StatefulSet"}
	ReplicaSetKind  = manifest.GroupKind{Group: "apps", Kind: "ReplicaSet"}
	DaemonSetKind   = manifest.GroupKind{Group: "apps", Kind: "DaemonSet"}
	JobKind         = manifest.GroupKind{Group: "batch", Kind: "Job"}
	CronJobKind     = manifest.GroupKind{Group: "batch", Kind: "CronJob"}

	quotaKind        = manifest.GroupKind{Kind: "ResourceQuota"}
	limitRangeKind   = manifest.GroupKind{Kind: "LimitRange"}
	claimKind        = manifest.GroupKind{Kind: "PersistentVolumeClaim"}
	volumeKind       = manifest.GroupKind{Kind: "PersistentVolume"}
	storageClassKind = manifest.GroupKind{Group: "storage.k8s.io", Kind: "StorageClass"}
)

// From pkg/features/kube_features.go.
var (
	backoffPerIndexGate  = fields.Gate{Name: "JobBackoffLimitPerIndex", Added: 28, On: 29}
	successPolicyGate    = fields.Gate{Name: "JobSuccessPolicy", Added: 30, On: 31}
	startOrdinalGate     = fields.Gate{Name: "StatefulSetStartOrdinal", Added: 26, On: 27}
	unhealthyPodsGate    = fields.Gate{Name: "PDBUnhealthyPodEvictionPolicy", Added: 26, On: 27}
	spreadLabelKeysGate  = fields.Gate{Name: "MatchLabelKeysInPodTopologySpread", Added: 25, On: 27}
	toleranceGate        = fields.Gate{Name: "HPAConfigurableTolerance", Added: 33, On: 35}
	scaleToZeroGate      = fields.Gate{Name: "HPAScaleToZero", Added: 16, On: 37}
	statefulSetBatchGate = fields.Gate{Name: "MaxUnavailableStatefulSet", Added: 24, On: 37, Unsettled: 35}
)

// System returns the core kinds and their rules.
func System() *rules.System {
	v1 := []string{"v1"}
	controller := rules.Paths{"spec.selector", "spec.template"}
	across := manifest.Across{Kinds: []manifest.GroupKind{limitRangeKind, volumeKind, storageClassKind, manifest.DefinitionKind}}
	return &rules.System{Catalog: catalog, Across: across, Relate: relate, Evictions: pickedEvictions, Kinds: []rules.Kind{
		{
			GroupKind: DeploymentKind, Versions: v1, Fields: deploymentFields, RequiredFields: controller, Scalable: true,
			Read: readDeployment, Changed: CheckSpecChange(controllerChanges, deploymentChanges),
		},
		{
			GroupKind: StatefulSetKind, Versions: v1, Fields: statefulSetFields, RequiredFields: controller, Scalable: true,
			Read: readStatefulSet, Changed: CheckSpecChange(controllerChanges, statefulSetChanges),
		},
		{GroupKind: DaemonSetKind, Versions: v1, Fields: daemonSetFields, RequiredFields: controller, Read: readDaemonSet, Changed: CheckSpecChange(controllerChanges)},
		{GroupKind: ReplicaSetKind, Versions: v1, Fields: replicaSetFields, RequiredFields: controller, Scalable: true, Read: readReplicaSet, Changed: CheckSpecChange(controllerChanges)},
		{
			GroupKind: manifest.GroupKind{Kind: "ReplicationController"}, Versions: v1, Fields: replicaSetFields,
			RequiredFields: rules.Paths{"spec.template"}, Scalable: true, Read: readReplicaSet, Changed: CheckCountChange,
		},
		{GroupKind: manifest.GroupKind{Kind: "Pod"}, Versions: v1, Fields: podFields, RequiredFields: rules.Paths{"spec.containers"}, Read: readBarePod},
		{GroupKind: JobKind, Versions: v1, Fields: jobFields, RequiredFields: rules.Paths{"spec.template.spec.restartPolicy"}, Read: readJob, Changed: CheckUnlessGone(jobChanges)},
		{
			GroupKind: CronJobKind, Versions: []string{"v1", "v1beta1"}, Fields: cronJobFields,
			RequiredFields: rules.Paths{"spec.schedule", "spec.jobTemplate.spec.template"}, Read: readCronJob,
		},
		{
			GroupKind: AutoscalerKind, Versions: []string{"v1", "v2", "v2beta1", "v2beta2"}, Fields: autoscalerFields,
			RequiredFields: rules.Paths{"spec.scaleTargetRef"}, Read: readAutoscaler, Changed: CheckCountChange,
		},
		{
			GroupKind: manifest.GroupKind{Group: "policy", Kind: "PodDisruptionBudget"}, Versions: []string{"v1", "v1beta1"},
			Fields: budgetFields, RequiredFields: rules.Paths{"spec.selector"}, Read: readBudget,
		},
		{GroupKind: quotaKind, Versions: v1, Fields: quotaFields, Read: readQuota, Changed: CheckSpecChange(quotaChanges)},
		{GroupKind: limitRangeKind, Versions: v1, Read: readLimitRange},
		{GroupKind: claimKind, Versions: v1, RequiredFields: rules.Paths{"spec.resources"}, Read: readClaim},
	}}
}

// The checks that need other objects. They read only the model, so they hold for every kind that has one.
var (
	workloadChecks = rules.NewChecks[rules.Sizing](catalog)
	scalingChecks  = rules.NewChecks[scaling](catalog)
	coverageChecks = rules.NewChecks[coverage](catalog)
)

func relate(p *rules.Pass) {
	for _, workload := range p.Workloads {
		workloadChecks.Run(p, p.SizingOf(p.Entry, workload))
	}
	checkRename(p)
	if p.Autoscaler != nil {
		scalingChecks.Run(p, newScaling(p))
	}
	if p.Budget != nil && p.Budget.Selector.Known && !p.Covered().Irreplaceable() {
		coverageChecks.Run(p, coverage{Budget: p.Budget, selection: p.Covered(), PodTotals: p.Covered().PodTotals(p)})
	}
}

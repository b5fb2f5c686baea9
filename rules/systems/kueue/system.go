// Package kueue judges workloads against the queues that admit them. What Kueue's webhooks refuse is Rego, in policies/kueue.
package kueue

import (
	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/rules"
	"github.com/replicalint/replicalint/rules/fields"
)

var catalog = &rules.Catalog{Name: "kueue", Title: "Kueue", Upstream: "kubernetes-sigs/kueue v0.19.2"}

const apiGroup = "kueue.x-k8s.io"

var (
	clusterQueueKind = manifest.GroupKind{Group: apiGroup, Kind: "ClusterQueue"}
	localQueueKind   = manifest.GroupKind{Group: apiGroup, Kind: "LocalQueue"}
)

// System returns the kinds, none of which runs a pod, and their rules.
func System() *rules.System {
	versions, groups := []string{"v1beta2", "v1beta1"}, rules.Paths{"spec.resourceGroups"}
	return &rules.System{Catalog: catalog, Across: rules.AcrossDomain("kueue.x-k8s.io"), Relate: relate, Keeps: isQueued, Kinds: []rules.Kind{
		{GroupKind: clusterQueueKind, Versions: versions, Fields: clusterQueueFields, RequiredFields: groups, Keep: true},
		{GroupKind: manifest.GroupKind{Group: apiGroup, Kind: "Cohort"}, Versions: versions, Fields: cohortFields, RequiredFields: groups},
		{GroupKind: localQueueKind, Versions: versions, Fields: localQueueFields, Keep: true},
	}}
}

func quotaSpec(nominal, limit fields.Field) fields.Field {
	quota := fields.Object(fields.Keys{"nominalQuota": nominal, "borrowingLimit": limit, "lendingLimit": limit}).Also("name").Closed()
	flavor := fields.Object(fields.Keys{"resources": fields.List(quota)})
	return fields.Object(fields.Keys{"resourceGroups": fields.List(fields.Object(fields.Keys{"flavors": fields.List(flavor)}))})
}

func cohortKey(version string) string {
	if version == "v1beta1" {
		return "cohort"
	}
	return "cohortName"
}

// The mutating webhook writes a ClusterQueue's quantities as strings, and a missing nominalQuota as "0", before the schema sees them.
func clusterQueueFields(version string) fields.Field {
	amount, key := fields.Quantity().Min(0), cohortKey(version)
	help := "in " + version + " it is called " + key
	return fields.Manifest(quotaSpec(amount, amount).With(fields.Keys{key: fields.String()}).Instead("cohort", help).Instead("cohortName", help))
}

func cohortFields(string) fields.Field {
	amount := fields.CustomQuantity().Min(0)
	return fields.Manifest(quotaSpec(amount.Required(), amount))
}

func localQueueFields(string) fields.Field {
	spec := fields.Object(nil)
	for _, key := range []string{"nominalQuota", "borrowingLimit", "lendingLimit", "resourceGroups"} {
		spec = spec.Instead(key, "move it to the ClusterQueue: a LocalQueue holds no quota")
	}
	return fields.Manifest(spec)
}

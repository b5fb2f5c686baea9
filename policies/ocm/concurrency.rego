# kinds: work.open-cluster-management.io/ManifestWorkReplicaSet addon.open-cluster-management.io/ClusterManagementAddOn
# fields: spec.placementRefs[*].rolloutStrategy.type=Progressive spec.installStrategy.placements[*].rolloutStrategy.type=Progressive
package ocm

lifts_limit(value) if is_negative(value)

lifts_limit(value) if is_zero_percent(value)

is_unset(values, key) if object.get(values, key, null) in {null, 0}

# METADATA
# title: maxConcurrency sets no limit
# description: >-
#   A negative number and 0% are replaced by all clusters. So is an unset value on a ManifestWorkReplicaSet,
#   whatever the API's comment says; only an add-on falls back to the Placement's group size.
# custom:
#   id: ocm-max-concurrency-unlimited
#   effect: ignored
#   help: write how many clusters may change at once
#   source: open-cluster-management-io/sdk-go pkg/apis/cluster/v1alpha1/rollout.go:getProgressiveClusters
deny contains {"msg": msg, "field": at(rollout, "maxConcurrency")} if {
	some rollout in waves
	rollout.type == "Progressive"
	msg := sprintf("maxConcurrency %s, so every cluster outside the mandatory groups changes at once", [unlimited(rollout.values)])
}

unlimited(values) := sprintf("%v is replaced by no limit", [values.maxConcurrency]) if {
	lifts_limit(values.maxConcurrency)
} else := "is not set" if {
	is_unset(values, "maxConcurrency")
	input.kind == "ManifestWorkReplicaSet"
	replicalint.whole(input)
}

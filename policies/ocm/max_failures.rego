# kinds: work.open-cluster-management.io/ManifestWorkReplicaSet addon.open-cluster-management.io/ClusterManagementAddOn
# fields: spec.placementRefs[*].rolloutStrategy.*.maxFailures spec.installStrategy.placements[*].rolloutStrategy.*.maxFailures
package ocm

# Progressive counts failures over the whole fleet; groups.rego has the other type.
counted_among(rollout) := fleet(rollout.placement) if rollout.type == "Progressive"

limits := [{"value": value, "rollout": rollout, "bound": bound} |
	some rollout in waves
	value := rollout.values.maxFailures
	bound := counted_among(rollout)
]

# METADATA
# title: maxFailures is a string that the schema refuses
# description: A string must be a whole percentage from 0% to 100%. Every block is checked, also those not in use.
# custom:
#   id: ocm-max-failures-invalid
#   effect: rejected
#   help: write a number of clusters, or a whole percentage up to 100%
#   source: open-cluster-management-io/api cluster/v1alpha1/types_rolloutstrategy.go
deny contains {"msg": msg, "field": at(block, "maxFailures")} if {
	some block in blocks
	value := block.values.maxFailures
	is_text(value)
	not regex.match(`^((100|[0-9]{1,2})%|[0-9]+)$`, value)
	msg := sprintf("maxFailures is %q, but a string must be a whole percentage from 0%% to 100%%", [value])
}

# METADATA
# title: maxFailures is negative
# description: The schema's pattern holds only for strings. A negative number does not mean unlimited; it is replaced by 0.
# custom:
#   id: ocm-max-failures-negative
#   effect: ignored
#   help: write how many clusters may fail before the rollout stops
#   source: open-cluster-management-io/sdk-go pkg/apis/cluster/v1alpha1/rollout.go:calculateRolloutSize
deny contains {"msg": msg, "field": at(rollout, "maxFailures")} if {
	some rollout in waves
	value := rollout.values.maxFailures
	is_negative(value)
	msg := sprintf("maxFailures %v is replaced by 0, so the first failure stops the rollout", [value])
}

# METADATA
# title: maxFailures is above the number of clusters that it is counted among
# description: >-
#   It is not capped but replaced by 0, the opposite of what was meant. Progressive counts among all the
#   Placement's clusters, ProgressivePerGroup among those of each group.
# custom:
#   id: ocm-max-failures-above-total
#   effect: ignored
#   help: write a number below the total, or a percentage
#   source: open-cluster-management-io/sdk-go pkg/apis/cluster/v1alpha1/rollout.go:calculateRolloutSize
deny contains {"msg": msg, "field": at(limit.rollout, "maxFailures"), "related": see(limit.rollout.placement, limit.bound)} if {
	some limit in limits
	is_number(limit.value)
	limit.value > limit.bound.size
	msg := sprintf(
		"maxFailures %v is above the %d clusters of %s, so it is replaced by 0 and the first failure stops the rollout",
		[limit.value, limit.bound.size, limit.bound.what],
	)
}

# METADATA
# title: maxFailures tolerates the failure of every cluster
# description: A rollout stops when more clusters than this have failed. At the total, or a percentage that rounds up to it, that never happens.
# custom:
#   id: ocm-max-failures-never-reached
#   effect: risky
#   help: lower maxFailures, so that a bad change stops early
#   source: open-cluster-management-io/sdk-go pkg/apis/cluster/v1alpha1/rollout.go:progressivePerCluster
deny contains result if some result in never_reached

never_reached contains {"msg": "maxFailures 100% can never be exceeded, so nothing stops a bad rollout", "field": at(rollout, "maxFailures")} if {
	some rollout in waves
	rollout.values.maxFailures == "100%"
}

never_reached contains {"msg": msg, "field": at(limit.rollout, "maxFailures"), "related": see(limit.rollout.placement, limit.bound)} if {
	some limit in limits
	limit.value != "100%"
	replicalint.scaled(limit.value, limit.bound.size, "up") == limit.bound.size
	msg := sprintf(
		"maxFailures %v comes to all %d clusters of %s, so nothing stops a bad rollout",
		[limit.value, limit.bound.size, limit.bound.what],
	)
}

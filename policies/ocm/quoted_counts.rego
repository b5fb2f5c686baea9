# kinds: work.open-cluster-management.io/ManifestWorkReplicaSet addon.open-cluster-management.io/ClusterManagementAddOn cluster.open-cluster-management.io/Placement
# fields: spec.placementRefs[*].rolloutStrategy.*.max* spec.installStrategy.placements[*].rolloutStrategy.*.max*
# fields: spec.decisionStrategy.groupStrategy.clustersPerDecisionGroup
package ocm

counts contains [rollout.values[key], at(rollout, key)] if {
	some rollout in waves
	some key in ["maxFailures", "maxConcurrency"]
}

counts contains [input.spec.decisionStrategy.groupStrategy.clustersPerDecisionGroup, group_size_field] if input.kind == "Placement"

is_digits(value) if {
	is_string(value)
	regex.match(`^[0-9]+$`, value)
}

# METADATA
# title: A count of clusters is a quoted number
# description: >-
#   The schema lets "5" through, but the controller takes every string for a percentage and fails on each
#   reconcile. Nothing rolls out; on a Placement, nothing is placed.
# custom:
#   id: ocm-quoted-count
#   effect: stalls
#   help: write the number without quotes
#   source: open-cluster-management-io/sdk-go pkg/apis/cluster/v1alpha1/rollout.go:parseRolloutSize
deny contains {"msg": msg, "field": field, "fix": unquoted(value)} if {
	some [value, field] in counts
	is_digits(value)
	msg := sprintf("%s is the string %q, which is no percentage, so the controller fails on it and nothing rolls out", [field[count(field) - 1], value])
}

# "007" is 7; written bare it would be octal.
unquoted(digits) := regex.replace(digits, `^0+([0-9])`, "$1")

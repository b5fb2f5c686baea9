# kinds: work.open-cluster-management.io/ManifestWorkReplicaSet addon.open-cluster-management.io/ClusterManagementAddOn
# fields: spec.placementRefs[*].rolloutStrategy.*.progressDeadline spec.installStrategy.placements[*].rolloutStrategy.*.progressDeadline
# fields: spec.placementRefs[*].rolloutStrategy.*.minSuccessTime spec.installStrategy.placements[*].rolloutStrategy.*.minSuccessTime
package ocm

# What Go's time.ParseDuration reads. OPA's own parser also takes days.
is_duration(text) if regex.match(`^[-+]?(0|(([0-9]+\.?[0-9]*|\.[0-9]+)(ns|us|µs|μs|ms|s|m|h))+)$`, text)

# METADATA
# title: progressDeadline passes the schema but is no duration
# description: The schema's pattern looks only at how the value starts, so 10min and 2hours get through. The controller then fails on each reconcile.
# custom:
#   id: ocm-progress-deadline-unparsable
#   effect: stalls
#   help: write a duration such as 10m or 1h30m, or None
#   source: open-cluster-management-io/sdk-go pkg/apis/cluster/v1alpha1/rollout.go:parseTimeout
deny contains {"msg": msg, "field": at(rollout, "progressDeadline")} if {
	some rollout in rollouts
	value := rollout.values.progressDeadline
	value != "None"
	is_text(value)
	not is_duration(value)
	msg := sprintf("progressDeadline %q is no duration, so the controller fails on it and nothing rolls out", [value])
}

# METADATA
# title: minSuccessTime is no duration
# description: The schema takes any string. Controllers then cannot decode the object, in whichever block the value stands.
# custom:
#   id: ocm-min-success-time-unparsable
#   effect: stalls
#   help: write a duration such as 5m or 24h
#   source: open-cluster-management-io/api cluster/v1alpha1/types_rolloutstrategy.go
deny contains {"msg": msg, "field": at(block, "minSuccessTime")} if {
	some block in blocks
	value := block.values.minSuccessTime
	is_text(value)
	not is_duration(value)
	msg := sprintf("minSuccessTime %q is no duration, so the controller cannot decode the object", [value])
}

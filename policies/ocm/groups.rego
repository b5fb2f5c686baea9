# kinds: work.open-cluster-management.io/ManifestWorkReplicaSet addon.open-cluster-management.io/ClusterManagementAddOn
# fields: spec.placementRefs[*].rolloutStrategy.type=ProgressivePerGroup spec.installStrategy.placements[*].rolloutStrategy.type=ProgressivePerGroup
# fields: spec.placementRefs[*].rolloutStrategy.*.mandatoryDecisionGroups spec.installStrategy.placements[*].rolloutStrategy.*.mandatoryDecisionGroups
package ocm

group_strategy(placement) := mapping_at(object.get(placement, ["spec", "decisionStrategy"], {}), "groupStrategy")

# The most clusters in one of its groups. A size of 0 or above the fleet's means the whole fleet.
group(placement) := {"size": size, "what": "a decision group", "field": group_size_field} if {
	total := fleet(placement).size
	size := replicalint.scaled(group_strategy(placement).clustersPerDecisionGroup, total, "up")
	size > 0
	size < total
} else := fleet(placement) if {
	fleet(placement)
} else := {"size": size, "what": "a decision group", "field": group_size_field} if {
	size := group_strategy(placement).clustersPerDecisionGroup
	is_number(size)
	size > 0
}

named_groups(placement) := groups if {
	groups := group_strategy(placement).decisionGroups
	is_array(groups)
} else := []

is_one_group(placement) if {
	placement.kind
	named_groups(placement) == []
	object.get(group_strategy(placement), "clustersPerDecisionGroup", null) in {null, 0, "100%"}
	replicalint.whole(placement)
}

counted_among(rollout) := group(rollout.placement) if rollout.type == "ProgressivePerGroup"

has_waves(rollout) if {
	some _ in rollout.values.mandatoryDecisionGroups
}

has_waves(rollout) if {
	rollout.type == "ProgressivePerGroup"
	not is_one_group(rollout.placement)
}

# METADATA
# title: ProgressivePerGroup runs over a Placement with one group
# description: With no named groups and no group size, all clusters are one group, and so one wave.
# custom:
#   id: ocm-per-group-single-wave
#   effect: ignored
#   help: give the Placement clustersPerDecisionGroup or decisionGroups
#   source: open-cluster-management-io/sdk-go pkg/apis/cluster/v1alpha1/rollout.go:progressivePerGroup
deny contains {"msg": msg, "field": field, "related": [{"object": rollout.placement, "field": group_size_field, "msg": "makes one group"}]} if {
	some rollout in waves
	rollout.type == "ProgressivePerGroup"
	is_one_group(rollout.placement)
	not rollout.placement.spec.numberOfClusters == 1
	msg := "the Placement puts all clusters in one group, so ProgressivePerGroup changes them all at once"
	field := array.concat(array.slice(rollout.path, 0, count(rollout.path) - 1), ["type"])
}

# METADATA
# title: A mandatory decision group does not exist in the Placement
# description: The canary stage is skipped with no error.
# custom:
#   id: ocm-mandatory-group-unknown
#   effect: ignored
#   help: name one of the Placement's decisionGroups
#   source: open-cluster-management-io/sdk-go pkg/apis/cluster/v1beta1/placement.go:fulfillGroupKeys
deny contains {"msg": msg, "field": array.concat(rollout.path, ["mandatoryDecisionGroups", i, key]), "related": related} if {
	some rollout in waves
	some i, wanted in rollout.values.mandatoryDecisionGroups
	rollout.placement.kind
	key := missing_group(wanted, rollout.placement)
	replicalint.whole(rollout.placement)
	msg := sprintf("the Placement has no group with %s %v, so this first stage is skipped", [key, wanted[key]])
	related := [{"object": rollout.placement, "field": "spec.decisionStrategy.groupStrategy.decisionGroups", "msg": "defines the groups"}]
}

missing_group(wanted, placement) := "groupName" if {
	is_text(wanted.groupName)
	wanted.groupName != ""
	every defined in named_groups(placement) {
		is_text(defined.groupName)
		defined.groupName != wanted.groupName
	}
}

missing_group(wanted, placement) := "groupIndex" if {
	is_number(wanted.groupIndex)
	object.get(wanted, "groupName", "") in {"", null}
	index_is_absent(wanted.groupIndex, placement)
}

index_is_absent(index, _) if index < 0

index_is_absent(index, placement) if {
	index > 0
	is_one_group(placement)
}

# Each named group may leave one short group behind, even an empty one.
index_is_absent(index, placement) if {
	index >= ceil(fleet(placement).size / group(placement).size) + count(named_groups(placement))
}

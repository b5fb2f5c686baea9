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

has_waves(rollout) if {
	some _ in rollout.values.mandatoryDecisionGroups
}

has_waves(rollout) if {
	rollout.type == "ProgressivePerGroup"
	not is_one_group(rollout.placement)
}

has_waves(rollout) if {
	rollout.type == "Progressive"
	limit := rollout.values.maxConcurrency
	replicalint.scaled(limit, 100, "up") > 0
	limit != "100%"
	not covers_fleet(limit, rollout.placement)
}

covers_fleet(limit, placement) if {
	size := fleet(placement).size
	replicalint.scaled(limit, size, "up") >= size
}

reports_progress if {
	rule := input.spec.manifestWorkTemplate.manifestConfigs[_].conditionRules[_]
	rule.condition == "Progressing"
	rule.type == "CEL"
}

# METADATA
# title: A ManifestWorkReplicaSet rolls out in waves, but reports no progress
# description: >-
#   From ocm v1.1.0 a cluster counts as done only by its Progressing condition, which the agent sets only from a
#   CEL condition rule. Without one the rollout stops after the first wave, and the deadline never starts.
# custom:
#   id: ocm-waves-need-progressing-rule
#   effect: stalls
#   help: add a conditionRules entry with condition Progressing and type CEL under manifestConfigs
#   source: open-cluster-management-io/ocm pkg/work/hub/controllers/manifestworkreplicasetcontroller/manifestworkreplicaset_deploy_reconcile.go
deny contains {"msg": msg, "field": "spec.manifestWorkTemplate.manifestConfigs"} if {
	input.kind == "ManifestWorkReplicaSet"
	count(waves) > 0
	not reports_progress
	some rollout in waves
	has_waves(rollout)
	not rollout.placement.spec.numberOfClusters == 1
	replicalint.whole(input)
	msg := "no CEL condition rule sets Progressing, so on ocm v1.1.0 and later the rollout stops after its first wave"
}

# kinds: work.open-cluster-management.io/ManifestWorkReplicaSet
# fields: spec.placementRefs[*].rolloutStrategy.type
package ocm

# groups.rego has the waves that groups make.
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
	not reports_progress
	some rollout in waves
	has_waves(rollout)
	not rollout.placement.spec.numberOfClusters == 1
	replicalint.whole(input)
	msg := "no CEL condition rule sets Progressing, so on ocm v1.1.0 and later the rollout stops after its first wave"
}

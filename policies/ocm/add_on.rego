# kinds: addon.open-cluster-management.io/ClusterManagementAddOn
# fields: spec.installStrategy.placements[*].rolloutStrategy
package ocm

# METADATA
# title: An add-on has a rollout strategy, but is installed by hand
# description: installStrategy.type defaults to Manual, under which the placements are not used.
# custom:
#   id: ocm-placements-unused
#   help: set installStrategy.type to Placements
#   source: open-cluster-management-io/api addon/v1alpha1/types_clustermanagementaddon.go
deny contains {"msg": "the install strategy is Manual, so these placements are not used", "field": "spec.installStrategy.placements"} if {
	count(strategies) > 0
	object.get(input.spec.installStrategy, "type", null) in {null, "Manual"}
	replicalint.whole(input)
}

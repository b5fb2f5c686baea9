# kinds: work.open-cluster-management.io/ManifestWorkReplicaSet addon.open-cluster-management.io/ClusterManagementAddOn
# fields: spec.placementRefs[*].rolloutStrategy spec.installStrategy.placements[*].rolloutStrategy
package ocm

is_zero_duration(text) if {
	is_string(text)
	not regex.match(`[1-9]`, text)
}

# The server and Go clients write these, so exported objects carry them in every block.
is_default(_, value) if value in {null, 0, "None", []}

is_default("minSuccessTime", value) if is_zero_duration(value)

is_default("maxFailures", value) if is_zero_percent(value)

unused contains [block, key, sprintf("the type is %s, so the %s block is not read", [block.type, block.name])] if {
	in_use
	some block in blocks
	block_names[block.type] != block.name
	some key, _ in block.values
}

unused contains [rollout, key, "the type is All, which sends the change to every cluster at once"] if {
	some rollout in rollouts
	rollout.type == "All"
	some key in ["maxFailures", "minSuccessTime"]
}

# METADATA
# title: A rollout setting is not read under the strategy's type
# description: Only the block named after the type is read, and the type defaults to All. All reads neither maxFailures nor minSuccessTime.
# custom:
#   id: ocm-setting-unused
#   effect: ignored
#   help: set type to Progressive or ProgressivePerGroup, and put the settings in the block of that name
#   source: open-cluster-management-io/sdk-go pkg/apis/cluster/v1alpha1/rollout.go:GetRolloutCluster
deny contains {"msg": sprintf("%s does nothing: %s", [key, reason]), "field": at(site, key)} if {
	some [site, key, reason] in unused
	value := site.values[key]
	not is_default(key, value)
	replicalint.known(value)
}

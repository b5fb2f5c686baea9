# What the rules share: each rollout strategy in the object, and the Placement that it runs over.
package ocm

block_names := {"All": "all", "Progressive": "progressive", "ProgressivePerGroup": "progressivePerGroup"}

references contains [["spec", "placementRefs", i], ref, object.get(input.metadata, "namespace", "")] if {
	some i, ref in input.spec.placementRefs
}

references contains [["spec", "installStrategy", "placements", i], ref, object.get(ref, "namespace", "")] if {
	some i, ref in input.spec.installStrategy.placements
	is_object(ref)
}

# The schema checks every block, whichever is in use.
blocks contains {"name": name, "values": values, "path": array.concat(path, ["rolloutStrategy", name]), "type": type} if {
	some [path, ref, _] in references
	type := type_of(ref.rolloutStrategy)
	some name, values in ref.rolloutStrategy
	name in {"all", "progressive", "progressivePerGroup"}
	is_object(values)
}

# An add-on that is installed by hand does not use its placements.
in_use if input.kind == "ManifestWorkReplicaSet"

in_use if input.spec.installStrategy.type == "Placements"

# The one block of each strategy that the controller reads.
rollouts := [rollout |
	in_use
	some [path, ref, namespace] in references
	type := type_of(ref.rolloutStrategy)
	name := block_names[type]
	rollout := {
		"type": type,
		"values": mapping_at(ref.rolloutStrategy, name),
		"path": array.concat(path, ["rolloutStrategy", name]),
		"placement": placement_of(namespace, ref),
	}
]

waves := [rollout | some rollout in rollouts; rollout.type != "All"]

type_of(strategy) := strategy.type if {
	strategy.type != null
} else := "All" if {
	replicalint.whole(input)
} else := "unknown"

mapping_at(parent, key) := parent[key] if {
	is_object(parent[key])
} else := {}

placement_of(namespace, ref) := placement if {
	is_string(namespace)
	is_string(ref.name)
	placement := replicalint.lookup("cluster.open-cluster-management.io", "Placement", namespace, ref.name)
} else := {}

group_strategy(placement) := mapping_at(mapping_at(mapping_at(placement, "spec"), "decisionStrategy"), "groupStrategy")

group_size_field := ["spec", "decisionStrategy", "groupStrategy", "clustersPerDecisionGroup"]

# The most clusters that a Placement selects.
fleet(placement) := {"size": size, "what": "the Placement", "field": ["spec", "numberOfClusters"]} if {
	size := placement.spec.numberOfClusters
	is_number(size)
	size > 0
}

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

at(site, key) := array.concat(site.path, [key])

see(placement, bound) := [{"object": placement, "field": bound.field, "msg": sprintf("allows at most %d", [bound.size])}]

is_text(value) if {
	is_string(value)
	replicalint.known(value)
}

is_digits(value) if {
	is_string(value)
	regex.match(`^[0-9]+$`, value)
}

is_negative(value) if {
	is_number(value)
	value < 0
}

# "007" is 7; written bare it would be octal.
unquoted(digits) := regex.replace(digits, `^0+([0-9])`, "$1")

is_zero_percent(value) if value in {"0%", "00%"}

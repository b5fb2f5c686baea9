# What the rules share: each rollout strategy in the object, and the Placement that it runs over.
package ocm

block_names := {"All": "all", "Progressive": "progressive", "ProgressivePerGroup": "progressivePerGroup"}

references := [[["spec", "placementRefs", i], ref, object.get(input, ["metadata", "namespace"], "")] | some i, ref in input.spec.placementRefs] if {
	input.kind == "ManifestWorkReplicaSet"
} else := [[["spec", "installStrategy", "placements", i], ref, object.get(ref, "namespace", "")] | some i, ref in input.spec.installStrategy.placements]

strategies := [{"values": ref.rolloutStrategy, "type": type_of(ref.rolloutStrategy), "path": array.concat(path, ["rolloutStrategy"]), "ref": ref, "namespace": namespace} |
	some [path, ref, namespace] in references
]

# The schema checks every block, whichever is in use.
blocks := [{"name": name, "values": values, "path": array.concat(strategy.path, [name]), "type": strategy.type} |
	some strategy in strategies
	some name in block_names
	values := strategy.values[name]
]

# An add-on that is installed by hand does not use its placements.
in_use if input.kind == "ManifestWorkReplicaSet"

in_use if input.spec.installStrategy.type == "Placements"

# The one block of each strategy that the controller reads.
rollouts := [rollout |
	in_use
	some strategy in strategies
	name := block_names[strategy.type]
	rollout := {
		"type": strategy.type,
		"values": mapping_at(strategy.values, name),
		"path": array.concat(strategy.path, [name]),
		"placement": placement_of(strategy.namespace, strategy.ref.name),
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

placement_of(namespace, name) := placement if {
	placement := replicalint.lookup("cluster.open-cluster-management.io", "Placement", namespace, name)
} else := {}

group_size_field := ["spec", "decisionStrategy", "groupStrategy", "clustersPerDecisionGroup"]

# The most clusters that a Placement selects.
fleet(placement) := {"size": size, "what": "the Placement", "field": ["spec", "numberOfClusters"]} if {
	size := replicalint.scaled(placement.spec.numberOfClusters, 0, "up") # above 0 only for a 32-bit integer
	size > 0
}

at(site, key) := array.concat(site.path, [key])

see(placement, bound) := [{"object": placement, "field": bound.field, "msg": sprintf("allows at most %d", [bound.size])}]

is_text(value) if {
	is_string(value)
	replicalint.known(value)
}

is_negative(value) if {
	is_number(value)
	value < 0
}

is_zero_percent(value) if value in {"0%", "00%"}

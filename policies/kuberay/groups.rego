# kinds: ray.io/RayCluster ray.io/RayJob ray.io/RayService
# fields: spec.workerGroupSpecs spec.rayClusterSpec.workerGroupSpecs spec.rayClusterConfig.workerGroupSpecs
package kuberay

cluster_path := {"RayCluster": ["spec"], "RayJob": ["spec", "rayClusterSpec"], "RayService": ["spec", "rayClusterConfig"]}[input.kind]

cluster := written if {
	written := object.get(input, cluster_path, {})
	is_object(written)
}

groups := cluster.workerGroupSpecs

at(i, key) := array.concat(cluster_path, ["workerGroupSpecs", i, key])

autoscales if cluster.enableInTreeAutoscaling == true

never_autoscales if cluster.enableInTreeAutoscaling == false

never_autoscales if {
	object.get(cluster, "enableInTreeAutoscaling", null) == null
	replicalint.whole(input)
}

above(a, b) if {
	is_number(a)
	is_number(b)
	a > b
}

bad_bounds contains [i, key, sprintf("%s is %v", [key, group[key]])] if {
	some i, group in groups
	some key in ["minReplicas", "maxReplicas"]
	above(0, group[key])
}

bad_bounds contains [i, "minReplicas", sprintf("minReplicas %v is above maxReplicas %v", [group.minReplicas, group.maxReplicas])] if {
	some i, group in groups
	above(group.minReplicas, group.maxReplicas)
	group.maxReplicas >= 0
}

# METADATA
# title: A worker group's bounds are negative or the wrong way round
# description: The schema has no ranges. The operator checks them before anything else, and then makes no pod at all.
# custom:
#   id: ray-bounds-invalid
#   effect: stalls
#   help: keep minReplicas from 0 to maxReplicas
#   source: ray-project/kuberay ray-operator/controllers/ray/utils/validation.go:ValidateRayClusterSpec
deny contains {"msg": sprintf("%s, so the operator starts no pod, not even the head", [fault]), "field": at(i, key)} if {
	some [i, key, fault] in bad_bounds
}

cut_to(group) := ["above maxReplicas", group.maxReplicas] if {
	above(group.replicas, group.maxReplicas)
} else := ["below minReplicas", group.minReplicas] if {
	never_autoscales
	above(group.minReplicas, group.replicas)
} else := ["below the default minReplicas", 0] if {
	never_autoscales
	above(0, group.replicas)
	object.get(group, "minReplicas", null) == null
}

# METADATA
# title: A worker group's replicas are outside its bounds
# description: The operator cuts replicas to minReplicas and maxReplicas without a word, also when nothing autoscales.
# custom:
#   id: ray-replicas-outside-bounds
#   effect: ignored
#   help: move the bound, or write the count that runs
#   source: ray-project/kuberay ray-operator/controllers/ray/utils/util.go:GetWorkerGroupDesiredReplicas
deny contains {"msg": msg, "field": at(i, "replicas")} if {
	count(bad_bounds) == 0
	some i, group in groups
	[side, bound] := cut_to(group)
	not group.suspend == true
	msg := sprintf("replicas %v is %s %v, so the group runs %v", [group.replicas, side, bound, bound])
}

has_no_hosts(group) if above(0, group.numOfHosts)

# The cluster that a RayJob or RayService makes leaves a 0 out, and so gets the default.
has_no_hosts(group) if {
	group.numOfHosts == 0
	input.kind == "RayCluster"
}

# METADATA
# title: A worker group has no hosts
# description: The group runs replicas times numOfHosts pods.
# custom:
#   id: ray-no-hosts
#   effect: stalls
#   help: set numOfHosts to at least 1, or leave it out
#   source: ray-project/kuberay ray-operator/controllers/ray/utils/util.go:GetWorkerGroupDesiredReplicas
deny contains {"msg": sprintf("numOfHosts is %v, so the group runs no worker, whatever its replicas", [group.numOfHosts]), "field": at(i, "numOfHosts")} if {
	some i, group in groups
	has_no_hosts(group)
}

# METADATA
# title: A worker group is suspended in a cluster that autoscales
# description: The operator refuses the two together, and then makes no pod at all.
# custom:
#   id: ray-suspended-under-autoscaling
#   effect: stalls
#   help: set the group's replicas, minReplicas and maxReplicas to 0 instead
#   source: ray-project/kuberay ray-operator/controllers/ray/utils/validation.go:ValidateRayClusterSpec
deny contains {"msg": "a group may not be suspended under autoscaling, so the operator starts no pod, not even the head", "field": at(i, "suspend")} if {
	autoscales
	some i, group in groups
	group.suspend == true
}

groups_called[group.groupName] contains i if some i, group in groups

# METADATA
# title: Two worker groups have one name
# description: The operator finds a group's pods by that name, so each group counts, adds and deletes the other's.
# custom:
#   id: ray-group-name-repeated
#   effect: risky
#   help: give each group its own groupName
#   source: ray-project/kuberay ray-operator/controllers/ray/raycluster_controller.go:reconcilePods
deny contains {"msg": sprintf("another group is called %q too, so each scales the other's pods", [name]), "field": at(i, "groupName")} if {
	some name, indexes in groups_called
	is_string(name)
	first := min(indexes)
	some i in indexes
	i > first
}

# What the rules share: where the autoscaler's annotations stand, and what a provider supplies.
package clusterapi

prefix := "capacity.cluster-autoscaler.kubernetes.io/"

size_prefix := "cluster.x-k8s.io/cluster-api-autoscaler-node-group-"

is_group if input.kind in {"MachineDeployment", "MachineSet", "MachinePool"}

is_template if endswith(group_of(input), "infrastructure.cluster.x-k8s.io")

group_of(ref) := ref.apiGroup if {
	is_string(ref.apiGroup)
} else := split(ref.apiVersion, "/")[0] if {
	is_string(ref.apiVersion)
}

annotations_of(holder) := holder.metadata.annotations if {
	is_object(holder.metadata.annotations)
} else := {}

# A class keeps them under template in v1beta1.
class_annotations(entry) := object.union(annotations_of(object.get(entry, "template", {})), annotations_of(entry))

class_path(entry) := ["template", "metadata", "annotations"] if {
	entry.template
} else := ["metadata", "annotations"]

pool_lists := ["machineDeployments", "machinePools"]

# Each mapping of annotations that ends up on a node group, with its path.
sites contains [["metadata", "annotations"], annotations_of(input)] if is_group

sites contains [["spec", "topology", "workers", list, i, "metadata", "annotations"], annotations_of(entry)] if {
	input.kind == "Cluster"
	some list in pool_lists
	some i, entry in input.spec.topology.workers[list]
}

sites contains [array.concat(["spec", "workers", list, i], class_path(entry)), class_annotations(entry)] if {
	input.kind == "ClusterClass"
	some list in pool_lists
	some i, entry in input.spec.workers[list]
	is_object(entry)
}

# The capacity annotations whose values are in view.
settings := [{"name": name, "value": value, "field": array.concat(path, [key]), "beside": annotations} |
	some [path, annotations] in sites
	some key, value in annotations
	startswith(key, prefix)
	is_string(value)
	replicalint.known(value)
	name := trim_prefix(key, prefix)
]

provider(ref) := found if {
	is_string(ref.kind)
	found := provider_called(concat("/", [group_of(ref), ref.kind]))
}

provider_called(name) := {"capacity": "published", "status": "unknown"} if {
	data.settings.capacityProviders[name] == true
} else := {"capacity": "configured", "status": "kept"} if {
	data.settings.capacityProviders[name] == false
} else := data.providers[name]

# Only the server writes a uid, so an object with one is a dump, and its status is real.
is_dump(resource) if resource.metadata.uid

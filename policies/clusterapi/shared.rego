# What the rules share: where the autoscaler's annotations stand, and what a provider supplies.
package clusterapi

prefix := "capacity.cluster-autoscaler.kubernetes.io/"

is_group if input.kind in {"MachineDeployment", "MachineSet", "MachinePool"}

group_of(ref) := ref.apiGroup if {
	is_string(ref.apiGroup)
} else := split(ref.apiVersion, "/")[0] if {
	is_string(ref.apiVersion)
}

annotations_of(holder) := holder.metadata.annotations if {
	is_object(holder.metadata.annotations)
} else := {}

# An empty or zero value counts as absent. One that does not parse has a rule of its own.
gives(values, key) if {
	value := values[key]
	not value in {"", null}
	not is_zero(value)
}

is_zero(value) if replicalint.quantity(value) == 0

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

package clusterapi

is_autoscaler_key(key) if strings.any_prefix_match(key, [prefix, size_prefix])

# The topology controller writes them in both places, so a copy is harmless.
strays contains [["spec", "template", "metadata", "annotations", key], "the machines' template"] if {
	is_group
	some key, _ in input.spec.template.metadata.annotations
	is_string(key)
	is_autoscaler_key(key)
	not input.metadata.annotations[key]
	replicalint.whole(input)
}

strays contains [array.concat(path, [key]), "the infrastructure template"] if {
	is_template
	some path in [["metadata", "annotations"], ["spec", "template", "metadata", "annotations"]]
	some key, _ in object.get(input, path, {})
	is_string(key)
	is_autoscaler_key(key)
}

# METADATA
# title: A size or capacity annotation stands where the autoscaler does not look
# description: They are read only from the metadata of the MachineDeployment, MachineSet or MachinePool itself.
# custom:
#   id: capi-annotation-misplaced
#   effect: ignored
#   help: move it to the node group's own metadata.annotations
#   source: kubernetes/autoscaler cluster-autoscaler/cloudprovider/clusterapi/clusterapi_unstructured.go:newUnstructuredScalableResource
deny contains {"msg": sprintf("the autoscaler does not read this annotation on %s", [place]), "field": field} if {
	some [field, place] in strays
}

written_status := provider(input).status if {
	input.status.capacity
	not is_dump(input)
}

# METADATA
# title: status.capacity is written on a template whose status the server discards
# description: The kind has a status subresource, so only its controller can set the status.
# custom:
#   id: capi-status-capacity-dropped
#   effect: ignored
#   help: remove it; to state a capacity, annotate the node group
#   source: each provider's CustomResourceDefinition
deny contains {"msg": msg, "field": "status.capacity"} if {
	written_status == "dropped"
	msg := sprintf("status.capacity is discarded when a %s is applied, in its provider's current releases", [input.kind])
}

# METADATA
# title: status.capacity is written on a template that has no such field
# description: kubectl's strict validation refuses it. Another client gets it pruned.
# custom:
#   id: capi-status-capacity-unknown
#   effect: rejected
#   help: remove it, and annotate the node group with the capacity
#   source: each provider's CustomResourceDefinition
deny contains {"msg": msg, "field": "status.capacity"} if {
	written_status == "refused"
	msg := sprintf("a %s has no status.capacity, in the provider releases known", [input.kind])
}

# kinds: infrastructure.cluster.x-k8s.io/ vmware.infrastructure.cluster.x-k8s.io/
# fields: status.capacity
package clusterapi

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
	msg := sprintf("status.capacity is discarded when this %s is applied, in its provider's current releases", [input.kind])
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
	msg := sprintf("the kind %s has no status.capacity, in the provider releases known", [input.kind])
}

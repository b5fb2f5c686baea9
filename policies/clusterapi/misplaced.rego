# kinds: cluster.x-k8s.io/MachineDeployment cluster.x-k8s.io/MachineSet cluster.x-k8s.io/MachinePool infrastructure.cluster.x-k8s.io/ vmware.infrastructure.cluster.x-k8s.io/
# fields: metadata.annotations[capacity.cluster-autoscaler.kubernetes.io/*]
# fields: metadata.annotations[cluster.x-k8s.io/cluster-api-autoscaler-node-group-*]
# fields: spec.template.metadata.annotations[capacity.cluster-autoscaler.kubernetes.io/*]
# fields: spec.template.metadata.annotations[cluster.x-k8s.io/cluster-api-autoscaler-node-group-*]
package clusterapi

size_prefix := "cluster.x-k8s.io/cluster-api-autoscaler-node-group-"

is_template if endswith(group_of(input), "infrastructure.cluster.x-k8s.io")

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

# kinds: cluster.x-k8s.io/MachineDeployment cluster.x-k8s.io/MachineSet cluster.x-k8s.io/MachinePool cluster.x-k8s.io/Cluster
# fields: metadata.annotations[cluster.x-k8s.io/cluster-api-autoscaler-node-group-max-size] spec.topology.workers
package clusterapi

namespace := object.get(input, ["metadata", "namespace"], "")

# Each node group: its annotations, its machine template, and its name among the object's workloads.
groups contains {"part": "", "annotations": annotations_of(input), "ref": input.spec.template.spec.infrastructureRef, "namespace": namespace, "field": ["metadata", "annotations"]} if {
	is_group
	not input.metadata.annotations["cluster.x-k8s.io/replicas-managed-by"]
}

# A Cluster's come from Go, which finds the class and merges its annotations.
groups contains group if {
	input.kind == "Cluster"
	some group in data.derived
}

template_of(group) := template if {
	is_string(group.ref.name)
	template := replicalint.lookup(group_of(group.ref), group.ref.kind, group.namespace, group.ref.name)
}

# Whether the template leaves a resource out; undefined where that cannot be told.
template_lacks(group, "none", resource) if not dump_gives(group, resource)

template_lacks(group, "configured", resource) if not status_gives(group, resource)

template_lacks(group, "written", resource) if {
	template_of(group).spec
	not status_gives(group, resource)
}

template_lacks(group, "derived", resource) if {
	template := template_of(group)
	not derives(template.kind, template.spec.template.spec, resource)
	template.spec.template.spec
	not dump_gives(group, resource)
}

status_gives(group, resource) if gives(template_of(group).status.capacity, resource)

dump_gives(group, resource) if {
	is_dump(template_of(group))
	status_gives(group, resource)
}

derives("KubemarkMachineTemplate", spec, _) if spec.kubemarkOptions.extendedResources

derives("KubevirtMachineTemplate", spec, resource) if {
	domain := spec.virtualMachineTemplate.spec.template.spec.domain
	some path in [{"cpu": ["cpu"], "memory": ["memory", "guest"]}[resource], ["resources", "requests", resource], ["resources", "limits", resource]]
	object.get(domain, path, null) != null
}

# METADATA
# title: A node group can reach zero, but has no cpu and memory capacity to grow back from
# description: >-
#   With no node to copy, the autoscaler builds one from the template's status.capacity and the capacity
#   annotations. Without both cpu and memory it stops listing the group once that is at zero, and nothing
#   keeps it from shrinking there first. Some providers publish the capacity; capacityProviders in the
#   configuration extends the list.
# custom:
#   id: capi-cannot-leave-zero
#   effect: stalls
#   help: annotate the group with capacity.cluster-autoscaler.kubernetes.io/cpu and /memory, or set min-size to 1
#   source: kubernetes/autoscaler cluster-autoscaler/cloudprovider/clusterapi/clusterapi_unstructured.go:CanScaleFromZero
deny contains {"msg": msg, "field": group.field} if {
	some group in groups
	source := provider(group.ref).capacity
	source != "published"
	missing := [resource |
		some resource in ["cpu", "memory"]
		not gives(group.annotations, concat("", [prefix, resource]))
		template_lacks(group, source, resource)
	]
	count(missing) > 0
	replicalint.whole(input)
	some workload in replicalint.workloads(input)
	workload.part == group.part
	workload.autoscaled
	workload.min == 0
	msg := sprintf(
		"the node group may shrink to 0, but neither its annotations nor its %s give %s capacity, so it never grows back",
		[group.ref.kind, concat(" and ", missing)],
	)
}

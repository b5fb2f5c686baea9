package clusterapi

node_group(least, kind, capacity) := {
	"apiVersion": "cluster.x-k8s.io/v1beta2", "kind": "MachineDeployment",
	"metadata": {"name": "pool", "annotations": object.union(
		{concat("", [size_prefix, "min-size"]): least, concat("", [size_prefix, "max-size"]): "5"},
		{concat("", [prefix, name]): value | some name, value in capacity},
	)},
	"spec": {"clusterName": "prod", "template": {"spec": {"infrastructureRef": {"apiGroup": "infrastructure.cluster.x-k8s.io", "kind": kind, "name": "pool"}}}},
}

messages(manifest) := found if {
	found := [result.msg | some result in deny] with input as manifest
}

says(manifest, words) if {
	[message] := messages(manifest)
	contains(message, words)
}

test_zero_needs_both_cpu_and_memory if {
	says(node_group("0", "GCPMachineTemplate", {}), "give cpu and memory capacity")
	says(node_group("0", "GCPMachineTemplate", {"cpu": "4", "memory": "0"}), "give memory capacity")
	messages(node_group("0", "GCPMachineTemplate", {"cpu": "4", "memory": "16Gi"})) == []
}

test_a_floor_of_one_needs_none if messages(node_group("1", "GCPMachineTemplate", {})) == []

test_providers_that_publish_or_are_unknown_are_silent if {
	messages(node_group("0", "AWSMachineTemplate", {})) == []
	messages(node_group("0", "OtherMachineTemplate", {})) == []
}

test_the_configuration_overrides_the_table if {
	name := "infrastructure.cluster.x-k8s.io/GCPMachineTemplate"
	messages(node_group("0", "GCPMachineTemplate", {})) == [] with data.settings.capacityProviders as {name: true}
}

test_a_written_status_counts if {
	template := {"kind": "KKMachineTemplate", "spec": {}, "status": {"capacity": {"cpu": 4}}}
	says(node_group("0", "KKMachineTemplate", {}), "give memory capacity") with replicalint.lookup as template
}

test_a_cluster_is_judged_by_its_derived_groups if {
	cluster := {"apiVersion": "cluster.x-k8s.io/v1beta2", "kind": "Cluster"}
	group := {
		"part": "general", "annotations": {concat("", [prefix, "cpu"]): "4"}, "namespace": "", "field": "spec",
		"ref": {"apiGroup": "infrastructure.cluster.x-k8s.io", "kind": "GCPMachineTemplate"},
	}
	says(cluster, "give memory capacity") with data.derived as [group]
		with replicalint.workloads as [{"part": "general", "autoscaled": true, "min": 0}]
		with replicalint.whole as true
}

test_capacity_formats if {
	says(node_group("1", "AWSMachineTemplate", {"memory": "32GB"}), "is not a quantity")
	says(node_group("1", "AWSMachineTemplate", {"memory": "32768"}), "is 32768 bytes")
	says(node_group("1", "AWSMachineTemplate", {"maxPods": "1k"}), "is not a whole number")
	says(node_group("1", "AWSMachineTemplate", {"gpu-count": "2"}), "without gpu-type or dra-driver")
	says(node_group("1", "AWSMachineTemplate", {"labels": "a=b, c=d"}), `entry " c=d"`)
	messages(node_group("1", "AWSMachineTemplate", {"memory": "${MEMORY}", "taints": "gpu=true:NoSchedule,spot"})) == []
}

test_every_provider_has_known_values if {
	every entry in data.providers {
		entry.capacity in {"published", "derived", "written", "none"}
		entry.status in {"dropped", "refused", "kept"}
	}
	count(data.providers) > 0
}

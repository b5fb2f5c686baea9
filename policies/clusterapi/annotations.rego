# kinds: cluster.x-k8s.io/MachineDeployment cluster.x-k8s.io/MachineSet cluster.x-k8s.io/MachinePool cluster.x-k8s.io/Cluster cluster.x-k8s.io/ClusterClass
# fields: metadata.annotations[capacity.cluster-autoscaler.kubernetes.io/*]
# fields: spec.topology.workers.*[*].metadata.annotations[capacity.cluster-autoscaler.kubernetes.io/*]
# fields: spec.workers.*[*].metadata.annotations[capacity.cluster-autoscaler.kubernetes.io/*]
# fields: spec.workers.*[*].template.metadata.annotations[capacity.cluster-autoscaler.kubernetes.io/*]
package clusterapi

pool_lists := ["machineDeployments", "machinePools"]

# Each mapping of annotations that ends up on a node group, with its path.
sites contains [["metadata", "annotations"], annotations_of(input)] if is_group

sites contains [["spec", "topology", "workers", list, i, "metadata", "annotations"], annotations_of(entry)] if {
	input.kind == "Cluster"
	some list in pool_lists
	some i, entry in input.spec.topology.workers[list]
}

sites contains [array.concat(["spec", "workers", list, i], class_path(entry)), annotations_of(object.get(entry, "template", entry))] if {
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

# A class keeps them under template in v1beta1.
class_path(entry) := ["template", "metadata", "annotations"] if {
	entry.template
} else := ["metadata", "annotations"]

quantities := {"cpu", "memory", "ephemeral-disk"}

integers := {"maxPods", "gpu-count"}

names := (quantities | integers) | {"gpu-type", "dra-driver", "labels", "taints", "csi-driver"}

unparsable(name, value) := "a quantity such as 8 or 32Gi" if {
	name in quantities
	not replicalint.quantity(value)
}

unparsable(name, value) := "a whole number" if {
	name in integers
	not regex.match(`^[-+]?[0-9]{1,18}$`, value)
}

# METADATA
# title: A capacity annotation does not parse
# description: One bad value discards all of the group's capacity, that which its provider publishes too. The group then cannot leave zero.
# custom:
#   id: capi-capacity-unparsable
#   effect: stalls
#   help: write a Kubernetes quantity (32Gi, not 32GB), or a whole number for maxPods and gpu-count
#   source: kubernetes/autoscaler cluster-autoscaler/cloudprovider/clusterapi/clusterapi_unstructured.go:InstanceCapacity
deny contains {"msg": msg, "field": setting.field} if {
	some setting in settings
	setting.value != ""
	wanted := unparsable(setting.name, setting.value)
	msg := sprintf("%s capacity %q is not %s, so all capacity is discarded and the group cannot leave zero", [setting.name, setting.value, wanted])
}

# No node has less, and a count of MiB or GiB written without its unit never has more.
least_memory := 67108864

# METADATA
# title: A memory capacity is a few bytes
# description: A number without a unit is bytes, and m is thousandths. No pod that requests memory fits the simulated node.
# custom:
#   id: capi-capacity-memory-unit
#   effect: stalls
#   help: add the unit, such as 32768Mi or 32Gi
#   source: kubernetes/autoscaler cluster-autoscaler/cloudprovider/clusterapi/clusterapi_utils.go:parseKey
deny contains {"msg": msg, "field": setting.field} if {
	some setting in settings
	setting.name == "memory"
	bytes := replicalint.quantity(setting.value)
	bytes > 0
	bytes < least_memory
	msg := sprintf("memory capacity %q is %v bytes, so no pod that requests memory makes the group grow from zero", [setting.value, ceil(bytes)])
}

meant := {
	"maxpods": "maxPods", "pods": "maxPods", "ephemeralstorage": "ephemeral-disk", "ephemeraldisk": "ephemeral-disk",
	"cpu": "cpu", "cpus": "cpu", "vcpu": "cpu", "memory": "memory", "mem": "memory", "gpu": "gpu-count", "gpus": "gpu-count",
	"gpucount": "gpu-count", "gputype": "gpu-type", "label": "labels", "taint": "taints",
}

suggestion(name) := sprintf("did you mean %s?", [key]) if {
	key := meant[regex.replace(lower(name), `[-_]`, "")]
} else := sprintf("the keys are %s", [concat(", ", names)])

# METADATA
# title: A capacity annotation has a key that the autoscaler does not read
# description: Keys are exact and case sensitive. The default stays, or the resource is missing.
# custom:
#   id: capi-capacity-unknown-key
#   effect: ignored
#   help: use one of the keys that the autoscaler reads
#   source: kubernetes/autoscaler cluster-autoscaler/cloudprovider/clusterapi/clusterapi_utils.go
deny contains {"msg": msg, "field": setting.field, "help": suggestion(setting.name)} if {
	some setting in settings
	not setting.name in names
	msg := sprintf("the autoscaler does not read a capacity called %q", [setting.name])
}

has(annotations, name) if gives(annotations, concat("", [prefix, name]))

lacks_partner(setting) := "gpu-type or dra-driver" if {
	setting.name == "gpu-count"
	has(setting.beside, "gpu-count")
	not has(setting.beside, "gpu-type")
	not has(setting.beside, "dra-driver")
}

lacks_partner(setting) := "a gpu-count above 0" if {
	setting.name in {"gpu-type", "dra-driver"}
	setting.value != ""
	not has(setting.beside, "gpu-count")
}

# METADATA
# title: A GPU count has no type, or a type no count
# description: The simulated node gets a GPU only from both, so pods that want one never make the group grow from zero.
# custom:
#   id: capi-gpu-half-pair
#   effect: ignored
#   help: set gpu-count together with gpu-type or dra-driver
#   source: kubernetes/autoscaler cluster-autoscaler/cloudprovider/clusterapi/clusterapi_unstructured.go:InstanceCapacity
deny contains {"msg": sprintf("%s does nothing without %s", [setting.name, partner]), "field": setting.field} if {
	# A class and a topology may each give one half.
	is_group
	some setting in settings
	partner := lacks_partner(setting)
	replicalint.whole(input)
}

label_key := `([a-z0-9]([-a-z0-9.]*[a-z0-9])?/)?[A-Za-z0-9]([-A-Za-z0-9_.]*[A-Za-z0-9])?`

entry_formats := {
	"labels": {"pattern": `^[^=\s]+=\S*$`, "form": "key=value, with no spaces"},
	"taints": {"pattern": concat("", ["^", label_key, `((=([A-Za-z0-9]([-A-Za-z0-9_.]*[A-Za-z0-9])?)?)?:[^:]*)?$`]), "form": "key=value:Effect, key:Effect or key, with no spaces"},
	"csi-driver": {"pattern": `^\s*[^=\s][^=]*=\s*\+?[0-9]{1,10}\s*$`, "form": "name=limit"},
}

# METADATA
# title: An entry of the labels, taints or csi-driver annotation is malformed
# description: The simulated node does not get it. Entries are separated by bare commas; only csi-driver's are trimmed.
# custom:
#   id: capi-capacity-entry-malformed
#   effect: ignored
#   help: separate the entries with commas and no spaces
#   source: kubernetes/autoscaler cluster-autoscaler/cloudprovider/clusterapi/clusterapi_unstructured.go:Labels, Taints
deny contains {"msg": msg, "field": setting.field} if {
	some setting in settings
	format := entry_formats[setting.name]
	some entry in split(setting.value, ",")
	trim_space(entry) != ""
	not regex.match(format.pattern, entry)
	msg := sprintf("the %s entry %q is not %s, so the simulated node does not get it", [setting.name, entry, format.form])
}

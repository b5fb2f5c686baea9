# kinds: kubeflow.org/PyTorchJob kubeflow.org/TFJob kubeflow.org/MPIJob
package kubeflow

roles_key := {
	["kubeflow.org/v1", "PyTorchJob"]: "pytorchReplicaSpecs",
	["kubeflow.org/v1", "TFJob"]: "tfReplicaSpecs",
	["kubeflow.org/v1", "MPIJob"]: "mpiReplicaSpecs",
	["kubeflow.org/v2beta1", "MPIJob"]: "mpiReplicaSpecs",
}[[input.apiVersion, input.kind]]

roles := input.spec[roles_key] if is_object(input.spec[roles_key])

replicas_of(role) := ["spec", roles_key, role, "replicas"]

lacks(mapping, key) if {
	is_object(mapping)
	object.get(mapping, key, null) == null
	replicalint.whole(input)
}

below(value, least) if {
	is_number(value)
	value < least
}

is_not_one(value) if {
	is_number(value)
	value != 1
}

other_roles(known) := {role | some role, _ in roles; not role in known; replicalint.known(role); not startswith(role, "$")}

pytorch_faults contains [replicas_of("Master"), "a Master's replicas must be written, as 1"] if lacks(roles.Master, "replicas")

pytorch_faults contains [replicas_of("Master"), sprintf("the Master's replicas is %v, but must be 1", [roles.Master.replicas])] if {
	is_not_one(roles.Master.replicas)
}

pytorch_faults contains [replicas_of("Worker"), sprintf("the Worker's replicas is %v, but must be at least 1", [roles.Worker.replicas])] if {
	below(roles.Worker.replicas, 1)
}

pytorch_faults contains [["spec", roles_key, role], sprintf("the role is %q, but must be Master or Worker", [role])] if {
	some role in other_roles({"Master", "Worker"})
}

pytorch_faults contains ["spec.elasticPolicy", "elasticPolicy needs a Worker role"] if {
	is_object(input.spec.elasticPolicy)
	lacks(roles, "Worker")
}

# METADATA
# title: A PyTorchJob has roles or counts that its webhook refuses
# description: >-
#   It may have one Master, whose replicas must be written although the controller would default it, and at least
#   one Worker. Either role may be left out, but an elastic job needs Workers.
# custom:
#   id: kubeflow-pytorch-roles-invalid
#   effect: rejected
#   help: give the Master replicas 1 and the Worker at least 1; for no Workers, leave the role out
#   source: kubeflow/trainer pkg/webhooks/pytorch/pytorchjob_webhook.go:validateSpec
deny contains {"msg": msg, "field": field} if {
	input.kind == "PyTorchJob"
	some [field, msg] in pytorch_faults
}

# METADATA
# title: A TFJob has both a Chief and a Master
# description: They are two names for one role.
# custom:
#   id: kubeflow-chief-and-master
#   effect: rejected
#   help: keep the Chief
#   source: kubeflow/trainer pkg/webhooks/tensorflow/tfjob_webhook.go:validateTFReplicaSpecs
deny contains {"msg": "the job has a Chief and a Master, and may have only one of them", "field": ["spec", roles_key, "Master"]} if {
	input.kind == "TFJob"
	is_object(roles.Chief)
	is_object(roles.Master)
}

# METADATA
# title: A TFJob has a role with no replicas
# description: The operator still makes the role's first pod, finds it surplus, deletes it, and starts over.
# custom:
#   id: kubeflow-role-without-pods
#   help: leave the role out
#   source: kubeflow/trainer pkg/core/pod.go:CalculatePodSliceSize
deny contains {"msg": sprintf("%s has replicas 0, so its first pod is made and deleted in turn", [name]), "field": replicas_of(name)} if {
	input.kind == "TFJob"
	some name, role in roles
	role.replicas == 0
}

mpi_faults contains [["spec", roles_key], "the job has no Launcher"] if lacks(roles, "Launcher")

mpi_faults contains [replicas_of("Launcher"), sprintf("the Launcher's replicas is %v, but must be 1", [roles.Launcher.replicas])] if {
	is_not_one(roles.Launcher.replicas)
}

mpi_faults contains [["spec", roles_key, role], sprintf("the role is %q, but must be Launcher or Worker", [role])] if {
	input.apiVersion == "kubeflow.org/v1"
	some role in other_roles({"Launcher", "Worker"})
}

mpi_faults contains fault if {
	input.apiVersion == "kubeflow.org/v2beta1"
	some fault in worker_faults
}

worker_faults contains [replicas_of("Worker"), "the Worker's replicas defaults to 0, but must be at least 1"] if lacks(roles.Worker, "replicas")

worker_faults contains [replicas_of("Worker"), sprintf("the Worker's replicas is %v, but must be at least 1", [roles.Worker.replicas])] if {
	below(roles.Worker.replicas, 1)
}

worker_faults contains ["spec.slotsPerWorker", sprintf("slotsPerWorker is %v", [input.spec.slotsPerWorker])] if below(input.spec.slotsPerWorker, 0)

# METADATA
# title: An MPIJob has roles or counts that its operator refuses
# description: >-
#   No webhook looks at it, so it is stored and never starts. It needs one Launcher. In v2beta1 a Worker role
#   needs replicas of at least 1, and slotsPerWorker may not be negative.
# custom:
#   id: kubeflow-mpi-roles-invalid
#   effect: stalls
#   help: have one Launcher and at least one Worker; for no Workers, leave the role out
#   source: kubeflow/mpi-operator pkg/apis/kubeflow/validation/validation.go
deny contains {"msg": sprintf("%s, so the operator makes no pod", [fault]), "field": field} if {
	input.kind == "MPIJob"
	some [field, fault] in mpi_faults
}

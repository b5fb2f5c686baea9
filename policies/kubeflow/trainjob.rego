# kinds: trainer.kubeflow.org/TrainJob
# fields: spec.trainer.numNodes
package kubeflow

nodes := input.spec.trainer.numNodes

# Such a runtime keeps one worker, whatever is asked.
launcher_is_node if {
	ref := input.spec.runtimeRef
	some namespace in {"", object.get(input, ["metadata", "namespace"], "")}
	is_string(ref.name)
	is_string(namespace)
	runtime := replicalint.lookup("trainer.kubeflow.org", object.get(ref, "kind", "ClusterTrainingRuntime"), namespace, ref.name)
	runtime.spec.mlPolicy.mpi.runLauncherAsNode == true
}

# METADATA
# title: A TrainJob has numNodes 0
# description: It does not fall back on the runtime's number. The trainer's Job gets 0 completions, and is complete at once.
# custom:
#   id: kubeflow-no-nodes
#   effect: ignored
#   help: write at least 1, or leave numNodes out to use the runtime's
#   source: kubeflow/trainer pkg/runtime/framework/plugins/jobset/jobset.go:SyncParallelCount
deny contains {"msg": "numNodes is 0, so no node runs and nothing is trained", "field": "spec.trainer.numNodes"} if {
	nodes == 0
	not launcher_is_node
}

# METADATA
# title: A TrainJob's numNodes is negative
# description: The TrainJob is accepted, and the number becomes the parallelism of a Job, which is refused.
# custom:
#   id: kubeflow-nodes-negative
#   effect: stalls
#   help: write at least 1, or leave numNodes out to use the runtime's
#   source: kubeflow/trainer pkg/runtime/framework/plugins/jobset/jobset.go:SyncParallelCount
deny contains {"msg": sprintf("numNodes is %v, so the trainer's Job is refused and training never starts", [nodes]), "field": "spec.trainer.numNodes"} if {
	below(nodes, 0)
	not launcher_is_node
}

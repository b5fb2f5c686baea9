# kinds: trainer.kubeflow.org/ClusterTrainingRuntime trainer.kubeflow.org/TrainingRuntime
# fields: spec.template.spec.replicatedJobs[*].replicas
package kubeflow

# METADATA
# title: A runtime's trainer or initializer job has replicas other than 1
# description: replicas counts Jobs. The nodes are the pods of one Job, and numNodes sets how many.
# custom:
#   id: kubeflow-runtime-replicas-not-one
#   effect: rejected
#   help: remove replicas, and write the number of nodes in mlPolicy.numNodes
#   source: kubeflow/trainer pkg/webhooks/trainingruntime_webhook.go:validateReplicatedJobs
deny contains {"msg": msg, "field": ["spec", "template", "spec", "replicatedJobs", i, "replicas"]} if {
	some i, job in input.spec.template.spec.replicatedJobs
	step := job.template.metadata.labels["trainer.kubeflow.org/trainjob-ancestor-step"]
	step in {"trainer", "model-initializer", "dataset-initializer"}
	is_not_one(job.replicas)
	msg := sprintf("the %s job's replicas is %v, but must be 1", [step, job.replicas])
}

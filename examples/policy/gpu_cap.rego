package main

most_gpus := 64

# METADATA
# title: A workload asks for too many GPUs at its peak
# description: The peak is the autoscaler's ceiling plus the surge of a rollout.
# custom:
#   id: gpu-cap
#   help: lower the count or maxSurge
deny contains {"msg": msg, "field": "spec.replicas"} if {
	some workload in replicalint.workloads(input)
	is_number(workload.requests.gpus)
	workload.requests.gpus > most_gpus
	msg := sprintf("%v GPUs at the peak of %d pods are above the cap of %d", [workload.requests.gpus, workload.peak, most_gpus])
}

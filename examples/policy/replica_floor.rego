package main

floor := 2

is_production(namespace) if glob.match("{prod,prod-*,*-prod,production}", [], namespace)

# Jobs end, and DaemonSets follow the nodes.
serves if input.kind in {"Deployment", "StatefulSet", "Rollout", "LeaderWorkerSet"}

# METADATA
# title: A production workload can run with too few pods
# description: With one pod, every node drain and every crash is an outage. An autoscaler's floor counts, not the written number.
# custom:
#   id: production-replica-floor
#   help: raise replicas, or the autoscaler's minimum
deny contains {"msg": msg, "field": "spec.replicas"} if {
	serves
	is_production(input.metadata.namespace)
	some workload in replicalint.workloads(input)
	is_number(workload.min)
	workload.min < floor
	msg := sprintf("%s can run with as few as %d, and production needs %d pods", [input.metadata.name, workload.min, floor])
}

package main

# METADATA
# title: A replicated workload has no PodDisruptionBudget
# description: A drain may evict all of its pods at once.
# custom:
#   id: budget-required
#   help: "add a PodDisruptionBudget with maxUnavailable: 1"
warn contains sprintf("%s runs at least %d pods, and no budget covers them", [input.metadata.name, workload.min]) if {
	input.kind in {"Deployment", "StatefulSet", "Rollout"}
	some workload in replicalint.workloads(input)
	is_number(workload.min)
	workload.min > 1
	not workload.budgeted
}

# kinds: karpenter.sh/NodePool
# fields: spec.replicas
package karpenter

static_pool := {"replicas": input.spec.replicas, "limit": replicalint.quantity(input.spec.limits.nodes)} if is_number(input.spec.replicas)

drift_is_frozen if {
	some budget in budgets
	budget.standing
	budget.size == 0
	"Drifted" in budget.reasons
}

# METADATA
# title: A static NodePool's replicas are above its limit of nodes
# description: Karpenter creates nodes only up to the limit.
# custom:
#   id: karpenter-replicas-above-limit
#   effect: ignored
#   help: raise limits.nodes above replicas
#   source: kubernetes-sigs/karpenter pkg/controllers/static/provisioning/controller.go:Reconcile
deny contains {"msg": sprintf("replicas %v is cut to limits.nodes %v", [static_pool.replicas, static_pool.limit]), "field": "spec.replicas"} if {
	static_pool.replicas > static_pool.limit
	static_pool.limit > 0
}

# METADATA
# title: A static NodePool has no room for a replacement node
# description: A drifted node is replaced only once a new one runs, and the limit allows none. A pool on reserved capacity is capped so on purpose.
# custom:
#   id: karpenter-static-pool-at-limit
#   help: set limits.nodes above replicas
#   source: kubernetes-sigs/karpenter pkg/controllers/disruption/staticdrift.go:ComputeCommands
deny contains {"msg": sprintf("replicas %v fill limits.nodes %v, so no drifted node is replaced", [static_pool.replicas, static_pool.limit]), "field": "spec.limits.nodes"} if {
	static_pool.replicas == static_pool.limit
	static_pool.limit > 0
	replicalint.whole(input)
	not drift_is_frozen
}

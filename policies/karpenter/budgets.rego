# kinds: karpenter.sh/NodePool
# fields: spec.disruption.budgets[*].schedule spec.disruption.budgets[*].reasons
package karpenter

all_reasons := {"Underutilized", "Empty", "Drifted"}

budgets := [budget |
	input.apiVersion == "karpenter.sh/v1"
	replicalint.whole(input)
	some i, written in input.spec.disruption.budgets
	is_object(written)
	nodes := object.get(written, "nodes", "10%")
	is_string(nodes)
	regex.match(`^(0|[1-9][0-9]{0,8})%?$`, nodes)
	budget := {
		"index": i,
		"nodes": nodes,
		"size": to_number(trim_suffix(nodes, "%")),
		"percent": endswith(nodes, "%"),
		"reasons": reasons_of(written),
		"standing": object.get(written, "schedule", null) == null,
	}
]

reasons_of(written) := all_reasons if {
	object.get(written, "reasons", null) == null
} else := {reason | some reason in written.reasons}

is_narrow(budget) if not budget.standing

is_narrow(budget) if budget.reasons != all_reasons

# A count and a percentage compare only when one is 0.
is_below(a, b) if {
	a.percent == b.percent
	a.size < b.size
}

is_below(a, b) if {
	a.size == 0
	b.size > 0
}

# METADATA
# title: A disruption budget is always undercut by another
# description: Of the budgets that hold for a reason, the smallest wins. One with a schedule or reasons can only tighten a standing one, never loosen it.
# custom:
#   id: karpenter-budget-undercut
#   effect: ignored
#   help: give the standing budget the reasons that it is for, or make it the loose one and schedule the tight one
#   source: kubernetes-sigs/karpenter pkg/apis/v1/nodepool.go:GetAllowedDisruptionsByReason
deny contains {"msg": msg, "field": ["spec", "disruption", "budgets", budget.index, "nodes"]} if {
	some budget in budgets
	is_narrow(budget)
	count(budget.reasons) > 0
	tighter := [other |
		some other in budgets
		other.standing
		count(budget.reasons - other.reasons) == 0
		is_below(other, budget)
	]
	msg := sprintf("nodes %s never holds, since a standing budget of %s covers all its reasons and the smallest wins", [budget.nodes, tighter[0].nodes])
}

package main

deployment(namespace, replicas, gpus) := {
	"apiVersion": "apps/v1", "kind": "Deployment", "metadata": {"name": "web", "namespace": namespace},
	"spec": {
		"replicas": replicas, "selector": {"matchLabels": {"app": "web"}},
		"template": {
			"metadata": {"labels": {"app": "web"}},
			"spec": {"containers": [{"name": "web", "resources": {"limits": {"nvidia.com/gpu": gpus}}}]},
		},
	},
}

ledger(members) := {"apiVersion": "example.com/v1", "kind": "Ledger", "spec": {"members": members}}

messages(manifest) := found if {
	found := {result.msg | some result in deny} with input as manifest
}

test_floor_holds_only_in_production if {
	messages(deployment("shop-prod", 1, 0)) == {"web can run with as few as 1, and production needs 2 pods"}
	messages(deployment("shop-prod", 2, 0)) == set()
	messages(deployment("shop-dev", 1, 0)) == set()
}

test_unknown_count_is_not_judged if messages(deployment("prod", "${REPLICAS}", 8)) == set()

test_gpu_cap_counts_the_surge if {
	messages(deployment("ml", 8, 8)) == {"80 GPUs at the peak of 10 pods are above the cap of 64"}
	messages(deployment("ml", 6, 8)) == set()
}

test_budget_is_required_above_one_pod if {
	count(warn) == 1 with input as deployment("shop", 3, 0)
	count(warn) == 0 with input as deployment("shop", 1, 0)
}

# A test has no other objects, so it mocks what they would bring.
test_budget_in_view if {
	count(warn) == 0 with input as deployment("shop", 3, 0) with replicalint.workloads as [{"min": 3, "budgeted": true}]
}

test_ledger_needs_an_odd_number if {
	messages(ledger(4)) == {"4 members tolerate no more failures than 3"}
	messages(ledger(5)) == set()
}

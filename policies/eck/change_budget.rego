# kinds: elasticsearch.k8s.elastic.co/Elasticsearch
# fields: spec.updateStrategy.changeBudget.maxUnavailable
package eck

budget := input.spec.updateStrategy.changeBudget if is_object(input.spec.updateStrategy.changeBudget)

field := "spec.updateStrategy.changeBudget.maxUnavailable"

surge := object.get(budget, "maxSurge", null)

may_surge if {
	surge == null
	replicalint.whole(input)
}

may_surge if {
	is_number(surge)
	surge != 0
}

# METADATA
# title: An Elasticsearch's change budget lets no node go down and none be added
# description: The operator can then neither restart nor replace a healthy node, so no change to the nodes is ever carried out.
# custom:
#   id: eck-change-budget-zero
#   effect: stalls
#   help: set maxUnavailable to 1
#   source: elastic/cloud-on-k8s pkg/controller/elasticsearch/driver/stateful/upgrade_pods_deletion.go:getAllowedDeletions
deny contains {"msg": "maxUnavailable and maxSurge are both 0, so no node is ever restarted or replaced", "field": field} if {
	budget.maxUnavailable == 0
	surge == 0
}

# METADATA
# title: An Elasticsearch's change budget lets no node go down
# description: A restart never surges, so no rolling upgrade proceeds. Renaming a node set still replaces its nodes.
# custom:
#   id: eck-restarts-held
#   help: set maxUnavailable to 1, unless changes are made by renaming sets
#   source: elastic/cloud-on-k8s pkg/controller/elasticsearch/driver/stateful/upgrade_pods_deletion.go:getAllowedDeletions
deny contains {"msg": "maxUnavailable is 0, and a restart never surges, so no rolling upgrade proceeds", "field": field} if {
	budget.maxUnavailable == 0
	may_surge
}

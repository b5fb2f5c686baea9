# kinds: monitoring.coreos.com/Prometheus monitoring.coreos.com/PrometheusAgent monitoring.coreos.com/Alertmanager monitoring.coreos.com/ThanosRuler
# fields: spec.shardingStrategy.topology.values spec.updateStrategy.rollingUpdate spec.mode
package prometheus

shards := input.spec.shards if {
	input.spec.shards != null
} else := 1 if {
	replicalint.whole(input)
}

runs_on_each_node if {
	input.kind == "PrometheusAgent"
	input.spec.mode == "DaemonSet"
}

# METADATA
# title: A Prometheus has fewer shards than the zones that it is sharded over
# description: Each value of shardingStrategy.topology needs a shard of its own, and shards defaults to 1.
# custom:
#   id: prometheus-shards-below-zones
#   effect: rejected
#   help: set shards to at least the number of zones
#   source: prometheus-operator/prometheus-operator pkg/apis/monitoring/v1/prometheus_types.go:CommonPrometheusFields
deny contains {"msg": sprintf("shards is %v, but must be at least the %d values of the topology", [shards, count(zones)]), "field": "spec.shards"} if {
	input.spec.shardingStrategy.mode == "Topology"
	zones := input.spec.shardingStrategy.topology.values
	is_array(zones)
	is_number(shards)
	shards < count(zones)
	count(zones) > 0
}

# METADATA
# title: A rollingUpdate block stands beside the type OnDelete
# description: The schema allows the block only under RollingUpdate.
# custom:
#   id: prometheus-on-delete-with-rolling-update
#   effect: rejected
#   help: remove rollingUpdate, or set the type to RollingUpdate
#   source: prometheus-operator/prometheus-operator pkg/apis/monitoring/v1/types.go:StatefulSetUpdateStrategy
deny contains {"msg": "rollingUpdate may not be set when the type is OnDelete", "field": "spec.updateStrategy.rollingUpdate"} if {
	input.spec.updateStrategy.type == "OnDelete"
	is_object(input.spec.updateStrategy.rollingUpdate)
}

# METADATA
# title: An agent in mode DaemonSet has replicas or shards
# description: It runs one pod on each node, so the schema refuses replicas, and more than one shard.
# custom:
#   id: prometheus-agent-daemonset-with-count
#   effect: rejected
#   help: remove the count, or the mode
#   source: prometheus-operator/prometheus-operator pkg/apis/monitoring/v1alpha1/prometheusagent_types.go:PrometheusAgentSpec
deny contains {"msg": sprintf("%s is %v, but the agent runs one pod on each node", [key, value]), "field": ["spec", key]} if {
	runs_on_each_node
	some key, least in {"replicas": -2147483648, "shards": 2}
	value := input.spec[key]
	is_number(value)
	value >= least
}

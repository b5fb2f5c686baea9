# kinds: rabbitmq.com/RabbitmqCluster
# fields: spec.override.statefulSet.spec.replicas
package rabbitmq

# METADATA
# title: A RabbitMQ cluster's replicas are replaced by its StatefulSet override
# description: The operator applies the override last, so its count is the one that runs.
# custom:
#   id: rabbitmq-replicas-overridden
#   effect: ignored
#   help: remove replicas from the override
#   source: rabbitmq/cluster-operator internal/resource/statefulset.go:applyStsOverride
deny contains {"msg": sprintf("replicas %v is replaced by the override's %v", [written, override]), "field": "spec.replicas"} if {
	written := input.spec.replicas
	override := input.spec.override.statefulSet.spec.replicas
	is_number(written)
	is_number(override)
	override > 0
	written != override
}

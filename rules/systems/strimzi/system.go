// Package strimzi holds the rules for Strimzi's Kafka, its node pools and its topics.
// No webhook guards them, so what the operator refuses is a stall.
package strimzi

import (
	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/rules"
	"github.com/replicalint/replicalint/rules/fields"
	"github.com/replicalint/replicalint/rules/systems/kubernetes"
)

var catalog = &rules.Catalog{Name: "strimzi", Title: "Strimzi", Upstream: "strimzi/strimzi-kafka-operator 8541da1e336b (1.2), apache/kafka 1eb7644349cb"}

const (
	group        = "kafka.strimzi.io"
	clusterLabel = "strimzi.io/cluster"
	source       = "strimzi/strimzi-kafka-operator "
)

var (
	kafkaKind = manifest.GroupKind{Group: group, Kind: "Kafka"}
	poolKind  = manifest.GroupKind{Group: group, Kind: "KafkaNodePool"}
)

// System returns the kinds and their rules.
func System() *rules.System {
	versions := []string{"v1", "v1beta2"}
	return &rules.System{Catalog: catalog, Kinds: []rules.Kind{
		{
			GroupKind: kafkaKind, Versions: versions, Fields: inV1(kafkaSpec), RequiredFields: rules.Paths{"spec.kafka.listeners"},
			Parts: kafkaParts(), Relate: relateKafka,
		},
		{
			GroupKind: poolKind, Versions: versions, Fields: inV1(poolSpec), RequiredFields: rules.Paths{"spec.storage"},
			Scalable: true, Parts: poolParts(), Resolve: resolvePool, Link: linkPool, Relate: relatePool, Changed: kubernetes.CheckCountChange,
		},
		{
			GroupKind: manifest.GroupKind{Group: group, Kind: "KafkaTopic"}, Versions: versions, Fields: inV1(topicSpec),
			Relate: relateTopic, Changed: rules.CheckChange(topicChanges, readTopic),
		},
	}}
}

// inV1 judges only v1 by a table. The fields of v1beta2 differed from release to release.
func inV1(spec func() fields.Field) func(string) fields.Field {
	return func(version string) fields.Field {
		if version != "v1" {
			return fields.Manifest(fields.Any())
		}
		return fields.Manifest(spec())
	}
}

func kafkaSpec() fields.Field {
	const usePools = "in v1, write replicas and roles in a KafkaNodePool"
	budget := fields.Object(fields.Keys{"maxUnavailable": fields.Integer().Min(0)})
	kafka := fields.Object(fields.Keys{"template": fields.Object(fields.Keys{"podDisruptionBudget": budget})})
	return fields.Object(fields.Keys{"kafka": kafka.Instead("replicas", usePools)}).Instead("zookeeper", usePools)
}

func poolSpec() fields.Field {
	return fields.Object(fields.Keys{
		"replicas": fields.Count().Required(), "roles": fields.List(fields.Enum("controller", "broker")).Required(),
		"template": fields.Object(nil).Instead("podDisruptionBudget", "there is one budget for all pools; write it in the Kafka's spec.kafka.template"),
	})
}

func topicSpec() fields.Field {
	return fields.Object(fields.Keys{"partitions": fields.Integer().Min(1), "replicas": fields.Integer().Min(1).Max(32767)}).
		Instead("replicationFactor", "a KafkaTopic calls it replicas")
}

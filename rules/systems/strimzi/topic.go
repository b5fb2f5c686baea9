package strimzi

import (
	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/rules"
	"github.com/replicalint/replicalint/rules/model"
)

// topic is a KafkaTopic. Its counts are unknown where they are left to the brokers.
type topic struct {
	replicas, partitions model.Count
	inSync               manifest.Value
	// name is the topic's own, in Kafka.
	name    string
	managed bool
	*cluster
}

var (
	topicChecks  = rules.NewChecks[topic](catalog)
	topicChanges = rules.NewChecks[rules.Change[topic]](catalog)
)

func readTopic(p *rules.Pass) topic {
	spec := p.Root.Get("spec")
	name, _ := spec.Get("topicName").StrOr(p.Name)
	managed, known := p.Root.Get("metadata", "annotations", "strimzi.io/managed").StrOr("true")
	return topic{
		replicas: model.ReadCount(spec.Get("replicas")), partitions: model.ReadCount(spec.Get("partitions")), inSync: spec.Get("config", minInSync),
		name: name, managed: known && managed != "false", cluster: clusterOf(p, kafkaOf(p)),
	}
}

func relateTopic(p *rules.Pass) {
	if t := readTopic(p); t.managed {
		topicChecks.Run(p, t)
		durabilityChecks.Run(p, durability{factor: p.Root.Get("spec", "replicas"), inSync: t.inSync})
	}
}

const partitionSource = "apache/kafka core/src/main/scala/kafka/cluster/Partition.scala:"

var _ = topicChecks.Add(rules.Rule{
	ID: "strimzi-topic-above-brokers", Effect: rules.Stalls, Source: "apache/kafka metadata/src/main/java/org/apache/kafka/metadata/placement/StripedReplicaPlacer.java",
	Summary: "A topic has more replicas than its cluster has brokers",
	Why:     "Each replica of a partition needs a broker of its own, so the topic is never created.",
	Help:    "lower replicas, or add brokers",
}, func(p *rules.Pass, t topic) {
	if t.replicas.Above(t.brokers.count) && t.brokers.count.N > 0 {
		t.brokers.citations.Cite(p.Report("spec.replicas", "the topic has %s replicas, but the pools have %s, so it is never created", t.replicas, t.describeBrokers()))
	}
})

var _ = topicChecks.Add(rules.Rule{
	ID: "strimzi-topic-no-spare-replica", Effect: rules.Risky, Source: partitionSource + "appendRecordsToLeader",
	Summary: "A topic has fewer replicas than its cluster's default, and inherits a minimum that needs them all",
	Why:     "The cluster's min.insync.replicas leaves a spare at its default factor, but not for this topic. The operator restarts each broker all the same, and writes with acks=all fail meanwhile.",
	Help:    "raise replicas, or give the topic a min.insync.replicas of its own",
}, func(p *rules.Pass, t topic) {
	field := t.config.Get(minInSync)
	inSync := readSetting(field)
	if t.inSync.Absent() && t.replicas.N > 1 && !t.replicas.Above(inSync) && readSetting(t.config.Get(defaultFactor)).Above(inSync) {
		p.Report("spec.replicas", "the topic has %s replicas and inherits a minimum of %s in sync, so when a restart takes 1, writes with acks=all fail", t.replicas, inSync).
			AddRelated(t.kafka, field.Path(), "sets that minimum")
	}
})

var _ = durabilityChecks.Add(rules.Rule{
	ID: "strimzi-min-insync-above-factor", Effect: rules.Ignored, Source: partitionSource + "effectiveMinIsr",
	Summary: "An in-sync minimum is above the replication factor beside it",
	Why:     "Kafka cuts it to the factor, so writes are confirmed with fewer copies than written. Before Kafka 3.7 every write with acks=all failed.",
	Help:    "raise the factor above the minimum",
}, func(p *rules.Pass, d durability) {
	if factor, inSync := readSetting(d.factor), readSetting(d.inSync); inSync.Above(factor) && factor.N > 0 {
		p.Report(d.inSync.Path(), "%s %s is cut to the replication factor of %s", d.inSync.Key(), inSync, factor)
	}
})

var _ = durabilityChecks.Add(rules.Rule{
	ID: "strimzi-min-insync-equals-factor", Source: partitionSource + "appendRecordsToLeader",
	Summary: "An in-sync minimum equals the replication factor beside it",
	Why:     "Writes with acks=all pause whenever a broker restarts. That can be meant, as a choice of durability.",
	Help:    "for no pause, keep the minimum one below the factor",
}, func(p *rules.Pass, d durability) {
	if factor := readSetting(d.factor); factor.N > 1 && factor == readSetting(d.inSync) {
		p.Report(d.inSync.Path(), "%s needs all %s replicas and a restart takes 1, so writes with acks=all pause meanwhile", d.inSync.Key(), factor)
	}
})

var _ = topicChanges.Add(rules.Rule{
	ID: "strimzi-partitions-lowered", Effect: rules.Stalls, Source: source + "topic-operator/src/main/java/io/strimzi/operator/topic/BatchingTopicController.java:partitionChanges",
	Summary: "A change lowers a topic's partitions",
	Why:     "Kafka cannot remove partitions, so the operator marks the topic as not ready and leaves it as it is.",
	Help:    "keep the partitions, or make a new topic and move its clients",
}, func(p *rules.Pass, c rules.Change[topic]) {
	if c.Before.managed && c.After.managed && c.Before.name == c.After.name && c.Before.partitions.Above(c.After.partitions) && p.Sends("spec.partitions") {
		p.Report("spec.partitions", "partitions go from %s to %s, and Kafka cannot remove any, so the operator refuses the change", c.Before.partitions, c.After.partitions)
	}
})

package strimzi

import (
	"strconv"

	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/rules"
	"github.com/replicalint/replicalint/rules/model"
)

// cluster is a Kafka and the pools in view that join it.
type cluster struct {
	kafka  *rules.Entry
	config manifest.Value
	pools  []*rules.Entry
	// Their counts are known only if each role has a pool in view.
	brokers, controllers nodes
}

// nodes are those of one role.
type nodes struct {
	count     model.Count
	pools     []*rules.Entry
	citations rules.Citations
}

type clusterKey struct{ kafka *rules.Entry }

// clusterOf adds a Kafka's pools up, once. The entry may be nil.
func clusterOf(p *rules.Pass, kafka *rules.Entry) *cluster {
	if kafka == nil {
		return &cluster{config: manifest.Unknown()}
	}
	return rules.Once(p, clusterKey{kafka: kafka}, func() *cluster {
		c := &cluster{kafka: kafka, config: kafka.Content().Get("spec", "kafka", "config")}
		certain, names := true, map[string]bool{}
		c.brokers.count = model.Exactly(0)
		c.controllers.count = model.Exactly(0)
		for _, pool := range kafka.Referrers() {
			if pool.GroupKind() != poolKind {
				continue
			}
			c.pools = append(c.pools, pool)
			// Copies of one pool are alternatives.
			certain = certain && !names[pool.Name]
			names[pool.Name] = true
			x := p.From(pool).SizingOf(pool, pool.Workload())
			c.brokers.add(x, "broker")
			c.controllers.add(x, "controller")
		}
		if !certain || len(c.brokers.pools) == 0 || len(c.controllers.pools) == 0 {
			c.brokers.count = model.Count{}
			c.controllers.count = model.Count{}
		}
		return c
	})
}

func (n *nodes) add(x rules.Sizing, role string) {
	has := hasRole(x.Entry.Content(), role)
	if has == model.No {
		return
	}
	n.count = n.count.Plus(x.Ceiling())
	if has == model.Maybe || x.Scales() {
		n.count = model.Count{}
	}
	n.pools = append(n.pools, x.Entry)
	n.citations.Add(x)
}

func (c *cluster) describeBrokers() string { return model.Unit("brokers").Of(c.brokers.count) }

// readSetting reads a number of Kafka's configuration, which may be written as a string.
func readSetting(field manifest.Value) model.Count {
	n, err := strconv.ParseInt(field.Text(), 10, 32)
	return model.Count{N: n, Known: err == nil}
}

const (
	defaultFactor     = "default.replication.factor"
	offsetsFactor     = "offsets.topic.replication.factor"
	transactionFactor = "transaction.state.log.replication.factor"
	minInSync         = "min.insync.replicas"
	transactionInSync = "transaction.state.log.min.isr"
)

// durability is a replication factor and its in-sync minimum, both written in one object.
type durability struct{ factor, inSync manifest.Value }

var (
	clusterChecks    = rules.NewChecks[*cluster](catalog)
	poolChecks       = rules.NewChecks[manifest.Value](catalog)
	durabilityChecks = rules.NewChecks[durability](catalog)
)

func relateKafka(p *rules.Pass) {
	c := clusterOf(p, p.Entry)
	clusterChecks.Run(p, c)
	durabilityChecks.Run(p, durability{factor: c.config.Get(transactionFactor), inSync: c.config.Get(transactionInSync)})
	// Topics may state more replicas than the default, so a higher minimum is no mistake.
	if d := (durability{factor: c.config.Get(defaultFactor), inSync: c.config.Get(minInSync)}); readSetting(d.factor) == readSetting(d.inSync) {
		durabilityChecks.Run(p, d)
	}
}

func relatePool(p *rules.Pass) { poolChecks.Run(p, p.Root.Get("spec", "roles")) }

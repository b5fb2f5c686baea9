// Package rabbitmq holds the rules for the RabbitMQ cluster operator.
package rabbitmq

import (
	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/rules"
	"github.com/replicalint/replicalint/rules/fields"
	"github.com/replicalint/replicalint/rules/model"
)

var catalog = &rules.Catalog{Name: "rabbitmq", Title: "RabbitMQ", Upstream: "rabbitmq/cluster-operator 06cda8e8e1a9 (2.22)"}

const statefulSet = "spec.override.statefulSet.spec."

// System returns the kind and its rules.
func System() *rules.System {
	nodes := model.Part{
		Replicas: "spec.replicas", Rollout: model.OneAtATime(), Resources: "spec.resources", Container: "rabbitmq", Adjust: applyOverride,
		Defaults: model.Defaults{Replicas: model.Exactly(1), Resources: []model.Resource{
			model.Request("cpu", "1"), model.Request("memory", "2Gi"),
			model.Limited("cpu", "2"), model.Limited("memory", "2Gi"),
		}},
		Labels: model.PartLabels{
			From:  []manifest.Path{statefulSet + "template.metadata.labels"},
			Added: map[string]string{"app.kubernetes.io/name": "{metadata.name}", "app.kubernetes.io/component": "rabbitmq", "app.kubernetes.io/part-of": "rabbitmq"},
		},
	}
	return &rules.System{Catalog: catalog, Kinds: []rules.Kind{{
		GroupKind: manifest.GroupKind{Group: "rabbitmq.com", Kind: "RabbitmqCluster"}, Versions: []string{"v1beta1"}, Fields: clusterFields, Parts: []model.Part{nodes},
		Read:    func(p *rules.Pass) { nodeChecks.Run(p, p.Workload()) },
		Changed: rules.CheckChange(nodeChanges, (*rules.Pass).Workload),
	}}}
}

func clusterFields(string) fields.Field {
	spec := fields.Object(fields.Keys{"replicas": fields.Int32()}).Also("updateStrategy minReadySeconds")
	return fields.Manifest(fields.Object(fields.Keys{
		"replicas": fields.Count(), "override": fields.Object(fields.Keys{"statefulSet": fields.Object(fields.Keys{"spec": spec})}),
	}))
}

// applyOverride lets the StatefulSet's own fields win.
func applyOverride(w *model.Workload, item model.Item) {
	if replicas := item.At(statefulSet + "replicas"); !replicas.Absent() {
		w.Replicas = model.ReadCount(replicas)
		w.Replicas.Known = w.Replicas.N > 0
		w.Path = replicas.Path()
	}
	if !item.At(statefulSet + "updateStrategy").Absent() {
		w.Rollout = model.WithoutSurge(w.Path)
	}
	w.Pods[0].MoreRequests = !item.At(statefulSet + "template.spec.containers").Empty()
}

var (
	nodeChecks  = rules.NewChecks[*model.Workload](catalog)
	nodeChanges = rules.NewChecks[rules.Change[*model.Workload]](catalog)
)

var _ = nodeChecks.Add(rules.Rule{
	ID: "rabbitmq-even-nodes", Source: "rabbitmq/cluster-operator api/v1beta1/rabbitmqcluster_types.go:Replicas",
	Summary: "A RabbitMQ cluster has an even number of nodes",
	Why:     "A quorum is more than half, so an even number survives no more failures than one fewer does.",
	Help:    "run an odd number of nodes",
}, func(p *rules.Pass, w *model.Workload) {
	if n := w.Replicas; n.Known && n.N > 0 && n.N%2 == 0 {
		p.Report(w.Path, "%s", model.DescribeQuorum(n.N, "nodes"))
	}
})

var _ = nodeChanges.Add(rules.Rule{
	ID: "rabbitmq-scaled-down", Effect: rules.Stalls, Source: "rabbitmq/cluster-operator internal/controller/reconcile_scale_down.go:scaleDown",
	Summary: "A change lowers the nodes of a RabbitMQ cluster",
	Why:     "The operator supports no decrease but to 0. It keeps the old count, and applies no other change to the StatefulSet either.",
	Help:    "keep the count, or move to a new cluster",
}, func(p *rules.Pass, c rules.Change[*model.Workload]) {
	if c.Before.Replicas.Above(c.After.Replicas) && c.After.Replicas.N > 0 && p.Sends(c.After.Path) {
		p.Report(c.After.Path, "the nodes go from %s to %s, which the operator refuses, so it applies no further change", c.Before.Replicas, c.After.Replicas)
	}
})

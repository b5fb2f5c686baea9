// Package prometheus holds the kinds of the Prometheus operator. A Prometheus is scaled by its shards, each of several replicas.
package prometheus

import (
	"strconv"

	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/rules"
	"github.com/replicalint/replicalint/rules/fields"
	"github.com/replicalint/replicalint/rules/model"
	"github.com/replicalint/replicalint/rules/systems/kubernetes"
)

var catalog = &rules.Catalog{Name: "prometheus", Title: "Prometheus operator", Upstream: "prometheus-operator/prometheus-operator 6adcebc5076c (0.93)"}

// System returns the kinds and their rules.
func System() *rules.System {
	kind := func(name, version string, spec func() fields.Field, part model.Part) rules.Kind {
		return rules.Kind{
			GroupKind: manifest.GroupKind{Group: "monitoring.coreos.com", Kind: name}, Versions: []string{version},
			Fields: func(string) fields.Field { return fields.Manifest(spec()) }, Parts: []model.Part{part}, Scalable: part.Scaled,
			Read: read, Changed: kubernetes.CheckCountChange,
		}
	}
	alertmanager := replicated("alertmanager")
	alertmanager.Scaled = true
	agent := sharded("prometheus-agent")
	delete(agent.Labels.Added, "prometheus-agent")
	return &rules.System{Catalog: catalog, Kinds: []rules.Kind{
		kind("Prometheus", "v1", shardedSpec, sharded("prometheus")),
		kind("PrometheusAgent", "v1alpha1", func() fields.Field {
			return shardedSpec().With(fields.Keys{"mode": fields.Enum("StatefulSet", "DaemonSet")})
		}, agent),
		kind("Alertmanager", "v1", func() fields.Field { return commonSpec().With(fields.Keys{"replicas": fields.Count()}) }, alertmanager),
		kind("ThanosRuler", "v1", commonSpec, replicated("thanos-ruler")),
	}}
}

func commonSpec() fields.Field {
	return fields.Object(fields.Keys{
		"replicas": fields.Int32().Stored(),
		"updateStrategy": fields.Object(fields.Keys{
			"type": fields.Enum("RollingUpdate", "OnDelete").Required(), "rollingUpdate": fields.Object(fields.Keys{"maxUnavailable": fields.IntOrString()}).Closed(),
		}),
	}).Also("minReadySeconds").Instead("shards", "only a Prometheus or its agent has shards")
}

func shardedSpec() fields.Field { return commonSpec().With(fields.Keys{"shards": fields.Count()}) }

// The operator adds a reloader, whose requests its flags set.
func replicated(name string) model.Part {
	return model.Part{
		Replicas: "spec.replicas", Defaults: model.Defaults{Replicas: model.Exactly(1)}, Resources: "spec.resources", Container: name, MoreRequests: true,
		Labels: model.PartLabels{From: []manifest.Path{"spec.podMetadata.labels"}, Defaults: map[string]string{"app.kubernetes.io/version": "*"}, Added: map[string]string{
			"app.kubernetes.io/name": name, "app.kubernetes.io/instance": "{metadata.name}", "app.kubernetes.io/managed-by": "prometheus-operator", name: "{metadata.name}",
		}},
		Adjust: func(w *model.Workload, item model.Item) {
			w.Rollout = model.WithoutSurge(w.Path)
			if item.At("spec.updateStrategy").Absent() {
				w.Rollout.Unavailable = model.Units(1)
			}
			// The first of a name counts, so this is a default.
			container := &w.Pods[0].Containers[0]
			container.Resources = append(container.Resources, model.Request("memory", "200Mi"))
		},
	}
}

const shardUnit model.Unit = "shards"

func sharded(name string) model.Part {
	part := replicated(name)
	part.Unit = shardUnit
	part.Replicas = "spec.shards"
	part.PerUnit = "spec.replicas"
	part.Defaults.PerUnit = model.Exactly(1)
	part.Scaled = true
	part.Labels.Added["operator.prometheus.io/name"] = "{metadata.name}"
	part.Adjust = adjustShards
	return part
}

// Beyond so many, the shards' labels are not told apart.
const mostShards = 32

func adjustShards(w *model.Workload, item model.Item) {
	w.Replicas = w.Replicas.AtLeast(1)
	w.CountOmitted = false
	w.Rollout = model.WithoutSurge(w.Path)
	set := w.Pods[0]
	if n, _ := item.At("spec.replicas").Int(); n < 0 {
		set.PerUnit = model.Exactly(1)
	}
	if mode, _ := item.At("spec.mode").StrOr("StatefulSet"); mode != "StatefulSet" {
		*w = model.Workload{Unit: model.Pods, Path: "spec.mode", Fixed: true, Owner: model.PerNode, Rollout: w.Rollout, Pods: w.Pods}
		return
	}
	// Each shard's pods carry its number. The last set stands for those that an autoscaler may add.
	w.Pods = nil
	last := min(w.Replicas.N, mostShards)
	for ordinal := range last + 1 {
		label := model.Label{Key: "operator.prometheus.io/shard", Value: strconv.FormatInt(ordinal, 10)}
		if ordinal == last && !w.Replicas.Is(last) {
			label = model.Label{Key: label.Key, Varies: true}
		}
		shard := model.PodSet{Pod: new(*set.Pod), PerUnit: set.PerUnit, Ordinal: ordinal, Single: ordinal < last}
		shard.Labels = set.Labels.With(label)
		w.Pods = append(w.Pods, shard)
	}
}

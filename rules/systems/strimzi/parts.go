package strimzi

import (
	"slices"
	"strconv"
	"strings"

	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/rules"
	"github.com/replicalint/replicalint/rules/model"
)

func labelsOf(cluster, component string) map[string]string {
	return map[string]string{
		clusterLabel: cluster, "strimzi.io/kind": "Kafka", "strimzi.io/name": cluster + "-" + component, "strimzi.io/component-type": component,
		"app.kubernetes.io/name": component, "app.kubernetes.io/instance": cluster, "app.kubernetes.io/managed-by": "strimzi-cluster-operator",
		"app.kubernetes.io/part-of": "*",
	}
}

// nodesPart names a Kafka's own row for its nodes, which stands until its pools are found.
const nodesPart = "kafka"

func kafkaParts() []model.Part {
	part := func(key manifest.Path, name string, rollout model.Rollout) model.Part {
		at := "spec." + key
		return model.Part{
			If: model.Condition{Path: at}, Called: name, Defaults: model.Defaults{Replicas: model.Exactly(1)}, Rollout: rollout, Resources: at + ".resources", Container: name,
			Labels: model.PartLabels{From: []manifest.Path{at + ".template.pod.metadata.labels"}, Added: labelsOf("{metadata.name}", name)},
		}
	}
	// Up to v1beta2 a Kafka could hold its own counts.
	podSet := func(key manifest.Path) model.Part {
		p := part(key, string(key), model.OneAtATime())
		p.Replicas = "spec." + key + ".replicas"
		p.Defaults = model.Defaults{}
		p.Owner = model.Unscaled
		return p
	}
	nodes := podSet(nodesPart)
	nodes.Adjust = func(w *model.Workload, item model.Item) {
		if item.At("metadata.annotations[strimzi.io/node-pools]").Is("enabled") {
			w.Replicas = model.Count{}
		}
		w.Pods[0].Whole = w.Pods[0].Whole && w.Replicas.Known // pools that are out of view have requests of their own
	}
	zookeeper := podSet("zookeeper")
	zookeeper.Stopped = model.Condition{Path: "metadata.annotations[strimzi.io/kraft]", Is: "enabled"}
	entityOperator := part("entityOperator", "entity-operator", model.Rollout{Style: model.Recreate})
	entityOperator.Adjust = addOperators
	surging := model.Rollout{Style: model.Rolling, Surge: model.Units(1), Unavailable: model.Units(0)}
	return []model.Part{nodes, zookeeper, entityOperator, part("cruiseControl", "cruise-control", surging), part("kafkaExporter", "kafka-exporter", surging)}
}

// addOperators gives the entity operator's pod a container for each operator that is asked for. With none there is no pod.
func addOperators(w *model.Workload, item model.Item) {
	pod := w.Pods[0].Pod
	pod.Containers = nil
	for _, name := range []string{"topic", "user"} {
		if operator := item.Root().Get("spec", "entityOperator", name+"Operator"); !operator.Absent() {
			pod.AddContainer(name+"-operator", model.Main, operator.Get("resources"))
		}
	}
	if len(pod.Containers) == 0 {
		w.Replicas = model.Exactly(0)
	}
}

func poolParts() []model.Part {
	labels := labelsOf("{metadata.labels["+clusterLabel+"]}", "kafka")
	labels["strimzi.io/pool-name"] = "{metadata.name}"
	labels["strimzi.io/pod-name"] = "*"
	return []model.Part{{
		Replicas: "spec.replicas", Scaled: true, Owner: model.Unscaled, Rollout: model.OneAtATime(), Resources: "spec.resources", Container: "kafka",
		Labels: model.PartLabels{From: []manifest.Path{"spec.template.pod.metadata.labels"}, Added: labels},
		Adjust: func(w *model.Workload, item model.Item) {
			pod := w.Pods[0].Pod
			inherited := slices.DeleteFunc(model.ReadLabels(item.At("metadata.labels")), func(label model.Label) bool {
				return strings.HasPrefix(label.Key, "app.kubernetes.io/") || strings.HasPrefix(label.Key, "kustomize.toolkit.fluxcd.io")
			})
			pod.Labels = inherited.With(pod.Labels...)
			for _, role := range roles {
				has := hasRole(item.Root(), role)
				pod.Labels = append(pod.Labels, model.Label{Key: "strimzi.io/" + role + "-role", Value: strconv.FormatBool(has == model.Yes), Varies: has == model.Maybe})
			}
			// In v1beta2 a pool with no resources has its Kafka's.
			pod.MoreRequests = !item.At("apiVersion").Is(group+"/v1") && !item.At("spec.resources").Set()
		},
	}}
}

var roles = []string{"broker", "controller"}

func hasRole(pool manifest.Value, role string) model.Answer {
	list, answer := pool.Get("spec", "roles"), model.No
	if list.Type() != manifest.List {
		return model.Maybe
	}
	for _, item := range list.Items() {
		if item.Is(role) {
			return model.Yes
		}
		if !slices.Contains(roles, item.Text()) {
			answer = model.Maybe
		}
	}
	return answer
}

// kafkaOf returns the Kafka that a pool or topic joins, if it is in view.
func kafkaOf(p *rules.Pass) *rules.Entry {
	name, _ := p.Root.Get("metadata", "labels", clusterLabel).Str()
	if kafka := p.Find(kafkaKind, p.Namespace, name); name != "" && kafka != nil && kafka.Model != nil {
		return kafka
	}
	return nil
}

type rolesKey struct{ kafka *rules.Entry }

// resolvePool gives a pool its Kafka's budget. Once each role has a pool, their rows stand for all the Kafka's nodes.
func resolvePool(p *rules.Pass) {
	kafka := kafkaOf(p)
	if kafka == nil {
		return
	}
	p.Workload().OperatorBudget = &model.OperatorBudget{Evictions: model.ReadCountOr(kafka.Content().At(budgetPath.Key("maxUnavailable")), 1)}
	found := rules.Once(p, rolesKey{kafka: kafka}, func() map[string]bool { return map[string]bool{} })
	for _, role := range roles {
		found[role] = found[role] || hasRole(p.Root, role) == model.Yes
	}
	hasZooKeeper := kafka.Content().Get("spec", "zookeeper").Set()
	if found["broker"] && (found["controller"] || hasZooKeeper) {
		kafka.Workloads = slices.DeleteFunc(kafka.Workloads, func(w *model.Workload) bool { return w.Part == nodesPart })
	}
}

func linkPool(p *rules.Pass) { p.Refer(kafkaOf(p)) }

// Package eck holds the rules for Elasticsearch under Elastic Cloud on Kubernetes.
package eck

import (
	"slices"
	"strconv"
	"strings"

	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/rules"
	"github.com/replicalint/replicalint/rules/fields"
	"github.com/replicalint/replicalint/rules/model"
	"github.com/replicalint/replicalint/rules/systems/kubernetes"
)

var catalog = &rules.Catalog{Name: "eck", Title: "Elastic Cloud on Kubernetes", Upstream: "elastic/cloud-on-k8s 7b93383d8ec1 (3.5)"}

const (
	group = "elasticsearch.k8s.elastic.co"

	budgetPath manifest.Path = "spec.podDisruptionBudget"
)

// System returns the kind and its rules.
func System() *rules.System {
	return &rules.System{Catalog: catalog, Kinds: []rules.Kind{{
		GroupKind: manifest.GroupKind{Group: group, Kind: "Elasticsearch"}, Versions: []string{"v1", "v1beta1"}, Fields: clusterFields,
		RequiredFields: rules.Paths{"spec.version"}, Parts: parts(), Read: read, Relate: relate, Changed: kubernetes.CheckCountChange,
	}}}
}

func clusterFields(string) fields.Field {
	count := fields.Int32().Stored()
	set := fields.Object(fields.Keys{"count": count, "podTemplate": fields.PodTemplate()}).Instead("replicas", "a node set calls it count")
	budget := fields.Object(fields.Keys{"minAvailable": fields.IntOrString(), "maxUnavailable": fields.IntOrString()})
	return fields.Manifest(fields.Object(fields.Keys{
		"nodeSets":            fields.List(set).Min(1).Required(),
		"updateStrategy":      fields.Object(fields.Keys{"changeBudget": fields.Object(fields.Keys{"maxSurge": count, "maxUnavailable": count}).Closed()}),
		"podDisruptionBudget": fields.Object(fields.Keys{"spec": budget}),
	}))
}

func parts() []model.Part {
	const set = "spec.nodeSets[*]."
	return []model.Part{{
		Name: set + "name", Replicas: set + "count", Template: set + "podTemplate", Resources: set + "resources", Container: "elasticsearch",
		Defaults: model.Defaults{Replicas: model.Exactly(0), Resources: []model.Resource{model.Request("memory", "2Gi"), model.Limited("memory", "2Gi")}},
		Labels: model.PartLabels{Added: map[string]string{
			group + "/cluster-name": "{metadata.name}", group + "/statefulset-name": "{metadata.name}-es-{part}", group + "/version": "{spec.version}",
			"common.k8s.elastic.co/type": "elasticsearch",
		}},
		Adjust: adjustSet,
	}}
}

var labelledRoles = []string{
	"master", "data", "ingest", "ml", "transform", "remote_cluster_client", "voting_only", "data_content", "data_hot", "data_warm", "data_cold", "data_frozen",
}

func adjustSet(w *model.Workload, item model.Item) {
	w.CountOmitted = !item.Value().Get("count").Set() // an Elasticsearch autoscaler may own it
	// The change budget is one for all sets, and the operator also waits for the cluster's health.
	w.Rollout = model.WithoutSurge(w.Path)
	if n, known := item.At("spec.updateStrategy.changeBudget.maxUnavailable").IntOr(1); known && n == 1 {
		w.Rollout.Unavailable = model.Units(1)
	}
	pod := w.Pods[0].Pod
	for _, role := range labelledRoles {
		has := hasRole(item.Value().Get("config"), role)
		label := model.Label{Key: group + "/node-" + role, Value: strconv.FormatBool(has == model.Yes)}
		if has == model.Maybe {
			label = model.Label{Key: label.Key, Varies: true}
		}
		pod.Labels = append(pod.Labels, label)
	}
}

// nodeSetting returns a setting under node, which may be written with a dot or nested.
func nodeSetting(config manifest.Value, key string) manifest.Value {
	if dotted := config.Get("node." + key); dotted.Set() {
		return dotted
	}
	return config.Get("node", key)
}

// hasRole says whether a set's nodes have a role. The data role holds each tier.
func hasRole(config manifest.Value, role string) model.Answer {
	general, _, _ := strings.Cut(role, "_")
	if general != "data" {
		general = role
	}
	if list := nodeSetting(config, "roles"); !list.Absent() {
		return listsAny(list, role, general)
	}
	switch field := nodeSetting(config, general); {
	case field.Absent() && role == "transform":
		return hasRole(config, "data")
	case field.Text() == "false" || (field.Absent() && role == "voting_only"):
		return model.No
	case field.Text() == "true" || field.Absent():
		return model.Yes
	}
	return model.Maybe
}

func listsAny(list manifest.Value, roles ...string) model.Answer {
	answer := model.No
	if list.Type() != manifest.List || !list.Whole() {
		answer = model.Maybe
	}
	for _, item := range list.Items() {
		if slices.Contains(roles, item.Text()) {
			return model.Yes
		}
		if item.Placeholder() {
			answer = model.Maybe
		}
	}
	return answer
}

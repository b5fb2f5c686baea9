// Package volcano holds the rules for Volcano's Jobs and PodGroups, whose pods start as a gang.
package volcano

import (
	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/rules"
	"github.com/replicalint/replicalint/rules/fields"
	"github.com/replicalint/replicalint/rules/model"
)

var catalog = &rules.Catalog{Name: "volcano", Title: "Volcano", Upstream: "volcano-sh/volcano v1.15.1"}

var (
	jobKind      = manifest.GroupKind{Group: "batch.volcano.sh", Kind: "Job"}
	podGroupKind = manifest.GroupKind{Group: "scheduling.volcano.sh", Kind: "PodGroup"}
	queueKind    = manifest.GroupKind{Group: "scheduling.volcano.sh", Kind: "Queue"}
)

// System returns the kinds and their rules.
func System() *rules.System {
	const task, prefix = "spec.tasks[*].", "volcano.sh/"
	tasks := model.Part{
		Name: task + "name", Replicas: task + "replicas", Template: task + "template", Defaults: model.Defaults{Replicas: model.Exactly(0)},
		Owner: model.Unscaled, Transient: true,
		Labels: model.PartLabels{Added: map[string]string{
			prefix + "job-name": "{metadata.name}", prefix + "job-namespace": "{metadata.namespace}", prefix + "queue-name": "{spec.queue}",
			prefix + "task-spec": "{" + task + "name}", prefix + "task-index": "*",
		}},
	}
	beta := []string{"v1beta1"}
	return &rules.System{Catalog: catalog, Across: rules.AcrossDomain("volcano.sh"), Kinds: []rules.Kind{
		{
			GroupKind: jobKind, Versions: []string{"v1alpha1"}, Fields: jobFields, RequiredFields: rules.Paths{"spec.tasks[0].template"},
			Parts: []model.Part{tasks}, Read: read, Relate: relateJob,
		},
		{GroupKind: podGroupKind, Versions: beta, Fields: podGroupFields, Relate: relatePodGroup},
		{GroupKind: queueKind, Versions: beta, Fields: queueFields, Keep: true},
	}}
}

func jobFields(string) fields.Field {
	count, positive := fields.Count(), fields.Int32().Min(1)
	partitions := fields.Object(fields.Keys{"totalPartitions": positive.Required(), "partitionSize": positive.Required(), "minPartitions": count})
	gang := fields.Object(fields.Keys{"minAvailable": count, "maxRetry": count}).Instead("minMember", "a Job calls it minAvailable")
	task := gang.With(fields.Keys{"replicas": count, "partitionPolicy": partitions, "template": fields.PodTemplate()})
	return fields.Manifest(gang.With(fields.Keys{"minSuccess": positive, "tasks": fields.List(task)}))
}

func podGroupFields(string) fields.Field {
	return fields.Manifest(fields.Object(fields.Keys{
		"minMember": fields.Count(), "minTaskMember": fields.Mapping(fields.Int32()), "minResources": fields.Mapping(fields.CustomQuantity()),
	}).Instead("minAvailable", "a PodGroup calls it minMember"))
}

func queueFields(string) fields.Field {
	return fields.Manifest(fields.Object(fields.Keys{"capability": fields.Mapping(fields.CustomQuantity())}))
}

// Package spark holds the rules for the Spark operator, whose pods are a driver and its executors.
package spark

import (
	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/rules"
	"github.com/replicalint/replicalint/rules/fields"
	"github.com/replicalint/replicalint/rules/model"
)

var catalog = &rules.Catalog{Name: "spark", Title: "Spark operator", Upstream: "kubeflow/spark-operator v2.5.2"}

// The roles.
const (
	driver   = "driver"
	executor = "executor"
)

// containerPrefix and the role name the container that Spark makes.
const containerPrefix = "spark-kubernetes-"

// System returns the kinds and their rules.
func System() *rules.System {
	scheduledFields := func(string) fields.Field {
		return fields.Manifest(fields.Object(fields.Keys{"template": specFields()}))
	}
	return &rules.System{Catalog: catalog, Kinds: []rules.Kind{
		applicationKind("SparkApplication", "spec", "{metadata.name}", func(string) fields.Field { return fields.Manifest(specFields()) }),
		applicationKind("ScheduledSparkApplication", "spec.template", "*", scheduledFields),
	}}
}

// applicationKind describes a kind that holds an application's spec. The name is the application's, as a label's pattern.
func applicationKind(kind string, spec manifest.Path, name string, table func(string) fields.Field) rules.Kind {
	part := func(role string) model.Part {
		own := spec.Key(role)
		return model.Part{
			Called: role, Template: own + ".template", Container: containerPrefix + role, Defaults: model.Defaults{Replicas: model.Exactly(1)},
			Owner: model.Unscaled, Transient: true,
			Labels: model.PartLabels{From: []manifest.Path{"metadata.labels", own + ".labels"}, Added: map[string]string{
				"spark-role": role, "sparkoperator.k8s.io/app-name": name, "sparkoperator.k8s.io/launched-by-spark-operator": "true",
				"spark-app-name": "*", "spark-app-selector": "*", "spark-version": "*",
			}},
			Adjust: func(w *model.Workload, item model.Item) { application{spec: item.At(spec)}.complete(w) },
		}
	}
	return rules.Kind{
		GroupKind: manifest.GroupKind{Group: "sparkoperator.k8s.io", Kind: kind}, Versions: []string{"v1beta2"}, Fields: table,
		RequiredFields: rules.Paths{spec + ".sparkVersion"}, RequiredUnless: spec + ".mainApplicationFile",
		Parts: []model.Part{part(driver), part(executor)},
		Read: func(p *rules.Pass) {
			if a := (application{spec: p.Root.At(spec)}).allocation(); a.dynamic == model.Yes {
				allocationChecks.Run(p, a)
			}
		},
	}
}

func specFields() fields.Field {
	text, count := fields.String(), fields.Int32()
	role := fields.Object(fields.Keys{
		"cores": count.Min(1), "coreRequest": text, "coreLimit": text, "memory": text, "memoryLimit": text, "memoryOverhead": text,
		"gpu": fields.Object(fields.Keys{"quantity": fields.Integer()}), "template": fields.PodTemplate(),
	})
	return fields.Object(fields.Keys{
		driver:   role.Instead("instances", "remove it: an application has one driver"),
		executor: role.With(fields.Keys{"instances": count.Min(1)}).Instead("replicas", "Spark calls it instances"),
		"dynamicAllocation": fields.Object(fields.Keys{
			"enabled": fields.Bool(), "initialExecutors": count, "minExecutors": count, "maxExecutors": count,
		}),
		"memoryOverheadFactor": text, "sparkConf": fields.Strings(""),
	})
}

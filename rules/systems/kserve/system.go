// Package kserve holds the rules for InferenceService, whose components are each a Deployment or a Knative Service.
package kserve

import (
	"strings"

	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/rules"
	"github.com/replicalint/replicalint/rules/fields"
	"github.com/replicalint/replicalint/rules/model"
	"github.com/replicalint/replicalint/rules/systems/kubernetes"
)

var catalog = &rules.Catalog{Name: "kserve", Title: "KServe", Upstream: "kserve/kserve v0.20.0"}

const apiGroup = "serving.kserve.io"

var (
	componentNames = []string{"predictor", "transformer", "explainer"}
	// modelKeys hold a container that is merged over a runtime's.
	modelKeys = strings.Fields("model sklearn xgboost tensorflow pytorch triton onnx huggingface pmml lightgbm paddle art")
)

// System returns the kind and its rules.
func System() *rules.System {
	kind := rules.Kind{
		GroupKind: manifest.GroupKind{Group: apiGroup, Kind: "InferenceService"}, Versions: []string{"v1beta1"},
		Changed: kubernetes.CheckCountChange,
		Fields:  serviceFields, RequiredFields: rules.Paths{"spec.predictor"}, Read: read,
	}
	for _, name := range componentNames {
		at := manifest.NewPath("spec", name)
		kind.Parts = append(kind.Parts, model.Part{
			If: model.Condition{Path: at}, Called: name, Min: at + ".minReplicas", MoreRequests: true, Adjust: adjust,
			Labels: model.PartLabels{
				From:  []manifest.Path{"metadata.labels", at + ".labels"},
				Added: map[string]string{apiGroup + "/inferenceservice": "{metadata.name}", "component": name},
			},
		})
	}
	return &rules.System{Catalog: catalog, Kinds: []rules.Kind{kind}}
}

func serviceFields(string) fields.Field {
	keys := fields.Keys{
		"minReplicas": fields.Count(), "maxReplicas": fields.Count(), "containerConcurrency": fields.Integer().Min(0), "scaleTarget": fields.Int32(),
		"deploymentStrategy": kubernetes.DeploymentStrategyFields().TypesOnly(),
	}
	for _, key := range modelKeys {
		keys[key] = fields.Object(nil)
	}
	component := fields.Object(keys).Instead("replicas", "write minReplicas and maxReplicas").Instead("strategy", "here it is called deploymentStrategy")
	size := fields.Integer().Min(1)
	predictor := component.With(fields.Keys{"workerSpec": fields.Object(fields.Keys{"pipelineParallelSize": size, "tensorParallelSize": size})})
	return fields.Manifest(fields.Object(fields.Keys{"predictor": predictor, "transformer": component, "explainer": component}))
}

func read(p *rules.Pass) {
	for _, workload := range p.Workloads {
		c := readComponent(p.Root, workload.Part)
		componentChecks.Run(p, c)
		if strategy := c.spec.Get("deploymentStrategy"); c.mode == standard && strategy.Set() {
			kubernetes.CheckDeploymentStrategy(p, strategy)
		}
	}
}

package kserve

import (
	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/rules/model"
)

// mode is how a service is deployed. If it is not written, the cluster's configuration decides.
type mode int

const (
	unknownMode mode = iota
	standard
	knative
	modelMesh
)

var modes = map[string]mode{"Standard": standard, "RawDeployment": standard, "Knative": knative, "Serverless": knative, "ModelMesh": modelMesh}

// component is a predictor, transformer or explainer.
type component struct {
	spec, annotations manifest.Value
	mode              mode
	// class is the autoscaler class, and "" if it is unknown.
	class string
	// least and most are the bounds after defaulting; a most of 0 stands for none.
	least, most model.Count
}

func readComponent(root manifest.Value, name string) component {
	c := component{spec: root.Get("spec", name), annotations: root.Get("metadata", "annotations")}
	c.mode = modes[c.annotations.Get(apiGroup+"/deploymentMode").Text()]
	class := c.spec.Get("annotations", apiGroup+"/autoscalerClass")
	if class.Absent() {
		class = c.annotations.Get(class.Key())
	}
	c.class, _ = class.StrOr("hpa")
	c.least = model.ReadCountOr(c.spec.Get("minReplicas"), 1)
	c.most = model.ReadCountOr(c.spec.Get("maxReplicas"), 0)
	return c
}

func (c component) inverted() bool { return c.least.Above(c.most) && !c.most.Is(0) }

func (c component) bounds() model.Bounds {
	switch {
	case c.inverted() || c.mode == modelMesh:
	case c.mode == knative && c.most.Is(0):
		return model.Bounds{Min: c.least, Max: model.Unbounded}
	case c.mode == knative:
		return model.Bounds{Min: c.least, Max: c.most}
	case c.class != "hpa" && c.class != "keda" && c.class != "none":
	case c.mode == standard:
		return c.standardBounds()
	default:
		return c.agreedBounds()
	}
	return model.Bounds{}
}

func (c component) standardBounds() model.Bounds {
	floor := c.least
	if c.class == "hpa" {
		floor = floor.AtLeast(1)
	}
	if c.class == "none" || c.most.Is(0) {
		return model.Bounds{Min: floor, Max: floor}
	}
	return model.Bounds{Min: floor, Max: c.most}
}

// agreedBounds returns those that hold in both Standard and Knative mode.
func (c component) agreedBounds() (bounds model.Bounds) {
	if !c.least.Is(0) {
		bounds.Min = c.least
	}
	if !c.most.Is(0) && c.class != "none" {
		bounds.Max = c.most
	}
	return bounds
}

func adjust(w *model.Workload, item model.Item) {
	root := item.Root()
	c := readComponent(root, w.Part)
	bounds := c.bounds()
	switch {
	case c.annotations.Get(apiGroup + "/stop").Is("true"):
		bounds = model.Bounds{Min: model.Exactly(0), Max: model.Exactly(0)}
	case c.spec.Get("workerSpec").Set() || root.Get("spec", "canary").Len() > 0:
		bounds = model.Bounds{}
	}
	w.Replicas = bounds.Min
	w.Scaling = nil
	if bounds.Min != bounds.Max {
		w.Scaling = &bounds
	}
	pod := w.Pods[0].Pod
	c.addContainers(pod)
	switch c.mode {
	case standard:
		w.Rollout = model.ReadDeploymentStrategy(c.spec.Get("deploymentStrategy"))
		pod.Labels = pod.Labels.With(model.Label{Key: "app", Value: "isvc." + root.Get("metadata", "name").Text() + "-" + w.Part})
	case knative:
		w.Rollout = model.Rollout{Style: model.SideBySide, Path: w.Path, Gradual: true}
	default:
		w.Rollout.Style = model.UnknownStyle
	}
}

func (c component) addContainers(pod *model.Pod) {
	pod.Path = c.spec.Path()
	pod.Whole = c.spec.Whole()
	pod.AddContainers(c.spec.Get("initContainers"), model.Init)
	pod.AddContainers(c.spec.Get("containers"), model.Main)
	for _, key := range modelKeys {
		if container := c.spec.Get(key); container.Set() {
			pod.AddContainer("kserve-container", model.Main, container.Get("resources"))
			pod.MoreDevices = len(pod.Accelerators()) == 0 // the runtime may ask for some
		}
	}
}

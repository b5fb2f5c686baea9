package kubernetes

import (
	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/rules"
	"github.com/replicalint/replicalint/rules/model"
)

// autoscaler is a HorizontalPodAutoscaler, or a kind with the same spec.
type autoscaler struct {
	spec manifest.Value
	// metrics is absent where they are written in an older form.
	metrics manifest.Value
	*model.Autoscaler
}

var autoscalerChecks = rules.NewChecks[autoscaler](catalog)

// ReadAutoscaler models and checks an object whose spec is an autoscaling/v2 spec.
func ReadAutoscaler(p *rules.Pass, federated bool) {
	a := newAutoscaler(p.Root.Get("spec"))
	a.Federated = federated
	a.metrics = a.spec.Get("metrics")
	a.Metrics = a.metrics.Len()
	for _, metric := range a.metrics.Items() {
		source := metric.Get(metricSources[metric.Get("type").Text()])
		// An average over the target's own count needs no look at any pod.
		perReplica := (metric.Get("type").Is("External") || metric.Get("type").Is("Object")) && !source.Get("target", "averageValue").Absent()
		a.ReadsPods = a.ReadsPods || (source.Type() == manifest.Map && !perReplica)
		if source.Get("name").Is("memory") {
			MemoryTargetChecks.Run(p, source.Get("target", "averageValue"))
		}
		// The field that is set decides, not the target's type.
		if share := source.Get("target", "averageUtilization"); share.Set() && source.Get("target", "averageValue").Absent() {
			if resource, ok := source.Get("name").Str(); ok {
				a.Utilizations = append(a.Utilizations, model.Utilization{Resource: resource, Container: source.Get("container").Text(), Path: share.Path()})
			}
		}
	}
	if a.metrics.Empty() {
		a.useCPU(a.metrics)
	}
	a.finish(p)
}

func newAutoscaler(spec manifest.Value) autoscaler {
	floor, ceiling, target := spec.Get("minReplicas"), spec.Get("maxReplicas"), spec.Get("scaleTargetRef")
	a := autoscaler{spec: spec, Autoscaler: &model.Autoscaler{
		TargetPath: target.Path(), MinPath: floor.Path(), MaxPath: ceiling.Path(),
		Bounds: model.Bounds{Min: model.ReadCountOr(floor, 1), Max: model.ReadCount(ceiling)},
	}}
	a.ScaleUpDisabled = spec.Get("behavior", "scaleUp", "selectPolicy").Is("Disabled")
	if ref, known := model.ReadRef(target, "", ""); known {
		a.Target = ref
	}
	return a
}

func (a autoscaler) useCPU(field manifest.Value) {
	a.ReadsPods = true
	a.Utilizations = []model.Utilization{{Resource: "cpu", Path: field.Path(), Default: !field.Set() || field.Type() == manifest.List}}
	a.Metrics = 1
}

func (a autoscaler) finish(p *rules.Pass) {
	autoscalerChecks.Run(p, a)
	owner, _ := rules.Controller(p.Root)
	a.Adopted = owner.Kind == "ScaledObject" || p.Root.Get("metadata", "annotations", "validations.keda.sh/hpa-ownership").Is("false")
	if a.Min.Above(a.Max) {
		a.Bounds = model.Bounds{}
	}
	p.Model = &model.Model{Autoscaler: a.Autoscaler}
}

func readAutoscaler(p *rules.Pass) {
	if version := p.Version(); version != "v1" && version != "v2beta1" {
		ReadAutoscaler(p, false)
		return
	}
	a := newAutoscaler(p.Root.Get("spec"))
	// A v1 object keeps any other metrics in an annotation.
	others := p.Root.Get("metadata", "annotations", "autoscaling.alpha.kubernetes.io/metrics")
	if cpu := a.spec.Get("targetCPUUtilizationPercentage"); p.Version() == "v1" && others.Absent() && (cpu.Set() || cpu.Absent()) {
		a.useCPU(cpu)
	}
	a.finish(p)
}

var metricSources = map[string]string{
	"Resource": "resource", "ContainerResource": "containerResource", "Pods": "pods", "Object": "object", "External": "external",
}

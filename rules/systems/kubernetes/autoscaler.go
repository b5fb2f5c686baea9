package kubernetes

import (
	"maps"
	"slices"
	"strings"

	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/rules"
	"github.com/replicalint/replicalint/rules/fields"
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
	if ref, known := model.ReadRef(target, "", ""); known {
		a.Target = ref
	}
	return a
}

func (a autoscaler) useCPU(field manifest.Value) {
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

const autoscalingValidation = "kubernetes/kubernetes pkg/apis/autoscaling/validation/validation.go"

var _ = autoscalerChecks.Add(rules.Rule{
	ID: "hpa-min-above-max", Effect: rules.Rejected, Source: autoscalingValidation,
	Summary: "An autoscaler's minReplicas is above its maxReplicas",
	Why:     "There is no count between them.",
	Help:    "raise maxReplicas, or lower minReplicas",
}, func(p *rules.Pass, a autoscaler) {
	if a.Min.Above(a.Max) {
		p.Report(a.MaxPath, "maxReplicas %s is below minReplicas %s", a.Max, a.Min)
	}
})

var _ = autoscalerChecks.Add(rules.Rule{
	ID: "hpa-min-zero", Effect: rules.Rejected, Source: autoscalingValidation + ":validateMetrics",
	Summary: "An autoscaler has minReplicas 0 where it cannot scale to zero",
	Why:     "Scaling to zero needs the HPAScaleToZero gate, on by default from Kubernetes 1.37, and an Object or External metric, since there are no pods to measure.",
	Help:    "set minReplicas to at least 1",
}, func(p *rules.Pass, a autoscaler) {
	if !a.Min.Is(0) || a.Federated {
		return
	}
	measuresOnlyPods := a.Metrics > 0 && a.spec.Whole()
	for _, metric := range a.metrics.Items() {
		kind, known := metric.Get("type").Str()
		measuresOnlyPods = measuresOnlyPods && known && kind != "Object" && kind != "External"
	}
	if !scaleToZeroGate.Enabled(p.Kubernetes()) {
		p.Report(a.MinPath, "minReplicas is 0, but must be at least 1 on Kubernetes %s, where the %s gate is off by default", p.Kubernetes(), scaleToZeroGate.Name)
	} else if measuresOnlyPods {
		p.Report(a.MinPath, "minReplicas 0 needs an Object or External metric, and there is none")
	}
})

// The release from which a reference's apiVersion is validated.
const referenceGroupChecked fields.Version = 34

var _ = autoscalerChecks.Add(rules.Rule{
	ID: "hpa-target-without-group", Effect: rules.Rejected, Source: autoscalingValidation + ":ValidateAPIVersion",
	Summary: "An autoscaler's scaleTargetRef names no API group",
	Why:     "Only a ReplicationController has none. From Kubernetes 1.34 any other is refused; before that it was accepted and its target never found.",
	Help:    "write the target's full apiVersion, such as apps/v1",
}, func(p *rules.Pass, a autoscaler) {
	field := a.spec.Get("scaleTargetRef", "apiVersion")
	apiVersion, known := field.StrOr("")
	if !known || a.Federated || a.Target.Kind == "" || p.Kubernetes() < referenceGroupChecked {
		return
	}
	if strings.Count(apiVersion, "/") > 1 || (a.Target.Group == "" && a.Target.Kind != "ReplicationController") {
		p.Report(field.Path(), "apiVersion must be a group and a version for kind %s, but is %q", a.Target.Kind, manifest.Shorten(apiVersion, 80))
		a.Target = model.Ref{}
	}
})

var _ = autoscalerChecks.Add(rules.Rule{
	ID: "hpa-metric-invalid", Effect: rules.Rejected, Source: autoscalingValidation + ":validateMetricSpec",
	Summary: "A metric has no target to scale on, or two",
	Why:     "A metric has exactly the block that its type names. A resource takes one of averageUtilization and averageValue, Pods takes averageValue, and Object and External take value or averageValue.",
	Help:    "give the metric one block and one target value",
}, func(p *rules.Pass, a autoscaler) {
	for _, metric := range a.metrics.Items() {
		kind := metric.Get("type").Text()
		key, known := metricSources[kind]
		if !known {
			continue
		}
		for other, block := range metric.Entries() {
			if other != key && block.Set() && slices.Contains(slices.Collect(maps.Values(metricSources)), other) {
				p.Report(block.Path(), "a metric of type %s may not have a %s block", kind, other)
			}
		}
		if source := metric.Get(key); source.Absent() {
			p.Report(source.Path(), "a metric of type %s needs a %s block", kind, key)
		} else {
			checkMetricTarget(p, kind, source.Get("target"))
		}
	}
})

func checkMetricTarget(p *rules.Pass, kind string, target manifest.Value) {
	if target.Type() != manifest.Map {
		return
	}
	average, other := target.Get("averageValue"), target.Get("value")
	if strings.HasSuffix(kind, "Resource") {
		other = target.Get("averageUtilization")
	}
	switch {
	case kind == "Pods" && average.Absent():
		p.Report(average.Path(), "a metric of type Pods needs averageValue")
	case kind == "Pods":
	case average.Absent() && other.Absent():
		p.Report(other.Path(), "a metric of type %s needs %s or averageValue", kind, other.Key())
	case average.Set() && other.Set() && kind != "Object":
		p.Report(average.Path(), "a metric of type %s may not have both %s and averageValue", kind, other.Key())
	}
}

var _ = autoscalerChecks.Add(rules.Rule{
	ID: "hpa-scale-up-disabled", Effect: rules.Ignored, Source: horizontalSource + ":calculateScaleUpLimitWithScalingRules",
	Summary: "An autoscaler has room to grow, but scaling up is disabled",
	Why:     "Load never raises the count, so maxReplicas does nothing.",
	Help:    "use Max or Min; Disabled is usually meant for scaleDown",
}, func(p *rules.Pass, a autoscaler) {
	if policy := a.spec.Get("behavior", "scaleUp", "selectPolicy"); policy.Is("Disabled") && a.Max.Above(a.Min) {
		p.Report(policy.Path(), "scaling up is disabled, so load never raises the count from %s toward maxReplicas %s", a.Min, a.Max)
	}
})

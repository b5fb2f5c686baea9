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

const autoscalingValidation = "kubernetes/kubernetes pkg/apis/autoscaling/validation/validation.go"

var _ = autoscalerChecks.Add(rules.Rule{
	ID: "hpa-min-above-max", Effect: rules.Rejected, Source: autoscalingValidation,
	Summary: "An autoscaler's minReplicas is above its maxReplicas",
	Why:     "There is no count between them.",
	Help:    "raise maxReplicas, or lower minReplicas",
}, func(p *rules.Pass, a autoscaler) {
	if a.Min.Above(a.Max) {
		p.Report(a.MaxPath, "maxReplicas %s is below minReplicas %s", a.Max, a.Min).AddRelated(p.Entry, a.MinPath, "has minReplicas %s", a.Min)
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
	if !p.Cluster().Enabled(scaleToZeroGate) {
		p.Report(a.MinPath, "minReplicas is 0, but must be at least 1 %s", p.Cluster().WhereOff(scaleToZeroGate))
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
	if a.ScaleUpDisabled && a.Max.Above(a.Min) {
		p.Report("spec.behavior.scaleUp.selectPolicy", "scaling up is disabled, so load never raises the count from %s toward maxReplicas %s", a.Min, a.Max)
	}
})

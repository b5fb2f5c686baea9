package knative

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/rules"
	"github.com/replicalint/replicalint/rules/model"
)

var (
	// objectChecks look at the object as a whole; the others at its Revision.
	objectChecks    = rules.NewChecks[manifest.Value](catalog)
	admissionChecks = rules.NewChecks[revision](catalog)
)

const validationSource = "knative/serving pkg/apis/autoscaling/annotation_validation.go"

var _ = admissionChecks.Add(rules.Rule{
	ID: "knative-annotation-invalid", Effect: rules.Rejected, Source: validationSource + ":ValidateAnnotations",
	Summary: "An autoscaling annotation does not parse, or is out of range",
	Why:     "The webhook parses each with Go's parsers, and checks its range whatever the class. With both spellings present only the hyphenated one is looked at.",
	Help:    "write a value of the form and range that the annotation takes",
}, func(p *rules.Pass, r revision) {
	for s, value := range r.written {
		if text, ok := r.text(s); ok && !s.valid(text) {
			p.Report(value.Path(), "%s is %q, but must be %s", s.name, manifest.Shorten(text, 80), s.wanted).Helpf("write %s", s.wanted)
		}
	}
})

var _ = admissionChecks.Add(rules.Rule{
	ID: "knative-scale-bounds-conflict", Effect: rules.Rejected, Source: validationSource + ":validateMinMaxScale",
	Summary: "min-scale, activation-scale and max-scale are out of order",
	Why:     "They must not fall, in that order. A max-scale of 0 means no ceiling.",
	Help:    "raise the later bound, or lower the earlier",
}, func(p *rules.Pass, r revision) {
	for _, pair := range [][2]*setting{{minScale, maxScale}, {minScale, activation}, {activation, maxScale}} {
		lower, upper, blamed := r.count(pair[0]), r.count(pair[1]), pair[1]
		if pair[0] == activation {
			blamed = activation
		}
		if lower.Above(upper) && upper.N > 0 {
			p.Report(r.written[blamed].Path(), "%s %s is below %s %s", pair[1].name, upper, pair[0].name, lower)
		}
	}
})

var _ = admissionChecks.Add(rules.Rule{
	ID: "knative-metric-not-for-class", Effect: rules.Rejected, Source: validationSource + ":validateMetric",
	Summary: "A metric is not one that the autoscaler class has",
	Why:     "The default class scales on concurrency or rps. cpu, memory and custom metrics need the hpa class.",
	Help:    "set " + prefix + "class: " + hpaClass + ", or use concurrency or rps",
}, func(p *rules.Pass, r revision) {
	name, known := r.text(metric)
	refused := (r.class() == kpaClass && name != "concurrency" && name != "rps") || (r.class() == hpaClass && name == "")
	if !known || !refused {
		return
	}
	basis := ""
	if _, written := r.written[class]; !written {
		basis = ", which applies " + r.config.basis(autoscalerConfig, "pod-autoscaler-class")
	}
	p.Report(r.written[metric].Path(), "the metric %q is not one of the class %s%s", manifest.Shorten(name, 80), r.class(), basis)
})

var _ = admissionChecks.Add(rules.Rule{
	ID: "knative-algorithm-unknown", Effect: rules.Rejected, Source: validationSource + ":validateAlgorithm",
	Summary: "The metric aggregation algorithm is unknown",
	Why:     "It is checked only where the class is written as kpa. With no class the object is accepted, and its PodAutoscaler, which gets that class, is refused.",
	Help:    "write linear or weighted-exponential",
}, func(p *rules.Pass, r revision) {
	name, _ := r.text(algorithm)
	if r.class() != kpaClass || slices.Contains([]string{"", "linear", "weighted-exponential", "weightedExponential"}, name) {
		return
	}
	report := func(p *rules.Pass) {
		p.Report(r.written[algorithm].Path(), "the aggregation algorithm %s is unknown", r.written[algorithm])
	}
	if _, written := r.written[class]; written {
		report(p)
	} else {
		p.CheckTemplate("the "+p.Kind+" is accepted, but its PodAutoscaler is refused", report)
	}
})

var _ = admissionChecks.Add(rules.Rule{
	ID: "knative-refused-by-config", Effect: rules.Rejected, Source: validationSource + "; pkg/apis/serving/metadata_validation.go:ValidateContainerConcurrency",
	Summary: "A scale or concurrency is one that the cluster's config does not allow",
	Why:     "By default initial-scale may not be 0, and containerConcurrency may be at most 1000. config-autoscaler and config-defaults change that, and may cap max-scale; they are honoured when among the inputs, as is a KnativeServing.",
	Help:    "change the value or, if the cluster allows it, pass its ConfigMap with --context",
}, func(p *rules.Pass, r revision) {
	refuse := func(at manifest.Value, name, key, fallback string, refused func(setting string) bool, problem string) {
		if setting, known := r.config.get(name, key, fallback); known && at.Set() && refused(setting) {
			p.Report(at.Path(), "%s %s", strings.ReplaceAll(problem, "LIMIT", setting), r.config.basis(name, key))
		}
	}
	isFalse := func(setting string) bool {
		allowed, err := strconv.ParseBool(setting)
		return err == nil && !allowed
	}
	if r.count(initialScale).Is(0) {
		refuse(r.written[initialScale], autoscalerConfig, "allow-zero-initial-scale", "false", isFalse, "initial-scale 0 is not allowed")
	}
	if most := r.count(maxScale); most.Known {
		refuse(r.written[maxScale], autoscalerConfig, "max-scale-limit", "0", func(setting string) bool {
			limit := parseCount(setting)
			return limit.N > 0 && (most.N == 0 || most.Above(limit))
		}, fmt.Sprintf("max-scale is %s, but must be from 1 to LIMIT", most))
	}
	field := r.template.Get("spec", "containerConcurrency")
	if concurrency, ok := field.Int(); ok && concurrency == 0 {
		refuse(field, defaultsConfig, "allow-container-concurrency-zero", "true", isFalse, "containerConcurrency 0 is not allowed")
	} else if ok {
		refuse(field, defaultsConfig, "container-concurrency-max-limit", "1000", func(setting string) bool {
			return model.Exactly(concurrency).Above(parseCount(setting))
		}, fmt.Sprintf("containerConcurrency is %d, but may be at most LIMIT", concurrency))
	}
})

var _ = objectChecks.Add(rules.Rule{
	ID: "knative-annotation-not-on-template", Effect: rules.Rejected, Source: "knative/serving pkg/apis/serving/metadata_validation.go:ValidateHasNoAutoscalingAnnotation",
	Summary: "An autoscaling annotation is on the outer metadata",
	Why:     "Scaling is a property of each Revision, so the webhook refuses these on a Service, Configuration or Route.",
	Help:    "move it to spec.template.metadata.annotations",
}, func(p *rules.Pass, root manifest.Value) {
	for key, value := range root.Get("metadata", "annotations").Entries() {
		if strings.HasPrefix(key, domain) && p.Kind != "Revision" && (value.Set() || !p.Fragment) {
			p.Report(value.Path(), "%s is not allowed in a %s's own annotations", manifest.Shorten(key, 120), p.Kind)
		}
	}
})

var _ = objectChecks.Add(rules.Rule{
	ID: "knative-traffic-total", Effect: rules.Rejected, Source: "knative/serving pkg/apis/serving/v1/route_validation.go:validateTrafficList",
	Summary: "Traffic percentages do not add up to 100",
	Why:     "An entry with no percent counts as 0. Only a Service may leave the list out, which sends everything to the latest Revision.",
	Help:    "make the percentages add up to 100",
}, func(p *rules.Pass, root manifest.Value) {
	traffic := root.Get("spec", "traffic")
	listed := traffic.Type() == manifest.List && traffic.Len() > 0 && (p.Kind == "Route" || p.Kind == "Service")
	if missing := p.Kind == "Route" && traffic.Empty(); !listed && !missing {
		return
	}
	total := model.Exactly(0)
	for _, target := range traffic.Items() {
		// A patch replaces the whole list, so what an entry lacks is 0 there too.
		if percent := target.Get("percent"); percent.Set() || target.Type() != manifest.Map {
			total = total.Plus(model.ReadCount(percent))
		}
	}
	if total.Known && total.N != 100 {
		p.Report(traffic.Path(), "the traffic percentages add up to %s, not 100", total)
	}
})

var _ = objectChecks.Add(rules.Rule{
	ID: "knative-status-negative", Effect: rules.Ignored, Source: "knative/serving pkg/apis/serving/v1/revision_lifecycle.go:PropagateAutoscalerStatus",
	Summary: "A Revision's status has a negative replica count",
	Why:     "The controller leaves an unknown count out and never writes a negative one, and a status is discarded on create. Nothing else holds of the two counts: either may be absent, or above the other.",
	Help:    "remove the field, or take the dump again",
}, func(p *rules.Pass, root manifest.Value) {
	for _, key := range []string{"actualReplicas", "desiredReplicas"} {
		if n, _ := root.Get("status", key).Int(); n < 0 && p.Kind == "Revision" {
			p.Report(manifest.NewPath("status", key), "%s is %d, which the controller never writes", key, n)
		}
	}
})

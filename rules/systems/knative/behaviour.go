package knative

import (
	"strconv"
	"strings"

	"github.com/replicalint/replicalint/internal/suggest"
	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/rules"
	"github.com/replicalint/replicalint/rules/model"
)

var behaviourChecks = rules.NewChecks[revision](catalog)

const (
	reconcilers = "knative/serving pkg/reconciler/autoscaling/"
	hpaSource   = reconcilers + "hpa/resources/hpa.go:MakeHPA"
)

var _ = behaviourChecks.Add(rules.Rule{
	ID: "knative-annotation-empty", Effect: rules.Ignored, Source: "kubernetes/apiextensions-apiserver pkg/apiserver/schema/defaulting/prunenulls.go",
	Summary: "An autoscaling annotation on a template has no value",
	Why:     "The server drops a null, and the default applies. A template that renders an empty value gives this.",
	Help:    "give it a value in quotes, or remove it",
}, func(p *rules.Pass, r revision) {
	for key, value := range r.annotations.Entries() {
		if value.Absent() && !r.own && strings.HasPrefix(key, prefix) {
			p.Report(value.Path(), "%s has no value, so it is dropped", manifest.Shorten(key, 120))
		}
	}
})

var _ = behaviourChecks.Add(rules.Rule{
	ID: "knative-spellings-disagree", Effect: rules.Ignored, Source: "knative/pkg kmap/lookup.go:Get",
	Summary: "Both spellings of an annotation are set, to different values",
	Why:     "Only the hyphenated one is read.",
	Help:    "keep the hyphenated one",
}, func(p *rules.Pass, r revision) {
	for s, read := range r.written {
		loser := r.annotations.Get(s.keys[len(s.keys)-1])
		if read.Set() && loser.Set() && loser.Text() != read.Text() && !loser.Placeholder() && !read.Placeholder() {
			p.Report(loser.Path(), "%s %s is not read, because %s is %s", strings.TrimPrefix(loser.Key(), prefix), loser, s.name, read)
		}
	}
})

var _ = behaviourChecks.Add(rules.Rule{
	ID: "knative-annotation-unknown", Effect: rules.Ignored, Source: "knative/serving pkg/apis/autoscaling/register.go",
	Summary: "An autoscaling annotation has a key that Knative does not read",
	Why:     "Unknown keys are accepted, since a third-party class may define its own. Under the built-in classes they do nothing.",
	Help:    "use one of Knative's keys, such as min-scale or max-scale",
}, func(p *rules.Pass, r revision) {
	for key, value := range r.annotations.Entries() {
		name, ours := strings.CutPrefix(key, prefix)
		if !ours || settingFor(key) != nil || !value.Set() || manifest.IsPlaceholder(key) || (r.class() != kpaClass && r.class() != hpaClass) {
			continue
		}
		var names []string
		for _, s := range settings {
			names = append(names, s.name)
		}
		asScale := strings.NewReplacer("replicas", "scale", "Replicas", "-scale").Replace(name)
		p.Report(value.Path(), "Knative does not read an annotation called %q%s", manifest.Shorten(name, 80), suggest.Hint(asScale, names))
	}
})

var _ = behaviourChecks.Add(rules.Rule{
	ID: "knative-setting-as-label", Effect: rules.Ignored, Source: "knative/serving pkg/apis/autoscaling/v1alpha1/pa_lifecycle.go:ScaleBounds",
	Summary: "An autoscaling setting is written as a label",
	Why:     "Only the annotations of a Revision's template are read.",
	Help:    "move it to spec.template.metadata.annotations",
}, func(p *rules.Pass, r revision) {
	holders := []manifest.Value{r.template}
	if !r.own {
		holders = append(holders, p.Root)
	}
	for _, holder := range holders {
		for key, value := range holder.Get("metadata", "labels").Entries() {
			if s := settingFor(key); s != nil && r.written[s].Text() != value.Text() {
				p.Report(value.Path(), "%s is a label here, and only annotations are read", s.name)
			}
		}
	}
})

var _ = behaviourChecks.Add(rules.Rule{
	ID: "knative-target-above-concurrency", Effect: rules.Ignored, Source: reconcilers + "resources/target.go:ResolveMetricTarget",
	Summary: "The concurrency target is above containerConcurrency",
	Why:     "containerConcurrency is a hard limit, and caps the target.",
	Help:    "lower the target, or raise containerConcurrency",
}, func(p *rules.Pass, r revision) {
	text, _ := r.text(target)
	wanted, err := strconv.ParseFloat(text, 64)
	limit, _ := r.template.Get("spec", "containerConcurrency").Int()
	if name, known := r.textOr(metric, "concurrency", true); err == nil && known && name == "concurrency" && r.class() == kpaClass && limit > 0 && wanted > float64(limit) {
		p.Report(r.written[target].Path(), "target %s is cut to containerConcurrency %d", text, limit)
	}
})

var _ = behaviourChecks.Add(rules.Rule{
	ID: "knative-initial-above-max", Effect: rules.Risky, Source: reconcilers + "kpa/scaler.go:scale",
	Summary: "initial-scale is above max-scale",
	Why:     "Each new Revision starts that many pods in spite of the ceiling, and is not Ready until all of them are.",
	Help:    "lower initial-scale to at most max-scale",
}, func(p *rules.Pass, r revision) {
	if initial, most := r.count(initialScale), r.count(maxScale); initial.Above(most) && most.N > 0 {
		p.Report(r.written[initialScale].Path(), "initial-scale %s is above max-scale %s, so each Revision starts %s and waits for them all", initial, most, model.Pods.Of(initial))
	}
})

var _ = behaviourChecks.Add(rules.Rule{
	ID: "knative-initial-below-min", Source: reconcilers + "kpa/kpa.go:activeThreshold",
	Summary: "initial-scale is below min-scale",
	Why:     "A Revision starts with the larger of the two.",
	Help:    "remove initial-scale",
}, func(p *rules.Pass, r revision) {
	if initial, least := r.count(initialScale), r.count(minScale); least.Above(initial) {
		p.Report(r.written[initialScale].Path(), "initial-scale %s is raised to min-scale %s", initial, least)
	}
})

var _ = behaviourChecks.Add(rules.Rule{
	ID: "knative-retention-with-floor", Source: reconcilers + "kpa/scaler.go:handleScaleToZero",
	Summary: "A retention period is set on a Revision that never scales to zero",
	Why:     "It delays only the removal of the last pod.",
	Help:    "to slow other scale-downs, use scale-down-delay",
}, func(p *rules.Pass, r revision) {
	if least := r.count(minScale); least.N > 0 && r.written[retention].Set() && r.class() == kpaClass {
		p.Report(r.written[retention].Path(), "%s does nothing while min-scale is %s", retention.name, least)
	}
})

var _ = behaviourChecks.Add(rules.Rule{
	ID: "knative-setting-unused-by-hpa", Effect: rules.Ignored, Source: hpaSource,
	Summary: "An annotation of the kpa class is set under the hpa class",
	Why:     "Only the bounds, the metric, the target and the window reach the HorizontalPodAutoscaler.",
	Help:    "remove it, or use the kpa class",
}, func(p *rules.Pass, r revision) {
	for s, value := range r.written {
		if s.kpaOnly && r.class() == hpaClass {
			p.Report(value.Path(), "%s is not read by the hpa class", s.name)
		}
	}
})

var _ = behaviourChecks.Add(rules.Rule{
	ID: "knative-hpa-metric-without-target", Effect: rules.Ignored, Source: hpaSource,
	Summary: "Under the hpa class, a metric other than cpu has no target",
	Why:     "The HorizontalPodAutoscaler then gets no metric, and falls back to 80% CPU.",
	Help:    "set " + prefix + "target",
}, func(p *rules.Pass, r revision) {
	name, _ := r.text(metric)
	if value, known := r.textOr(target, "absent", true); known && value == "absent" && r.class() == hpaClass && name != "" && name != "cpu" {
		p.Report(r.written[metric].Path(), "the metric %s has no target, so the Revision scales on 80%% CPU instead", r.written[metric])
	}
})

var _ = behaviourChecks.Add(rules.Rule{
	ID: "knative-hpa-min-zero", Effect: rules.Ignored, Source: hpaSource,
	Summary: "Under the hpa class, min-scale is 0",
	Why:     "That class never scales to zero.",
	Help:    "remove min-scale, or use the kpa class",
}, func(p *rules.Pass, r revision) {
	if r.count(minScale).Is(0) && r.class() == hpaClass {
		p.Report(r.written[minScale].Path(), "min-scale 0 acts as 1 under the hpa class, so one pod stays")
	}
})

var _ = behaviourChecks.Add(rules.Rule{
	ID: "knative-class-abbreviated", Effect: rules.Stalls, Source: reconcilers + "kpa/controller.go:NewController",
	Summary: "The autoscaler class is written as hpa or kpa",
	Why:     "It is taken for a third-party class. Nothing serves it, so the Revision never becomes ready.",
	Help:    "write the class in full",
}, func(p *rules.Pass, r revision) {
	if name := strings.ToLower(r.written[class].Text()); name == "hpa" || name == "kpa" {
		p.Report(r.written[class].Path(), "no autoscaler serves the class %s, so the Revision never becomes ready", r.written[class]).Helpf("write %s.%s", name, domain)
	}
})

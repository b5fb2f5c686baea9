package keda

import (
	"strconv"
	"strings"

	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/rules"
	"github.com/replicalint/replicalint/rules/model"
)

const (
	typesSource    = "kedacore/keda apis/keda/v1alpha1/scaledobject_types.go"
	webhookSource  = "kedacore/keda apis/keda/v1alpha1/scaledobject_webhook.go"
	executorSource = "kedacore/keda pkg/scaling/executor/"
)

var _ = scaledObjectChecks.Add(rules.Rule{
	ID: "keda-min-above-max", Effect: rules.Rejected, Source: typesSource + ":CheckReplicaCountBoundsAreValid",
	Summary: "A ScaledObject's minimum is above its maximum",
	Why:     "maxReplicaCount defaults to 100, so a larger minimum needs it written.",
	Help:    "raise maxReplicaCount, or lower minReplicaCount",
}, func(p *rules.Pass, s scaledObject) {
	if s.Min.Above(s.Max) && s.Max.N > 0 {
		p.Report("spec.minReplicaCount", "minReplicaCount %s is above maxReplicaCount %s", s.Min, s.Max).AddRelated(p.Entry, "spec.maxReplicaCount", "has a maximum of %s", s.Max)
	}
})

var _ = scaledObjectChecks.Add(rules.Rule{
	ID: "keda-idle-not-below-min", Effect: rules.Rejected, Source: typesSource + ":CheckReplicaCountBoundsAreValid",
	Summary: "idleReplicaCount is not below the minimum",
	Why:     "A written minimum of 0 counts as 1 here, and an absent one as 0, so even idle 0 needs minReplicaCount written.",
	Help:    "set idleReplicaCount: 0 and minReplicaCount to at least 1",
}, func(p *rules.Pass, s scaledObject) {
	least := s.Min
	if s.spec.Get("minReplicaCount").Set() {
		least = least.AtLeast(1)
	}
	if s.idle.Known && least.Known && s.idle.N >= least.N {
		p.Report("spec.idleReplicaCount", "idleReplicaCount is %s, but must be below the minimum of %s", s.idle, least)
	}
})

var _ = scaledObjectChecks.Add(rules.Rule{
	ID: "keda-idle-above-zero", Effect: rules.Risky, Source: executorSource + "scale_scaledobjects.go:RequestScale",
	Summary: "idleReplicaCount is above 0",
	Why:     "Only a count of 0 switches KEDA's own HorizontalPodAutoscaler off. From any other, it scales straight back to the minimum.",
	Help:    "use 0, or remove it and lower minReplicaCount",
}, func(p *rules.Pass, s scaledObject) {
	if s.idle.N > 0 && !s.onlyResources {
		p.Report("spec.idleReplicaCount", "KEDA scales down to idleReplicaCount %s and its own autoscaler back up to %s, without end", s.idle, s.Min)
	}
})

var _ = scaledObjectChecks.Add(rules.Rule{
	ID: "keda-fallback-invalid", Effect: rules.Rejected, Source: typesSource + ":CheckFallbackValid",
	Summary: "A fallback has nothing that it could apply to",
	Why:     "cpu and memory triggers have no fallback, and the behavior scalingModifiers needs a formula.",
	Help:    "remove the fallback, or add the trigger or formula that it needs",
}, func(p *rules.Pass, s scaledObject) {
	fallback, modifiers := s.spec.Get("fallback"), s.spec.Get("advanced", "scalingModifiers")
	if formula, known := modifiers.Get("formula").StrOr(""); fallback.Get("behavior").Is("scalingModifiers") && known && formula == "" {
		p.Report(fallback.Get("behavior").Path(), "the behavior scalingModifiers needs advanced.scalingModifiers.formula")
	} else if fallback.Set() && s.onlyResources && modifiers.Empty() {
		p.Report(fallback.Path(), "a fallback needs a trigger other than cpu or memory")
	}
})

var _ = scaledObjectChecks.Add(rules.Rule{
	ID: "keda-fallback-outside-bounds", Effect: rules.Ignored, Source: "kedacore/keda pkg/fallback/fallback.go:doFallback",
	Summary: "A static fallback count is outside the bounds",
	Why:     "It reaches the workload through the HorizontalPodAutoscaler, whose bounds clamp it.",
	Help:    "write a count within the bounds",
}, func(p *rules.Pass, s scaledObject) {
	fallback := s.spec.Get("fallback")
	behavior, _ := fallback.Get("behavior").StrOr("static")
	if count := model.ReadCount(fallback.Get("replicas")); behavior == "static" && (s.Min.Above(count) || count.Above(s.Max)) {
		p.Report(fallback.Get("replicas").Path(), "the fallback of %s is clamped to the bounds %s to %s", count, s.Min, s.Max)
	}
})

var _ = scaledObjectChecks.Add(rules.Rule{
	ID: "keda-resource-triggers-to-zero", Effect: rules.Rejected, Source: webhookSource + ":verifyCPUMemoryScalers",
	Summary: "A Deployment or StatefulSet has only cpu and memory triggers, and a minimum of 0",
	Why:     "With no pod there is nothing to measure, so it could never come back. The minimum defaults to 0. A server-side dry run skips this check.",
	Help:    "set minReplicaCount to at least 1, or add another trigger",
}, func(p *rules.Pass, s scaledObject) {
	if s.onlyResources && s.Min.Is(0) && s.inspected() {
		p.Report("spec.minReplicaCount", "the minimum is 0, but cpu and memory triggers alone cannot scale from zero")
	}
})

var _ = scaledObjectChecks.Add(rules.Rule{
	ID: "keda-resource-triggers-never-idle", Effect: rules.Ignored, Source: "kedacore/keda pkg/scaling/scale_handler.go:getScaledObjectState",
	Summary: "Only cpu and memory triggers stand beside an idle count or a minimum of 0",
	Why:     "Such a ScaledObject is always active, so it never goes below its autoscaler's floor.",
	Help:    "add another trigger, or set a minimum of at least 1 and no idle count",
}, func(p *rules.Pass, s scaledObject) {
	switch {
	case !s.onlyResources:
	case s.idle.Known:
		p.Report("spec.idleReplicaCount", "idleReplicaCount %s is never used, since cpu and memory triggers are always active", s.idle)
	case s.Min.Is(0) && s.target.Kind != "":
		p.Report("spec.minReplicaCount", "the minimum of 0 acts as 1, since cpu and memory triggers are always active")
	}
})

var _ = scaledObjectChecks.Add(rules.Rule{
	ID: "keda-paused-replicas-invalid", Effect: rules.Stalls, Source: "kedacore/keda controllers/keda/scaledobject_controller.go:scaleTargetToPausedCount",
	Summary: "The paused-replicas annotation is no count",
	Why:     "The autoscaler is deleted first. The count then fails to parse, and is never set.",
	Help:    `write a count such as "0"; to pause at the current count, use autoscaling.keda.sh/paused: "true"`,
}, func(p *rules.Pass, s scaledObject) {
	if _, isText := s.paused.Str(); isText && !parseCount(s.paused).Known {
		p.Report(s.paused.Path(), "paused-replicas is %s, so autoscaling stops and the count is never set", s.paused)
	}
})

// triggerList is the triggers of either kind, with the most replicas that they can get.
type triggerList struct {
	triggers manifest.Value
	most     model.Count
}

var triggerChecks = rules.NewChecks[triggerList](catalog)

func (t triggerList) desiredReplicas() (all []manifest.Value) {
	for _, trigger := range t.triggers.Items() {
		if trigger.Get("type").Is("cron") {
			all = append(all, trigger.Get("metadata", "desiredReplicas"))
		}
	}
	return all
}

var _ = triggerChecks.Add(rules.Rule{
	ID: "keda-cron-replicas-invalid", Effect: rules.Stalls, Source: "kedacore/keda pkg/scalers/cron_scaler.go:Validate",
	Summary: "A cron trigger's desiredReplicas is absent, 0 or no integer",
	Why:     "One trigger that cannot be built stops all the object's triggers. To run nothing in a window, give the other hours a cron trigger and set the minimum to 0.",
	Help:    `write a whole number above 0, in quotes`,
}, func(p *rules.Pass, t triggerList) {
	for _, field := range t.desiredReplicas() {
		text, isText := field.Str()
		if n, err := strconv.ParseInt(strings.TrimSpace(text), 10, 64); field.Absent() || (isText && (err != nil || n == 0)) {
			p.Report(field.Path(), "desiredReplicas is %s, so none of the triggers is built and nothing scales", field)
		}
	}
})

var _ = triggerChecks.Add(rules.Rule{
	ID: "keda-cron-above-max", Effect: rules.Ignored, Source: "kedacore/keda controllers/keda/hpa.go:newHPAForScaledObject",
	Summary: "A cron trigger asks for more than the maximum",
	Why:     "The window gets maxReplicaCount, which defaults to 100.",
	Help:    "raise maxReplicaCount",
}, func(p *rules.Pass, t triggerList) {
	for _, field := range t.desiredReplicas() {
		// A formula may turn the trigger's value into any count.
		if wanted := parseCount(field); wanted.Above(t.most) && p.Root.Get("spec", "advanced", "scalingModifiers").Empty() {
			p.Report(field.Path(), "desiredReplicas %s is cut to the maximum of %s", wanted, t.most)
		}
	}
})

package rollouts

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/rules"
	"github.com/replicalint/replicalint/rules/fields"
	"github.com/replicalint/replicalint/rules/model"
	"github.com/replicalint/replicalint/rules/systems/kubernetes"
)

const (
	validation  = "argoproj/argo-rollouts pkg/apis/rollouts/validation/validation.go"
	replicaSets = "argoproj/argo-rollouts utils/replicaset/"
	invalidSpec = "so the Rollout is marked InvalidSpec and nothing is released"
)

var _ = rolloutChecks.Add(rules.Rule{
	ID: "argo-strategy-not-one", Effect: rules.Stalls, Source: validation + ":ValidateRolloutStrategy",
	Summary: "A Rollout has no strategy, or both",
	Why:     "It needs exactly one of canary and blueGreen. A canary with no value is null, and so absent.",
	Help:    "keep one; canary: {} is a rolling update",
}, func(p *rules.Pass, r rollout) {
	if r.canary.Absent() && r.blueGreen.Absent() {
		p.Report("spec.strategy", "there is neither a canary nor a blueGreen strategy, %s", invalidSpec)
	} else if r.canary.Set() && r.blueGreen.Set() {
		p.Report("spec.strategy", "there is both a canary and a blueGreen strategy, %s", invalidSpec)
	}
})

// countsAsZero is how validation reads a budget: a string that does not parse is 0.
func countsAsZero(field manifest.Value) bool {
	text, isText := field.Str()
	if digits, isPercent := strings.CutSuffix(text, "%"); isText && (!isPercent || !fields.IsDigits(digits)) {
		n, _ := strconv.Atoi(text)
		return n == 0
	}
	return readBudget(field).Zero()
}

func (r rollout) budgetsZero() bool {
	return countsAsZero(r.canary.Get("maxSurge")) && countsAsZero(r.canary.Get("maxUnavailable"))
}

var _ = rolloutChecks.Add(rules.Rule{
	ID: "argo-budgets-zero", Effect: rules.Stalls, Source: validation + ":invalidMaxSurgeMaxUnavailable",
	Summary: "A canary's maxSurge and maxUnavailable are both zero",
	Why:     "That is invalid even with a traffic router, which makes no use of maxSurge.",
	Help:    "set one of them to at least 1",
}, func(p *rules.Pass, r rollout) {
	if r.budgetsZero() {
		p.Report(r.canary.Get("maxUnavailable").Path(), "maxSurge and maxUnavailable both count as 0, %s", invalidSpec)
	}
})

// usedBudgets returns the budgets of a canary that reads them and passes validation.
func (r rollout) usedBudgets() []manifest.Value {
	if !r.basic || r.budgetsZero() {
		return nil
	}
	return []manifest.Value{r.canary.Get("maxSurge"), r.canary.Get("maxUnavailable")}
}

var _ = rolloutChecks.Add(rules.Rule{
	ID: "argo-budget-unusable", Effect: rules.Stalls, Source: replicaSets + "replicaset.go:resolveFenceposts",
	Summary: "A canary's maxSurge or maxUnavailable is negative or does not parse",
	Why:     "Validation passes. If either does not parse, both become 0; with a negative one the update never gets its pods.",
	Help:    "write a whole number from 0 up, or a whole percentage",
}, func(p *rules.Pass, r rollout) {
	for _, field := range r.usedBudgets() {
		if _, isText := field.Str(); readBudget(field).Negative() || (isText && !readBudget(field).Known) {
			p.Report(field.Path(), "%s is %s, with which an update never finishes", field.Key(), field)
		}
	}
})

var _ = rolloutChecks.Add(rules.Rule{
	ID: "argo-quoted-budget", Effect: rules.Ignored, Source: replicaSets + "replicaset.go:resolveFenceposts",
	Summary: "A canary's maxSurge or maxUnavailable is a quoted number",
	Why:     "The controller takes every string for a percentage.",
	Help:    "remove the quotes, or add the percent sign",
}, func(p *rules.Pass, r rollout) {
	for _, field := range r.usedBudgets() {
		if text, _ := field.Str(); fields.IsDigits(text) && readBudget(field).N > 0 {
			p.Report(field.Path(), "%s %s is read as %s, not as a number of pods", field.Key(), field, readBudget(field))
		}
	}
})

var _ = rolloutChecks.Add(rules.Rule{
	ID: "argo-weight-out-of-range", Effect: rules.Stalls, Source: validation + ":ValidateRolloutStrategyCanary",
	Summary: "A step's setWeight is out of range",
	Why:     "It goes from 0 to maxTrafficWeight, which is 100 by default and which only nginx and plugins may change.",
	Help:    "write a weight within the range",
}, func(p *rules.Pass, r rollout) {
	router := r.canary.Get("trafficRouting")
	scale := router.Get("maxTrafficWeight")
	if scale.Set() && router.Get("nginx").Absent() && router.Get("plugins").Empty() {
		p.Report(scale.Path(), "maxTrafficWeight needs the nginx router or a plugin, %s", invalidSpec)
	}
	most, known := scale.IntOr(100)
	for _, step := range r.canary.Get("steps").Items() {
		if weight, _ := step.Get("setWeight").Int(); weight < 0 || (known && weight > most) {
			p.Report(step.Get("setWeight").Path(), "setWeight %d is outside 0 to %d, %s", weight, cmp.Or(most, 100), invalidSpec)
		}
	}
})

var _ = rolloutChecks.Add(rules.Rule{
	ID: "argo-needs-router", Effect: rules.Stalls, Source: validation + ":ValidateRolloutStrategyCanary",
	Summary: "A canary has a scaling setting that needs a traffic router, and none",
	Why:     "Without a router the pod counts are the weights, so setCanaryScale, dynamicStableScale and scaleDownDelaySeconds are invalid.",
	Help:    "add trafficRouting, or remove the setting",
}, func(p *rules.Pass, r rollout) {
	needy := []manifest.Value{r.canary.Get("scaleDownDelaySeconds"), r.canary.Get("dynamicStableScale")}
	for _, step := range r.canary.Get("steps").Items() {
		needy = append(needy, step.Get("setCanaryScale"))
	}
	for _, field := range needy {
		if r.basic && field.Set() && field.Text() != "false" && !field.Placeholder() {
			p.Report(field.Path(), "%s needs trafficRouting, %s", field.Key(), invalidSpec)
		}
	}
})

var _ = rolloutChecks.Add(rules.Rule{
	ID: "argo-step-not-one", Effect: rules.Stalls, Source: validation + ":hasMultipleStepsType",
	Summary: "A canary step is empty, or does two things",
	Why:     "setWeight, pause, analysis and experiment each need a step of their own. A pause with no value is null, and so absent.",
	Help:    "give each its own list item; write pause: {} to wait for promotion",
}, func(p *rules.Pass, r rollout) {
	for _, step := range r.canary.Get("steps").Items() {
		var exclusive []string
		empty := step.Type() == manifest.Map && step.Whole()
		for key, action := range step.Entries() {
			empty = empty && !action.Set()
			if action.Set() && slices.Contains([]string{"setWeight", "pause", "analysis", "experiment"}, key) {
				exclusive = append(exclusive, key)
			}
		}
		if empty {
			p.Report(step.Path(), "the step is empty, %s", invalidSpec)
		} else if len(exclusive) > 1 {
			p.Report(step.Path(), "one step has %s, %s", strings.Join(exclusive, " and "), invalidSpec)
		}
	}
})

var _ = rolloutChecks.Add(rules.Rule{
	ID: "argo-negative-pod-count", Effect: rules.Stalls, Source: replicaSets + "replicaset.go:NewRSNewReplicas",
	Summary: "previewReplicaCount or setCanaryScale.replicas is negative",
	Why:     "It is passed on to a ReplicaSet, which may not have it.",
	Help:    "write 0 or more",
}, func(p *rules.Pass, r rollout) {
	counts := []manifest.Value{r.blueGreen.Get("previewReplicaCount")}
	for _, step := range r.canary.Get("steps").Items() {
		if scale := step.Get("setCanaryScale"); !r.basic && scale.Get("matchTrafficWeight").Text() != "true" {
			counts = append(counts, scale.Get("replicas"))
		}
	}
	for _, field := range counts {
		if n, _ := field.Int(); n < 0 {
			p.Report(field.Path(), "%s is %d, so the new ReplicaSet is refused", field.Key(), n)
		}
	}
})

var _ = rolloutChecks.Add(rules.Rule{
	ID: "argo-workload-ref-invalid", Effect: rules.Stalls, Source: "argoproj/argo-rollouts rollout/templateref.go:Resolve",
	Summary: "workloadRef stands beside a template, or names a kind that has none to lend",
	Why:     "A Rollout has a template of its own, or borrows that of a Deployment, ReplicaSet or PodTemplate.",
	Help:    "keep one of template and workloadRef",
}, func(p *rules.Pass, r rollout) {
	if r.TemplateRef == nil {
		return
	}
	templateKinds := []manifest.GroupKind{kubernetes.DeploymentKind, kubernetes.ReplicaSetKind, {Kind: "PodTemplate"}}
	if _, known := model.ReadRef(r.spec.Get("workloadRef"), "", ""); known && !slices.Contains(templateKinds, r.TemplateRef.GroupKind) {
		p.Report("spec.workloadRef.kind", "workloadRef cannot borrow from a %s of the API group %q, %s", r.TemplateRef.Kind, r.TemplateRef.Group, invalidSpec)
	} else if r.spec.Get("template", "spec", "containers").Len() > 0 {
		p.Report("spec.template", "there is both a template and a workloadRef, %s", invalidSpec)
	}
})

var _ = rolloutChecks.Add(rules.Rule{
	ID: "argo-scale-down-unknown", Effect: rules.Ignored, Source: "argoproj/argo-rollouts rollout/sync.go:promoteStable",
	Summary: "workloadRef.scaleDown is not one of its three values",
	Why:     "Any other string, onSuccess too, acts as never, so the Deployment keeps running beside the Rollout.",
	Help:    "write never, onsuccess or progressively",
}, func(p *rules.Pass, r rollout) {
	field := r.spec.Get("workloadRef", "scaleDown")
	if text, _ := field.Str(); text != "" && !strings.EqualFold(text, "never") && !r.TemplateRef.ScalesSourceToZero {
		p.Report(field.Path(), "scaleDown %s acts as never, so the Deployment keeps its pods", field)
	}
})

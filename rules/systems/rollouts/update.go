package rollouts

import (
	"github.com/replicalint/replicalint/rules"
	"github.com/replicalint/replicalint/rules/systems/kubernetes"
)

var specChanges = rules.NewChecks[kubernetes.SpecChange](catalog)

var _ = specChanges.Add(rules.Rule{
	ID: "rollout-selector-changed", Effect: rules.Rejected, Source: "argoproj/argo-rollouts pkg/apis/rollouts/v1alpha1/types.go:RolloutSpec",
	Summary: "A Rollout's selector changes",
	Why:     "Its definition, since January 2025, refuses any change to a selector that is written on both sides.",
	Help:    "keep the selector and label only the pods, or give the Rollout a new name. " + kubernetes.ToRecreate,
}, func(p *rules.Pass, c kubernetes.SpecChange) {
	if c.Before.Get("selector").Set() && c.After.Get("selector").Set() {
		kubernetes.ReportRefused(p, kubernetes.CompareSelectors(c), "a Rollout's selector is immutable")
	}
})

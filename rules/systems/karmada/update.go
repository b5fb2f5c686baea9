package karmada

import (
	"github.com/replicalint/replicalint/rules"
	"github.com/replicalint/replicalint/rules/stored"
	"github.com/replicalint/replicalint/rules/systems/kubernetes"
)

// propagationSpec is the part of the API's type that is immutable.
type propagationSpec struct {
	SchedulerName string `json:"schedulerName"`
}

var propagationChanges = rules.NewChecks[kubernetes.SpecChange](catalog)

var _ = propagationChanges.Add(rules.Rule{
	ID: "karmada-scheduler-changed", Effect: rules.Rejected, Source: source + "webhook/propagationpolicy/validating.go:Handle",
	Summary: "A propagation policy's schedulerName changes",
	Why:     "It is immutable, and defaults to default-scheduler.",
	Help:    "keep schedulerName, or give the policy a new name. " + kubernetes.ToRecreate,
}, func(p *rules.Pass, c kubernetes.SpecChange) {
	options := stored.Options{Defaults: map[stored.Field]string{"propagationSpec.schedulerName": "default-scheduler"}}
	kubernetes.ReportRefused(p, stored.Compare[propagationSpec](c.Before, c.After, options), "it is immutable")
})

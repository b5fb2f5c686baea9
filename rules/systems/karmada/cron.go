package karmada

import (
	"slices"

	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/rules"
	"github.com/replicalint/replicalint/rules/fields"
	"github.com/replicalint/replicalint/rules/model"
	"github.com/replicalint/replicalint/rules/systems/kubernetes"
)

// cron is a CronFederatedHPA.
type cron struct {
	rules []manifest.Value
	// movesBounds is true if it scales a FederatedHPA; known is false if that cannot be told.
	movesBounds, known bool
	ref                model.Ref
	target             *rules.Entry
}

func readCron(p *rules.Pass, root manifest.Value) cron {
	field := root.Get("spec", "scaleTargetRef")
	apiVersion, known := field.Get("apiVersion").StrOr("")
	ref, _ := model.ReadRef(field, "", "")
	c := cron{movesBounds: apiVersion == autoscalingGroup+"/v1alpha1", known: known, ref: ref, target: p.Follow(ref)}
	for _, rule := range root.Get("spec", "rules").Items() {
		c.rules = append(c.rules, rule)
	}
	return c
}

func (c cron) active() []manifest.Value {
	return slices.DeleteFunc(slices.Clone(c.rules), func(rule manifest.Value) bool { return rule.Get("suspend").Text() == "true" })
}

var cronChecks = rules.NewChecks[cron](catalog)

func linkCron(p *rules.Pass) { p.Refer(readCron(p, p.Root).target) }

func relateCron(p *rules.Pass) {
	if c := readCron(p, p.Root); c.known {
		cronChecks.Run(p, c)
	}
}

const cronJobSource = source + "controllers/cronfederatedhpa/cronfederatedhpa_job.go"

var _ = cronChecks.Add(rules.Rule{
	ID: "karmada-cron-count-invalid", Effect: rules.Rejected, Source: source + "webhook/cronfederatedhpa/validating.go:validateCronFederatedHPAScalingReplicas",
	Summary: "A cron rule lacks the count that its target needs, or has one out of range",
	Why:     "On a FederatedHPA a rule sets targetMinReplicas, targetMaxReplicas or both, each at least 1 and in order. On a workload it sets targetReplicas, 0 or more.",
	Help:    "set the fields that fit the target",
}, func(p *rules.Pass, c cron) {
	count, bound := fields.Count(), fields.Int32().Min(1)
	for _, rule := range c.rules {
		replicas, least, most := rule.Get("targetReplicas"), rule.Get("targetMinReplicas"), rule.Get("targetMaxReplicas")
		switch {
		case !c.movesBounds && replicas.Absent():
			p.Report(replicas.Path(), "a rule on a workload needs targetReplicas")
		case !c.movesBounds:
			p.CheckFields(replicas, &count)
		case least.Absent() && most.Absent():
			p.Report(most.Path(), "a rule on a FederatedHPA needs targetMinReplicas or targetMaxReplicas")
		default:
			p.CheckFields(least, &bound)
			p.CheckFields(most, &bound)
			if model.ReadCount(least).Above(model.ReadCount(most)) {
				p.Report(most.Path(), "targetMaxReplicas %s is below targetMinReplicas %s", most, least)
			}
		}
	}
})

var _ = cronChecks.Add(rules.Rule{
	ID: "karmada-cron-field-unused", Effect: rules.Ignored, Source: cronJobSource + ":RunCronFederatedHPARule",
	Summary: "A cron rule has a count for the other kind of target",
	Why:     "targetReplicas is read only for a workload, and the two bounds only for a FederatedHPA.",
	Help:    "remove it",
}, func(p *rules.Pass, c cron) {
	unused, target := []string{"targetMinReplicas", "targetMaxReplicas"}, "workload"
	if c.movesBounds {
		unused = []string{"targetReplicas"}
		target = "FederatedHPA"
	}
	for _, rule := range c.rules {
		for _, key := range unused {
			if field := rule.Get(key); field.Set() {
				p.Report(field.Path(), "%s is not read when the target is a %s", key, target)
			}
		}
	}
})

// federatedScaler returns the FederatedHPA of a workload, which itself may be out of view.
func federatedScaler(p *rules.Pass, workload model.Ref) *rules.Entry {
	scalers := kubernetes.AutoscalersInNamespace(p)[workload]
	if entry := p.Follow(workload); entry != nil {
		scalers = slices.Concat(scalers, kubernetes.AutoscalersInNamespace(p.From(entry))[workload])
	}
	if i := slices.IndexFunc(scalers, func(e *rules.Entry) bool { return e.Autoscaler.Federated }); i >= 0 && workload.Name != "" {
		return scalers[i]
	}
	return nil
}

var _ = cronChecks.Add(rules.Rule{
	ID: "karmada-cron-fights-autoscaler", Effect: rules.Risky, Source: cronJobSource + ":ScaleWorkloads",
	Summary: "A cron rule sets the count of a workload that a FederatedHPA scales",
	Why:     "The autoscaler moves the count back at its next reconcile.",
	Help:    "point the CronFederatedHPA at the FederatedHPA, and move its bounds",
}, func(p *rules.Pass, c cron) {
	if scaler := federatedScaler(p, c.ref); scaler != nil && !c.movesBounds {
		for _, rule := range c.active() {
			// A count of 0 switches the autoscaler off, and so stays.
			if replicas := rule.Get("targetReplicas"); replicas.Set() && !model.ReadCount(replicas).Is(0) {
				p.Report(replicas.Path(), "targetReplicas %s is undone by the FederatedHPA that scales the same workload", replicas).
					AddRelated(scaler, "spec.scaleTargetRef", "keeps %s to %s", scaler.Autoscaler.Min, scaler.Autoscaler.Max)
			}
		}
	}
})

// movesAny reports whether any cron rule on an autoscaler sets a bound.
func movesAny(p *rules.Pass, scaler *rules.Entry, key string) bool {
	return slices.ContainsFunc(scaler.Referrers(), func(other *rules.Entry) bool {
		return slices.ContainsFunc(readCron(p, other.Content()).rules, func(rule manifest.Value) bool { return !rule.Get(key).Absent() })
	})
}

var _ = cronChecks.Add(rules.Rule{
	ID: "karmada-cron-crosses-bound", Effect: rules.Stalls, Source: cronJobSource + ":ScaleFHPA",
	Summary: "A cron rule moves one bound of a FederatedHPA past the other",
	Why:     "If no rule moves the other bound, the update is refused each time that the rule fires.",
	Help:    "set both bounds in the rule",
}, func(p *rules.Pass, c cron) {
	if !c.movesBounds || c.target == nil || c.target.Model == nil || c.target.Autoscaler == nil {
		return
	}
	a := c.target.Autoscaler
	for _, rule := range c.active() {
		least, most := rule.Get("targetMinReplicas"), rule.Get("targetMaxReplicas")
		if model.ReadCount(least).Above(a.Max) && !movesAny(p, c.target, most.Key()) {
			p.Report(least.Path(), "targetMinReplicas %s is above maxReplicas %s, so each update is refused", least, a.Max).AddRelated(c.target, a.MaxPath, "has this bound")
		}
		if a.Min.Above(model.ReadCount(most)) && !movesAny(p, c.target, least.Key()) {
			p.Report(most.Path(), "targetMaxReplicas %s is below minReplicas %s, so each update is refused", most, a.Min).AddRelated(c.target, a.MinPath, "has this bound")
		}
	}
})

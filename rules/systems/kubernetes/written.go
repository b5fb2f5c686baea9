package kubernetes

import (
	"fmt"

	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/rules"
	"github.com/replicalint/replicalint/rules/model"
)

// scalersOf returns the autoscalers that a workload's written count competes with.
func scalersOf(x rules.Sizing) []*rules.Entry {
	if !x.Written.Known || !x.Entry.Scalable() || x.Fixed {
		return nil
	}
	return x.Entry.Autoscalers()
}

// keepsCount reports whether whoever applies the workload writes its count only on creation.
func keepsCount(p *rules.Pass, a *model.Autoscaler) bool {
	// Karmada then keeps each member cluster's count, which does not help an autoscaler above them.
	retained := p.OwnLabels.Get("resourcetemplate.karmada.io/retain-replicas") == "true" && p.GroupKind() == DeploymentKind && !a.Federated
	return retained || p.Scope.KeepsReplicas(p.Object)
}

func outside(written model.Count, a *model.Autoscaler) bool {
	return (a.Min.Above(written) && written != a.Idle) || written.Above(a.Max)
}

func switchesOff(written model.Count, a *model.Autoscaler) bool {
	return written.Is(0) && !a.WakesFromZero && a.Min.Known
}

// Removing the field resets a running workload to 1, unless the applier has given it up or no longer owns it.
const removeReplicas = "remove replicas; so that a running workload does not fall to 1, first drop it with kubectl apply edit-last-applied, " +
	"or under server-side apply wait until the autoscaler has changed the count"

var switchedOff = workloadChecks.Add(rules.Rule{
	ID: "replicas-zero-disables-autoscaler", Effect: rules.Stalls, Source: horizontalSource + ":reconcileAutoscaler",
	Summary: "A workload with an autoscaler has replicas 0",
	Why:     "An autoscaler takes a count of 0 that it did not set as an order to stop, whatever its minimum. Nothing runs until someone scales up by hand.",
	Help:    "remove replicas, so that the autoscaler owns the count",
}, func(p *rules.Pass, x rules.Sizing) {
	if x.Written.Is(0) {
		reportSwitchedOff(p, p.Rule(), x.Entry, x.Path, scalersOf(x))
	}
})

// ReportSwitchedOff reports the first of some autoscalers that a target's count, written as 0, switches off.
func ReportSwitchedOff(p *rules.Pass, target *rules.Entry, count manifest.Path, scalers []*rules.Entry) {
	reportSwitchedOff(p, switchedOff, target, count, scalers)
}

func reportSwitchedOff(p *rules.Pass, rule *rules.Rule, target *rules.Entry, count manifest.Path, scalers []*rules.Entry) {
	for _, scaler := range scalers {
		if a := scaler.Autoscaler; switchesOff(model.Exactly(0), a) && a.Min.N > 0 && !a.Federated {
			p.ReportOn(target, rule, count, fmt.Sprintf("replicas 0 switches the autoscaler off, although its minimum is %s", a.Min)).
				AddRelated(scaler, a.MinPath, "does not scale up from 0")
			return
		}
	}
}

var _ = workloadChecks.Add(rules.Rule{
	ID: "replicas-outside-autoscaler-range", Effect: rules.Risky, Source: horizontalSource + ":reconcileAutoscaler",
	Summary: "A workload's written replicas are outside its autoscaler's bounds",
	Why:     "Every apply sets the count to the written one, and the autoscaler moves it back. Below the minimum that is a dip in capacity at each deploy. It is not reported where Flux, Argo CD or Karmada is told to leave replicas alone.",
	Help:    removeReplicas,
}, func(p *rules.Pass, x rules.Sizing) {
	for _, scaler := range scalersOf(x) {
		if a := scaler.Autoscaler; outside(x.Written, a) && !switchesOff(x.Written, a) && !a.Paused && !keepsCount(p, a) {
			p.Report(x.Path, "replicas %s is outside the autoscaler's %s to %s, so each apply and the autoscaler undo each other", x.Written, a.Min, a.Max).
				AddRelated(scaler, a.MinPath, "keeps %s to %s %s", a.Min, a.Max, x.Unit)
			return
		}
	}
})

var _ = workloadChecks.Add(rules.Rule{
	ID: "replicas-set-under-autoscaler", Source: migrationSource,
	Summary: "A workload with an autoscaler has replicas written",
	Why:     "Every apply resets the count to the written one, even under load. Removing the field resets it once more, to 1, under client-side apply, Helm's too, and wherever the autoscaler has yet to change it.",
	Help:    removeReplicas,
}, func(p *rules.Pass, x rules.Sizing) {
	if x.Scaler == nil || !x.Written.Known || !x.Scales() || len(x.Status) > 0 {
		return
	}
	if a := x.Scaler.Autoscaler; !outside(x.Written, a) && !keepsCount(p, a) {
		x.Cite(p.Report(x.Path, "each apply resets the count to %s, wherever the autoscaler has it", x.Written))
	}
})

package kubernetes

import "github.com/replicalint/replicalint/rules"

var _ = coverageChecks.Add(rules.Rule{
	ID: "pdb-loses-workload", Effect: rules.Ignored, NeedsBase: true, Source: budgetPodsSource,
	Summary: "A budget no longer selects the workload that it protected",
	Why:     "The selector or the pods' labels change and the other does not follow. The budget then expects 0 pods and protects none.",
	Help:    "change the budget's selector together with the pods' labels",
}, func(p *rules.Pass, c coverage) {
	before := p.Before()
	if before == nil || before.Covered() == nil || len(c.selection.Members) > 0 || c.selection.Uncertain || missedWorkload(p, c.Selector) != nil {
		return
	}
	sameSelector := before.Budget.Selector.String() == c.Selector.String()
	for _, member := range before.Covered().Members {
		after := before.From(member.Entry).After()
		if after == nil || !runsPods(after) || !rules.DeployedTogether(p.Entry, after.Entry) {
			continue
		}
		pod := after.Workload().Pods[0].Pod
		mismatches := c.Selector.Mismatches(pod.Labels)
		// A new selector may be meant for a label that the pods get while they run.
		if _, lasting := lastingMismatch(p, after.Entry, mismatches); len(mismatches) > 0 && (sameSelector || lasting) {
			finding := p.Report(c.Spec.Key("selector"), "the selector matched %s by %s and now %s, so the budget protects no pod", after.Label(), before.Budget.Selector, mismatches[0])
			citeLabels(finding, p.PodHolder(after.Entry), pod)
			return
		}
	}
})

func runsPods(p *rules.Pass) bool {
	workload := p.Workload()
	return workload != nil && len(workload.Pods) > 0 && !workload.Transient && !p.SizingOf(p.Entry, workload).Max.Is(0)
}

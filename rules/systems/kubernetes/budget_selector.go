package kubernetes

import (
	"slices"
	"strings"

	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/rules"
	"github.com/replicalint/replicalint/rules/model"
)

const budgetPodsSource = "kubernetes/kubernetes pkg/controller/disruption/disruption.go:getPodsForPdb"

var _ = budgetChecks.Add(rules.Rule{
	ID: "pdb-without-selector", Effect: rules.Ignored, Source: budgetPodsSource,
	Summary: "A rendered budget has no selector",
	Why:     "An absent selector matches no pod, where {} matches all. In a plain file such a budget is taken for a patch.",
	Help:    "add a selector with the pods' labels",
}, func(p *rules.Pass, spec manifest.Value) {
	if selector := spec.Get("selector"); renderedWhole(p) && spec.Type() == manifest.Map && !selector.Set() {
		p.Report(selector.Path(), "the budget has no selector, so it protects no pod")
	}
})

var _ = coverageChecks.Add(rules.Rule{
	ID: "pdb-misses-workload", Effect: rules.Ignored, Source: budgetPodsSource,
	Summary: "A budget selects no pod, and narrowly misses a workload that has none",
	Why:     "It expects 0 pods and protects none. It is reported in a chart or overlay where the workload has the budget's name, or has the selected labels on itself and not on its pods.",
	Help:    "copy the selector from the workload",
}, func(p *rules.Pass, c coverage) {
	if missed := missedWorkload(p, c.Selector); missed != nil {
		finding := p.Report("spec.selector", "the selector %s, so the budget protects no pod of %s", missed.mismatch, missed.entry.Label())
		citeLabels(finding, p.PodHolder(missed.entry), missed.entry.Workload().Pods[0].Pod)
	}
})

// nearMiss is a workload that a selector was meant for, and the label by which it fails.
type nearMiss struct {
	entry    *rules.Entry
	mismatch model.Mismatch
}

func missedWorkload(p *rules.Pass, selector model.Selector) *nearMiss {
	if !selectsNothing(p, selector) {
		return nil
	}
	for _, entry := range rules.FromModelsInNamespace(p, unprotectedKey{}, indexUnprotected).near(p.Name, selector) {
		mismatch, found := lastingMismatch(p, entry, selector.Mismatches(entry.Workload().Pods[0].Labels))
		if found && !p.SizingOf(entry, entry.Workload()).Max.Is(0) {
			return &nearMiss{entry: entry, mismatch: mismatch}
		}
	}
	return nil
}

type unprotectedKey struct{}

// unprotected holds the long-running workloads of a namespace that have no budget.
type unprotected struct {
	byName  map[string][]*rules.Entry
	byLabel map[model.Label][]*rules.Entry
}

func indexUnprotected(entries []*rules.Entry) unprotected {
	u := unprotected{byName: map[string][]*rules.Entry{}, byLabel: map[model.Label][]*rules.Entry{}}
	for _, entry := range entries {
		workload := entry.Workload()
		if workload == nil || workload.Transient || len(workload.Pods) != 1 || !workload.Pods[0].Whole || len(entry.Budgeted()) > 0 {
			continue
		}
		u.byName[entry.Name] = append(u.byName[entry.Name], entry)
		for _, label := range entry.OwnLabels {
			u.byLabel[label] = append(u.byLabel[label], entry)
		}
	}
	return u
}

// near returns the workloads that have a budget's name, and then those whose own labels it selects.
func (u unprotected) near(name string, selector model.Selector) []*rules.Entry {
	var fewest []*rules.Entry
	for i, missing := range selector.Mismatches(nil) {
		labelled := u.byLabel[model.Label{Key: missing.Key, Value: missing.Wanted[0]}]
		if i == 0 || len(labelled) < len(fewest) {
			fewest = labelled
		}
	}
	near := slices.Clone(u.byName[name])
	for _, entry := range fewest {
		if selector.Match(entry.OwnLabels) == model.Yes {
			return append(near, entry)
		}
	}
	return near
}

// lastingMismatch returns one that nothing mends while the pods run, as a database does that labels its leader.
func lastingMismatch(p *rules.Pass, entry *rules.Entry, mismatches []model.Mismatch) (lasting model.Mismatch, found bool) {
	for _, m := range mismatches {
		if slices.ContainsFunc(m.Wanted, func(value string) bool { return strings.HasSuffix(value, "-primary") }) {
			return model.Mismatch{}, false // Flagger makes such pods
		}
		static := m.Present || m.Key == "app" || m.Key == "k8s-app" || strings.HasPrefix(m.Key, "app.kubernetes.io/") || entry.OwnLabels.Has(m.Key)
		if !found && static && certain(p.Scope, m) {
			lasting = m
			found = true
		}
	}
	return lasting, found
}

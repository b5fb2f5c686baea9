package karmada

import (
	"slices"
	"strings"

	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/rules"
	"github.com/replicalint/replicalint/rules/systems/kubernetes"
)

const divisionSource = source + "scheduler/core/division_algorithm.go:getStaticWeightInfoList"

var _ = placementChecks.Add(rules.Rule{
	ID: "karmada-overflow-needs-capacity", Effect: rules.Rejected, Source: source + "util/validation/validation.go:ValidatePlacement",
	Summary: "overflowAffinities are used without scheduling by capacity",
	Why:     "Replicas overflow only when they are divided by what clusters can hold.",
	Help:    "use Divided with Aggregated, or with dynamicWeight: AvailableReplicas",
}, func(p *rules.Pass, placement placement) {
	for _, affinity := range placement.field.Get("clusterAffinities").Items() {
		if overflow := affinity.Get("overflowAffinities"); overflow.Set() && (placement.mode == duplicated || placement.mode == staticWeights) {
			p.Report(overflow.Path(), "overflowAffinities need Divided scheduling with Aggregated or a dynamic weight")
		}
	}
})

var _ = placementChecks.Add(rules.Rule{
	ID: "karmada-weights-unused", Effect: rules.Ignored, Source: source + "scheduler/core/assignment.go:newAssignState",
	Summary: "Weights are set under a scheduling that does not read them",
	Why:     "Duplicated gives every cluster the whole count, Aggregated fills as few as it can, and a dynamic weight overrides a static list.",
	Help:    "use Divided and Weighted with one kind of weight, or remove the weights",
}, func(p *rules.Pass, placement placement) {
	list := placement.weights.Get("staticWeightList")
	switch hasWeights := list.Len() > 0 || placement.weights.Get("dynamicWeight").Text() != ""; {
	case placement.mode == duplicated && hasWeights:
		p.Report(placement.weights.Path(), "weightPreference is not read under Duplicated, which gives each cluster the whole count")
	case placement.mode == aggregated && hasWeights:
		p.Report(placement.weights.Path(), "weightPreference is not read under Aggregated, which fills as few clusters as it can")
	case placement.mode == dynamicWeights && list.Len() > 0:
		p.Report(list.Path(), "staticWeightList is not read, because dynamicWeight is set")
	}
})

// weightGaps returns the weights that match no candidate, and the candidates that no weight matches.
func (p placement) weightGaps() (stray []weight, unweighted []string) {
	list, simple := p.staticList()
	if p.mode != staticWeights || !simple || len(list) == 0 || p.named == nil {
		return nil, nil
	}
	weighted := map[string]bool{}
	for _, w := range list {
		matches := false
		for _, name := range w.names {
			_, candidate := slices.BinarySearch(p.named, name)
			weighted[name] = true
			matches = matches || candidate
		}
		if !matches {
			stray = append(stray, w)
		}
	}
	return stray, slices.DeleteFunc(slices.Clone(p.named), func(name string) bool { return weighted[name] })
}

func listed(names []string) string { return manifest.Shorten(strings.Join(names, ", "), 200) }

var _ = placementChecks.Add(rules.Rule{
	ID: "karmada-weight-matches-nothing", Effect: rules.Ignored, Source: divisionSource,
	Summary: "A weight names only clusters that the affinity rules out, while a candidate has none",
	Why:     "A candidate with no weight gets nothing, unless no weight matches at all, and then the split is even. It is usually a misspelt name.",
	Help:    "name one of the affinity's clusters",
}, func(p *rules.Pass, placement placement) {
	stray, unweighted := placement.weightGaps()
	outcome := listed(unweighted) + " gets no replicas"
	if len(unweighted) == len(placement.named) {
		outcome = "the split is even"
	}
	for _, w := range stray {
		if len(unweighted) > 0 {
			p.Report(w.field.Get("targetCluster", "clusterNames").Path(), "weight %d is for %s, which the affinity rules out, so %s", w.value, listed(w.names), outcome)
		}
	}
})

var _ = placementChecks.Add(rules.Rule{
	ID: "karmada-cluster-without-weight", Source: divisionSource,
	Summary: "A named cluster has no static weight",
	Why:     "It gets no replicas. That is one way to keep a cluster in reserve.",
	Help:    "give it a weight, or remove it from the affinity",
}, func(p *rules.Pass, placement placement) {
	if stray, unweighted := placement.weightGaps(); len(stray) == 0 && len(unweighted) > 0 {
		p.Report(placement.weights.Get("staticWeightList").Path(), "%s has no weight, and so gets no replicas", listed(unweighted))
	}
})

var _ = placementChecks.Add(rules.Rule{
	ID: "karmada-nothing-to-divide", Effect: rules.Ignored, Source: source + "scheduler/core/common.go:AssignReplicas",
	Summary: "A Divided policy selects only DaemonSets or CronJobs",
	Why:     "These have no replica count to Karmada, so every selected cluster gets a whole copy, and runs each scheduled Job in full.",
	Help:    "use Duplicated, and narrow the clusters",
}, func(p *rules.Pass, placement placement) {
	var whole string
	for _, selector := range p.Root.Get("spec", "resourceSelectors").Items() {
		switch kind := kindOf(selector); {
		case kind == kubernetes.DaemonSetKind || kind == kubernetes.CronJobKind:
			whole = kind.Kind
		case kind.Group != "" || kind.Kind == "Pod" || selector.Get("kind").Placeholder():
			return
		}
	}
	if whole != "" && placement.divides() {
		p.Report(placement.scheduling.Path(), "a %s has no replicas to divide, so each selected cluster gets a whole copy", whole)
	}
})

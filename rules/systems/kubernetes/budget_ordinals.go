package kubernetes

import (
	"slices"
	"strconv"
	"strings"

	"k8s.io/apimachinery/pkg/selection"

	"github.com/replicalint/replicalint/rules"
	"github.com/replicalint/replicalint/rules/model"
)

// The labels by which a selector can pick single pods of a StatefulSet.
const (
	podNameLabel  = "statefulset.kubernetes.io/pod-name"
	podIndexLabel = "apps.kubernetes.io/pod-index"
)

// pickedPods are the pods of one StatefulSet that a selector names one by one.
type pickedPods struct {
	set   rules.Sizing
	count int64
}

// pickPods answers for a selector that lists pod names or indexes, and otherwise selects one StatefulSet alone.
func pickPods(p *rules.Pass, selector model.Selector) (pickedPods, bool) {
	rest, listed := model.Selector{Known: true}, []string(nil)
	for _, r := range selector.Requirements {
		if (r.Key() == podNameLabel || r.Key() == podIndexLabel) && (r.Operator() == selection.Equals || r.Operator() == selection.In) {
			listed = r.Values().UnsortedList()
		} else {
			rest.Requirements = append(rest.Requirements, r)
		}
	}
	if listed == nil {
		return pickedPods{}, false
	}
	set := pickedSet(p, rest, listed)
	if set.Workload() == nil || set.GroupKind() != StatefulSetKind {
		return pickedPods{}, false
	}
	picked := pickedPods{set: p.SizingOf(set, set.Workload())}
	start := model.ReadCountOr(set.Content().Get("spec", "ordinals", "start"), 0)
	for _, value := range listed {
		index := value[strings.LastIndexByte(value, '-')+1:]
		labels := set.Workload().Pods[0].Labels.With(model.Label{Key: podIndexLabel, Value: index}, model.Label{Key: podNameLabel, Value: set.Name + "-" + index})
		ordinal, err := strconv.ParseInt(index, 10, 32)
		if err == nil && ordinal >= start.N && ordinal < start.N+picked.set.Floor().N && selector.Match(labels) == model.Yes {
			picked.count++
		}
	}
	return picked, start.Known && picked.count > 0 && picked.set.Floor().Known && !picked.set.Scales()
}

// pickedSet finds the workload by its pods' names, or else by the rest of the selector.
func pickedSet(p *rules.Pass, rest model.Selector, listed []string) *rules.Entry {
	if end := strings.LastIndexByte(listed[0], '-'); end > 0 {
		name := listed[0][:end]
		if slices.ContainsFunc(listed, func(pod string) bool { return pod[:max(strings.LastIndexByte(pod, '-'), 0)] != name }) {
			return nil
		}
		return p.Find(StatefulSetKind, p.Namespace, name)
	}
	if selected := p.Select(rest); len(selected.Members) == 1 && !selected.Uncertain {
		return selected.Members[0].Entry
	}
	return nil
}

type pickedKey struct{}

// pickedEvictions returns how many of a StatefulSet's pods go under the budget that picks some; unknown if several do.
func pickedEvictions(p *rules.Pass) (model.Count, bool) {
	if p.GroupKind() != StatefulSetKind {
		return model.Count{}, false
	}
	allowed, picked := rules.FromModelsInNamespace(p, pickedKey{}, func(entries []*rules.Entry) map[*rules.Entry]model.Count {
		bySet := map[*rules.Entry]model.Count{}
		for _, entry := range entries {
			if entry.Budget == nil {
				continue
			}
			if pods, ok := pickPods(p.From(entry), entry.Budget.Selector); ok {
				evictions := pods.evictions(entry.Budget)
				if _, twice := bySet[pods.set.Entry]; twice {
					evictions = model.Count{}
				}
				bySet[pods.set.Entry] = evictions
			}
		}
		return bySet
	})[p.Entry]
	return allowed, picked
}

// evictions follows from what must stay of all the replicas, though only the picked pods count as healthy.
func (pods pickedPods) evictions(budget *model.Budget) model.Count {
	if budget.Empty {
		return model.Exactly(0)
	}
	return model.Exactly(pods.count).Less(budget.Stay(pods.set.Floor()))
}

var _ = coverageChecks.Add(rules.Rule{
	ID: "pdb-over-some-ordinals", Effect: rules.Stalls, Source: "kubernetes/kubernetes pkg/controller/disruption/disruption.go:getExpectedScale",
	Summary: "A budget picks some pods of a StatefulSet, and needs more than those to stay",
	Why:     "maxUnavailable and percentages are worked out from all the StatefulSet's replicas, but only the selected pods count as healthy.",
	Help:    "use an integer minAvailable below the number of selected pods",
}, func(p *rules.Pass, c coverage) {
	picked, ok := pickPods(p, c.Selector)
	// pdb-blocks-eviction has those that are stuck whatever they select.
	if !ok || c.keepsAll() {
		return
	}
	replicas, selected := picked.set.Floor(), model.Exactly(picked.count)
	if stay := c.Stay(replicas); stay.Known && stay.N >= selected.N && !c.Empty {
		picked.set.Cite(p.Report(c.Path(), "the budget selects %s of %s and needs %s to stay, %s", selected, picked.set.Describe(replicas), stay, drainsHang))
	}
})

package kubernetes

import (
	"fmt"
	"slices"

	"github.com/replicalint/replicalint/rules"
	"github.com/replicalint/replicalint/rules/model"
)

const quotaSource = "kubernetes/kubernetes pkg/quota/v1/evaluator/core/pods.go"

var _ = workloadChecks.Add(rules.Rule{
	ID: "quota-below-replicas", Effect: rules.Stalls, Source: quotaSource + ":PodUsageFunc",
	Summary: "A namespace's workloads need more than its quota allows",
	Why:     "The workloads are accepted, and the pods past the quota are refused one by one. A StatefulSet also stops at the first pod whose claim is refused. Usage is added up at each workload's floor; the finding sits on the largest.",
	Help:    "raise the quota, or lower the replicas or requests",
}, func(p *rules.Pass, x rules.Sizing) {
	for _, a := range allowancesFor(p) {
		if a.used <= a.Hard || len(a.users) == 0 || a.users[0].Workload != x.Workload {
			continue
		}
		need := fmt.Sprintf("%s at %s each need", x.Describe(x.Min), a.format(a.unitCost(p, x.Workload)))
		if others := len(a.users) - 1; others > 0 {
			need = fmt.Sprintf("this and %s need", model.Unit("other workloads").Of(model.Exactly(int64(others))))
		} else if a.Resource == "" {
			need = "the workload needs"
		}
		need = fmt.Sprintf("%s %s %s", need, a.format(a.used-a.claimed), a.Key)
		if a.claimed > 0 {
			need += " and other claims " + a.format(a.claimed)
		}
		finding := a.cite(p.Report(x.Path, "%s, but the quota allows %s, so some pods are never created", need, a.format(a.Hard)))
		a.citations.Cite(finding)
	}
})

var _ = workloadChecks.Add(rules.Rule{
	ID: "quota-blocks-rollout", Effect: rules.Stalls, Source: quotaSource + ":PodUsageFunc",
	Summary: "A quota has no room for the pods that a rollout must add first",
	Why:     "When no old pod may go first, a new one must fit beside all the others. The default 25% lets none go at 3 replicas or fewer, and a blue-green switch needs a whole second set.",
	Help:    "raise the quota, or set maxUnavailable: 1",
}, func(p *rules.Pass, x rules.Sizing) {
	allowances := allowancesFor(p)
	if len(allowances) == 0 || x.Assumed || x.Divided {
		return
	}
	needed := x.Rollout.At(x.Min).Needed
	for _, a := range allowances {
		extra := a.unitCost(p, x.Workload).Times(needed)
		if a.used <= a.Hard && a.used+extra > a.Hard {
			finding := a.cite(p.Report(x.Rollout.Path, "a rollout of %s must first add %s, which makes %s %s, but the quota allows %s, so it hangs",
				x.Describe(x.Min), x.Unit.Of(needed), a.format(a.used+extra), a.Key, a.format(a.Hard)))
			a.citations.Cite(finding)
			if x.Rollout.Style == model.SideBySide {
				finding.Helpf("raise the quota to %s", a.format(a.used+extra))
			}
		}
	}
})

var _ = workloadChecks.Add(rules.Rule{
	ID: "quota-below-parallelism", Effect: rules.Ignored, Source: quotaSource + ":PodUsageFunc",
	Summary: "A Job's pods do not fit in the quota at once",
	Why:     "The pods past the quota are refused until others end, so the Job runs narrower than written. If not even one fits, or no Spark executor beside its driver, it stalls.",
	Help:    "raise the quota, or lower parallelism or the requests",
}, func(p *rules.Pass, x rules.Sizing) {
	// The parts of one object run together, and the first speaks for them.
	if !x.Transient || x.Divided || p.Hook.OutsideRelease || p.Kind == "Pod" || x.Workload != p.Workloads[0] {
		return
	}
	for _, a := range allowancesFor(p) {
		var needs, most model.Quantity
		pods, largest := model.Exactly(0), x.Path
		for _, workload := range p.Workloads {
			units := unitsAtOnce(p, workload)
			takes := a.unitCost(p, workload).Times(units)
			if takes > most {
				most = takes
				largest = workload.Path
			}
			needs += takes
			pods = pods.Plus(units.Times(workload.Size()))
		}
		if needs <= a.Hard {
			continue
		}
		effect, outcome := rules.Ignored, "they never all run"
		if a.starves(p) {
			effect, outcome = rules.Stalls, "the work never starts"
		}
		finding := a.cite(p.Report(largest, "%s at once need %s %s, but the quota allows %s, so %s",
			model.Pods.Of(pods), a.format(needs), a.Key, a.format(a.Hard), outcome))
		finding.Effect = effect
	}
})

// unitsAtOnce returns how many units of work that runs to an end are meant to run together.
func unitsAtOnce(p *rules.Pass, workload *model.Workload) model.Count {
	switch floor := p.SizingOf(p.Entry, workload).Min; {
	case floor.Above(workload.MinAvailable):
		return workload.MinAvailable
	case workload.Initial.Above(floor):
		return workload.Initial
	default:
		return floor
	}
}

// starves reports whether not one of the pods that do the object's work fits, beside its driver if it has one.
func (a *allowance) starves(p *rules.Pass) bool {
	room := a.Hard
	for _, workload := range p.Workloads {
		if workload.Driver {
			room -= a.unitCost(p, workload)
		}
	}
	return !slices.ContainsFunc(p.Workloads, func(workload *model.Workload) bool {
		return !workload.Driver && (!workload.Size().Is(1) || a.unitCost(p, workload) <= room)
	})
}

var _ = workloadChecks.Add(rules.Rule{
	ID: "quota-needs-request", Effect: rules.Stalls, Source: quotaSource + ":Constraints",
	Summary: "A quota limits CPU or memory, and a container does not state it",
	Why:     "Under such a quota every container, init containers too, must have the request or limit. Otherwise no pod is created at all. A LimitRange default serves; if one is kept elsewhere, pass it with --context.",
	Help:    "give every container the value, or add a LimitRange with a default",
}, func(p *rules.Pass, x rules.Sizing) {
	for _, a := range allowancesFor(p) {
		if (a.Resource != "cpu" && a.Resource != "memory") || x.Max.Is(0) || x.TemplateRef != nil || p.Hook.OutsideRelease || mayDefault(p, a.Resource, a.Bound) {
			continue
		}
		for _, set := range x.Pods {
			container, lacks := set.Lacking(a.Resource, a.Bound, func(model.Container) bool { return true })
			if lacks && len(set.Resources) == 0 && !set.PerUnit.Is(0) && a.counts(p, set.Pod) {
				a.cite(p.Report(set.PathOf(container).Key("resources"), "container %q has no %s in its %s, which the quota demands, so no pod is created",
					container.Name, a.Resource, a.Bound))
			}
		}
	}
})

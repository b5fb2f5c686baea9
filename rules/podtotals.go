package rules

import (
	"github.com/replicalint/replicalint/rules/model"
)

// PodTotals is what a budget finds when it counts the pods of a selection.
type PodTotals struct {
	// LongRunning are the workloads whose pods keep running. Floor and Ceiling add their selected pods up.
	LongRunning    []Sizing
	Floor, Ceiling model.Count
	// Unscaled is a workload that keeps a budget from learning the total, if there is one.
	Unscaled *Member
	// ScaledToZero is true if pods are selected, but all of workloads at zero.
	ScaledToZero bool
}

// PodTotals counts the selection's pods, once. The pass is that of an object which made the selection.
func (s *Selection) PodTotals(p *Pass) *PodTotals {
	s.once.Do(func() {
		t := &s.tally
		t.Floor, t.Ceiling, t.ScaledToZero = model.Exactly(0), model.Exactly(0), len(s.Members) > 0 && !s.Uncertain
		var bare *Member
		if len(s.Budgets) > 0 {
			p = p.From(s.Budgets[0]) // the same answer whichever budget asks first
		}
		for i, member := range s.Members {
			extent := p.SizingOf(member.Entry, member.Workload)
			if extent.Max.Times(member.PerUnit).Is(0) {
				continue
			}
			t.ScaledToZero = false
			switch extent.Owner {
			case model.Batch:
				t.Unscaled = &s.Members[i]
			case model.Bare:
				bare = &s.Members[i]
			default:
			}
			if !extent.Transient {
				t.add(extent, member.PerUnit)
			}
		}
		// Pods with no controller are left out of the total, which matters only if there are no others.
		if bare != nil && t.Unscaled == nil && !s.Uncertain && !t.hasController() {
			t.Unscaled = bare
		}
		if s.Uncertain || len(t.LongRunning) == 0 {
			t.Floor, t.Ceiling = model.Count{}, model.Count{}
		}
	})
	return &s.tally
}

func (t *PodTotals) add(extent Sizing, perUnit model.Count) {
	t.Floor, t.Ceiling = t.Floor.Plus(extent.Floor().Times(perUnit)), t.Ceiling.Plus(extent.Ceiling().Times(perUnit))
	if len(t.LongRunning) == 0 || t.LongRunning[len(t.LongRunning)-1].Workload != extent.Workload {
		t.LongRunning = append(t.LongRunning, extent)
	}
}

func (t *PodTotals) hasController() bool {
	for _, extent := range t.LongRunning {
		if extent.Owner != model.Bare {
			return true
		}
	}
	return false
}

// Evictions returns how many pods a budget over the tally lets go at once, at the floor.
func (t *PodTotals) Evictions(budget *model.Budget) model.Count {
	if t.Unscaled != nil && budget.NeedsScale() {
		return model.Exactly(0)
	}
	return budget.Evictions(t.Floor)
}

package rules

import (
	"github.com/replicalint/replicalint/rules/model"
)

// Tally is what a budget finds when it counts the pods of a selection.
type Tally struct {
	// Lasting are the workloads whose pods keep running. Floor and Ceiling add their selected pods up.
	Lasting        []Extent
	Floor, Ceiling model.Count
	// Unscaled is a workload that keeps a budget from learning the total, if there is one.
	Unscaled *Member
	// Parked is true if pods are selected, but all of workloads at zero.
	Parked bool
}

// Tally counts the selection's pods, once. The pass is that of an object which made the selection.
func (s *Selection) Tally(p *Pass) *Tally {
	s.once.Do(func() {
		t := &s.tally
		t.Floor, t.Ceiling, t.Parked = model.Exactly(0), model.Exactly(0), len(s.Members) > 0 && !s.Uncertain
		var bare *Member
		if len(s.Budgets) > 0 {
			p = p.From(s.Budgets[0]) // the same answer whichever budget asks first
		}
		for i, member := range s.Members {
			extent := p.ExtentOf(member.Entry, member.Workload)
			if extent.Max.Times(member.PerUnit).Is(0) {
				continue
			}
			t.Parked = false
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
		if s.Uncertain || len(t.Lasting) == 0 {
			t.Floor, t.Ceiling = model.Count{}, model.Count{}
		}
	})
	return &s.tally
}

func (t *Tally) add(extent Extent, perUnit model.Count) {
	t.Floor, t.Ceiling = t.Floor.Plus(extent.Floor().Times(perUnit)), t.Ceiling.Plus(extent.Ceiling().Times(perUnit))
	if len(t.Lasting) == 0 || t.Lasting[len(t.Lasting)-1].Workload != extent.Workload {
		t.Lasting = append(t.Lasting, extent)
	}
}

func (t *Tally) hasController() bool {
	for _, extent := range t.Lasting {
		if extent.Owner != model.Bare {
			return true
		}
	}
	return false
}

// Evictions returns how many pods a budget over the tally lets go at once, at the floor.
func (t *Tally) Evictions(budget *model.Budget) model.Count {
	if t.Unscaled != nil && budget.NeedsScale() {
		return model.Exactly(0)
	}
	return budget.Evictions(t.Floor)
}

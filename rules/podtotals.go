package rules

import (
	"slices"

	"github.com/replicalint/replicalint/rules/model"
)

// PodTotals is what a budget finds when it counts the pods of a selection.
type PodTotals struct {
	// LongRunning are the workloads whose pods keep running. Floor and Ceiling add their selected pods up.
	LongRunning    []Sizing
	Floor, Ceiling model.Count
	// Citations are the same workloads, for a finding.
	Citations Citations
	// Unscaled is a workload that keeps a budget from learning the total, if there is one.
	Unscaled *Member
	// Transient is a workload whose pods count as healthy while they run, if there is one.
	Transient *Member
	// Unmanaged is how many of the long-running pods have no controller. They are healthy, but not expected.
	Unmanaged model.Count
	// OnlyPerNode is true if all pods are of DaemonSets, which drains pass over, or leaders that step down first.
	OnlyPerNode bool
	// ScaledToZero is true if pods are selected, but all of workloads at zero.
	ScaledToZero bool
}

// PodTotals counts the selection's pods, once. The pass is that of an object which made the selection.
func (s *Selection) PodTotals(p *Pass) *PodTotals {
	s.once.Do(func() {
		t := &s.totals
		t.Floor = model.Exactly(0)
		t.Ceiling = model.Exactly(0)
		t.ScaledToZero = len(s.Members) > 0 && !s.Uncertain
		t.OnlyPerNode = t.ScaledToZero
		t.Unmanaged = model.Exactly(0)
		var bare *Member
		if len(s.Budgets) > 0 {
			p = p.From(s.Budgets[0]) // the same answer whichever budget asks first
		}
		for i, member := range s.Members {
			sizing := p.From(member.Entry).inSmallestCluster(p.SizingOf(member.Entry, member.Workload), len(s.Members) == 1)
			if member.Among(sizing.Max).Is(0) || member.Entry.Hook.Deleted {
				continue
			}
			t.ScaledToZero = false
			t.OnlyPerNode = t.OnlyPerNode && (sizing.Owner == model.PerNode || member.StepsDown)
			switch sizing.Owner {
			case model.Batch, model.PerNode, model.Unscaled:
				t.Unscaled = &s.Members[i]
			case model.Bare:
				bare = &s.Members[i]
			default:
			}
			if sizing.Transient {
				t.Transient = &s.Members[i]
			} else {
				t.add(sizing, member.PodSet)
			}
		}
		// Pods with no controller are left out of the total, which matters only if there are no others.
		if bare != nil && t.Unscaled == nil && !s.Uncertain && !t.hasController() {
			t.Unscaled = bare
		}
		if s.Uncertain || len(t.LongRunning) == 0 {
			t.Floor = model.Count{}
			t.Ceiling = model.Count{}
		}
	})
	return &s.totals
}

// inSmallestCluster returns a workload as a budget meets it where an override leaves it the fewest replicas.
// Of several workloads, the smallest may be in different clusters.
func (p *Pass) inSmallestCluster(x Sizing, alone bool) Sizing {
	spread := p.spread(x, x.Min)
	if !spread.Overridden || x.Scaler != nil {
		return x
	}
	x.Bounds = model.Bounds{}
	running := slices.DeleteFunc(spread.Counts, func(c model.Count) bool { return c.Is(0) })
	if alone && !spread.More && len(running) > 0 {
		fewest := running[0]
		for _, count := range running {
			fewest = fewest.Min(count)
		}
		x.Bounds = model.Bounds{Min: fewest, Max: fewest}
	}
	return x
}

func (t *PodTotals) add(sizing Sizing, set *model.PodSet) {
	if sizing.AtLeast {
		t.Floor = model.Count{}
		t.Ceiling = model.Count{}
	}
	if sizing.Owner == model.Bare {
		t.Unmanaged = t.Unmanaged.Plus(set.Among(sizing.Floor()))
	}
	t.Floor = t.Floor.Plus(set.Among(sizing.Floor()))
	t.Ceiling = t.Ceiling.Plus(set.Among(sizing.Ceiling()))
	if len(t.LongRunning) == 0 || t.LongRunning[len(t.LongRunning)-1].Workload != sizing.Workload {
		t.LongRunning = append(t.LongRunning, sizing)
		t.Citations.Add(sizing)
	}
}

func (t *PodTotals) hasController() bool {
	for _, sizing := range t.LongRunning {
		if sizing.Owner != model.Bare {
			return true
		}
	}
	return false
}

// Evictions returns how many pods a budget over these pods lets go at once, at the floor.
func (t *PodTotals) Evictions(budget *model.Budget) model.Count {
	return t.EvictionsOf(budget, t.Floor)
}

// EvictionsOf returns how many it lets go when they are so many.
func (t *PodTotals) EvictionsOf(budget *model.Budget, pods model.Count) model.Count {
	switch {
	case !budget.NeedsScale():
		return budget.Evictions(pods)
	case t.Unscaled != nil:
		return model.Exactly(0)
	}
	return budget.Evictions(pods.Less(t.Unmanaged)).Plus(t.Unmanaged)
}

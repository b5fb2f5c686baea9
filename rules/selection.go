package rules

import (
	"slices"
	"sync"

	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/rules/model"
)

// Member is a set of pods that a selector selects.
type Member struct {
	Entry    *Entry
	Workload *model.Workload
	*model.PodSet
}

// Selection is the pods in view that a selector selects. Objects that are deployed together and have one selector share it.
type Selection struct {
	Members []Member
	// Uncertain is true if pods whose labels are not known may be selected too.
	Uncertain bool
	// Budgets are the budgets with this selector, in a fixed order.
	Budgets []*Entry

	// tooCostly marks one of so many wide selectors that they were not matched.
	tooCostly bool
	// parts are the selected workloads of objects that have several, if a budget made the selection.
	parts  map[*model.Workload]bool
	once   sync.Once
	totals PodTotals
}

type selectionKey struct {
	local *lookupSet
	// file is set where a folder has several copies of a workload, so that the file decides.
	file     *manifest.File
	selector string
	// unplaced objects name no namespace.
	unplaced, machines bool
}

// Select returns the pods in this object's namespace that a selector selects.
func (p *Pass) Select(selector model.Selector) *Selection { return p.selection(selector, false) }

// SelectMachines returns the machines in this object's namespace that a selector selects.
func (p *Pass) SelectMachines(selector model.Selector) *Selection { return p.selection(selector, true) }

func (p *Pass) selection(selector model.Selector, machines bool) *Selection {
	if !selector.Known {
		return &Selection{Uncertain: true}
	}
	x, local := p.run.index, p.run.index.podsIn(p.local)
	key := selectionKey{local: p.local, selector: selector.String(), unplaced: p.Namespace == "", machines: machines}
	if local.hasCopies {
		key.file = p.File()
	}
	return x.selections.Get(key, func() *Selection {
		s, seen := &Selection{}, map[model.Ref]bool{}
		for in := range x.searched(p.Entry, p.Namespace) {
			// With no namespace, a sibling folder is more likely another environment than more of this one.
			if key.unplaced && (len(s.Members) > 0 || s.Uncertain) {
				break
			}
			pods := local
			if in != p.local {
				pods = x.podsIn(in)
			}
			s.Uncertain = s.Uncertain || len(pods.unlabelled) > 0
			if pods.tooCostly(selector) {
				return &Selection{Uncertain: true, tooCostly: true}
			}
			for _, candidate := range pods.candidates(selector) {
				ref := candidate.Entry.Ref()
				if !seen[ref] && machines == (candidate.Workload.Unit == model.Machines) && selector.Match(candidate.Labels) != model.No {
					seen[ref] = true
					s.add(p.meantCopy(candidate.Entry, pods), selector)
				}
			}
		}
		return s
	})
}

// meantCopy returns the copy of a workload that is nearest to this object.
func (p *Pass) meantCopy(entry *Entry, pods *podIndex) *Entry {
	if entry.Name == "" || (!pods.hasCopies && DeployedTogether(p.Entry, entry)) {
		return entry
	}
	return p.Find(entry.GroupKind(), p.Namespace, entry.Name)
}

func (s *Selection) add(entry *Entry, selector model.Selector) {
	if entry == nil || entry.Model == nil {
		s.Uncertain = true
		return
	}
	for _, member := range membersOf(entry) {
		switch answer := selector.Match(member.Labels); {
		case answer == model.Maybe || (entry.Fragment && answer == model.No):
			s.Uncertain = true
		case answer == model.Yes:
			s.Members = append(s.Members, member)
		}
	}
}

func (s *Selection) addBudget(budget *Entry) {
	s.Budgets = append(s.Budgets, budget)
	if len(s.Budgets) > 1 {
		return
	}
	for _, member := range s.Members {
		if len(member.Entry.Workloads) > 1 {
			if s.parts == nil {
				s.parts = map[*model.Workload]bool{}
			}
			s.parts[member.Workload] = true
		}
		if e := member.Entry; len(e.selections) == 0 || e.selections[len(e.selections)-1] != s {
			e.selections = append(e.selections, s)
		}
	}
}

// Irreplaceable reports whether pods are selected, and each is one that a budget is meant to hold.
func (s *Selection) Irreplaceable() bool {
	return len(s.Members) > 0 && !slices.ContainsFunc(s.Members, func(member Member) bool { return !member.Workload.Irreplaceable })
}

// Covered returns the pods that a budget selects.
func (e *Entry) Covered() *Selection { return e.covered }

// Budgeted returns the selections of the budgets that cover some of the entry's pods.
func (e *Entry) Budgeted() []*Selection { return e.selections }

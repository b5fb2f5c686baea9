package rules

import (
	"slices"

	"github.com/replicalint/replicalint/rules/model"
)

// Budgets returns the budgets that cover some of the entry's pods.
func (e *Entry) Budgets() (budgets []*Entry) {
	for _, selection := range e.Budgeted() {
		budgets = append(budgets, selection.Budgets...)
	}
	return budgets
}

// BudgetsOver returns the budgets deployed with the entry that certainly select one set of its pods.
func (e *Entry) BudgetsOver(set model.PodSet) []*Entry {
	return slices.DeleteFunc(e.Budgets(), func(budget *Entry) bool {
		return !DeployedTogether(e, budget) || budget.Budget.Selector.Match(set.Labels) != model.Yes
	})
}

type budgetsKey struct{ *model.Workload }

// evictions returns how many pods the budget over a workload lets go.
func (p *Pass) evictions(x Sizing) (budgeted bool, allowed model.Count) {
	selections := slices.Clone(p.Budgeted())
	if len(p.Workloads) > 1 {
		selections = slices.DeleteFunc(selections, func(s *Selection) bool { return !s.parts[x.Workload] })
	}
	for _, system := range p.run.engine.systems {
		if system.Evictions != nil && len(selections) == 0 {
			if allowed, picked := system.Evictions(p); picked {
				return true, allowed
			}
		}
	}
	switch {
	case len(selections) == 0 && x.OperatorBudget == nil:
		return false, model.Count{}
	case len(selections) == 0:
		return true, x.OperatorBudget.Evictions.Min(x.Min.Times(x.Size()))
	case x.OperatorBudget != nil && len(x.Pods) > 1:
		return true, model.Count{}
	case x.OperatorBudget != nil:
		return true, model.Exactly(0) // a pod with two budgets cannot be evicted
	}
	budgets := selections[0].Budgets
	budget := Nearest(p, selections[0], budgets)
	if len(selections) > 1 {
		budgets = nil
		for _, selection := range selections {
			budgets = append(budgets, selection.Budgets...)
		}
		budget = Nearest(p, budgetsKey{Workload: x.Workload}, budgets)
	}
	switch {
	case len(budgets) > 1 && len(x.Pods) == 1 && DeployedTogether(budgets[0], budgets[1]) && budgets[0].Name != budgets[1].Name:
		return true, model.Exactly(0)
	case budget == nil:
		return true, model.Count{}
	}
	return true, budget.Covered().PodTotals(p.From(budget)).Evictions(budget.Budget)
}

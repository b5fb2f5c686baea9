package kubernetes

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/rules"
	"github.com/replicalint/replicalint/rules/model"
)

// allowance is one limit of a quota, and what the workloads deployed together take of it at their floors.
type allowance struct {
	model.Limit
	quota    *rules.Entry
	defaults []model.Resource
	used     model.Quantity
	// claimed is the part of used that claims take which are written out.
	claimed model.Quantity
	// users are sorted by what they take, most first.
	users     []user
	citations rules.Citations
}

type user struct {
	rules.Sizing
	takes model.Quantity
}

func (a *allowance) format(amount model.Quantity) string { return amount.Format(a.Resource) }

func (a *allowance) cite(finding *rules.Finding) *rules.Finding {
	return finding.AddRelated(a.quota, manifest.NewPath("spec", "hard", a.Key), "allows %s %s", a.format(a.Hard), a.Key)
}

// counts reports whether the quota certainly counts a pod.
func (a *allowance) counts(p *rules.Pass, pod *model.Pod) bool {
	if len(a.quota.Quota.Scopes) > 0 && !pod.Whole {
		return false
	}
	return !slices.ContainsFunc(a.quota.Quota.Scopes, func(scope model.QuotaScope) bool {
		switch scope.Name {
		case "Terminating", "NotTerminating":
			return pod.HasDeadline != (scope.Name == "Terminating")
		case "BestEffort":
			return !pod.BestEffort(nil) || mayDefault(p, "cpu", model.Requests) || mayDefault(p, "memory", model.Requests)
		case "NotBestEffort":
			return pod.BestEffort(a.defaults)
		case "PriorityClass":
			// A pod that names no class may get the cluster's default one.
			listed := slices.Contains(scope.Values, pod.PriorityClass)
			return pod.PriorityClass == "" || manifest.IsPlaceholder(pod.PriorityClass) || scope.Operator == "DoesNotExist" ||
				(scope.Operator == "In" && !listed) || (scope.Operator == "NotIn" && listed)
		}
		return true
	})
}

// unitCost returns the least that one unit of a workload takes of the allowance.
func (a *allowance) unitCost(p *rules.Pass, workload *model.Workload) model.Quantity {
	if workload.Unit == model.Machines {
		return 0
	}
	cost := workload.PerUnit(func(set model.PodSet) model.Quantity {
		if a.OfClaims || !a.counts(p, set.Pod) {
			return 0
		}
		return a.Cost(set.Pod, a.defaults)
	})
	for _, claim := range workload.ClaimTemplates {
		// A quota with a scope for pods counts no claim.
		if len(a.quota.Quota.Scopes) == 0 {
			cost += a.ClaimCost(claim)
		}
	}
	if !cost.Known() {
		return 0
	}
	return cost
}

type allowancesKey struct{}

// allowancesFor returns the limits that hold for this workload and the others that are deployed with it.
func allowancesFor(p *rules.Pass) []*allowance {
	if !p.InView(quotaKind) {
		return nil
	}
	return rules.OncePerNamespace(p, allowancesKey{}, func() (allowances []*allowance) {
		models := p.ModelsInNamespace()
		// Whoever asks first, the answer is worked out from the same place.
		p := p.From(models[slices.IndexFunc(models, func(e *rules.Entry) bool { return e.Namespace == p.Namespace })])
		allowances = tightestLimits(p)
		if len(allowances) == 0 {
			return nil
		}
		sizings, defaults, claims := longRunning(p, models), certainDefaults(p), standaloneClaims(models)
		for _, a := range allowances {
			a.defaults = defaults
			a.addUp(p, sizings)
			a.addClaims(claims)
		}
		return allowances
	})
}

// tightestLimits returns, of the limits that count the same thing, only the lowest.
func tightestLimits(p *rules.Pass) (allowances []*allowance) {
	type counted struct{ key, scopes string }
	tightest := map[counted]*allowance{}
	for _, quota := range p.FindAll(quotaKind, p.Namespace) {
		if quota.Model == nil || !governs(p, quota) {
			continue
		}
		for _, limit := range quota.Quota.Limits {
			key := counted{key: limit.Key, scopes: fmt.Sprint(quota.Quota.Scopes)}
			if earlier := tightest[key]; earlier == nil {
				tightest[key] = &allowance{Limit: limit, quota: quota}
				allowances = append(allowances, tightest[key])
			} else if limit.Hard < earlier.Hard {
				*earlier = allowance{Limit: limit, quota: quota}
			}
		}
	}
	return allowances
}

// governs reports whether a quota and a workload reach one cluster. From another folder that takes a written
// namespace, a quota with no workloads of its own beside it, and no copy of the workload that is nearer to it.
func governs(p *rules.Pass, quota *rules.Entry) bool {
	if rules.DeployedTogether(p.Entry, quota) {
		return true
	}
	fromQuota := p.From(quota)
	isWorkload := func(e *rules.Entry) bool { return len(e.Workloads) > 0 }
	return p.Namespace != "" && !slices.ContainsFunc(fromQuota.ModelsInNamespace(), isWorkload) &&
		!slices.ContainsFunc(p.ModelsInNamespace(), func(e *rules.Entry) bool {
			return isWorkload(e) && fromQuota.Find(e.GroupKind(), p.Namespace, e.Name) != e
		})
}

func certainDefaults(p *rules.Pass) []model.Resource {
	if ranges := p.FindAll(limitRangeKind, p.Namespace); len(ranges) == 1 && ranges[0].Model != nil && governs(p, ranges[0]) {
		return ranges[0].LimitRange.Defaults
	}
	return nil
}

// longRunning leaves out Jobs, which wait their turn, workloads divided among clusters, and
// objects with several copies, which are alternatives.
func longRunning(p *rules.Pass, entries []*rules.Entry) []rules.Sizing {
	copies := map[model.Ref]int{}
	for _, entry := range entries {
		copies[entry.Ref()]++
	}
	sizings := []rules.Sizing{}
	for _, entry := range entries {
		for _, workload := range entry.Workloads {
			if sizing := p.From(entry).SizingOf(entry, workload); !sizing.Transient && !sizing.Divided && copies[entry.Ref()] == 1 {
				sizings = append(sizings, sizing)
			}
		}
	}
	return sizings
}

func (a *allowance) addUp(p *rules.Pass, sizings []rules.Sizing) {
	for _, sizing := range sizings {
		if takes := a.unitCost(p, sizing.Workload).Times(sizing.Min); takes > 0 {
			a.used += takes
			a.users = append(a.users, user{Sizing: sizing, takes: takes})
		}
	}
	slices.SortStableFunc(a.users, func(x, y user) int { return cmp.Compare(y.takes, x.takes) })
	for _, user := range a.users {
		a.citations.Add(user.Sizing)
	}
}

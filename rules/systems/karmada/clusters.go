package karmada

import (
	"cmp"
	"slices"

	"github.com/replicalint/replicalint/rules"
	"github.com/replicalint/replicalint/rules/model"
)

// spread tells `count` how a number of a workload's units run across clusters.
func spread(p *rules.Pass, x rules.Sizing, units model.Count) (rules.Spread, bool) {
	policy := winner(p, x.Entry)
	var overrides []replicaOverride
	if x.Path == "spec.replicas" {
		overrides = overridesOf(p, x.Entry)
	}
	if policy == nil {
		// With the placement out of view, an override may be for any cluster.
		s := placement{}.overrideAnywhere(rules.Spread{Counts: []model.Count{units}, More: true, Overridden: true}, overrides)
		return s, len(overrides) > 0
	}
	placement := readPlacement(policy.Content())
	var s rules.Spread
	switch {
	case placement.mode == duplicated || (placement.exact && len(placement.named) == 1):
		s = placement.duplicate(units)
	case placement.mode == unknownMode || !slices.Contains(counted, x.Entry.GroupKind()):
		// Whether such a kind is divided or copied depends on the cluster's resource interpreters.
		s = rules.Spread{Shares: placement.sharesOf(model.Count{}), Counts: []model.Count{units}, More: true}
	default:
		s = placement.divide(units)
		// An ordinary autoscaler runs in each cluster, with all of its bounds.
		s.More = x.Scaler != nil && !x.Scaler.Autoscaler.Federated
	}
	if len(overrides) > 0 {
		s = placement.override(s, overrides)
		s.Overridden = true
	}
	return s, true
}

func (p placement) sharesOf(each model.Count) (shares []rules.Share) {
	for _, name := range p.named {
		shares = append(shares, rules.Share{Cluster: name, Count: each})
	}
	return shares
}

// duplicate gives all the units to each cluster that is chosen.
func (p placement) duplicate(units model.Count) rules.Spread {
	clusters, exact := int64(len(p.named)), p.exact
	limit, limited := p.honoured("cluster")
	exact = exact && (len(p.spread) == 0 || (limited && len(p.spread) == 1 && limit.most.N > 0))
	switch {
	case !exact:
		// Only as many as the scheduler insists on are certain.
		clusters = min(max(limit.least.N, 1), mostClusters)
		exact = limited && limit.most.Is(clusters)
	case limited:
		clusters = min(clusters, limit.most.N)
	}
	s := rules.Spread{Shares: p.sharesOf(model.Count{}), Counts: slices.Repeat([]model.Count{units}, int(clusters)), More: !exact}
	if exact && clusters == int64(len(p.named)) {
		s.Shares = p.sharesOf(units)
	}
	return s
}

// A minGroups beyond this is a mistake, and still gives a true lower bound.
const mostClusters = 1000

// divide shares the units out. Where capacity or chance decides how, only their total is known.
func (p placement) divide(units model.Count) rules.Spread {
	limit, limited := p.honoured("cluster")
	s := rules.Spread{Shares: p.sharesOf(model.Count{}), Counts: []model.Count{units}, Undivided: !limited || !limit.most.Is(1)}
	weights := p.weightOf()
	if len(weights) == 0 || (len(p.spread) > 0 && !p.skipsSpread()) {
		return s
	}
	shares, tied := webster(units, weights)
	s.Shares = withoutTies(shares, tied)
	// Among equal weights a tie changes who gets a share, but not what the shares are.
	if units.Known && !slices.ContainsFunc(tied, func(i int) bool { return weights[shares[i].Cluster] != weights[shares[tied[0]].Cluster] }) {
		s.Counts = countsOf(shares)
		s.Undivided = false
	}
	return s
}

func countsOf(shares []rules.Share) (counts []model.Count) {
	for _, share := range shares {
		counts = append(counts, share.Count)
	}
	return counts
}

// override replaces the share of each cluster that has the workload and that an override targets. The last one wins.
func (p placement) override(s rules.Spread, overrides []replicaOverride) rules.Spread {
	if len(s.Shares) == 0 || slices.ContainsFunc(s.Shares, func(share rules.Share) bool { return !share.Count.Known }) {
		return p.overrideAnywhere(s, overrides)
	}
	for i, share := range s.Shares {
		if p.divides() && share.Count.Is(0) {
			continue // such a cluster gets no object
		}
		for _, o := range overrides {
			switch o.targets(share.Cluster) {
			case model.Yes:
				s.Shares[i].Count = o.replicas
			case model.Maybe:
				s.Shares[i].Count = s.Shares[i].Count.Min(o.replicas)
				s.More = true
			default:
			}
		}
	}
	s.Counts = countsOf(s.Shares)
	if s.More {
		s.Shares = p.sharesOf(model.Count{})
	}
	return s
}

// overrideAnywhere gives what is certain when it is not known which cluster gets what.
func (p placement) overrideAnywhere(s rules.Spread, overrides []replicaOverride) rules.Spread {
	for _, o := range overrides {
		if len(p.named) > 0 && !slices.ContainsFunc(p.named, func(name string) bool { return o.targets(name) != model.No }) {
			continue
		}
		everywhere := o.clusters.Absent()
		for i, count := range s.Counts {
			if everywhere && !count.Is(0) {
				s.Counts[i] = o.replicas
			} else {
				s.Counts[i] = count.Min(o.replicas)
			}
		}
		s.More = s.More || s.Undivided || !everywhere
		s.Shares = p.sharesOf(model.Count{})
	}
	return s
}

// overridesOf returns the overrides of a workload's replicas in the order that they are applied: cluster-wide
// policies before namespaced ones, each from the widest selector to the narrowest, and then by name.
func overridesOf(p *rules.Pass, workload *rules.Entry) (overrides []replicaOverride) {
	for _, kind := range []string{"ClusterOverridePolicy", "OverridePolicy"} {
		policies := slices.DeleteFunc(slices.Clone(workload.Referrers()), func(e *rules.Entry) bool { return e.Kind != kind })
		policies = append(policies, selectingAll(p, kind)...)
		slices.SortStableFunc(policies, func(a, b *rules.Entry) int {
			return cmp.Or(cmp.Compare(closestSelector(a, workload), closestSelector(b, workload)), cmp.Compare(a.Name, b.Name))
		})
		for _, policy := range policies {
			overrides = append(overrides, replicaOverrides(policy.Content())...)
		}
	}
	return overrides
}

type selectingAllKey string

// selectingAll returns the override policies beside a workload that have no selectors, and so apply to everything.
func selectingAll(p *rules.Pass, kind string) []*rules.Entry {
	return rules.OncePerNamespace(p, selectingAllKey(kind), func() []*rules.Entry {
		policies := p.InNamespace(policyKind(kind))
		if kind == "ClusterOverridePolicy" {
			policies = p.InAnyNamespace(policyKind(kind))
		}
		return slices.DeleteFunc(slices.Clone(policies), func(e *rules.Entry) bool { return !e.Content().Get("spec", "resourceSelectors").Empty() })
	})
}

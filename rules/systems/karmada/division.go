package karmada

import (
	"maps"
	"slices"

	"github.com/replicalint/replicalint/rules"
	"github.com/replicalint/replicalint/rules/model"
)

// division is a workload and the placement that divides it.
type division struct {
	placement
	rules.Sizing
}

var divisionChecks = rules.NewChecks[division](catalog)

func relatePropagation(p *rules.Pass) {
	placement := readPlacement(p.Root)
	if !placement.divides() {
		return
	}
	for _, entry := range selected(p) {
		if slices.Contains(counted, entry.GroupKind()) && entry.Workload() != nil && winner(p, entry) == p.Entry {
			divisionChecks.Run(p, division{placement: placement, Sizing: p.SizingOf(entry, entry.Workload())})
		}
	}
}

const assignSource = source + "scheduler/core/common.go:assignReplicasToClusters"

// idleClusters reports whether a static list has more clusters than the workload has replicas.
func (d division) idleClusters() bool {
	return d.Floor().N > 0 && d.weights.Get("staticWeightList").Len() > 0 && int64(len(d.weightOf())) > d.Floor().N
}

func (d division) reportIdle(p *rules.Pass) {
	d.Cite(p.Report(d.weights.Get("staticWeightList").Path(), "%d clusters have weights, but the %s counts as %s, so some get nothing",
		len(d.weightOf()), d.Entry.Kind, d.Describe(d.Floor())))
}

var _ = divisionChecks.Add(rules.Rule{
	ID: "karmada-fewer-replicas-than-clusters", Effect: rules.Ignored, Source: assignSource,
	Summary: "A divided workload has fewer replicas than the clusters it should reach",
	Why:     "A cluster that ends with no replica gets no object. A Job counts as the smaller of parallelism and completions, and its completions follow its parallelism.",
	Help:    "raise the replicas or the Job's parallelism, or ask for fewer clusters",
}, func(p *rules.Pass, d division) {
	if c, ok := d.honoured("cluster"); ok && d.Floor().N > 0 && c.least.Above(d.Floor()) {
		d.Cite(p.Report(c.field.Get("minGroups").Path(), "minGroups is %s, but the %s counts as %s, so some clusters get nothing", c.least, d.Entry.Kind, d.Describe(d.Floor())))
	} else if d.Owner == model.Batch && d.idleClusters() {
		d.reportIdle(p)
	}
})

var _ = divisionChecks.Add(rules.Rule{
	ID: "karmada-weights-outnumber-replicas", Source: assignSource,
	Summary: "More clusters have weights than a workload has replicas",
	Why:     "Some get none until the workload grows. One policy often serves workloads of many sizes.",
	Help:    "raise the replicas, if each cluster should run one",
}, func(p *rules.Pass, d division) {
	if d.Owner != model.Batch && d.idleClusters() {
		d.reportIdle(p)
	}
})

func (d division) heldToOneCluster() bool {
	if c, ok := d.honoured("cluster"); (ok && !c.most.Above(model.Exactly(1))) || len(d.named) == 1 || !d.Floor().Above(model.Exactly(1)) {
		return true
	}
	shares := divide(d.Floor(), d.weightOf())
	return slices.ContainsFunc(shares, func(share rules.Share) bool { return share.Count == d.Floor() })
}

var _ = divisionChecks.Add(rules.Rule{
	ID: "karmada-indexed-job-divided", Effect: rules.Risky, Source: source + "controllers/binding/common.go:divideReplicasByJobCompletions",
	Summary: "An Indexed Job is divided among clusters",
	Why:     "Each cluster gets a share of the completions and counts from index 0, so low indexes run twice and high ones never.",
	Help:    "hold the Job to one cluster, with minGroups and maxGroups 1 under Aggregated",
}, func(p *rules.Pass, d division) {
	if d.Owner == model.Batch && !d.heldToOneCluster() && d.Entry.Content().Get("spec", "completionMode").Is("Indexed") {
		p.Report(d.scheduling.Path(), "an Indexed Job may be divided among clusters, which each count from index 0, so high indexes never run").
			AddRelated(d.Entry, "spec.completionMode", "is Indexed")
	}
})

// divide returns each cluster's share, which is unknown where chance decides.
func divide(units model.Count, weights map[string]int64) []rules.Share {
	return withoutTies(webster(units, weights))
}

func withoutTies(shares []rules.Share, tied []int) []rules.Share {
	shares = slices.Clone(shares)
	for _, i := range tied {
		shares[i].Count = model.Count{}
	}
	return shares
}

// webster gives each replica to the highest weight / (2 × assigned + 1). It also returns the places of the shares that tie for the last.
func webster(units model.Count, weights map[string]int64) (shares []rules.Share, tied []int) {
	var total float64
	for _, name := range slices.Sorted(maps.Keys(weights)) {
		shares = append(shares, rules.Share{Cluster: name})
		total += float64(weights[name])
	}
	if !units.Known || len(shares) == 0 {
		return shares, nil
	}
	claim := func(share rules.Share, given int64) float64 {
		return float64(weights[share.Cluster]) / float64(2*(share.Count.N+given)+1)
	}
	left := units.N
	for i := range shares {
		// Nobody ends with less than this, so the loop below is short whatever the count.
		sure := max(int64(float64(units.N-int64(len(shares)))*float64(weights[shares[i].Cluster])/total), 0)
		shares[i].Count = model.Exactly(sure)
		left -= sure
	}
	var lastClaim float64
	for ; left > 0; left-- {
		best := 0
		for i := range shares {
			if claim(shares[i], 0) > claim(shares[best], 0) {
				best = i
			}
		}
		lastClaim = claim(shares[best], 0)
		shares[best].Count.N++
	}
	// A tie for the last replica is settled by the object's UID, which no manifest has.
	if slices.ContainsFunc(shares, func(share rules.Share) bool { return claim(share, 0) == lastClaim }) {
		for i, share := range shares {
			if claim(share, 0) == lastClaim || claim(share, -1) == lastClaim {
				tied = append(tied, i)
			}
		}
	}
	return shares, tied
}

package model

import (
	"fmt"

	"github.com/replicalint/replicalint/loader/manifest"
)

// WithoutSurge returns a rollout that adds no unit, and of which it is not known how many it takes down.
func WithoutSurge(path manifest.Path) Rollout {
	return Rollout{Style: Rolling, Surge: Units(0), Path: path}
}

// DescribeQuorum says what an even number of members gains over one fewer.
func DescribeQuorum(members int64, noun string) string {
	quorum := members/2 + 1
	return fmt.Sprintf("%d %s need %d for a quorum, so they can lose %d, as %d could", members, noun, quorum, members-quorum, members-1)
}

// ReadBudget reads a PodDisruptionBudget's spec, wherever it stands.
func ReadBudget(spec manifest.Value) *Budget {
	least, most := spec.Get("minAvailable"), spec.Get("maxUnavailable")
	budget := &Budget{Spec: spec.Path(), Selector: ReadSelector(spec.Get("selector")), Empty: least.Absent() && most.Absent()}
	switch {
	case !least.Set() && !ReadAmount(most).Negative():
		budget.MaxUnavailable = ReadAmount(most)
	case !most.Set() && !ReadAmount(least).Negative():
		budget.MinAvailable = ReadAmount(least)
	}
	return budget
}

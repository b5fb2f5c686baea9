package model

import (
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/selection"
)

// Mismatch is a label that a selector wants and a set of pods lacks.
type Mismatch struct {
	Key    string
	Wanted []string
	// Found is the pods' own value, if Present.
	Found   string
	Present bool
}

func (m Mismatch) String() string {
	wanted := m.Key + "=" + strings.Join(m.Wanted, " or ")
	if m.Present {
		return fmt.Sprintf("wants %s, but the pods have %s=%s", wanted, m.Key, m.Found)
	}
	return fmt.Sprintf("wants %s, but the pods have no label %s", wanted, m.Key)
}

// Mismatches says why a selector misses a label set. It has none for one that excludes the set on purpose.
func (s Selector) Mismatches(set Labels) (mismatches []Mismatch) {
	for i := range s.Requirements {
		requirement := &s.Requirements[i]
		if (Selector{Requirements: s.Requirements[i : i+1], Known: true}).Match(set) != No {
			continue
		}
		if requirement.Operator() != selection.Equals && requirement.Operator() != selection.In {
			return nil
		}
		found, present := set.Lookup(requirement.Key())
		mismatches = append(mismatches, Mismatch{
			Key: requirement.Key(), Wanted: slices.Sorted(slices.Values(requirement.ValuesUnsorted())), Found: found, Present: present,
		})
	}
	return mismatches
}

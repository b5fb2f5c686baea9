package helm

import (
	"fmt"
	"slices"
	"sync"

	"github.com/replicalint/replicalint/loader/manifest"
)

// lostCounts finds the counts that are written under a key which the same mapping has again.
func (r *release) lostCounts() (problems []manifest.Problem) {
	blocks := slices.Concat(r.defaults.blocks, r.values.blocks)
	if r.Defaults == nil && r.Chart.editable {
		blocks = append(blocks, r.Chart.ownDefaults()...)
	}
	for _, b := range blocks {
		if b.repeats == nil || b.secret {
			continue
		}
		repeats := b.repeats()
		for _, repeat := range repeats[:min(len(repeats), mostSuspects)] {
			if problem, is := r.lostCount(&b, repeat); is {
				problems = append(problems, problem)
			}
		}
	}
	return problems
}

func (r *release) lostCount(b *block, repeat manifest.Repeat) (problem manifest.Problem, found bool) {
	steps := repeat.Path.Steps()
	lost := leaves(asRead(repeat.Dropped.Plain()), steps, func(l leaf) bool {
		value, _ := lookup(r.effective().merged, l.steps...)
		return isNumber(l.value) && value != l.value && !r.isSetAfter(b, l.steps)
	})
	locate := sync.OnceValue(func() manifest.Location {
		at, _ := b.locate(steps) // then it has no File
		return at
	})
	for _, l := range lost[:min(len(lost), mostSuspects)] {
		// A template that writes general values and then particular ones means the later count to win.
		if b.setsInstead(l) && isGenerated(locate()) {
			continue
		}
		change := leaf{steps: l.steps, value: unusual}
		other := r.probe(jobOptions{}, change)
		// A chart of Applications hands its counts on as text.
		if len(r.takers(other, change)) == 0 && (countField(l.key()) == "" || !r.shows(other)) {
			continue
		}
		problem.Location = locate()
		first := "the first"
		if earlier := b.in.SpellingAt(b.path(steps)).Shadowed; earlier != nil && earlier.File == problem.File && earlier.Line < problem.Line && problem.Via == nil {
			first = fmt.Sprint("the one on line ", earlier.Line)
		}
		within := leaf{steps: l.steps[len(steps)-1:]}
		problem.Kind, problem.Help = duplicateKey, "merge the two into one"
		problem.Message = fmt.Sprintf("%s is written twice, so %s is dropped, and with it %s: %s", leaf{steps: steps[len(steps)-1:]}, first, within, textOf(l.value))
		return problem, problem.File != nil
	}
	return problem, false
}

// isSetAfter reports whether a later block than one decides a path.
func (r *release) isSetAfter(b *block, steps []string) bool {
	for _, later := range slices.Backward(r.effective().blocks) {
		if later.id == b.id {
			return false
		}
		if later.maySet(steps) {
			return true
		}
	}
	return false
}

// isGenerated reports whether a line reaches the values through a template, or is a template's own.
func isGenerated(at manifest.Location) bool {
	return at.Via != nil || (at.File != nil && at.File.IsTemplate())
}

// setsInstead reports whether a block has a count in place of a lost one: the same, or a budget's other bound.
func (b *block) setsInstead(lost leaf) bool {
	return b.maySet(lost.steps) || b.maySet(lost.sibling(otherBound[lost.key()]))
}

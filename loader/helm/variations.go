package helm

import (
	"slices"
	"strings"
)

// marker is the key that a probe puts into a mapping, to see where that is copied to.
const marker = "replicalint"

// variations are other values that the unknown ones may have. Opposite changes are kept apart, lest they cancel.
type variations struct{ scalars, on, off, filled []leaf }

// variations returns sets of changes, each for one render.
func (r *release) variations() [][]leaf {
	var v variations
	for _, l := range r.placeholders {
		value, _ := lookup(r.effective().merged, l.steps...)
		some, none := any("1"), any("")
		if value == standInNumber {
			some, none = value, 0.0
		}
		v.scalars = append(v.scalars, leaf{steps: l.steps, value: some})
		v.off = append(v.off, leaf{steps: l.steps, value: none})
	}
	blocks := r.unknownBlocks()
	if len(blocks) > 0 {
		r.varyPresent(&v)
	}
	for _, b := range blocks {
		if len(b.below) > 0 {
			v.fill(b.below)
		}
	}
	for _, absent := range r.absent() {
		l := leaf{steps: absent.steps}
		switch {
		case !r.isUnknown(l.steps):
		case countField(l.key()) != "":
			v.scalars = append(v.scalars, l)
		case l.key() == "resources":
			v.fill(l.steps)
		case !absent.whole && len(blocks) > 0:
			v.on = append(v.on, leaf{steps: l.steps, value: true})
		}
	}
	return append([][]leaf{changeAll(v.scalars), v.off, v.on, v.filled}, r.comparedValues()...)
}

func (v *variations) fill(steps []string) {
	v.filled = append(v.filled, leaf{steps: append(slices.Clip(steps), marker), value: tree{}})
}

func (r *release) varyPresent(v *variations) {
	for _, l := range leaves(r.effective().merged, nil, func(leaf) bool { return true }) {
		if i := slices.Index(l.steps, "resources"); i >= 0 && i == len(l.steps)-3 {
			// Limits may be written, and the requests beside them be out of view.
			for _, resource := range []string{"cpu", "memory"} {
				if steps := append(slices.Clone(l.steps[:i+1]), "requests", resource); !r.effective().sets(steps) && r.isUnknown(steps) {
					v.filled = append(v.filled, leaf{steps: steps, value: "1"})
				}
			}
		}
		switch _, isMapping := l.value.(tree); {
		case !r.isUnknown(l.steps):
		case l.value == true:
			v.off = append(v.off, leaf{steps: l.steps, value: false})
		case l.value == false:
			v.on = append(v.on, leaf{steps: l.steps, value: true})
		case isMapping:
			v.fill(l.steps)
		case textOf(l.value) != "" && !strings.Contains(textOf(l.value), "\n"):
			v.scalars = append(v.scalars, l)
		}
	}
}

// absent returns the paths that templates name and no value has, less those that others lie below.
func (r *release) absent() (absent []read) {
	named, parents := r.Chart.named(), readSet{}
	for _, n := range named {
		for i := range n.steps {
			parents.at(n.steps[:i])
		}
	}
	for _, n := range named {
		value, _ := lookup(r.effective().merged, n.steps...)
		if (value == nil || value == "") && parents[strings.Join(n.steps, stepSeparator)] == nil {
			absent = append(absent, n)
		}
	}
	return absent
}

// comparedValues gives each unknown string the values that templates compare it with, one in each set.
func (r *release) comparedValues() [][]leaf {
	const mostSets = 3
	sets, tried := make([][]leaf, mostSets), readSet{}
	for _, n := range r.Chart.named() {
		isPlaceholder := slices.ContainsFunc(r.placeholders, func(l leaf) bool { return slices.Equal(l.steps, n.steps) })
		if len(n.compared) == 0 || len(n.steps) == 0 || (!isPlaceholder && !r.isUnknown(n.steps)) {
			continue
		}
		value, _ := lookup(r.effective().merged, n.steps...)
		for _, text := range n.compared {
			if earlier := tried.at(n.steps); text != value && len(earlier.compared) < mostSets && !slices.Contains(earlier.compared, text) {
				sets[len(earlier.compared)] = append(sets[len(earlier.compared)], leaf{steps: n.steps, value: text})
				earlier.compared = append(earlier.compared, text)
			}
		}
	}
	return sets
}

package helm

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/replicalint/replicalint/loader/manifest"
)

// unreadKeys finds the counts that are given under a key which no template could read.
func (r *release) unreadKeys() (problems []manifest.Problem) {
	suspects := slices.DeleteFunc(r.deployed(func(l leaf) bool { return fieldOf(l) != "" }), func(l leaf) bool {
		return r.mayRead(l.steps) || r.stands(l) == nil || r.isSwitchedOff(l.steps)
	})
	for _, l := range suspects[:min(len(suspects), mostSuspects)] {
		source := r.stands(l)
		at, found := source.locate(l.steps)
		// A value that an anchor shares has no Key, and neither has one that a template hands on.
		isShared := at.Key.Empty() && source.assign == nil
		if !found || isShared || r.Chart.renderer.sharing.reachesOtherChart(r, source, l, at) {
			continue
		}
		meant, isMeant := r.meant(l)
		if r.isRenderedAnyway(l, isMeant) || !r.changesNothing(l) {
			continue
		}
		holder, _ := r.Chart.holder(l.steps)
		problem := manifest.Problem{Kind: unreadKey, Location: at.Unfixable()}
		problem.Message = fmt.Sprintf("%s is %s, but no template of the chart %s reads it", l, manifest.Shorten(textOf(l.value), 40), holder.name)
		if isMeant {
			problem.Message += fmt.Sprintf("; did you mean %s?", meant)
			problem.Help = fmt.Sprintf("write the value as %s", meant)
		}
		problems = append(problems, problem)
	}
	return problems
}

// isSwitchedOff reports whether a mapping above a path has enabled: false, or is a subchart's that renders nothing.
func (r *release) isSwitchedOff(steps []string) bool {
	for i := range steps {
		if enabled, _ := lookup(r.effective().merged, append(slices.Clone(steps[:i]), "enabled")...); enabled == false {
			return true
		}
	}
	holder, _ := r.Chart.holder(steps)
	return holder != r.Chart && !slices.ContainsFunc(r.rendered.Documents, func(d jobDocument) bool {
		from, _ := r.Chart.find(d.Template)
		return from == holder
	})
}

// The cluster's defaults, for a field that no object has.
var clusterDefaults = map[string]string{"replicas": "1", "minReplicas": "1", "parallelism": "1", "completions": "1", strategyField: "RollingUpdate"}

// isRenderedAnyway reports whether an object has the count. Where a key could give it to another, that is not enough.
func (r *release) isRenderedAnyway(l leaf, hasKey bool) bool {
	field, text := fieldOf(l), textOf(l.value)
	rendered := slices.DeleteFunc(r.rendered.counts(), func(c renderedCount) bool { return c.field != field })
	if len(rendered) == 0 {
		return clusterDefaults[field] == text
	}
	has := func(c renderedCount) bool { return c.Text() == text }
	givesIt := func(key leaf) bool {
		value, _ := lookup(r.effective().merged, key.steps...)
		return textOf(value) == text
	}
	return slices.ContainsFunc(rendered, has) && (!hasKey || slices.ContainsFunc(r.keysLike(l), givesIt))
}

// changesNothing renders with another value, in case a template reads it in a way that was not foreseen.
func (r *release) changesNothing(l leaf) bool {
	other := r.probe(jobOptions{}, leaf{steps: l.steps, value: unusual})
	return other != nil && len(other.Documents) == len(r.rendered.Documents) && !r.shows(other) &&
		slices.EqualFunc(other.counts(), r.rendered.counts(), func(a, b renderedCount) bool { return a.Text() == b.Text() })
}

// keysLike returns the keys that templates read and that are named after the same count, the likest first.
func (r *release) keysLike(l leaf) (candidates []leaf) {
	field := fieldOf(l)
	for _, n := range r.Chart.named() {
		candidate := leaf{steps: n.steps}
		if len(n.steps) > 0 && countField(candidate.key()) == field {
			candidates = append(candidates, candidate)
		} else if len(n.steps) > 0 && n.whole && isHomeOf(field, candidate.key()) {
			candidates = append(candidates, leaf{steps: append(slices.Clip(n.steps), field)})
		}
	}
	shared := func(candidate leaf) (n int) {
		for _, step := range candidate.steps {
			n += 4*count(slices.Contains(l.steps, step)) - 1
		}
		return n
	}
	slices.SortStableFunc(candidates, func(a, b leaf) int { return cmp.Compare(shared(b), shared(a)) })
	return slices.CompactFunc(candidates, func(a, b leaf) bool { return slices.Equal(a.steps, b.steps) })
}

// meant returns a key that is still free, and that another render shows to be read.
func (r *release) meant(l leaf) (meant leaf, found bool) {
	const mostTried = 3
	candidates := r.keysLike(l)
	for _, candidate := range candidates[:min(len(candidates), mostTried)] {
		if !r.values.sets(candidate.steps) && r.shows(r.probe(jobOptions{}, leaf{steps: candidate.steps, value: unusual})) {
			return candidate, true
		}
	}
	return meant, false
}

// isHomeOf reports whether a mapping that a template copies whole is, by its name, where a field belongs.
func isHomeOf(field, key string) bool {
	key = strings.ToLower(key)
	return (field == "minAvailable" || field == "maxUnavailable") && (strings.Contains(key, "pdb") || strings.Contains(key, "budget"))
}

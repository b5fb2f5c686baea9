package helm

import (
	"context"
	"slices"

	"github.com/replicalint/replicalint/loader/manifest"
)

// The mistakes in values and templates that only another render shows. Each is the id of its rule.
const (
	swallowedZero     manifest.ProblemKind = "values-zero-swallowed"
	unreadKey         manifest.ProblemKind = "values-key-unread"
	duplicateKey      manifest.ProblemKind = "duplicate-key"
	versionInSelector manifest.ProblemKind = "chart-version-in-selector"
)

// Each suspect costs a render or a few, and a generated file may hold any number.
const mostSuspects = 20

func (r *release) warnings(context.Context) []manifest.Problem {
	problems := slices.Concat(r.lostCounts(), r.versionsInSelectors())
	if !r.isAllOpen() {
		problems = append(problems, r.swallowedZeros()...)
	}
	if !r.Chart.lacksDependency() {
		problems = append(problems, r.unreadKeys()...)
	}
	for i := range problems {
		problems[i].Requested = true
	}
	return problems
}

// deployed returns the wanted values that someone gave to a chart: the release's, and a parent's for a subchart.
func (r *release) deployed(wanted func(leaf) bool) (found []leaf) {
	given := slices.Concat(leaves(r.values.merged, nil, wanted), leaves(r.defaults.merged, nil, wanted))
	if slices.ContainsFunc(r.Chart.subcharts, func(sub *Chart) bool { return !sub.isLibrary }) {
		for _, b := range r.Chart.allDefaults() {
			given = append(given, leaves(b.values, nil, func(l leaf) bool { return b.isForSubchart(l.steps) && wanted(l) })...)
		}
	}
	seen := readSet{}
	for _, l := range given {
		if first := seen.at(l.steps); !first.whole {
			first.whole = true
			found = append(found, l)
		}
	}
	return found
}

// isForSubchart reports whether a chart's default lies under a subchart's name or alias.
func (b *block) isForSubchart(steps []string) bool {
	return b.chart != nil && b.chart.editable && len(steps) > b.depth+1 && slices.ContainsFunc(b.chart.subcharts, func(sub *Chart) bool {
		return !sub.isLibrary && (sub.name == steps[b.depth] || slices.Contains(sub.keys(), steps[b.depth]))
	})
}

// stands returns the block of a value, if that is the one in effect and does not only repeat a chart's default.
func (r *release) stands(l leaf) *block {
	source := r.effective().source(l.steps)
	value, _ := lookup(r.effective().merged, l.steps...)
	if source == nil || source.unknown || source.secret || value != l.value || (source.file == r.Chart.defaults.file && source.chart == nil && source.file != nil) {
		return nil
	}
	for _, b := range r.Chart.allDefaults() {
		if value, _ := lookup(b.values, l.steps...); b.file != source.file && textOf(value) == textOf(l.value) {
			return nil
		}
	}
	return source
}

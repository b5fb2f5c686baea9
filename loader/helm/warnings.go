package helm

import (
	"context"
	"fmt"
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
			first.whole, found = true, append(found, l)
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
	for _, l := range lost[:min(len(lost), mostSuspects)] {
		probe := leaf{steps: l.steps, value: unusual}
		// A chart of Applications hands its counts on as text.
		if len(r.takers(probe)) == 0 && (countField(l.key()) == "" || !r.shows(r.probe(jobOptions{}, probe))) {
			continue
		}
		problem.Location, found = b.locate(steps)
		first := "the first"
		if earlier := b.in.SpellingAt(b.path(steps)).Shadowed; earlier != nil && earlier.File == problem.File {
			first = fmt.Sprint("the one on line ", earlier.Line)
		}
		within := leaf{steps: l.steps[len(steps)-1:]}
		problem.Kind, problem.Help = duplicateKey, "merge the two into one"
		problem.Message = fmt.Sprintf("%s is written twice, so %s is dropped, and with it %s: %s", leaf{steps: steps[len(steps)-1:]}, first, within, textOf(l.value))
		return problem, found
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

var unusualNumber = manifest.Pattern(`\b73\b`)

// shows reports whether a probe's number is anywhere in its output. A probe that failed shows nothing.
func (r *release) shows(other *rendered) bool {
	occurrences := func(in *rendered) (n int) {
		for _, d := range in.Documents {
			n += len(unusualNumber().FindAllIndex(d.Text, -1))
		}
		return n
	}
	return other != nil && occurrences(other) > occurrences(r.rendered)
}

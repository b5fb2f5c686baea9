package helm

import (
	"fmt"
	"slices"
	"strings"

	"github.com/replicalint/replicalint/loader/manifest"
)

// swallowedZeros finds the zeros that default, coalesce, if or with take for unset.
func (r *release) swallowedZeros() (problems []manifest.Problem) {
	zeros := slices.DeleteFunc(r.deployed(func(l leaf) bool { return isNumber(l.value) && textOf(l.value) == "0" }),
		func(l leaf) bool { return r.stands(l) == nil })
	if len(zeros) > 1 {
		zeros = r.reachingCounts(zeros)
	}
	for _, zero := range zeros[:min(len(zeros), mostSuspects)] {
		change := leaf{steps: zero.steps, value: changed(zero.value, unusual)}
		takers := r.takers(r.probe(jobOptions{}, change), change)
		if slices.ContainsFunc(takers, func(t taken) bool { return strings.TrimSuffix(t.was.Text(), "%") == "0" }) {
			continue
		}
		i := slices.IndexFunc(takers, func(t taken) bool { return r.swallows(t, zero) })
		if i < 0 {
			continue
		}
		if at, found := r.stands(zero).locate(zero.steps); found {
			problems = append(problems, manifest.Problem{Kind: swallowedZero, Message: swallowedMessage(zero, takers[i]), Location: at.Unfixable()})
		}
	}
	return problems
}

// reachingCounts rules out, in one render, the zeros that are no counts or that reach the output.
func (r *release) reachingCounts(zeros []leaf) (reaching []leaf) {
	changes := changeAll(zeros)
	other := r.probe(jobOptions{Lenient: true}, changes...)
	if other == nil {
		return zeros
	}
	swallowed := map[string]bool{}
	for _, c := range other.counts() {
		if i := r.rendered.counterpart(other, c.document); i >= 0 && r.rendered.root(i).At(c.Path()).Text() != "0" {
			swallowed[strings.TrimSuffix(c.Text(), "%")] = true
		}
	}
	for i, change := range changes {
		if swallowed[textOf(change.value)] {
			reaching = append(reaching, zeros[i])
		}
	}
	return reaching
}

// swallows is false where the cluster's default is 0 or unknown, and where the 0 is the way to leave a field out.
func (r *release) swallows(t taken, zero leaf) bool {
	kind := t.root.Get("kind").Text()
	switch {
	case t.was.Set():
		return !t.was.Placeholder()
	case kind == budgetKind && t.root.Get("spec", otherBound[t.field]).Set():
		source := r.effective().source(zero.sibling(otherBound[t.field]))
		return t.field == "maxUnavailable" && (source == nil || source.chart != r.stands(zero).chart)
	case t.field == "replicas" && r.rendersAutoscaler():
		return false
	case kind == "DaemonSet":
		return t.field == "maxUnavailable"
	}
	return slices.Contains([]string{"Deployment", "StatefulSet", "ReplicaSet", "Rollout", "Job", "CronJob", budgetKind, "HorizontalPodAutoscaler"}, kind)
}

func (r *release) rendersAutoscaler() bool {
	for i := range r.rendered.Documents {
		if r.rendered.root(i).Get("spec", "scaleTargetRef").Set() {
			return true
		}
	}
	return false
}

func swallowedMessage(zero leaf, t taken) string {
	outcome := fmt.Sprintf("%s: %s", t.Key(), t.was.Text())
	if !t.was.Set() {
		outcome = "no " + t.Key()
	}
	return fmt.Sprintf("%s is 0, which the template takes for unset, so %s has %s", zero, label(t.root), manifest.Shorten(outcome, 80))
}

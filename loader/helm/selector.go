package helm

import (
	"fmt"
	"slices"
	"strings"

	"github.com/replicalint/replicalint/loader/manifest"
)

const budgetKind = "PodDisruptionBudget"

var matchLabels = manifest.NewPath("spec", "selector", "matchLabels")

// noteSelector spots, while a document is decoded anyway, a selector that seems to hold its chart's version.
func (r *release) noteSelector(index int, root manifest.Value) {
	if !slices.Contains([]string{"Deployment", "StatefulSet", "DaemonSet", "ReplicaSet", budgetKind}, root.Get("kind").Text()) {
		return
	}
	holder, _ := r.Chart.find(r.rendered.Documents[index].Template)
	for _, value := range root.At(matchLabels).Entries() {
		holds := func(version string) bool {
			version, _, _ = strings.Cut(version, "+") // a label cannot hold one
			return version != "" && strings.Contains(value.Text(), version)
		}
		if holder.editable && (holds(holder.version) || holds(holder.appVersion)) {
			r.versioned = append(r.versioned, index)
			return
		}
	}
}

// versionsInSelectors renders the next version of the chart, and finds the selectors that it changes.
func (r *release) versionsInSelectors() (problems []manifest.Problem) {
	suspects := slices.Clone(r.versioned)
	for _, next := range []struct {
		field   string
		options jobOptions
	}{{field: "version", options: jobOptions{NextVersion: true}}, {field: "appVersion", options: jobOptions{NextAppVersion: true}}} {
		if len(suspects) == 0 {
			break
		}
		other := r.probe(next.options)
		suspects = slices.DeleteFunc(suspects, func(index int) bool {
			problem, found := r.changedSelector(index, other, next.field)
			if found {
				problems = append(problems, problem)
			}
			return found
		})
	}
	return problems
}

func (r *release) changedSelector(index int, other *rendered, field string) (problem manifest.Problem, found bool) {
	if other == nil {
		return problem, false
	}
	root, i := r.rendered.root(index), other.counterpart(r.rendered, index)
	// With the version in its name, each release makes a new object.
	if i < 0 || nameOf(other.root(i)) != nameOf(root) || root.Get("metadata", "annotations").Has("helm.sh/hook") {
		return problem, false
	}
	from := origin{release: r, index: index}
	objects := manifest.NewDocument(r.rendered.Documents[index].Text, from).Objects()
	for key, value := range root.At(matchLabels).Entries() {
		if len(objects) == 0 || other.root(i).At(value.Path()).Text() == value.Text() {
			continue
		}
		outcome := "a selector cannot change, so the upgrade to the next one is refused"
		if root.Get("kind").Is(budgetKind) {
			if r.isVersionedByName(other, value) {
				break
			}
			outcome = "after the upgrade to the next one it protects none of the running pods"
		}
		problem.Location, _ = from.inTemplate(objects[0], value.Path())
		problem.Kind = versionInSelector
		problem.Message = fmt.Sprintf("%s selects by %s, which holds the chart's %s; %s", label(root), manifest.Shorten(key, 100), field, outcome)
		return problem, true
	}
	return problem, false
}

// isVersionedByName reports whether the pods with a label belong to a workload that each version replaces whole.
func (r *release) isVersionedByName(other *rendered, selected manifest.Value) bool {
	for index := range r.rendered.Documents {
		root := r.rendered.root(index)
		if root.Get("spec", "template", "metadata", "labels", selected.Key()).Text() == selected.Text() {
			if i := other.counterpart(r.rendered, index); i < 0 || nameOf(other.root(i)) != nameOf(root) {
				return true
			}
		}
	}
	return false
}

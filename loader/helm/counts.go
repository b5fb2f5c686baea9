package helm

import (
	"bytes"
	"slices"
	"strings"

	"github.com/replicalint/replicalint/loader/manifest"
)

// countField returns the field that a key of values is named after, in its shortest spelling, or "" if it is no count's.
func countField(key string) string {
	switch strings.ToLower(strings.ReplaceAll(strings.ReplaceAll(key, "_", ""), "-", "")) {
	case "replicas", "replica", "replicacount", "replicascount", "numreplicas":
		return "replicas"
	case "minreplicas", "minreplica", "minreplicacount", "replicasmin":
		return "minReplicas"
	case "maxreplicas", "maxreplica", "maxreplicacount", "replicasmax":
		return "maxReplicas"
	case "minavailable":
		return "minAvailable"
	case "maxunavailable":
		return "maxUnavailable"
	case "maxsurge":
		return "maxSurge"
	case "parallelism":
		return "parallelism"
	case "completions":
		return "completions"
	case "backofflimit":
		return "backoffLimit"
	}
	return ""
}

var otherBound = map[string]string{"minAvailable": "maxUnavailable", "maxUnavailable": "minAvailable"}

// strategyField is what countField would say of a workload's strategy.
const strategyField = "strategy"

// fieldOf returns the count or strategy that a value is named after, or "".
func fieldOf(l leaf) string {
	text := textOf(l.value)
	if slices.Contains([]string{"Recreate", "RollingUpdate", "OnDelete"}, text) {
		if slices.ContainsFunc(l.steps[max(len(l.steps)-2, 0):], func(key string) bool { return strings.Contains(strings.ToLower(key), strategyField) }) {
			return strategyField
		}
	}
	if text == "" || (text[0] < '0' || text[0] > '9') {
		return ""
	}
	return countField(l.key())
}

// renderedCount is a count or a strategy in a document.
type renderedCount struct {
	manifest.Value
	document int
	field    string
}

func (r *rendered) counts() []renderedCount { return r.countsBeside("") }

// countsBeside returns those in the specs of the documents that hold a text. Lists are left out, since they hold containers and rules.
func (r *rendered) countsBeside(text string) (counts []renderedCount) {
	var walk func(document int, mapping manifest.Value)
	walk = func(document int, mapping manifest.Value) {
		for key, entry := range mapping.Entries() {
			switch {
			case entry.Type() == manifest.Map:
				walk(document, entry)
			case key == "type" && strings.HasSuffix(mapping.Key(), "trategy"):
				counts = append(counts, renderedCount{Value: entry, document: document, field: strategyField})
			case countField(key) != "":
				counts = append(counts, renderedCount{Value: entry, document: document, field: countField(key)})
			}
		}
	}
	for i, d := range r.Documents {
		if bytes.Contains(d.Text, []byte(text)) {
			walk(i, r.root(i).Get("spec"))
		}
	}
	return counts
}

// taken is a count field that took a probe's value, and what it is without the probe.
type taken struct {
	renderedCount
	// root is the whole document without the probe.
	root manifest.Value
	was  manifest.Value
}

// takers returns the count fields that take a probe's one changed value, in documents that both renders have.
func (r *release) takers(other *rendered, change leaf) (found []taken) {
	if other == nil {
		return nil
	}
	for _, c := range other.countsBeside(textOf(change.value)) {
		if strings.TrimSuffix(c.Text(), "%") != textOf(change.value) {
			continue
		}
		if i := r.rendered.counterpart(other, c.document); i >= 0 && r.rendered.root(i).At(c.Path()).Text() != c.Text() {
			found = append(found, taken{renderedCount: c, root: r.rendered.root(i), was: r.rendered.root(i).At(c.Path())})
		}
	}
	return found
}

// unusual is a count that no chart has by chance.
const unusual = 73.0

func label(root manifest.Value) string {
	name := nameOf(root)
	return manifest.Shorten(name.kind+" "+name.name, 200)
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

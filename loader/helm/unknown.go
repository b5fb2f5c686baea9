package helm

import (
	"bytes"
	"slices"
	"strings"

	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/loader/render"
)

// A placeholder inside a longer string reaches the output as one, and needs no probe.
var wholePlaceholder = manifest.Pattern(`^\$\{[^\n}]*\}%?$`)

func isPlaceholder(l leaf) bool {
	text, _ := l.value.(string)
	return strings.HasPrefix(text, "${") && wholePlaceholder().MatchString(text)
}

const standInNumber = 2.0

// standIn puts a number in place of each placeholder, for a template that fails on text, and reports whether there were any.
func (r *release) standIn() bool {
	r.values.replace(r.placeholders, r.defaults.merged, standInNumber)
	return len(r.placeholders) > 0
}

func (r *release) unknownBlocks() []block {
	return slices.DeleteFunc(slices.Concat(r.defaults.blocks, r.values.blocks), func(b block) bool { return !b.unknown })
}

// isAllOpen reports whether a layer out of view may set any value at all.
func (r *release) isAllOpen() bool {
	return slices.ContainsFunc(r.unknownBlocks(), func(b block) bool { return len(b.below) == 0 })
}

func (r *release) hasUnknown() bool { return len(r.placeholders)+len(r.unknownBlocks()) > 0 }

// isUnknown reports whether something out of view may set a path: a layer, or a missing dependency's defaults.
func (r *release) isUnknown(steps []string) bool {
	if source := r.effective().source(steps); source != nil {
		return source.unknown
	}
	holder, _ := r.Chart.holder(steps)
	return holder.missing != nil
}

// Past this many renders, all of a release is taken for unknown.
const mostUnknownProbes = 48

// markUnknown marks the fields that change when the unknown values do.
func (r *release) markUnknown(documents []*manifest.Document, output *render.Output) {
	if !r.hasUnknown() && len(r.rendered.Missing) == 0 {
		return
	}
	output.Uncertain = r.isAllOpen()
	unknown := make([][]manifest.Path, len(documents))
	queue := slices.DeleteFunc(r.variations(), func(changes []leaf) bool { return len(changes) == 0 })
	for probes := 0; len(queue) > 0 && probes < mostUnknownProbes; probes++ {
		changes := queue[0]
		queue = queue[1:]
		if other := r.probe(jobOptions{Lenient: true}, changes...); other != nil && len(other.brokenTemplates()) == 0 {
			output.Uncertain = output.Uncertain || len(other.Documents) > len(documents)
			r.addDifferences(unknown, other)
		} else if half := len(changes) / 2; half > 0 { // one value that fails alone cannot be the deployed one
			queue = append(queue, changes[:half], changes[half:])
		}
	}
	for i, paths := range unknown {
		if len(queue) > 0 || r.runaway.Load() {
			paths = []manifest.Path{"spec"}
		}
		if len(paths) > 0 {
			documents[i].MarkUnknown(below(render.Distinct(paths)))
		}
	}
}

// unseenValues names the layers that may set anything.
func (r *release) unseenValues() (problems []*manifest.Problem) {
	for _, b := range r.unknownBlocks() {
		if b.because != nil {
			problems = append(problems, b.because)
		}
	}
	if len(problems) == 0 && r.isAllOpen() {
		const cause = "some of its values are out of view, so the counts that they may set are not judged"
		problems = append(problems, manifest.NewNotRendered(r.at(), cause, "write the counts in a later layer of values"))
	}
	return problems
}

// below gives each object of a document, which may be a List, the paths that lie in it.
func below(paths []manifest.Path) manifest.UnknownFields {
	return func(object *manifest.Object, _ manifest.Value) (own []manifest.Path) {
		_, prefix := object.Document()
		if prefix == "" {
			return paths
		}
		for _, path := range paths {
			if rest, found := strings.CutPrefix(string(path), string(prefix)+"."); found {
				own = append(own, manifest.Path(rest))
			} else if path == "spec" || path == "items" {
				own = append(own, "spec")
			}
		}
		return own
	}
}

func (r *release) addDifferences(unknown [][]manifest.Path, other *rendered) {
	for i, document := range r.rendered.Documents {
		switch j := other.counterpart(r.rendered, i); {
		case j < 0:
			unknown[i] = append(unknown[i], "spec")
		case !bytes.Equal(document.Text, other.Documents[j].Text):
			unknown[i] = appendDifferences(unknown[i], r.rendered.root(i), other.root(j))
		}
	}
}

// appendDifferences leaves out what says which object it is, since all that refers to it changes with it.
func appendDifferences(paths []manifest.Path, a, b manifest.Value) []manifest.Path {
	switch {
	case a.Placeholder():
	case a.Type() != b.Type() || a.Text() != b.Text() || b.Has(marker) || (a.Type() == manifest.List && a.Len() != b.Len()):
		if path := a.Path(); !slices.Contains([]manifest.Path{"", "apiVersion", "kind", "metadata", "metadata.name", "metadata.namespace"}, path) {
			paths = append(paths, path)
		}
	case a.Type() == manifest.List:
		for i, item := range a.Items() {
			paths = appendDifferences(paths, item, b.At(manifest.Path("").Index(i)))
		}
	default:
		for key, entry := range a.Entries() {
			paths = appendDifferences(paths, entry, b.Get(key))
		}
		for key, entry := range b.Entries() {
			if !a.Has(key) && entry.Set() {
				paths = append(paths, entry.Path())
			}
		}
	}
	return paths
}

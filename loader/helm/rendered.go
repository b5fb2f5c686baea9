package helm

import (
	"sync"

	"github.com/replicalint/replicalint/internal/parallel"
	"github.com/replicalint/replicalint/loader/manifest"
)

// rendered is the outcome of one job.
type rendered struct {
	jobOutput
	err error

	roots parallel.Memo[int, manifest.Value]
	// byTemplate holds the first and the number of each template's documents, which lie together.
	byTemplate func() map[string]span
	byID       parallel.Memo[string, map[objectName]int]
}

type span struct{ first, count int }

type objectName struct{ kind, name string }

func nameOf(root manifest.Value) objectName {
	return objectName{kind: root.Get("kind").Text(), name: root.Get("metadata", "name").Text()}
}

func newRendered(out jobOutput, err error) *rendered {
	for i, d := range out.Documents {
		out.Documents[i].Template = manifest.Intern(d.Template)
	}
	return &rendered{jobOutput: out, err: err, byTemplate: sync.OnceValue(func() map[string]span {
		spans := map[string]span{}
		for i, d := range out.Documents {
			before := spans[d.Template].count
			spans[d.Template] = span{first: i - before, count: before + 1}
		}
		return spans
	})}
}

// root decodes a document and keeps it. One that does not parse holds nothing.
func (r *rendered) root(index int) manifest.Value {
	return r.roots.Get(index, func() manifest.Value { return manifest.NewDocument(r.Documents[index].Text, nil).Value() })
}

// brokenTemplates returns those with a document that does not parse.
func (r *rendered) brokenTemplates() (names []string) {
	for i, d := range r.Documents {
		if r.root(i).Set() {
			continue
		}
		if _, problem := manifest.NewDocument(d.Text, nil).Decode(); problem != nil {
			names = append(names, d.Template)
		}
	}
	return names
}

// counterpart returns what a document of another render has become in this one: its index, or -1.
func (r *rendered) counterpart(other *rendered, index int) int {
	template := other.Documents[index].Template
	here, there := r.byTemplate()[template], other.byTemplate()[template]
	wanted, inPlace := nameOf(other.root(index)), here.first+index-there.first
	if here.count == there.count && nameOf(r.root(inPlace)) == wanted {
		return inPlace
	}
	byName := r.byID.Get(template, func() map[objectName]int {
		indexes := map[objectName]int{}
		for i := here.first; i < here.first+here.count; i++ {
			indexes[nameOf(r.root(i))] = i
		}
		return indexes
	})
	if found, exists := byName[wanted]; exists {
		return found
	}
	if here.count == there.count && nameOf(r.root(inPlace)).kind == wanted.kind {
		return inPlace
	}
	return -1
}

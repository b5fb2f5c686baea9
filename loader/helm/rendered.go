package helm

import (
	"strconv"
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

// probe renders again with some values changed. It returns nil if that fails.
func (r *release) probe(options jobOptions, changes ...leaf) *rendered {
	values := clone(r.values.merged)
	for _, change := range changes {
		put(values, r.effective().merged, change)
	}
	in, err := r.job(values)
	if err != nil {
		return nil
	}
	in.Options = options
	result := r.run(r.ctx, in)
	if result.err != nil || result.Error != "" {
		return nil
	}
	return result
}

var leadingNumber = manifest.Pattern(`^-?\d+(\.\d+)?([a-zA-Z%]{0,2})$`)

// changed returns another value of the same form, which a number tells from others.
func changed(value any, number int) any {
	switch typed := value.(type) {
	case bool:
		return !typed
	case int64:
		return int64(number)
	case string:
		if match := leadingNumber().FindStringSubmatch(typed); match != nil {
			return strconv.Itoa(number) + match[2]
		}
		return typed + "-" + strconv.Itoa(number)
	}
	return float64(number)
}

// changeAll gives each leaf a value that none of them has. The numbers are small, since a template may loop over one.
func changeAll(all []leaf) []leaf {
	taken := map[string]bool{}
	for _, l := range all {
		taken[textOf(l.value)] = true
	}
	changes := make([]leaf, len(all))
	number := 6
	for i, l := range all {
		_, isBool := l.value.(bool)
		number++
		for !isBool && taken[textOf(changed(l.value, number))] {
			number++
		}
		changes[i] = leaf{steps: l.steps, value: changed(l.value, number)}
	}
	return changes
}

package render

import (
	"bytes"
	"context"
	"hash/maphash"
	"slices"

	"github.com/replicalint/replicalint/loader/manifest"
)

// survey is one of the two trees that a Reach compares, as far as it has been rendered.
type survey struct {
	queue *Queue
	nodes []*Node
	keys  map[unitKey]bool
	// paths are those of the change, and read those among them that this tree's units rest on, as the changed files.
	paths, read      map[string]bool
	changed, claimed map[*manifest.File]bool
}

// unitKey is equal for the units of two trees that are declared alike. They differ only if a source does.
type unitKey struct {
	namespace
	label        string
	declarations uint64
}

var keySeed = maphash.MakeSeed()

func (n *Node) key() unitKey {
	if n.keyed == nil {
		var hash maphash.Hash
		hash.SetSeed(keySeed)
		for _, object := range n.declaredBy() {
			document, _ := object.Document()
			_, _ = hash.Write(document.Text()) // it never fails
		}
		n.keyed = &unitKey{namespace: n.namespaceKey(""), label: n.Scope.Label, declarations: hash.Sum64()}
	}
	return *n.keyed
}

// declaredBy returns the object that declares the unit, if one does, and those that it refers to.
func (n *Node) declaredBy() (objects []*manifest.Object) {
	if n.declaration == nil {
		return nil
	}
	for _, asked := range n.declaration.lookups {
		objects = append(objects, asked.found...)
	}
	return append(objects, n.declaration.Object)
}

// survey renders what is wanted of a tree by now.
func (r *Reach) survey(ctx context.Context, q *Queue) (*survey, error) {
	q.reach = r
	nodes, err := q.settle(ctx)
	s := &survey{
		queue: q, nodes: nodes, keys: map[unitKey]bool{},
		paths: r.change.Paths, read: map[string]bool{}, changed: map[*manifest.File]bool{}, claimed: q.claims(nodes),
	}
	note := func(file *manifest.File) {
		for _, path := range []string{file.Path, q.resolved.Get(file, func() string { return q.Files.Resolve(file.Path) })} {
			if s.paths[path] {
				s.changed[file], s.read[path] = true, true
			}
		}
	}
	for _, n := range nodes {
		s.keys[n.key()] = true
		for _, file := range n.Scope.Sources {
			note(file)
		}
	}
	for _, e := range q.entries {
		note(e.file)
	}
	return s, err
}

// changesPlainFiles reports whether a file that is read as it stands has changed, or is claimed in the other tree.
// Rules may relate its objects to those of any unit.
func (s *survey) changesPlainFiles(other *survey) bool {
	isForRules := func(object *manifest.Object) bool { return !slices.Contains(s.queue.kinds, object.GroupKind()) }
	holdsOne := func(document *manifest.Document) bool { return slices.ContainsFunc(document.Objects(), isForRules) }
	return slices.ContainsFunc(s.queue.Found, func(file *manifest.File) bool {
		differs := s.paths[file.Path] || other.claimed[other.queue.byPath[file.Path]]
		return differs && !s.claimed[file] && slices.ContainsFunc(file.Documents(), holdsOne)
	})
}

// readsMore reports whether a unit is gone, or no longer reads something.
// Values that it shared may then be left with no chart that reads them, anywhere.
func readsMore(before, after []*Node) bool {
	type reading struct {
		cluster
		unit, source string
	}
	readings := func(nodes []*Node, yield func(reading)) {
		for _, n := range nodes {
			for _, file := range n.Scope.Sources {
				yield(reading{cluster: n.clusterKey(), unit: n.Scope.Label, source: file.Path})
			}
			for _, object := range n.declaredBy() {
				yield(reading{cluster: n.clusterKey(), unit: n.Scope.Label, source: object.Label()})
			}
		}
	}
	lost := map[reading]bool{}
	readings(before, func(r reading) { lost[r] = true })
	readings(after, func(r reading) { delete(lost, r) })
	return len(lost) > 0
}

// markAltered adds the units that the other tree lacks, and those that may have a line in a changed file.
func (s *survey) markAltered(altered map[unitKey]bool, other *survey) {
	changedSources := map[*manifest.Scope][]*manifest.File{}
	for _, n := range s.nodes {
		for _, file := range n.Scope.Sources {
			if s.changed[file] && (n.Unread == nil || !n.Unread(file)) {
				changedSources[n.Scope] = append(changedSources[n.Scope], file)
			}
		}
	}
	// A changed file alters its unit, but of the thousand releases that the unit declares it names few.
	isTouched := func(object *manifest.Object) bool {
		names := func(file *manifest.File) bool {
			return file.Read() != nil || bytes.Contains(file.Text, []byte(object.Name))
		}
		return s.changed[object.File()] || slices.ContainsFunc(changedSources[object.Scope], names)
	}
	for _, n := range s.nodes {
		inherits := n.declaration == nil && n.parent != nil && altered[n.parent.key()]
		if inherits || !other.keys[n.key()] || len(changedSources[n.Scope]) > 0 || slices.ContainsFunc(n.declaredBy(), isTouched) {
			altered[n.key()] = true
		}
	}
}

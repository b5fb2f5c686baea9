package render

import (
	"context"
	"slices"
	"strings"
	"sync"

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
// Rules may relate its objects to those of any unit. Every chart sees a definition too, in whichever file.
func (s *survey) changesPlainFiles(other *survey) bool {
	isForRules := func(object *manifest.Object) bool { return !slices.Contains(s.queue.kinds, object.GroupKind()) }
	holdsOne := func(document *manifest.Document) bool { return slices.ContainsFunc(document.Objects(), isForRules) }
	return slices.ContainsFunc(s.queue.Found, func(file *manifest.File) bool {
		differs := s.paths[file.Path] || other.claimed[other.queue.byPath[file.Path]]
		defines := s.paths[file.Path] && slices.ContainsFunc(file.Documents(), (*manifest.Document).IsDefinition)
		return defines || (differs && !s.claimed[file] && slices.ContainsFunc(file.Documents(), holdsOne))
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
	// touched tells, for each altered unit, the objects of its output that may have a line in a changed file.
	touched := map[*manifest.Scope]func(*manifest.Object) bool{}
	isTouched := func(object *manifest.Object) bool {
		return s.changed[object.File()] || (touched[object.Scope] != nil && touched[object.Scope](object))
	}
	for _, n := range s.nodes {
		if changed := s.changedSources(n); len(changed[Traced])+len(changed[Untraced]) > 0 {
			written := sync.OnceValue(func() func(*manifest.Object) bool { return writtenIn(changed[Traced]) })
			touched[n.Scope] = func(object *manifest.Object) bool { return written()(object) }
		}
	}
	for _, n := range s.nodes {
		inherits := n.declaration == nil && n.parent != nil && altered[n.parent.key()]
		if inherits || (n.declaration != nil && isTouched(n.declaration.Object)) {
			touched[n.Scope] = anyObject
		}
		if touched[n.Scope] != nil || !other.keys[n.key()] || slices.ContainsFunc(n.declaredBy(), isTouched) {
			altered[n.key()] = true
		}
	}
}

func (s *survey) changedSources(n *Node) (byUse [Unread + 1][]*manifest.File) {
	for _, file := range n.Scope.Sources {
		switch {
		case !s.changed[file]:
		case n.UseOf == nil:
			byUse[Traced] = append(byUse[Traced], file)
		default:
			use := n.UseOf(file)
			byUse[use] = append(byUse[use], file)
		}
	}
	return byUse
}

func anyObject(*manifest.Object) bool { return true }

// writtenIn tells the objects that some sources may have a line of. A file of manifests has only its own, which
// matters where one unit declares a thousand releases. A patch, a kustomization or values may have any.
func writtenIn(sources []*manifest.File) func(*manifest.Object) bool {
	var written []*manifest.Object
	for _, file := range sources {
		for _, document := range file.Documents() {
			objects := document.Objects()
			if file.IsPatch() || len(objects) == 0 || objects[0].Name == "" || objects[0].APIVersion == "builtin" {
				return anyObject
			}
			written = append(written, objects...)
		}
	}
	return func(object *manifest.Object) bool {
		return slices.ContainsFunc(written, func(own *manifest.Object) bool {
			return own.Kind == object.Kind && (strings.Contains(object.Name, own.Name) || manifest.IsPlaceholder(own.Name))
		})
	}
}

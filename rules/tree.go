package rules

import (
	"cmp"
	"fmt"
	"path"
	"slices"

	"github.com/replicalint/replicalint/internal/parallel"
	"github.com/replicalint/replicalint/loader/manifest"
)

// tree is the objects of the head or the base, arranged for finding each in the other.
type tree struct {
	byPlace    map[place][]*Entry
	byIdentity map[identity][]*Entry
	// movable are the plain objects that name their namespace, whatever their folder.
	movable map[identity][]*Entry
	// complete are the units that were rendered in full.
	complete map[unitName]bool
	// unread are the folders with a file that is broken or not rendered.
	unread map[string]bool
	// sources are the files that some unit is made from.
	sources map[*manifest.File]int
	missing parallel.Memo[place, []*Entry]
}

// unitName is the same for a unit in both trees. Plain files go by their folder.
type unitName struct {
	plain bool
	kind  manifest.ScopeKind
	name  string
}

type place struct {
	unit      unitName
	kind      manifest.GroupKind
	namespace string
}

type identity struct {
	place
	name string
}

func placeOf(e *Entry, kind manifest.GroupKind) place {
	switch {
	case e.Scope == nil:
		return place{unit: unitName{plain: true, name: path.Dir(e.File().Name)}, kind: kind, namespace: e.Namespace}
	case e.Parent != nil:
		holder := fmt.Sprint(identityOf(&Entry{Object: e.Parent}))
		return place{unit: unitName{kind: e.Scope.Kind, name: holder}, kind: kind, namespace: e.Namespace}
	}
	return place{unit: unitName{kind: e.Scope.Kind, name: e.Scope.Name}, kind: kind, namespace: cmp.Or(e.Namespace, e.Scope.Namespace)}
}

func identityOf(e *Entry) identity { return identity{place: placeOf(e, e.GroupKind()), name: e.Name} }

// inAnyFolder returns the identity of an object that may move between folders; false if it may not.
func (id identity) inAnyFolder() (identity, bool) {
	id.unit.name = ""
	return id, id.unit.plain && id.namespace != ""
}

func newTree(entries []*Entry, loaded *manifest.Result) *tree {
	t := &tree{
		byPlace: map[place][]*Entry{}, byIdentity: map[identity][]*Entry{}, movable: map[identity][]*Entry{},
		complete: map[unitName]bool{}, unread: map[string]bool{}, sources: loaded.UnitsPerFile,
	}
	for _, entry := range entries {
		id := identityOf(entry)
		t.complete[id.unit] = entry.Scope != nil && entry.Scope.Complete
		t.byPlace[id.place] = append(t.byPlace[id.place], entry)
		t.byIdentity[id] = append(t.byIdentity[id], entry)
		if anywhere, movable := id.inAnyFolder(); movable {
			t.movable[anywhere] = append(t.movable[anywhere], entry)
		}
	}
	for _, problem := range loaded.Problems {
		t.unread[path.Dir(problem.File.Name)] = true
	}
	for _, skip := range loaded.Skips {
		if skip.Reason == manifest.NotRendered || skip.Reason == manifest.Template {
			t.unread[path.Dir(skip.File)] = true
		}
	}
	return t
}

// deployed reports whether an entry is an object as it is applied: named, and neither a patch nor the base of a unit that did not render.
func (t *tree) deployed(e *Entry) bool {
	named := e.Name != "" && !manifest.IsPlaceholder(e.Name) && !manifest.IsPlaceholder(e.Namespace)
	return named && !e.Fragment && (e.Scope != nil || t.sources[e.File()] == 0)
}

// counterpart returns the other tree's copy of one of this tree's objects; nil if there is none, or a doubt.
func (t *tree) counterpart(e *Entry, other *tree) *Entry {
	id := identityOf(e)
	ours, theirs := t.byIdentity[id], other.byIdentity[id]
	if anywhere, movable := id.inAnyFolder(); movable && len(theirs) == 0 {
		ours = t.movable[anywhere]
		theirs = other.movable[anywhere]
	} else if len(ours) > 1 || len(theirs) > 1 {
		ours = inFile(ours, e.File().Name)
		theirs = inFile(theirs, e.File().Name)
	}
	if len(ours) != 1 || len(theirs) != 1 || !t.deployed(e) || !other.deployed(theirs[0]) {
		return nil
	}
	return theirs[0]
}

// inFile returns the entries of one file. They are in the order of their files' names.
func inFile(entries []*Entry, name string) []*Entry {
	start, _ := slices.BinarySearchFunc(entries, name, func(e *Entry, name string) int { return cmp.Compare(e.File().Name, name) })
	end := start
	for end < len(entries) && end < start+2 && entries[end].File().Name == name {
		end++ // two are as doubtful as more
	}
	return entries[start:end]
}

// lacks reports whether this tree certainly has no copy of another tree's object.
func (t *tree) lacks(e *Entry) bool {
	id := identityOf(e)
	anywhere, movable := id.inAnyFolder()
	switch {
	case len(t.byIdentity[id]) > 0 || (movable && len(t.movable[anywhere]) > 0):
		return false
	case id.unit.plain && !movable:
		return !t.unread[id.unit.name]
	}
	return len(t.unread) == 0 || t.complete[id.unit]
}

// missingFrom returns this tree's objects at a place that the other tree certainly lacks.
func (t *tree) missingFrom(other *tree, at place) []*Entry {
	return t.missing.Get(at, func() []*Entry {
		return slices.DeleteFunc(slices.Clone(t.byPlace[at]), func(e *Entry) bool { return !t.deployed(e) || !other.lacks(e) })
	})
}

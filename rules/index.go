package rules

import (
	"sync"

	"github.com/replicalint/replicalint/internal/parallel"
	"github.com/replicalint/replicalint/loader/manifest"
)

// index finds objects. Each part is built when a rule first asks for it.
type index struct {
	lookupSets
	byKind      map[manifest.GroupKind][]*Entry
	definitions []*manifest.Object

	groups     parallel.Memo[*lookupSet, map[manifest.GroupKind][]*Entry]
	kinds      parallel.Memo[kindKey, *kindIndex]
	copies     parallel.Memo[copiesKey, *folderTree]
	pods       parallel.Memo[*lookupSet, *podIndex]
	selections parallel.Memo[selectionKey, *Selection]
	defined    parallel.Memo[manifest.GroupKind, []*manifest.Object]
	computed   parallel.Memo[onceKey, any]
}

// kindIndex holds a lookup set's objects of one kind.
type kindIndex struct {
	all   []*Entry
	named map[string][]*Entry
	// names are the keys of named, in a fixed order.
	names []string
}

type kindKey struct {
	in   *lookupSet
	kind manifest.GroupKind
}

type copiesKey struct {
	kindKey
	name string
}

func newIndex(entries []*Entry, definitions []*manifest.Object) *index {
	x := &index{definitions: definitions}
	var grouping sync.WaitGroup
	defer grouping.Wait()
	grouping.Go(func() { x.lookupSets = groupEntries(entries) })
	x.byKind = groupBy(entries, (*Entry).GroupKind)
	return x
}

func groupBy[K comparable](entries []*Entry, keyOf func(*Entry) K) map[K][]*Entry {
	groups := map[K][]*Entry{}
	for _, entry := range entries {
		key := keyOf(entry)
		groups[key] = append(groups[key], entry)
	}
	return groups
}

func newKindIndex(entries []*Entry) *kindIndex {
	k := &kindIndex{all: entries, named: make(map[string][]*Entry, len(entries))}
	for i, entry := range entries {
		if copies := k.named[entry.Name]; copies != nil {
			k.named[entry.Name] = append(copies, entry)
		} else {
			k.named[entry.Name] = entries[i : i+1 : i+1]
			k.names = append(k.names, entry.Name)
		}
	}
	return k
}

func (x *index) ofKind(in *lookupSet, kind manifest.GroupKind) *kindIndex {
	group := func() map[manifest.GroupKind][]*Entry { return groupBy(in.entries, (*Entry).GroupKind) }
	if len(in.entries) <= scannedLinearly {
		return newKindIndex(group()[kind])
	}
	return x.kinds.Get(kindKey{in: in, kind: kind}, func() *kindIndex { return newKindIndex(x.groups.Get(in, group)[kind]) })
}

// called returns the copies of an object that a lookup set holds.
func (x *index) called(in *lookupSet, kind manifest.GroupKind, name string) (copies []*Entry) {
	if len(in.entries) > scannedLinearly {
		return x.ofKind(in, kind).named[name]
	}
	for _, entry := range in.entries {
		if entry.Name == name && entry.GroupKind() == kind {
			copies = append(copies, entry)
		}
	}
	return copies
}

// resolve returns the copy of an object that is nearest to from.
func (x *index) resolve(from *Entry, kind manifest.GroupKind, namespace, name string) *Entry {
	if len(x.byKind[kind]) == 0 {
		return nil
	}
	for in := range x.searched(from, namespace) {
		switch copies := x.called(in, kind, name); len(copies) {
		case 0:
		case 1:
			return copies[0]
		default:
			return x.copies.Get(copiesKey{kindKey: kindKey{in: in, kind: kind}, name: name}, func() *folderTree { return newFolderTree(copies) }).nearest(from)
		}
	}
	return nil
}

func (x *index) definitionsOf(kind manifest.GroupKind) []*manifest.Object {
	return x.defined.Get(kind, func() (found []*manifest.Object) {
		for _, definition := range x.definitions {
			// The text only spares the parsing of definitions that cannot be the one.
			if !definition.Mentions(kind.Kind) || !definition.Mentions(kind.Group) {
				continue
			}
			if spec := definition.Value().Get("spec"); spec.Get("group").Is(kind.Group) && spec.Get("names", "kind").Is(kind.Kind) {
				found = append(found, definition)
			}
		}
		return found
	})
}

package rules

import (
	"sync"

	"github.com/replicalint/replicalint/loader"
)

// index finds objects. Each part is built when a rule first asks for it.
type index struct {
	byKind      map[loader.GroupKind][]*Entry
	modelled    func() map[realm][]*Entry
	definitions []*loader.Object

	kinds       memo[loader.GroupKind, *kindIndex]
	copies      memo[copiesKey, *folderTree]
	pods        memo[realm, *podIndex]
	selections  memo[selectionKey, *Selection]
	defined     memo[loader.GroupKind, []*loader.Object]
	sharedByKey memo[sharedKey, any]
}

// kindIndex holds the objects of one kind.
type kindIndex struct {
	named map[nameKey][]*Entry
	// names are the distinct names in each realm, in a fixed order.
	names func() map[realm][]string
}

type nameKey struct {
	realm
	name string
}

type copiesKey struct {
	nameKey
	kind loader.GroupKind
}

func newIndex(entries []*Entry, definitions []*loader.Object) *index {
	x := &index{byKind: map[loader.GroupKind][]*Entry{}, definitions: definitions}
	for _, entry := range entries {
		kind := entry.GroupKind()
		x.byKind[kind] = append(x.byKind[kind], entry)
	}
	x.modelled = sync.OnceValue(func() map[realm][]*Entry {
		byRealm := map[realm][]*Entry{}
		for _, entry := range entries {
			if entry.Model != nil {
				for _, realm := range realmsOf(entry, entry.Namespace) {
					byRealm[realm] = append(byRealm[realm], entry)
				}
			}
		}
		return byRealm
	})
	return x
}

func (x *index) kind(kind loader.GroupKind) *kindIndex {
	return x.kinds.get(kind, func() *kindIndex {
		entries := x.byKind[kind]
		k := &kindIndex{named: make(map[nameKey][]*Entry, 2*len(entries))}
		for _, entry := range entries {
			for _, realm := range realmsOf(entry, entry.Namespace) {
				key := nameKey{realm, entry.Name}
				k.named[key] = append(k.named[key], entry)
			}
		}
		k.names = sync.OnceValue(func() map[realm][]string {
			names := map[realm][]string{}
			for _, entry := range entries {
				for _, realm := range realmsOf(entry, entry.Namespace) {
					if k.named[nameKey{realm, entry.Name}][0] == entry {
						names[realm] = append(names[realm], entry.Name)
					}
				}
			}
			return names
		})
		return k
	})
}

// resolve returns the copy of an object that is nearest to from.
func (x *index) resolve(from *Entry, kind loader.GroupKind, namespace, name string) *Entry {
	if len(x.byKind[kind]) == 0 {
		return nil
	}
	named := x.kind(kind).named
	for _, realm := range realmsOf(from, namespace) {
		key := nameKey{realm, name}
		switch copies := named[key]; len(copies) {
		case 0:
		case 1:
			return copies[0]
		default:
			return x.copies.get(copiesKey{key, kind}, func() *folderTree { return newFolderTree(copies) }).nearest(from)
		}
	}
	return nil
}

func (x *index) definitionsOf(kind loader.GroupKind) []*loader.Object {
	return x.defined.get(kind, func() (found []*loader.Object) {
		for _, definition := range x.definitions {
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

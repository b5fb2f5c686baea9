package rules

import (
	"cmp"
	"iter"
	"path/filepath"
	"slices"

	"github.com/replicalint/replicalint/loader/manifest"
)

// lookupSet is a set of objects among which a reference may resolve.
//
// Every object has a local set: its folder, or its scope and those deployed with it, and its namespace. A plain file's objects also
// have a fallback set: their namespace if it is written, and otherwise the sibling folders.
type lookupSet struct {
	// entries are in a fixed order, and modelled are those of them that have a model.
	entries, modelled []*Entry
}

// So few objects are not worth an index, nor the memory to remember what they came to.
const scannedLinearly = 16

func (s *lookupSet) add(entry *Entry) {
	s.entries = append(s.entries, entry)
	if entry.Model != nil {
		s.modelled = append(s.modelled, entry)
	}
}

// address names a lookup set.
type address struct {
	scope             *manifest.Scope
	folder, namespace string
	fallback          bool
}

func localAddress(entry *Entry, namespace string) address {
	if entry.Scope != nil {
		return address{scope: entry.Scope.Cluster(), namespace: cmp.Or(namespace, entry.Scope.Namespace, "default")}
	}
	return address{folder: entry.Folder(), namespace: cmp.Or(namespace, "default")}
}

func fallbackAddress(entry *Entry, namespace string) address {
	if namespace != "" {
		return address{fallback: true, namespace: namespace}
	}
	return address{fallback: true, folder: filepath.Dir(entry.Folder())}
}

// lookupSets holds those of a run.
type lookupSets map[address]*lookupSet

// at returns the set at an address, which it makes if need be.
func (all lookupSets) at(name address) *lookupSet {
	found := all[name]
	if found == nil {
		found = &lookupSet{}
		all[name] = found
	}
	return found
}

// groupEntries puts each entry in its local set and its fallback set.
func groupEntries(entries []*Entry) lookupSets {
	all := lookupSets{}
	for _, entry := range entries {
		entry.local = all.at(localAddress(entry, entry.Namespace))
		entry.local.add(entry)
		if entry.Scope == nil {
			all.at(fallbackAddress(entry, entry.Namespace)).add(entry)
		}
	}
	for at, fallback := range all {
		if local := fallback.entries[0].local; at.fallback && slices.Equal(local.entries, fallback.entries) {
			all[at] = local // it need not be indexed twice
		}
	}
	return all
}

// searched yields where an entry's references into a namespace are looked up, in order.
func (all lookupSets) searched(from *Entry, namespace string) iter.Seq[*lookupSet] {
	return func(yield func(*lookupSet) bool) {
		local := from.local
		if namespace != from.Namespace {
			local = all[localAddress(from, namespace)]
		}
		if (local != nil && !yield(local)) || from.Scope != nil {
			return
		}
		if fallback := all[fallbackAddress(from, namespace)]; fallback != nil && fallback != local {
			yield(fallback)
		}
	}
}

// DeployedTogether reports whether two objects certainly reach one namespace together, and are not alternatives.
func DeployedTogether(a, b *Entry) bool { return a.local == b.local }

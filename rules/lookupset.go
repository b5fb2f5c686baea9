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
// Every object has a home: its scope or folder, and its namespace. A plain file's objects also
// have a wider realm: their namespace if it is written, and otherwise the sibling folders.
type lookupSet struct {
	// entries are in a fixed order, and modelled are those of them that have a model.
	entries, modelled []*Entry
}

// So few objects are not worth an index, nor the memory to remember what they came to.
const scannedLinearly = 16

func (r *lookupSet) add(entry *Entry) {
	if r.entries = append(r.entries, entry); entry.Model != nil {
		r.modelled = append(r.modelled, entry)
	}
}

// address names a realm.
type address struct {
	scope             *manifest.Scope
	folder, namespace string
	fallback          bool
}

func localAddress(entry *Entry, namespace string) address {
	if entry.Scope != nil {
		return address{scope: entry.Scope, namespace: cmp.Or(namespace, entry.Scope.Namespace, "default")}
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

// at returns the realm at an address, which it makes if need be.
func (all lookupSets) at(name address) *lookupSet {
	found := all[name]
	if found == nil {
		found = &lookupSet{}
		all[name] = found
	}
	return found
}

// groupEntries gives each entry its home, and its place in the wider realm.
func groupEntries(entries []*Entry) lookupSets {
	all := lookupSets{}
	for _, entry := range entries {
		entry.local = all.at(localAddress(entry, entry.Namespace))
		if entry.local.add(entry); entry.Scope == nil {
			all.at(fallbackAddress(entry, entry.Namespace)).add(entry)
		}
	}
	for at, wide := range all {
		if home := wide.entries[0].local; at.fallback && slices.Equal(home.entries, wide.entries) {
			all[at] = home // it need not be indexed twice
		}
	}
	return all
}

// searched yields where an entry's references into a namespace are looked up, in order.
func (all lookupSets) searched(from *Entry, namespace string) iter.Seq[*lookupSet] {
	return func(yield func(*lookupSet) bool) {
		home := from.local
		if namespace != from.Namespace {
			home = all[localAddress(from, namespace)]
		}
		if (home != nil && !yield(home)) || from.Scope != nil {
			return
		}
		if wide := all[fallbackAddress(from, namespace)]; wide != nil && wide != home {
			yield(wide)
		}
	}
}

// DeployedTogether reports whether two objects certainly reach one namespace together, and are not alternatives.
func DeployedTogether(a, b *Entry) bool { return a.local == b.local }

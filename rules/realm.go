package rules

import (
	"cmp"
	"iter"
	"path/filepath"
	"slices"

	"github.com/replicalint/replicalint/loader"
)

// realm is a set of objects among which a reference may resolve.
//
// Every object has a home: its scope or folder, and its namespace. A plain file's objects also
// have a wider realm: their namespace if it is written, and otherwise the sibling folders.
type realm struct {
	// entries are in a fixed order, and modelled are those of them that have a model.
	entries, modelled []*Entry
}

// So few objects are not worth an index, nor the memory to remember what they came to.
const scannedLinearly = 16

func (r *realm) add(entry *Entry) {
	if r.entries = append(r.entries, entry); entry.Model != nil {
		r.modelled = append(r.modelled, entry)
	}
}

// address names a realm.
type address struct {
	scope             *loader.Scope
	folder, namespace string
	wide              bool
}

func homeAddress(entry *Entry, namespace string) address {
	if entry.Scope != nil {
		return address{scope: entry.Scope, namespace: cmp.Or(namespace, entry.Scope.Namespace, "default")}
	}
	return address{folder: entry.Folder(), namespace: cmp.Or(namespace, "default")}
}

func wideAddress(entry *Entry, namespace string) address {
	if namespace != "" {
		return address{wide: true, namespace: namespace}
	}
	return address{wide: true, folder: filepath.Dir(entry.Folder())}
}

// realms holds those of a run.
type realms map[address]*realm

// at returns the realm at an address, which it makes if need be.
func (all realms) at(name address) *realm {
	found := all[name]
	if found == nil {
		found = &realm{}
		all[name] = found
	}
	return found
}

// settle gives each entry its home, and its place in the wider realm.
func settle(entries []*Entry) realms {
	all := realms{}
	for _, entry := range entries {
		entry.home = all.at(homeAddress(entry, entry.Namespace))
		if entry.home.add(entry); entry.Scope == nil {
			all.at(wideAddress(entry, entry.Namespace)).add(entry)
		}
	}
	for at, wide := range all {
		if home := wide.entries[0].home; at.wide && slices.Equal(home.entries, wide.entries) {
			all[at] = home // it need not be indexed twice
		}
	}
	return all
}

// searched yields where an entry's references into a namespace are looked up, in order.
func (all realms) searched(from *Entry, namespace string) iter.Seq[*realm] {
	return func(yield func(*realm) bool) {
		home := from.home
		if namespace != from.Namespace {
			home = all[homeAddress(from, namespace)]
		}
		if (home != nil && !yield(home)) || from.Scope != nil {
			return
		}
		if wide := all[wideAddress(from, namespace)]; wide != nil && wide != home {
			yield(wide)
		}
	}
}

// Coexist reports whether two objects certainly reach one namespace together, and are not alternatives.
func Coexist(a, b *Entry) bool { return a.home == b.home }

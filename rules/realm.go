package rules

import (
	"cmp"
	"path/filepath"

	"github.com/replicalint/replicalint/loader"
)

// realm is a set of objects among which a reference may resolve.
//
// Every object has a home: its scope or folder, and its namespace. A plain file's objects also
// have a wider realm: their namespace if it is written, and otherwise the sibling folders.
type realm struct {
	scope             *loader.Scope
	folder, namespace string
	wide              bool
}

func homeOf(object *Entry, namespace string) realm {
	if object.Scope != nil {
		return realm{scope: object.Scope, namespace: cmp.Or(namespace, object.Scope.Namespace, "default")}
	}
	return realm{folder: object.Folder(), namespace: cmp.Or(namespace, "default")}
}

// realmsOf returns where an entry's references into a namespace are looked up, in order.
func realmsOf(entry *Entry, namespace string) []realm {
	home := homeOf(entry, namespace)
	switch {
	case entry.Scope != nil:
		return []realm{home}
	case namespace != "":
		return []realm{home, {wide: true, namespace: namespace}}
	}
	return []realm{home, {wide: true, folder: filepath.Dir(home.folder)}}
}

// Coexist reports whether two objects certainly reach one namespace together, and are not alternatives.
func Coexist(a, b *Entry) bool { return homeOf(a, a.Namespace) == homeOf(b, b.Namespace) }

package render

import (
	"cmp"
	"fmt"
	"hash/maphash"

	"github.com/replicalint/replicalint/loader/manifest"
)

// This file names clusters, namespaces and units alike in the trees before and after a change.

// cluster is what the units that are deployed together share.
type cluster struct{ file, entry, name string }

type namespace struct {
	cluster
	name string
}

func (n *Node) clusterKey() cluster {
	key := cluster{file: n.entry.file.Path, name: n.cluster}
	if n.entry.root != nil {
		key.entry = n.entry.root.Scope.Label
	} else {
		key.entry = n.entry.declaration.Object.Label()
	}
	return key
}

// namespaceKey takes "" for the unit's own.
func (n *Node) namespaceKey(name string) namespace {
	return namespace{cluster: n.clusterKey(), name: cmp.Or(name, n.Scope.Namespace, "default")}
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
			_, _ = fmt.Fprint(&hash, object.UnknownPaths()) // a hash never fails
			_, _ = hash.Write(document.Text())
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

package render

import (
	"slices"

	"github.com/replicalint/replicalint/loader/manifest"
)

// identity is what makes two declarations one object of one cluster.
type identity struct {
	kind                     manifest.GroupKind
	cluster, namespace, name string
}

// list fills in the tree below an entry point. An object that is deployed again, as Flux's bootstrap does its own, declares only once.
func (e *entry) list() {
	e.nodes, e.declarations = nil, nil
	seen, spent := map[identity][]*Declaration{}, budget{}
	enter := func(d *Declaration) {
		id := d.identity()
		if slices.ContainsFunc(seen[id], d.repeats) {
			return
		}
		d.rival = len(seen[id]) > 0
		seen[id] = append(seen[id], d)
		spent.charge(d)
		e.declarations = append(e.declarations, d)
		e.nodes = append(e.nodes, d.nodes...)
	}
	if e.root != nil {
		e.nodes = []*Node{e.root}
	} else {
		enter(e.declaration)
	}
	for i := 0; i < len(e.nodes); i++ {
		n := e.nodes[i]
		e.nodes = append(e.nodes, n.children...)
		for _, d := range e.followed(n) {
			enter(d)
		}
	}
}

// repeats reports whether an object is an earlier one of its name again: unchanged, or deployed by that one.
func (d *Declaration) repeats(earlier *Declaration) bool {
	if d.isFallback() || earlier.isFallback() {
		return true
	}
	for above := range d.scopesAbove {
		if slices.ContainsFunc(earlier.nodes, func(n *Node) bool { return n.Scope == above }) {
			return true
		}
	}
	return sameContent(d.Object, earlier.Object)
}

// isFallback reports whether the object is as its file has it, for want of its unit's output.
func (d *Declaration) isFallback() bool { return d.parent != nil && d.parent.Failure != nil }

// followed returns a node's declarations. If one leads to a unit that deploys the root itself, that has the others as they really are.
func (e *entry) followed(n *Node) []*Declaration {
	if n != e.root {
		return n.declarations
	}
	self := slices.IndexFunc(n.declarations, func(d *Declaration) bool { return e.redeploys(d, d.nodes) })
	n.Superseded = self >= 0
	if n.Superseded {
		return n.declarations[self : self+1]
	}
	return n.declarations
}

// redeploys reports whether one of some units, or one below them, renders the root and with it one of the root's objects.
// A unit that turns out to give other objects merely uses the same chart.
func (e *entry) redeploys(own *Declaration, nodes []*Node) bool {
	isOwn := func(d *Declaration) bool {
		return d.Object.GroupKind() == own.Object.GroupKind() && d.Object.Name == own.Object.Name
	}
	leadsThere := func(d *Declaration) bool { return e.redeploys(own, d.nodes) }
	return slices.ContainsFunc(nodes, func(n *Node) bool {
		expected := !n.done && n.depth == 1 // so that the root's other objects are not rendered in vain
		rendersRoot := n.Failure == nil && (expected || slices.ContainsFunc(n.declarations, isOwn)) && slices.Contains(n.claimed(), e.file)
		return rendersRoot || slices.ContainsFunc(n.declarations, leadsThere)
	})
}

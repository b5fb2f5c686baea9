package render

import (
	"bytes"
	"context"
	"slices"

	"github.com/replicalint/replicalint/loader/manifest"
)

// Declaration is an object of a deployer's kind, as its own unit left it.
type Declaration struct {
	Object *manifest.Object

	entry *entry
	// parent is nil for an object in a plain file.
	parent *Node
	nodes  []*Node
	// rival marks an object that has the name of an earlier one, and other content. One cluster cannot hold both.
	rival bool

	view    *view
	lookups []lookup
	// attempts counts the calls of Declared.
	attempts int
}

// lookup is a question that a deployer asked, and its answer then.
type lookup struct {
	kind            manifest.GroupKind
	namespace, name string
	found           []*manifest.Object
}

// Root returns the object's content.
func (d *Declaration) Root() manifest.Field { return d.Object.Root() }

// File returns the file of the entry point, which tells the checkout and how names are spelt.
func (d *Declaration) File() *manifest.File { return d.entry.file }

// Find returns the object that a reference means. One below the same entry point is preferred, then the nearest.
// It is nil if there is none in view, or if those equally near differ. An object that names no namespace fits any.
func (d *Declaration) Find(kind manifest.GroupKind, namespace, name string) *manifest.Object {
	if found := d.look(kind, namespace, name); len(found) > 0 && name != "" {
		return found[0]
	}
	return nil
}

// FindAll returns what Find would for every name.
func (d *Declaration) FindAll(kind manifest.GroupKind, namespace string) []*manifest.Object {
	return d.look(kind, namespace, "")
}

func (d *Declaration) look(kind manifest.GroupKind, namespace, name string) []*manifest.Object {
	asked := lookup{kind: kind, namespace: namespace, name: name}
	asked.found = d.view.answer(d, asked)
	d.lookups = append(d.lookups, asked)
	return asked.found
}

func (d *Declaration) identity() identity {
	id := identity{kind: d.Object.GroupKind(), namespace: d.Object.DeployedNamespace(), name: d.Object.Name}
	if d.parent != nil {
		id.cluster = d.parent.cluster
	}
	return id
}

// scopesAbove yields the unit whose output holds the object, and those above it.
func (d *Declaration) scopesAbove(yield func(*manifest.Scope) bool) {
	if d.parent == nil {
		return
	}
	for scope := d.parent.Scope; scope != nil && yield(scope); {
		scope = scope.Parent
	}
}

// Two units can each change what the other looks up, without end.
const mostAttempts = 8

// outdated reports whether the object has yet to be read, or would now be read otherwise.
func (d *Declaration) outdated(now *view) bool {
	return d.attempts == 0 || (d.attempts < mostAttempts && slices.ContainsFunc(d.lookups, func(asked lookup) bool {
		return !slices.EqualFunc(asked.found, now.answer(d, asked), sameContent)
	}))
}

func (d *Declaration) declare(ctx context.Context, deployer Deployer, now *view) {
	d.view, d.lookups, d.nodes = now, nil, nil
	d.attempts++
	units := deployer.Declared(ctx, d)
	requested, nested, doubtful := now.isRequested(d.Object), holdsManifests(d.Object), false
	for _, asked := range d.lookups {
		requested = requested || slices.ContainsFunc(asked.found, now.isRequested)
		nested = nested || slices.ContainsFunc(asked.found, holdsManifests)
		doubtful = doubtful || len(asked.found) == 0
	}
	for _, unit := range units {
		n := newChild(unit, d.parent, d.entry, requested)
		n.declaration, n.doubtful = d, doubtful
		n.at = func() manifest.Location { return d.Object.Locate("") }
		n.MayDeclare = n.MayDeclare || nested
		d.nodes = append(d.nodes, n)
	}
	d.view = nil
}

// holdsManifests reports whether an object may have others in its values, for a chart to print as they are.
func holdsManifests(object *manifest.Object) bool {
	document, _ := object.Document()
	return bytes.Count(document.Text(), []byte("apiVersion")) > 1
}

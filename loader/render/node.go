package render

import (
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/replicalint/replicalint/internal/parallel"
	"github.com/replicalint/replicalint/loader/manifest"
)

// Node is a unit in the tree below an entry point, with what it rendered to.
type Node struct {
	*Unit
	Output Output
	// Failure says why there is no output.
	Failure *manifest.Problem
	// Requested is true if the user asked about any of its sources, or about the object that declares it.
	Requested bool
	// Superseded marks a root whose files a unit below it deploys, as Flux's bootstrap does.
	Superseded bool
	// Declared is true if a deployer's object or file asks for the unit.
	Declared bool
	// Unaltered marks a unit that was rendered only for the sake of others that a change alters.
	Unaltered bool

	entry *entry
	// parent is the unit whose output leads to this one, and declaration the object that asks for it. Either may be nil.
	parent      *Node
	declaration *Declaration
	keyed       *unitKey
	// at returns the line that declares it.
	at func() manifest.Location
	// cluster is where its objects go; the entry point's own is "".
	cluster string
	depth   int
	// doubtful marks a unit that was declared with something out of view, which another render may yet bring.
	doubtful, done bool
	contents       *contents
	declarations   []*Declaration
	// children are the units of its Output.
	children []*Node
}

// Far above what real repositories need; only a unit that makes a new name for itself each time gets there.
const mostDepth = 20

func newRoot(unit *Unit, of *entry) *Node {
	unit.Scope.Label = unit.Scope.Name
	at := func() manifest.Location { return manifest.LineOf(unit.Head, 1) }
	return &Node{Unit: unit, entry: of, at: at, Requested: anyRequested(unit.Scope.Sources), Declared: unit.Scope.Kind == manifest.DeployerScope}
}

// newChild places a unit below a node or, if that is nil, directly below an object in a plain file.
func newChild(unit *Unit, parent *Node, of *entry, requested bool) *Node {
	n := &Node{Unit: unit, entry: of, parent: parent, cluster: unit.Cluster, Declared: true, Requested: requested || anyRequested(unit.Scope.Sources)}
	unit.Scope.Kind = manifest.DeployerScope
	unit.Scope.Name = strings.TrimSuffix(unit.Scope.Label+" of "+of.name(), " of .")
	if parent != nil {
		unit.Scope.Parent, n.depth, n.at = parent.Scope, parent.depth+1, parent.at
		if n.cluster == "" {
			n.cluster = parent.cluster
		}
	}
	return n
}

func anyRequested(sources []*manifest.File) bool {
	return slices.ContainsFunc(sources, func(file *manifest.File) bool { return file.Requested })
}

// render runs the unit, and finds what its output declares.
func (n *Node) render(ctx context.Context, q *Queue) error {
	output, err := q.Relocating(n.renderOrFallBack, n.at)(ctx)
	q.limitTrees(output.Documents)
	n.done = true
	if ctx.Err() != nil {
		return context.Cause(ctx)
	}
	if problem, is := errors.AsType[*manifest.Problem](err); is {
		n.Failure = problem
	} else if err != nil {
		return err
	}
	n.Fallback = slices.DeleteFunc(slices.Clone(n.Fallback), q.IsPulled)
	n.Output, n.Scope.Rendered = output, n.Failure == nil
	n.Scope.Complete = n.Scope.Rendered && len(output.Problems) == 0 && !output.Uncertain
	n.Scope.Varies = func(object *manifest.Object) bool {
		return slices.ContainsFunc(output.Varies, func(varies func(*manifest.Object) bool) bool { return varies(object) })
	}
	if len(output.Sources) > 0 {
		n.Scope.Sources = Distinct(slices.Concat(n.Scope.Sources, output.Sources))
		n.Requested = n.Requested || anyRequested(output.Sources)
	}
	file := manifest.TextFile(n.Scope.Name, nil)
	file.Path = n.entry.file.Path
	file.Adopt(output.Documents)
	n.contents = &contents{documents: func() []*manifest.Document { return output.Documents }, scope: n.Scope}
	for _, object := range n.contents.ofKinds(q.kinds) {
		n.declarations = append(n.declarations, &Declaration{Object: object, entry: n.entry, parent: n})
	}
	for _, unit := range output.Units {
		n.children = append(n.children, newChild(unit, n, n.entry, n.Requested))
	}
	return nil
}

func (n *Node) renderOrFallBack(ctx context.Context) (Output, error) {
	output, err := n.Render(ctx)
	if err != nil {
		output.Documents, output.Units = n.fallbackDocuments(), nil
	}
	return output, err
}

// fallbackDocuments lets the objects of a unit that failed still declare theirs, with what it would have changed unknown.
func (n *Node) fallbackDocuments() (documents []*manifest.Document) {
	for _, file := range n.Fallback {
		if file.IsPatch() {
			continue
		}
		for _, document := range file.Documents() {
			document = document.Rewritten(document.Text())
			if n.Unknown != nil {
				document.MarkUnknown(n.Unknown)
			}
			documents = append(documents, document)
		}
	}
	return documents
}

// claimed returns the files that the node keeps from being an entry point.
func (n *Node) claimed() []*manifest.File {
	if len(n.Output.Claims) == 0 {
		return n.Claims
	}
	return slices.Concat(n.Claims, n.Output.Claims)
}

// contents finds the objects of a kind in a file or an output, and parses no other.
type contents struct {
	documents func() []*manifest.Document
	scope     *manifest.Scope
	byKind    parallel.Memo[manifest.GroupKind, []*manifest.Object]
}

func (c *contents) ofKind(kind manifest.GroupKind) []*manifest.Object {
	return c.byKind.Get(kind, func() []*manifest.Object { return c.ofKinds([]manifest.GroupKind{kind}) })
}

func (c *contents) ofKinds(kinds []manifest.GroupKind) (objects []*manifest.Object) {
	for _, document := range c.documents() {
		if !slices.ContainsFunc(kinds, document.Mentions) || document.IsDefinition() {
			continue
		}
		for _, object := range document.Objects() {
			if slices.Contains(kinds, object.GroupKind()) {
				object.Scope = c.scope
				objects = append(objects, object)
			}
		}
	}
	return objects
}

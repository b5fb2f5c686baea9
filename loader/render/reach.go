package render

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"github.com/replicalint/replicalint/internal/parallel"
	"github.com/replicalint/replicalint/loader/manifest"
)

// Reach finds the units that a change can bring about a finding in, so that the others need not be rendered.
//
// The objects of two units bear on each other only in one cluster, and there only in one namespace, but for
// the kinds that Across names. So a change reaches the units that it alters, in the tree before it or after it,
// and those that may have an object in a namespace where these do. In any doubt it reaches all.
type Reach struct {
	change Change
	// deployers are the kinds that deployers read.
	deployers []manifest.GroupKind
	// declaring finds units that may yet declare others, and escaping those that may bear on another namespace.
	declaring, escaping *Search
	searched            parallel.Memo[searchKey, bool]

	altered map[unitKey]bool
	// clusters are reached in some namespaces, and whole ones in all.
	clusters, whole map[cluster]bool
	namespaces      map[namespace]bool
	all             bool
}

// Change is a difference between two trees.
type Change struct {
	// Paths are the absolute files that differ.
	Paths map[string]bool
	manifest.Across
}

// Narrow renders what a change reaches in the tree after it, and leaves both queues to render no more than that.
// It is false if the change may reach all. The earlier queue is asked for only if need be.
func Narrow(ctx context.Context, change Change, head *Queue, open func() (*Queue, error)) (bool, error) {
	beyond := searchFor(slices.Concat(change.Kinds, change.Domains))
	r := &Reach{
		change: change, deployers: head.kinds, declaring: searchFor(head.kinds),
		escaping: &Search{Finds: func(text []byte) bool { return beyond.Finds(text) || mayNameNamespace(text) }},
		altered:  map[unitKey]bool{}, clusters: map[cluster]bool{}, whole: map[cluster]bool{}, namespaces: map[namespace]bool{},
	}
	after, err := r.survey(ctx, head)
	r.all = err == nil && after.changesPlainFiles(after)
	if r.all || err != nil {
		return false, err
	}
	earlier, err := open()
	if err != nil {
		r.all = true // the check of that tree will fail too, and hide nothing
		return false, context.Cause(ctx)
	}
	// What is rendered may show that more is reached.
	for {
		before, err := r.survey(ctx, earlier)
		if err != nil {
			return false, err
		}
		known := r.size()
		r.compare(after, before)
		if r.all || r.size() == known {
			return !r.all, nil
		}
		if after, err = r.survey(ctx, head); err != nil {
			return false, err
		}
	}
}

func (r *Reach) size() int {
	return len(r.altered) + len(r.clusters) + len(r.whole) + len(r.namespaces)
}

// wants reports whether a unit must be rendered, by what is known so far.
func (r *Reach) wants(n *Node) bool {
	switch {
	case r.altered[n.key()] || r.whole[n.clusterKey()] || r.mayPrint(n, r.declaring):
		return true
	case !r.clusters[n.clusterKey()]:
		return false
	}
	return r.namespaces[n.namespaceKey("")] || n.MayPrint == nil || r.mayPrint(n, r.escaping)
}

type searchKey struct {
	unitKey
	search *Search
}

// mayPrint searches a unit once for both trees. If they differ in it, it is altered, and wanted in any case.
func (r *Reach) mayPrint(n *Node, search *Search) bool {
	return n.MayPrint != nil && r.searched.Get(searchKey{unitKey: n.key(), search: search}, func() bool { return n.MayPrint(search) })
}

func (r *Reach) compare(after, before *survey) {
	maps.Copy(before.read, after.read)
	r.all = after.changesPlainFiles(before) || before.changesPlainFiles(after) ||
		len(before.read) < len(r.change.Paths) || TellsDeployment(after.nodes) != TellsDeployment(before.nodes)
	after.markAltered(r.altered, before)
	before.markAltered(r.altered, after)
	r.all = r.all || readsMore(r.alteredOf(before.nodes), r.alteredOf(after.nodes))
	nodes := slices.Concat(after.nodes, before.nodes)
	for _, n := range r.alteredOf(nodes) {
		r.spreadFrom(n)
	}
	for _, n := range nodes {
		if n.done && r.clusters[n.clusterKey()] {
			r.addNeedsOf(n)
		}
	}
}

func (r *Reach) alteredOf(nodes []*Node) []*Node {
	return slices.DeleteFunc(slices.Clone(nodes), func(n *Node) bool { return !r.altered[n.key()] })
}

// spreadFrom adds the places that an altered unit has objects in.
func (r *Reach) spreadFrom(n *Node) {
	r.clusters[n.clusterKey()] = true
	r.namespaces[n.namespaceKey("")] = true
	// Its files are then read among the plain ones, or its verdict rests on what else deploys them.
	failed := n.Failure != nil && (len(n.Fallback) > 0 || n.Failure.Kind != manifest.NotRenderedProblem)
	r.all = r.all || failed || len(n.Output.Deploys) > 0
	for _, document := range n.Output.Documents {
		if r.whole[n.clusterKey()] || document.IsDefinition() {
			r.whole[n.clusterKey()] = true
			return
		}
		for _, object := range document.Objects() {
			if slices.Contains(r.change.Kinds, object.GroupKind()) {
				r.whole[n.clusterKey()] = true
			} else if !r.onlyDeclares(object.GroupKind()) {
				r.namespaces[n.namespaceKey(object.Namespace)] = true
			}
		}
	}
}

// onlyDeclares reports whether a kind is one that deployers read, and that has no bearing on its neighbours' counts.
func (r *Reach) onlyDeclares(kind manifest.GroupKind) bool {
	return (kind.Group == "" && (kind.Kind == "ConfigMap" || kind.Kind == "Secret")) || slices.Contains(r.deployers, kind)
}

// addNeedsOf adds what a rendered unit of a reached cluster looks at.
func (r *Reach) addNeedsOf(n *Node) {
	if n.doubtful { // a chart beside its declaration may give what is missing
		from := cmp.Or(n.parent, n)
		r.namespaces[from.namespaceKey(n.declaration.Object.DeployedNamespace())] = true
		r.clusters[from.clusterKey()] = true
	}
	looksAround := func(document *manifest.Document) bool {
		return slices.ContainsFunc(r.change.Domains, document.Mentions)
	}
	if slices.ContainsFunc(n.Output.Documents, looksAround) {
		r.whole[n.clusterKey()] = true
	}
}

// mark tells the nodes what is reached, and returns how many were left out.
func (r *Reach) mark(nodes []*Node) (unreached int) {
	for _, n := range nodes {
		if n.Requested && !n.done {
			n.Requested = false
			unreached++
		}
	}
	if unreached == 0 {
		return 0
	}
	for _, n := range nodes {
		if !r.altered[n.key()] {
			n.Unaltered = true
			n.Scope.Reached = func(name string) bool { return r.whole[n.clusterKey()] || r.namespaces[n.namespaceKey(name)] }
		}
	}
	return unreached
}

package render

import (
	"context"
	"maps"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/replicalint/replicalint/internal/parallel"
	"github.com/replicalint/replicalint/loader/manifest"
)

// Queue renders units in rounds, each in parallel and in a fixed order: declare, render, and again.
//
// A unit can claim another entry point, which drops all that it declared. So the units that are most likely
// to stand go first, and nothing reaches the rules until the queue is empty.
type Queue struct {
	*Inputs
	Renderers []Renderer
	Deployers []Deployer
	// Started is told of each unit as its render begins, and done when it ends. It may be nil.
	Started func(*manifest.Scope) (done func())

	deployers map[manifest.GroupKind]Deployer
	kinds     []manifest.GroupKind
	domains   []string
	entries   []*entry
	// waiting are the plain files that become entry points only if nothing has claimed them in the end.
	waiting      []*manifest.File
	plain        parallel.Memo[*manifest.File, *contents]
	mentions     parallel.Memo[*manifest.File, bool]
	resolved     parallel.Memo[*manifest.File, string]
	decodedBytes atomic.Int64
	// reach is nil unless only what a change reaches is wanted.
	reach *Reach
}

// Start finds the entry points.
func (q *Queue) Start(ctx context.Context) error {
	q.deployers = map[manifest.GroupKind]Deployer{}
	for _, deployer := range q.Deployers {
		for _, kind := range deployer.Kinds() {
			q.deployers[kind] = deployer
		}
	}
	q.kinds = slices.Collect(maps.Keys(q.deployers))
	q.domains = domainsOf(q.kinds)
	return q.findEntries(ctx)
}

// Finish returns the units that stand, each after its parent, and every file that a unit claims.
// A unit that nobody asked about, and that no other depends on, is left unrendered.
func (q *Queue) Finish(ctx context.Context) (*Outcome, error) {
	nodes, err := q.settle(ctx)
	if err != nil {
		return nil, err
	}
	return q.outcome(nodes), nil
}

// settle renders until nothing that is wanted is left, and returns the units that stand.
func (q *Queue) settle(ctx context.Context) ([]*Node, error) {
	for {
		nodes, declarations := q.standing()
		declared, err := q.declare(ctx, nodes, declarations)
		if err != nil {
			return nil, err
		}
		if declared {
			continue
		}
		leading, err := parallel.Filter(ctx, nodes, func(n *Node) bool { return !n.done && q.mayDeclare(n) })
		if err != nil {
			return nil, err
		}
		next := firstOf(leading)
		if len(next) == 0 {
			entered, err := q.enterWaiting(ctx, nodes)
			if err != nil {
				return nil, err
			}
			if entered {
				continue
			}
			if next, err = q.askedFor(ctx, nodes); err != nil {
				return nil, err
			}
		}
		if len(next) == 0 {
			return nodes, nil
		}
		if err := parallel.For(ctx, len(next), func(i int) error { return q.render(ctx, next[i]) }); err != nil {
			return nil, err
		}
	}
}

func (q *Queue) render(ctx context.Context, n *Node) error {
	if q.Started != nil {
		defer q.Started(n.Scope)()
	}
	return n.render(ctx, q)
}

// A tree takes several times the memory of its text. So those of only this much text wait for the rules.
const mostDecodedBytes = 8 << 20

// limitTrees has the documents past that decoded again when they are read.
func (q *Queue) limitTrees(documents []*manifest.Document) {
	for _, document := range documents {
		if q.decodedBytes.Add(int64(len(document.Text()))) > mostDecodedBytes {
			document.Forget()
		}
	}
}

func (q *Queue) standing() (nodes []*Node, declarations []*Declaration) {
	decide(q.entries)
	for _, e := range q.entries {
		if e.standing == stands {
			nodes = append(nodes, e.nodes...)
			declarations = append(declarations, e.declarations...)
		}
	}
	return nodes, declarations
}

// declare reads the objects that are new, or whose references now lead elsewhere, and reports whether there were any.
func (q *Queue) declare(ctx context.Context, nodes []*Node, declarations []*Declaration) (bool, error) {
	now := &view{nodes: nodes, inFile: q.inFile, requested: map[*manifest.Scope]bool{}}
	now.plain = sync.OnceValue(func() []*manifest.File {
		claimed := q.claims(nodes)
		return slices.DeleteFunc(slices.Clone(q.Found), func(file *manifest.File) bool { return claimed[file] })
	})
	for _, n := range nodes {
		now.requested[n.Scope] = n.Requested
	}
	outdated := slices.DeleteFunc(declarations, func(d *Declaration) bool { return !d.outdated(now) })
	err := parallel.Each(ctx, outdated, func(d *Declaration) { d.declare(ctx, q.deployers[d.Object.GroupKind()], now) })
	return len(outdated) > 0, err
}

// firstOf returns which to render now of the units that may lead to others: the first of these sets that is not empty.
func firstOf(leading []*Node) []*Node {
	for _, belongs := range []func(*Node) bool{
		func(n *Node) bool { return n.Declared && !n.doubtful },
		func(n *Node) bool { return n.Declared },
	} {
		if set := unrendered(leading, belongs); len(set) > 0 {
			return set
		}
	}
	return leading
}

// askedFor returns the units left to render that the user asked about, and those whose objects may bear on theirs.
func (q *Queue) askedFor(ctx context.Context, nodes []*Node) ([]*Node, error) {
	if q.reach != nil && !q.reach.all {
		return parallel.Filter(ctx, nodes, func(n *Node) bool { return !n.done && q.reach.wants(n) })
	}
	asked := map[meeting]bool{}
	for _, n := range nodes {
		asked[n.meeting()] = asked[n.meeting()] || n.Requested
	}
	return unrendered(nodes, func(n *Node) bool { return asked[n.meeting()] }), nil
}

func unrendered(nodes []*Node, belongs func(*Node) bool) []*Node {
	return slices.DeleteFunc(slices.Clone(nodes), func(n *Node) bool { return n.done || !belongs(n) })
}

// meeting is where the objects of several units may bear on each other.
type meeting struct {
	entry              *entry
	cluster, namespace string
}

func (n *Node) meeting() meeting {
	return meeting{entry: n.entry, cluster: n.cluster, namespace: n.Scope.Namespace}
}

func (q *Queue) mayDeclare(n *Node) bool {
	return n.MayDeclare || (len(q.kinds) > 0 && slices.ContainsFunc(n.Scope.Sources, func(file *manifest.File) bool {
		return q.mentions.Get(file, func() bool { return q.mentionsKinds(file) })
	}))
}

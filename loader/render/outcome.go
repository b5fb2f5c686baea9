package render

import (
	"cmp"
	"slices"
	"strings"

	"github.com/replicalint/replicalint/loader/manifest"
)

// Outcome is what an empty queue leaves.
type Outcome struct {
	// Nodes are the units that stand, each after its parent.
	Nodes []*Node
	// Unreached counts those that were asked about, and left out because a change does not reach them.
	Unreached int
	// Claimed are the files that are not read as they stand.
	Claimed map[*manifest.File]bool
	// Orphans are the files that only units without output claim, each with what those units would have changed.
	Orphans []*manifest.File
	Unknown map[*manifest.File][]manifest.UnknownFields
}

// claims returns what the standing units claim, and what the roots that they displace did.
func (q *Queue) claims(nodes []*Node) map[*manifest.File]bool {
	claimed := map[*manifest.File]bool{}
	add := func(n *Node) {
		for _, file := range n.claimed() {
			claimed[file] = true
		}
	}
	for _, n := range nodes {
		add(n)
	}
	for _, e := range q.entries {
		if e.root != nil && e.standing == dropped {
			add(e.root)
		}
	}
	return claimed
}

func (q *Queue) outcome(nodes []*Node) *Outcome {
	o := &Outcome{Claimed: q.claims(nodes), Unknown: map[*manifest.File][]manifest.UnknownFields{}}
	judged := map[*manifest.File]bool{}
	for _, n := range nodes {
		if n.Superseded {
			continue
		}
		o.Nodes = append(o.Nodes, n)
		if root := n.entry.root; root != nil && root.Superseded && n.Scope.Parent == root.Scope {
			n.Scope.Parent = nil
		}
		for _, file := range n.claimed() {
			judged[file] = judged[file] || n.Failure == nil
		}
	}
	if q.reach != nil {
		o.Unreached = q.reach.mark(o.Nodes)
	}
	q.join(o.Nodes)
	distinguishNames(o.Nodes)
	for _, n := range o.Nodes {
		if len(n.Output.Documents) > 0 {
			output := n.Output.Documents[0].File()
			output.Name, output.Requested = n.Scope.Name, n.Requested
		}
		if n.Failure != nil {
			o.addOrphans(n, judged)
		}
	}
	o.Orphans = Distinct(o.Orphans)
	for _, n := range nodes {
		// These hold the objects that declare the units, which would otherwise stay while the rules read all others.
		n.Render, n.MayPrint, n.UseOf, n.contents, n.declarations = nil, nil, nil, nil, nil
	}
	return o
}

// join says which units are deployed together: those of one entry point and cluster, but for a rival and what it deploys.
func (q *Queue) join(nodes []*Node) {
	rivals := map[*manifest.Scope]*Declaration{}
	for _, e := range q.entries {
		for _, d := range e.declarations {
			for _, n := range d.nodes {
				if d.rival {
					rivals[n.Scope] = d
				}
			}
		}
	}
	type group struct {
		meeting
		rival *Declaration
	}
	first := map[group]*manifest.Scope{}
	for _, n := range nodes {
		rivals[n.Scope] = cmp.Or(rivals[n.Scope], rivals[n.Scope.Parent])
		own := group{meeting: meeting{entry: n.entry, cluster: n.cluster}, rival: rivals[n.Scope]}
		first[own] = cmp.Or(first[own], n.Scope)
		n.Scope.JoinedTo = first[own]
	}
}

func (o *Outcome) addOrphans(failed *Node, judged map[*manifest.File]bool) {
	for _, file := range failed.Fallback {
		if judged[file] {
			continue
		}
		o.Orphans = append(o.Orphans, file)
		if failed.Unknown != nil {
			o.Unknown[file] = append(o.Unknown[file], failed.Unknown)
		}
	}
}

// distinguishNames adds to the names that several units share their entry point's file and then, if need be, their cluster and their parent.
func distinguishNames(nodes []*Node) {
	for _, longer := range []func(*Node) string{
		func(n *Node) string {
			if n.entry.root != nil {
				return n.Scope.Name
			}
			return n.Scope.Label + " of " + n.entry.file.Name
		},
		func(n *Node) string { return strings.TrimSuffix(n.Scope.Name+" in "+ShownURL(n.cluster), " in ") },
		func(n *Node) string {
			if n.Scope.Parent == nil {
				return n.Scope.Name
			}
			return n.Scope.Name + " below " + n.Scope.Parent.Label
		},
	} {
		uses := map[string]int{}
		for _, n := range nodes {
			uses[n.Scope.Name]++
		}
		for _, n := range nodes {
			if uses[n.Scope.Name] > 1 {
				n.Scope.Name = longer(n)
			}
		}
	}
}

// TellsDeployment reports whether any deployer names a chart or folder here, so that the others are known not to be deployed.
func TellsDeployment(nodes []*Node) bool {
	return slices.ContainsFunc(nodes, func(n *Node) bool { return n.Declared && len(n.Claims) > 0 })
}

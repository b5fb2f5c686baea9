package render

import (
	"bytes"
	"maps"
	"path/filepath"
	"slices"

	"github.com/replicalint/replicalint/internal/parallel"
	"github.com/replicalint/replicalint/loader/files"
	"github.com/replicalint/replicalint/loader/manifest"
)

// view is the objects that one round of the queue can see: the outputs so far, and the plain files that nothing claims.
type view struct {
	nodes  []*Node
	plain  func() []*manifest.File
	inFile func(*manifest.File) *contents

	byKind    parallel.Memo[manifest.GroupKind, map[string][]candidate]
	requested map[*manifest.Scope]bool
}

// candidate is an object and where it is. The node is nil for a plain file.
type candidate struct {
	*manifest.Object
	node *Node
}

func (v *view) named(kind manifest.GroupKind) map[string][]candidate {
	return v.byKind.Get(kind, func() map[string][]candidate {
		byName := map[string][]candidate{}
		add := func(in *contents, node *Node) {
			for _, object := range in.ofKind(kind) {
				byName[object.Name] = append(byName[object.Name], candidate{Object: object, node: node})
			}
		}
		for _, n := range v.nodes {
			if n.contents != nil {
				add(n.contents, n)
			}
		}
		for _, file := range v.plain() {
			if !file.IsPatch() && file.Mentions(kind) {
				add(v.inFile(file), nil)
			}
		}
		return byName
	})
}

func (v *view) answer(d *Declaration, asked lookup) (found []*manifest.Object) {
	byName, names := v.named(asked.kind), []string{asked.name}
	if asked.name == "" {
		names = slices.Sorted(maps.Keys(byName))
	}
	for _, name := range names {
		if object := nearest(d, asked.namespace, byName[name]); object != nil {
			found = append(found, object)
		}
	}
	return found
}

// nearest returns the candidate that a declaration means, or nil.
func nearest(d *Declaration, namespace string, candidates []candidate) (best *manifest.Object) {
	var bestRank []int
	tied := false
	for _, c := range candidates {
		rank := c.rank(d, namespace)
		switch order := slices.Compare(rank, bestRank); {
		case rank == nil || order < 0:
		case order > 0:
			best, bestRank, tied = c.Object, rank, false
		default:
			tied = tied || !sameContent(best, c.Object)
		}
	}
	if tied {
		return nil
	}
	return best
}

// rank is higher for a likelier candidate, and nil for one that is not meant.
func (c candidate) rank(d *Declaration, namespace string) []int {
	own := c.DeployedNamespace()
	if own != namespace && own != "" && namespace != "" {
		return nil
	}
	here, there := filepath.Dir(d.entry.file.Path), filepath.Dir(c.File().Path)
	sameEntry := c.node != nil && c.node.entry == d.entry
	if c.node != nil && c.node.Declared && c.node.entry.top != d.entry.top && !files.Within(here, there) && !files.Within(there, here) {
		return nil // another cluster's
	}
	shared := 0
	for folder := range files.Ancestors(filepath.Join(there, "file")) {
		if files.Within(folder, here) {
			shared++
		}
	}
	current := c.node == nil || !c.node.Superseded
	return []int{score(sameEntry), shared, score(own == namespace), score(current), score(c.node == d.parent), score(c.File() == d.Object.File())}
}

func score(holds bool) int {
	if holds {
		return 1
	}
	return 0
}

func sameContent(a, b *manifest.Object) bool {
	first, inFirst := a.Document()
	second, inSecond := b.Document()
	return inFirst == inSecond && bytes.Equal(first.Text(), second.Text())
}

func (v *view) isRequested(object *manifest.Object) bool {
	return object.Requested() || v.requested[object.Scope]
}

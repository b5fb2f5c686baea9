package render

import (
	"bytes"
	"maps"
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

	byKind    parallel.Memo[manifest.GroupKind, map[string]namesakes]
	requested map[*manifest.Scope]bool

	clusters clusters
}

// candidate is an object and where it is. The node is nil for a plain file.
type candidate struct {
	*manifest.Object
	node *Node
}

// namesakes are the candidates of one kind and name, under each folder that they lie below.
type namesakes map[string][]candidate

// foldersAbove returns those of a file, nearest first. The last, "", also holds standard input.
func foldersAbove(file *manifest.File) []string {
	return append(slices.Collect(files.Ancestors(file.Path)), "")
}

func (v *view) named(kind manifest.GroupKind) map[string]namesakes {
	return v.byKind.Get(kind, func() map[string]namesakes {
		byName := map[string]namesakes{}
		add := func(in *contents, node *Node) {
			for _, object := range in.ofKind(kind) {
				if byName[object.Name] == nil {
					byName[object.Name] = namesakes{}
				}
				for _, folder := range foldersAbove(object.File()) {
					byName[object.Name][folder] = append(byName[object.Name][folder], candidate{Object: object, node: node})
				}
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
	folders := foldersAbove(d.entry.file)
	for _, name := range names {
		for _, folder := range folders {
			object, tied := v.likeliest(d, asked.namespace, byName[name][folder])
			if object == nil {
				continue
			}
			if !tied {
				found = append(found, object)
			}
			break
		}
	}
	return found
}

// likeliest returns the candidate that a declaration means, if any, and whether another one that differs is as likely.
func (v *view) likeliest(d *Declaration, namespace string, candidates []candidate) (best *manifest.Object, tied bool) {
	var bestRank []int
	for _, c := range candidates {
		rank := c.rank(d, namespace)
		switch order := slices.Compare(rank, bestRank); {
		case rank == nil || order < 0 || v.inOtherCluster(d, c):
		case order > 0:
			best, bestRank, tied = c.Object, rank, false
		default:
			tied = tied || !sameContent(best, c.Object)
		}
	}
	return best, tied
}

// rank is higher for a likelier candidate, and nil for one that is not meant.
func (c candidate) rank(d *Declaration, namespace string) []int {
	own := c.DeployedNamespace()
	if own != namespace && own != "" && namespace != "" {
		return nil
	}
	sameEntry := c.node != nil && c.node.entry == d.entry
	current := c.node == nil || !c.node.Superseded
	return []int{score(sameEntry), score(own == namespace), score(current), score(c.node == d.parent), score(c.File() == d.Object.File())}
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

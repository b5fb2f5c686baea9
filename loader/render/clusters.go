package render

import (
	"path/filepath"
	"sync"

	"github.com/replicalint/replicalint/internal/parallel"
	"github.com/replicalint/replicalint/loader/files"
)

// place is one entry point, or all those with one top.
type place struct {
	entry *entry
	top   string
}

// clusters keeps what a view has learnt of which places are different clusters.
type clusters struct {
	once sync.Once
	// labels are those of the units that each place declares.
	labels       map[place]map[string]bool
	alternatives parallel.Memo[[2]place, bool]
}

// inOtherCluster reports whether a candidate is known to be deployed elsewhere than a declaration.
func (v *view) inOtherCluster(d *Declaration, c candidate) bool {
	deployed := c.node != nil && c.node.Declared
	if deployed && (c.node.cluster != d.identity().cluster || v.areAlternatives(place{entry: c.node.entry}, place{entry: d.entry})) {
		return true
	}
	here, there := filepath.Dir(d.entry.file.Path), filepath.Dir(c.File().Path)
	if files.Within(here, there) || files.Within(there, here) {
		return false
	}
	if deployed {
		return c.node.entry.top != d.entry.top
	}
	for folder := range files.Ancestors(c.File().Path) {
		if !files.Within(folder, here) && v.areAlternatives(place{top: folder}, place{top: d.entry.top}) {
			return true
		}
	}
	return false
}

// areAlternatives reports whether two places each declare a unit of one name, which one cluster cannot hold.
func (v *view) areAlternatives(a, b place) bool {
	known := &v.clusters
	known.once.Do(func() { known.labels = labelsByPlace(v.nodes) })
	return a != b && known.labels[a] != nil && known.alternatives.Get([2]place{a, b}, func() bool {
		for label := range known.labels[a] {
			if known.labels[b][label] {
				return true
			}
		}
		return false
	})
}

func labelsByPlace(nodes []*Node) map[place]map[string]bool {
	labels := map[place]map[string]bool{}
	for _, n := range nodes {
		if !n.Declared {
			continue
		}
		for _, at := range []place{{entry: n.entry}, {top: n.entry.top}} {
			if labels[at] == nil {
				labels[at] = map[string]bool{}
			}
			labels[at][n.Scope.Label] = true
		}
	}
	return labels
}

package rules

import (
	"github.com/replicalint/replicalint/loader/manifest"
)

// folderTree answers which of several objects is nearest to another: the one in the same file, else
// the one under the deepest common folder, and of those the shallowest. A tie has no answer.
type folderTree struct {
	// inFile and under map to nil where there is a tie.
	inFile map[*manifest.File]*Entry
	under  map[string]placed
}

type placed struct {
	entry *Entry
	depth int
}

func newFolderTree(entries []*Entry) *folderTree {
	t := &folderTree{inFile: map[*manifest.File]*Entry{}, under: map[string]placed{}}
	for _, entry := range entries {
		if _, taken := t.inFile[entry.File()]; taken {
			t.inFile[entry.File()] = nil
		} else {
			t.inFile[entry.File()] = entry
		}
		depth := 0
		for folder := range manifest.Ancestors(entry.File().Path) {
			switch best, taken := t.under[folder]; {
			case !taken || depth < best.depth:
				t.under[folder] = placed{entry: entry, depth: depth}
			case depth == best.depth:
				t.under[folder] = placed{entry: nil, depth: depth}
			}
			depth++
		}
	}
	return t
}

func (t *folderTree) nearest(from *Entry) *Entry {
	if entry, found := t.inFile[from.File()]; found {
		return entry
	}
	for folder := range manifest.Ancestors(from.File().Path) {
		if best, found := t.under[folder]; found {
			return best.entry
		}
	}
	return nil
}

// Nearest returns the one of some candidates that is nearest to this object; nil if there is none or a tie.
// The key stands for the candidates, whose places are then worked out once.
func Nearest[K comparable](p *Pass, key K, candidates []*Entry) *Entry {
	switch len(candidates) {
	case 0:
		return nil
	case 1:
		return candidates[0]
	}
	return OncePerScope(p, nearestKey[K]{key: key}, func() *folderTree { return newFolderTree(candidates) }).nearest(p.Entry)
}

type nearestKey[K comparable] struct{ key K }

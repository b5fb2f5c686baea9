package render

import (
	"path"
	"path/filepath"
	"strings"

	"github.com/replicalint/replicalint/loader/files"
	"github.com/replicalint/replicalint/loader/manifest"
)

// entry is an entry point: a root, or an object in a plain file that declares units.
// It stands only while no other entry point's units claim its file.
type entry struct {
	file *manifest.File
	// top is the highest folder, at or above the file's, with an object that declares units. Flux applies a folder with all below it.
	top string
	// One of root and declaration is set.
	root        *Node
	declaration *Declaration

	// nodes and declarations are the tree below it as far as it is known, each after its parent.
	nodes        []*Node
	declarations []*Declaration
	claimers     []*entry
	standing     standing
}

type standing int

const (
	undecided standing = iota
	stands
	dropped
)

func (e *entry) name() string {
	if e.root != nil {
		return e.root.Scope.Name
	}
	if strings.HasPrefix(e.file.Name, "/dev/") {
		return "." // a pipe is in no folder
	}
	return path.Dir(e.file.Name)
}

func setTops(entries []*entry) {
	declaring := map[string]bool{}
	for _, e := range entries {
		e.top = filepath.Dir(e.file.Path)
		declaring[e.top] = declaring[e.top] || e.declaration != nil
	}
	for _, e := range entries {
		for folder := range files.Ancestors(e.file.Path) {
			if declaring[folder] {
				e.top = folder
			}
		}
	}
}

// decide works out which entry points stand: those that no standing one claims. Of a cycle, one stands.
func decide(entries []*entry) {
	byFile := map[*manifest.File][]*entry{}
	for _, e := range entries {
		e.claimers, e.standing = nil, undecided
		if e.root == nil || !e.root.Pinned {
			byFile[e.file] = append(byFile[e.file], e)
		}
	}
	for _, e := range entries {
		e.list()
		for _, n := range e.nodes {
			for _, file := range n.claimed() {
				// The roots of one file are alternatives, and do not displace each other.
				if e.root == nil || file != e.file || n.Pinned {
					e.claim(byFile[file])
				}
			}
		}
	}
	for _, e := range entries {
		e.decide(map[*entry]bool{})
	}
}

func (e *entry) claim(others []*entry) {
	for _, other := range others {
		if last := len(other.claimers) - 1; other != e && (last < 0 || other.claimers[last] != e) {
			other.claimers = append(other.claimers, e)
		}
	}
}

// decide settles the entry's claimers first. One that is being settled already closes a cycle, and gives way.
func (e *entry) decide(settling map[*entry]bool) {
	if e.standing != undecided || settling[e] {
		return
	}
	settling[e] = true
	for _, claimer := range e.claimers {
		claimer.decide(settling)
		if claimer.standing == stands {
			e.standing = dropped
			return
		}
	}
	e.standing = stands
}

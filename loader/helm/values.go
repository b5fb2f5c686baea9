package helm

import (
	"slices"

	"helm.sh/helm/v4/pkg/chart/v2/loader"

	"github.com/replicalint/replicalint/loader/manifest"
)

// stack is the blocks of several layers, the last one winning, and what they merge to.
type stack struct {
	blocks []block
	// merged shares its parts with the blocks, so it is cloned before any edit.
	merged tree
}

// newStack merges layers as helm merges its flags. The problem may be yet to be placed.
func newStack(layers []Layer) (s stack, _ *manifest.Problem) {
	s.merged = tree{}
	for _, layer := range layers {
		if layer.read == nil {
			continue
		}
		blocks, problem := layer.read()
		if problem != nil && layer.secret {
			return s, manifest.NewNotRendered(manifest.Location{}, "the values in a Secret do not parse", "")
		}
		if problem != nil {
			return s, problem
		}
		for _, b := range blocks {
			b.secret, b.file = layer.secret, layer.file
			if problem := s.push(b); problem != nil {
				return s, problem
			}
		}
	}
	return s, nil
}

func (s *stack) push(b block) *manifest.Problem {
	s.blocks = append(s.blocks, b)
	defer s.hide(&b)
	if b.assign == nil {
		s.merged = merge(s.merged, b.values)
		return nil
	}
	if len(s.blocks) == 1 || s.blocks[len(s.blocks)-2].assign == nil { // or the one before has cloned it
		s.merged = clone(s.merged)
	}
	if b.assign(s.merged) != nil { // its error may quote the value
		problem := manifest.NewNotRendered(manifest.Location{}, "helm cannot apply a value that is set by its key", "write KEY=VALUE, as for helm's --set")
		if b.in != nil && !b.secret {
			problem.Location = b.in.Locate("").Unfixable()
		}
		return problem
	}
	return nil
}

// merge makes no copy of the one block that most releases have.
func merge(below, above tree) tree {
	if len(below) == 0 && above != nil {
		return above
	}
	return loader.MergeMaps(below, above)
}

var percentage = manifest.Pattern(`^\d{1,3}%$`)

// hide makes unknown what a block has just set and no output may hold.
func (s *stack) hide(b *block) {
	s.replace(leaves(b.values, nil, func(l leaf) bool {
		text, _ := l.value.(string)
		return isEncrypted(text) || (b.secret && text != "" && !percentage().MatchString(text))
	}), nil, UnknownValue)
}

// replace gives some leaves one value. Below are the values that these lie over, if any.
func (s *stack) replace(replaced []leaf, below tree, value any) {
	if len(replaced) > 0 {
		s.merged = clone(s.merged)
	}
	for _, l := range replaced {
		put(s.merged, below, leaf{steps: l.steps, value: value})
	}
}

func (s *stack) sets(steps []string) bool {
	_, found := lookup(s.merged, steps...)
	return found
}

// source returns the last block that sets a path, or may. It is nil if none does.
func (s *stack) source(steps []string) *block {
	for i := len(s.blocks) - 1; i >= 0; i-- {
		if s.blocks[i].maySet(steps) {
			return &s.blocks[i]
		}
	}
	return nil
}

// layOverDefaults tells where values come from. What templates get is left to helm, which also spreads globals and imports.
func (r *release) layOverDefaults() *stack {
	s := &stack{merged: tree{}}
	for _, b := range r.Chart.allDefaults() {
		if b.chart != r.Chart || r.Defaults == nil {
			s.blocks = append(s.blocks, b)
			s.merged = loader.MergeMaps(s.merged, b.values)
		}
	}
	s.blocks = slices.Concat(s.blocks, r.defaults.blocks, r.values.blocks)
	s.merged = loader.MergeMaps(loader.MergeMaps(s.merged, r.defaults.merged), r.values.merged)
	return s
}

func (c *Chart) defaultBlocks() (blocks []block) {
	for _, sub := range c.subcharts {
		for _, key := range sub.keys() {
			for _, b := range sub.allDefaults() {
				b.values, b.depth = tree{key: b.values}, b.depth+1
				blocks = append(blocks, b)
			}
		}
	}
	return append(blocks, c.ownDefaults()...)
}

func (c *Chart) ownDefaults() (blocks []block) {
	if c.defaults.read == nil {
		return nil
	}
	own, _ := c.defaults.read() // helm has loaded them
	for _, b := range own {
		b.chart, b.file = c, c.defaults.file
		blocks = append(blocks, b)
	}
	return blocks
}

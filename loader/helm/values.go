package helm

import (
	"helm.sh/helm/v4/pkg/chart/v2/loader"

	"github.com/replicalint/replicalint/loader/manifest"
)

// stack is the blocks of several layers, the last one winning, and what they merge to.
type stack struct {
	blocks []block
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
			b.secret = layer.secret
			if problem := s.push(b); problem != nil {
				return s, problem
			}
		}
	}
	return s, nil
}

func (s *stack) push(b block) *manifest.Problem {
	s.blocks = append(s.blocks, b)
	if b.assign == nil {
		s.merged = loader.MergeMaps(s.merged, clone(b.values))
		return nil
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

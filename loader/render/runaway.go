package render

import (
	"fmt"

	"github.com/replicalint/replicalint/loader/manifest"
)

// The limits on one entry point. Only a unit that deploys itself under new names comes near them.
const (
	mostUnits = 50_000
	// A unit is unusual if it lies this deep, or if its source is that of two units above it.
	usualDepth  = 8
	mostUnusual = 1_000
)

// budget counts the units below an entry point.
type budget struct{ units, unusual int }

// charge counts a declaration's units, and makes those past a limit fail.
func (b *budget) charge(d *Declaration) {
	for _, n := range d.nodes {
		unusual := n.depth > usualDepth || d.usesAbove(n.Scope) > 1
		b.units++
		if unusual {
			b.unusual++
		}
		switch {
		case n.done:
		case n.depth > mostDepth:
			d.stop(n, fmt.Sprintf("units are nested more than %d deep", mostDepth))
		case b.units > mostUnits:
			d.stop(n, fmt.Sprintf("one entry point leads to more than %d units", mostUnits))
		case unusual && b.unusual > mostUnusual:
			d.stop(n, "units multiply at each level")
		}
	}
}

// usesAbove counts the units above the object that render the same chart or folder as a scope.
func (d *Declaration) usesAbove(scope *manifest.Scope) (uses int) {
	for above := range d.scopesAbove {
		if len(above.Sources) > 0 && len(scope.Sources) > 0 && above.Sources[0] == scope.Sources[0] {
			uses++
		}
	}
	return uses
}

func (d *Declaration) stop(n *Node, cause string) {
	problem := manifest.NewNotRendered(d.Object.Locate(""), cause, "see whether a unit deploys itself under a new name each time")
	problem.Kind = manifest.LimitProblem
	n.Render = Failing(problem)
	n.Fallback = nil
}

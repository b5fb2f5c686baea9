package report

import (
	"fmt"

	"github.com/replicalint/replicalint/loader/manifest"
)

// UnitCounts says how much of what is deployed a run saw.
type UnitCounts struct {
	Total    int `json:"total"`
	Rendered int `json:"rendered"`
	// InPart are among the rendered.
	InPart int `json:"inPart"`
}

// CountUnits counts the units that gave output, wholly or in part.
func CountUnits(units []*manifest.Scope) UnitCounts {
	counts := UnitCounts{Total: len(units)}
	for _, unit := range units {
		if unit.Rendered {
			counts.Rendered++
		}
		if unit.Rendered && !unit.Complete {
			counts.InPart++
		}
	}
	return counts
}

// clause is the part of a closing line, or "" where there is no unit.
func (c UnitCounts) clause() string {
	switch {
	case c.Total == 0:
		return ""
	case c.InPart > 0:
		return fmt.Sprintf("; %d of %s rendered, %d of them in part", c.Rendered, plural(c.Total, "unit"), c.InPart)
	}
	return fmt.Sprintf("; %d of %s rendered", c.Rendered, plural(c.Total, "unit"))
}

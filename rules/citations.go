package rules

import "github.com/replicalint/replicalint/loader/manifest"

// Citations are the workloads that make up a sum. However many they are, a finding takes them in at a fixed cost.
type Citations struct {
	// shown are the first few. One more than a finding has room for, since it may sit on one of them.
	shown     []Sizing
	objects   []*manifest.Object
	requested bool
}

// Add enters a workload.
func (c *Citations) Add(x Sizing) {
	if len(c.shown) <= mostRelated {
		c.shown = append(c.shown, x)
		return
	}
	for _, entry := range []*Entry{x.Entry, x.Scaler} {
		if entry != nil {
			c.objects = append(c.objects, entry.Object)
			c.requested = c.requested || entry.Requested()
		}
	}
}

// Cite adds to a finding the places that set the workloads' floors.
func (c *Citations) Cite(finding *Finding) *Finding {
	for _, x := range c.shown {
		x.Cite(finding)
	}
	finding.unshown = c.objects
	finding.requested = finding.requested || c.requested
	return finding
}

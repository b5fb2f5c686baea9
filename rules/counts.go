package rules

import (
	"encoding/json"

	"github.com/replicalint/replicalint/rules/model"
)

// Counts are a workload's numbers, as `count` and policies see them.
type Counts struct {
	// Part names one of several workloads in an object, such as a cluster's node pool.
	Part        string      `json:"part"`
	Written     model.Count `json:"written"`
	WrittenUnit model.Unit  `json:"writtenUnit"`
	// Unit is pods or machines, and is that of every count below.
	Unit model.Unit  `json:"unit"`
	Min  model.Count `json:"min"`
	Max  model.Count `json:"max"`
	Peak model.Count `json:"peak"`
	// Unbounded tells a Max with no ceiling from one that is unknown.
	Unbounded  bool `json:"unbounded"`
	Autoscaled bool `json:"autoscaled"`
	// Available is how many stay up in a rollout, and Evictions how many a budget lets go; both at the floor.
	Available model.Count `json:"available"`
	Budgeted  bool        `json:"budgeted"`
	Evictions model.Count `json:"evictions"`
	// Requests are those of all pods at the peak.
	Requests Requests `json:"requests"`
	// LowerBounds are the figures that may really be higher.
	LowerBounds Figures         `json:"lowerBounds,omitempty"`
	Clusters    []Share         `json:"clusters,omitempty"`
	Status      []model.Reading `json:"status,omitempty"`
}

// Figures is a set of the numbers in Counts.
type Figures uint8

// The figures.
const (
	MinFigure Figures = 1 << iota
	MaxFigure
	PeakFigure
	AvailableFigure
	CPUFigure
	MemoryFigure
	GPUsFigure

	allFigures = GPUsFigure<<1 - 1
)

// MarshalJSON writes the figures' names.
func (f Figures) MarshalJSON() ([]byte, error) {
	var names []string
	for i, name := range []string{"min", "max", "peak", "available", "cpu", "memory", "gpus"} {
		if f&(1<<i) != 0 {
			names = append(names, name)
		}
	}
	return json.Marshal(names)
}

// Share is one cluster's part of a workload.
type Share struct {
	Cluster string      `json:"cluster"`
	Count   model.Count `json:"count"`
}

// Spread is how a number of a workload's units run across clusters.
type Spread struct {
	// Shares are those of the clusters that are named.
	Shares []Share
	// Counts has one for each cluster that runs the workload, whichever that is.
	Counts []model.Count
	// Undivided is true if Counts holds only the total, since its division is not known.
	Undivided bool
	// More is true if there may be more than Counts says.
	More bool
	// Overridden is true if some cluster's count may not be the workload's own.
	Overridden bool
}

// Counts works out the numbers of this object's workloads. A kind that has no table has none.
func (p *Pass) Counts() (all []Counts) {
	if p.Model == nil || p.kind == nil {
		return nil
	}
	for _, workload := range p.Workloads {
		all = append(all, p.countsOf(p.SizingOf(p.Entry, workload)))
	}
	return all
}

func (p *Pass) countsOf(x Sizing) Counts {
	none := model.Exactly(0)
	row := Counts{
		Part: x.Part, Written: x.Written, WrittenUnit: x.Unit, Unit: model.Pods, Min: none, Max: none, Peak: none, Available: none,
		Unbounded: x.Max == model.Unbounded, Autoscaled: x.Scaler != nil || x.Scaling != nil, Status: x.Status,
	}
	if x.Unit == model.Machines {
		row.Unit = model.Machines
	}
	row.Budgeted, row.Evictions = p.evictions(x)
	floor := x.Min
	if x.Scaler != nil && x.Scaler.Autoscaler.Idle.Known {
		floor = x.Scaler.Autoscaler.Idle
	}
	if x.Suspended {
		floor = none
	}
	atFloor, atCeiling := p.spread(x, floor), p.spread(x, x.Max)
	row.Clusters = atFloor.Shares
	for _, units := range atFloor.Counts {
		row.addFloor(x, units)
	}
	for _, units := range atCeiling.Counts {
		p.addCeiling(&row, x, units)
	}
	// Each cluster rounds a rollout's budgets for itself.
	rolls := x.Rollout.Style == model.Rolling
	if rolls && atFloor.Undivided {
		row.Available = model.Count{}
	}
	switch fromConfig := p.kind != nil && p.kind.FromConfig; {
	case x.AtLeast:
		row.LowerBounds = allFigures
	case atFloor.More || atCeiling.More:
		row.LowerBounds |= MinFigure | MaxFigure | AvailableFigure | row.growingWithPeak()
	case (fromConfig && !x.Max.Is(0)) || (rolls && atCeiling.Undivided && !x.Rollout.Surge.Zero()):
		row.LowerBounds |= row.growingWithPeak()
	}
	return row
}

// growingWithPeak returns the figures that more pods at the peak would raise.
func (c *Counts) growingWithPeak() Figures {
	figures := PeakFigure
	for figure, amount := range map[Figures]model.Quantity{CPUFigure: c.Requests.CPU, MemoryFigure: c.Requests.Memory, GPUsFigure: c.Requests.GPUs} {
		if amount != 0 || c.Peak.Is(0) {
			figures |= figure
		}
	}
	return figures
}

func (p *Pass) spread(x Sizing, units model.Count) Spread {
	for _, system := range p.run.engine.systems {
		if system.Spread != nil && len(x.Entry.referrers) > 0 {
			if spread, governed := system.Spread(p, x, units); governed {
				return spread
			}
		}
	}
	return Spread{Counts: []model.Count{units}}
}

func (c *Counts) addFloor(x Sizing, units model.Count) {
	c.Min = c.Min.Plus(units.Times(x.Size()))
	up := model.Count{}
	if down := x.Rollout.At(units).Unavailable; units.Known && down.Known {
		up = model.Exactly(units.N - down.N).Times(x.Size())
	}
	c.Available = c.Available.Plus(up)
}

func (p *Pass) addCeiling(row *Counts, x Sizing, units model.Count) {
	peak := units.Plus(x.Rollout.At(units).Surge)
	// A user's kind has no known rollout, but the ceiling is a lower bound of its peak.
	if p.kind != nil && p.kind.FromConfig {
		peak = units
	}
	if x.Temporary != nil {
		peak = peak.Plus(*x.Temporary)
	}
	row.Max = row.Max.Plus(units.Times(x.Size()))
	row.Peak = row.Peak.Plus(peak.Times(x.Size()))
	if x.Unit != model.Machines {
		p.addRequests(row, x.Workload, peak)
	}
}

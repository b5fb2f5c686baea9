package model

import (
	"cmp"
	"strconv"

	"github.com/replicalint/replicalint/loader/manifest"
)

// Part is one row of the table that says where a kind keeps its pods. Built-in systems and the configuration's
// workloads both fill it in. Every field may be left out.
//
// Each path starts at the object's root. With [*] in it, as in spec.groups[*].replicas, the row stands for every
// item of that list or mapping, and all its paths move through the items together.
//
// A part runs Replicas units, or from Min to Max, and each unit has PerUnit pods.
type Part struct {
	// If must hold for the part to exist.
	If Condition
	// Name is the field that names the part. Failing that it is Called, or else goes by its key or index.
	Name   manifest.Path
	Called string

	// Unit is what Replicas counts, in the plural; pods if empty.
	Unit                        Unit
	Replicas, Min, Max, PerUnit manifest.Path
	// Defaults stand in for the counts that are not written, or have no path.
	Defaults Defaults
	// Autoscaled says when the count moves between Min and Max; otherwise they only cut Replicas to size.
	// With no such condition it moves if either is written, or if there is no path to Replicas.
	Autoscaled Condition
	// Stopped says when the part runs nothing.
	Stopped Condition
	// Scaled marks the part whose Replicas is behind the kind's scale subresource, so that autoscalers move it.
	Scaled bool

	Owner Owner
	// Transient marks pods that run to an end.
	Transient bool
	// Rollout is how units are replaced; the zero value replaces none.
	Rollout Rollout
	// Strategy is a Deployment's strategy block, for a part that is one. It replaces Rollout.
	Strategy manifest.Path
	// Evictions is how many pods the budget that the operator makes lets go.
	// With neither this nor a default, it makes none.
	Evictions manifest.Path

	// Selector is a label selector, or a mapping of labels, that the pods match.
	Selector manifest.Path
	// Template is a pod template.
	Template manifest.Path
	// Resources is a block of requests and limits, for pods that have no template.
	Resources manifest.Path
	// Container names the container that the operator makes, if the template lacks it.
	// It is the one that Resources and their default are for.
	Container string
	// MoreRequests marks pods to which the operator adds CPU or memory of an unknown amount.
	MoreRequests bool
	Labels       PartLabels

	// Adjust does what the table cannot say. It gets the finished workload, and the item that it was read from.
	Adjust func(*Workload, Item)
}

// Defaults are what an operator assumes. The zero Count is unknown, but a PerUnit with no path is 1.
type Defaults struct {
	Replicas, Min, Max, PerUnit, Evictions Count
	// Resources hold where the part's container has no block of resources at all.
	Resources []Resource
}

// Condition is a test of one field.
type Condition struct {
	Path manifest.Path
	// Is is the field's text, as "true" or "on". If it is empty, any value will do.
	Is string
}

func (c Condition) holds(item Item) Answer {
	switch field := item.At(c.Path); {
	case c.Path == "" || field.Absent():
		return No
	case field.Set() && (c.Is == "" || c.Is == field.Text()):
		return Yes
	case !field.Set() || field.Placeholder():
		return Maybe
	}
	return No
}

// Paths returns every path of the part that is not empty.
func (p *Part) Paths() (paths []manifest.Path) {
	for _, path := range [...]manifest.Path{
		p.If.Path, p.Name, p.Replicas, p.Min, p.Max, p.PerUnit, p.Autoscaled.Path, p.Stopped.Path,
		p.Strategy, p.Evictions, p.Selector, p.Template, p.Resources,
	} {
		if path != "" {
			paths = append(paths, path)
		}
	}
	return append(paths, p.Labels.Paths()...)
}

// ReadParts returns the workloads that a table finds in an object.
func ReadParts(root manifest.Value, parts []Part) (workloads []*Workload) {
	for i := range parts {
		part := &parts[i]
		for _, item := range itemsOf(root, part.each()) {
			if part.If.Path == "" || item.unknown || part.If.holds(item) == Yes {
				workloads = append(workloads, part.read(item))
			}
		}
	}
	return workloads
}

func (p *Part) read(item Item) *Workload {
	w := &Workload{
		Part: p.nameOf(item), Unit: cmp.Or(p.Unit, Pods), Path: item.At(cmp.Or(p.Replicas, p.Min, p.If.Path, p.Template, "spec")).Path(),
		Fixed: !p.Scaled, Owner: p.Owner, Transient: p.Transient, Rollout: p.Rollout,
	}
	p.readCounts(w, item)
	p.readPods(w, item)
	if p.Strategy != "" {
		w.Rollout = ReadDeploymentStrategy(item.At(p.Strategy))
	}
	w.Rollout.Path = cmp.Or(w.Rollout.Path, w.Path)
	if p.Evictions != "" || p.Defaults.Evictions.Known {
		w.OperatorBudget = &OperatorBudget{Evictions: item.Count(p.Evictions, p.Defaults.Evictions)}
	}
	if p.Adjust != nil {
		p.Adjust(w, item)
	}
	return w
}

func (p *Part) nameOf(item Item) string {
	name := cmp.Or(item.At(p.Name).Text(), p.Called)
	if name == "" && len(item.levels) > 1 && !item.unknown {
		name = item.Value().Path().Last()
		if _, err := strconv.Atoi(name); err == nil {
			name = item.Value().Key() + "[" + name + "]"
		}
	}
	return name
}

func (p *Part) readCounts(w *Workload, item Item) {
	written := item.At(p.Replicas)
	w.Written = ReadCount(written)
	w.Replicas = item.Count(p.Replicas, p.Defaults.Replicas)
	w.CountOmitted = p.Scaled && !written.Set()
	bounds := Bounds{Min: item.Count(p.Min, p.Defaults.Min), Max: item.Count(p.Max, p.Defaults.Max)}
	switch scales, stopped := p.scales(item), p.Stopped.holds(item); {
	case item.unknown || stopped == Maybe || scales == Maybe || bounds.Min.Above(bounds.Max):
		w.Replicas = Count{}
	case stopped == Yes:
		w.Replicas = Exactly(0)
		w.Fixed = true
		w.CountOmitted = false
	case scales == Yes:
		w.Scaling = &bounds
	default:
		if p.Min != "" && !w.Replicas.Above(bounds.Min) && w.Replicas.Known {
			w.Replicas = cutTo(w.Replicas, bounds.Min, item.At(p.Min))
		}
		if p.Max != "" && bounds.Max != Unbounded && !bounds.Max.Above(w.Replicas) && w.Replicas.Known {
			w.Replicas = cutTo(w.Replicas, bounds.Max, item.At(p.Max))
		}
	}
}

// cutTo returns a bound in place of a count, unless the bound is neither written nor has a default.
func cutTo(count, bound Count, field manifest.Value) Count {
	if !bound.Known && field.Absent() {
		return count
	}
	return bound
}

func (p *Part) scales(item Item) Answer {
	switch {
	case p.Autoscaled.Path != "":
		return p.Autoscaled.holds(item)
	case p.Replicas == "" && (p.Min != "" || p.Max != ""):
		return Yes
	}
	return max(Condition{Path: p.Min}.holds(item), Condition{Path: p.Max}.holds(item))
}

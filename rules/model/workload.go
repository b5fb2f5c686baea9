package model

import "github.com/replicalint/replicalint/loader/manifest"

// Unit is what a count counts.
type Unit string

// The units.
const (
	Pods     Unit = "pods"
	Groups   Unit = "groups"
	Jobs     Unit = "jobs"
	Sets     Unit = "sets"
	Machines Unit = "machines"
)

// Of writes a count with its unit: "1 pod", "3 groups".
func (u Unit) Of(count Count) string {
	if count.Is(1) {
		return "1 " + string(u[:len(u)-1])
	}
	return count.String() + " " + string(u)
}

// Owner says what kind of controller a workload's pods have, which decides what a budget can count.
type Owner uint8

// The owners.
const (
	// Scaled pods have a controller with a replica count.
	Scaled Owner = iota
	// Batch pods belong to a Job: they end, and their controller has no replica count.
	Batch
	// PerNode pods belong to a DaemonSet.
	PerNode
	// Bare pods have no controller.
	Bare
	// Unscaled pods have a controller with no scale subresource.
	Unscaled
)

// Workload is anything that runs a number of pods or machines.
type Workload struct {
	// Part tells the workloads of one object apart, as the pools of a cluster.
	Part string
	Unit Unit
	// Path is the field that holds the count, written or not.
	Path manifest.Path
	// Written is the count as it stands there; Replicas is what it comes to after defaults and caps.
	Written, Replicas Count
	// Temporary is how many more units run during a release, beside any surge; nil if none do.
	Temporary *Count
	// Scaling holds the bounds of a workload that scales itself.
	Scaling *Bounds
	Rollout Rollout
	Owner   Owner
	// CountOmitted marks a count that is left out, so that something out of view may own it.
	CountOmitted bool
	// Fixed marks a part that the object's autoscalers do not move.
	Fixed bool
	// AtLeast marks counts that are lower bounds, since something out of view may add pods.
	AtLeast bool
	// Transient marks pods that run to an end.
	Transient bool
	// Suspended marks a workload that starts no pod until someone resumes it.
	Suspended bool
	// ClaimTemplates are the claims that each unit gets for itself.
	ClaimTemplates []ClaimTemplate
	// MinAvailable, if known, is how many units are enough for work that goes on without the rest, as a gang.
	MinAvailable Count
	// Initial, if known, is how many units are asked for at the start, whatever the floor.
	Initial Count
	// Driver marks a pod that starts the object's other pods, and keeps running beside them.
	Driver bool
	// Irreplaceable marks a pod that never has a second, and whose loss ends the work. A budget is meant to hold it.
	Irreplaceable bool
	// Pods are a unit's pods or, for machines, just their labels.
	Pods []PodSet
	// Selector is how an autoscaler finds the pods.
	Selector Selector
	// TemplateRef names the workload whose pod template this one uses.
	TemplateRef *TemplateRef
	// OperatorBudget is nil unless the workload's operator makes a budget for its pods.
	OperatorBudget *OperatorBudget
	// Undescribed is the table that a kind with none seems to need.
	Undescribed []Part
	// Status is what a dump says of the running object.
	Status []Reading
}

// Bounds are the least and the most units that run, outside rollouts.
type Bounds struct{ Min, Max Count }

// PodSet is the pods of a workload that share a template.
type PodSet struct {
	*Pod
	// PerUnit is how many of them each unit has.
	PerUnit Count
	// Unmeasured pods are not seen by an autoscaler.
	Unmeasured bool
	// Stages has a bit for each stage in which the pods run; 0 means all along.
	Stages uint64
	// Ordinal is that of the first unit that has such pods, and Single is true if no later one has.
	// The sets that share a workload's units out in this way differ only in their labels.
	Ordinal int64
	Single  bool
	// StepsDown marks a leader that its operator demotes before a drain, so that a budget on it alone holds nothing.
	StepsDown bool
}

// Among returns how many of the set's pods a number of units have.
func (s PodSet) Among(units Count) Count {
	if units.Known {
		units = units.Less(Exactly(s.Ordinal))
	}
	if s.Single && units.N > 1 {
		units = Exactly(1)
	}
	return units.Times(s.PerUnit)
}

// OperatorBudget is a PodDisruptionBudget that no manifest shows.
type OperatorBudget struct {
	// Evictions is how many pods it lets go at once.
	Evictions Count
}

// TemplateRef is a reference to another workload's pod template.
type TemplateRef struct {
	Ref
	// ScalesSourceToZero is true if the other workload is then scaled to zero.
	ScalesSourceToZero bool
}

// Ref names an object in the same namespace.
type Ref struct {
	manifest.GroupKind
	Name string
}

// ReadRef reads apiVersion, kind and name; false if any is unknown. An absent apiVersion or kind is the fallback's.
func ReadRef(field manifest.Value, apiVersion, kind string) (Ref, bool) {
	apiVersion, versionKnown := field.Get("apiVersion").StrOr(apiVersion)
	kind, kindKnown := field.Get("kind").StrOr(kind)
	name := field.Get("name").Text()
	return Ref{GroupKind: manifest.NewGroupKind(manifest.Intern(apiVersion), manifest.Intern(kind)), Name: name}, versionKnown && kindKnown && kind != "" && name != ""
}

// Reading is one count from an object's status.
type Reading struct {
	Name  string `json:"name"`
	Count Count  `json:"count"`
}

// AppendReading adds a status field, if it is there.
func AppendReading(readings []Reading, name string, field manifest.Value) []Reading {
	if count := ReadCount(field); count.Known {
		return append(readings, Reading{Name: name, Count: count})
	}
	return readings
}

// NewWorkload starts a workload whose count is a field that defaults to 1.
func NewWorkload(unit Unit, count manifest.Value) *Workload {
	return &Workload{Unit: unit, Path: count.Path(), Written: ReadCount(count), Replicas: ReadCountOr(count, 1), CountOmitted: !count.Set()}
}

// WithTemplate gives each unit one pod of a template.
func (w *Workload) WithTemplate(template manifest.Value) *Workload {
	w.Pods = append(w.Pods, PodSet{Pod: ReadPod(template), PerUnit: Exactly(1)})
	return w
}

// PerUnit adds up something that each pod has, over a unit's pods in the stage where it is greatest.
func (w *Workload) PerUnit(each func(PodSet) Quantity) (most Quantity) {
	stages := uint64(1)
	for _, set := range w.Pods {
		stages |= set.Stages
	}
	for stage := uint64(1); stage != 0 && stage <= stages; stage <<= 1 {
		var sum Quantity
		for _, set := range w.Pods {
			if !set.Single && (set.Stages == 0 || set.Stages&stage != 0) {
				sum += each(set).Times(set.PerUnit)
			}
		}
		most = max(most, sum)
	}
	return most
}

// Size returns how many pods a unit has; for a machine, 1.
func (w *Workload) Size() Count {
	if len(w.Pods) == 0 {
		return Exactly(1)
	}
	if size := w.PerUnit(func(PodSet) Quantity { return 1 }); size.Known() && size < 1<<53 {
		return Exactly(int64(size))
	}
	return Count{}
}

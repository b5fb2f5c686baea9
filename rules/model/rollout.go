package model

import "github.com/replicalint/replicalint/loader/manifest"

// Style is how a workload replaces its units.
type Style uint8

// The styles.
const (
	// Manual replaces nothing by itself.
	Manual Style = iota
	// Rolling adds Surge units and takes Unavailable down; if both come to 0, one goes down.
	Rolling
	// Recreate takes all down first.
	Recreate
	// SideBySide starts a whole second set before the first goes, or Surge units if that is more.
	SideBySide
	// UnknownStyle is a strategy that is not in view.
	UnknownStyle
)

// Rollout is a workload's update strategy.
type Rollout struct {
	Surge, Unavailable Amount
	// Path is the field that says how many units may go down.
	Path  manifest.Path
	Style Style
	// Staged marks a rollout that steps or a partition hold back, so that it never takes all units at once.
	Staged bool
	// Gradual marks a second set that grows only as the first shrinks, so that how much must start first is unknown.
	Gradual bool
	// Partition is how many units keep the old template.
	Partition     Count
	PartitionPath manifest.Path
}

// ReadRolling reads a block with maxSurge and maxUnavailable.
func ReadRolling(block manifest.Value, surge, unavailable Amount) Rollout {
	field := block.Get("maxUnavailable")
	return Rollout{
		Style: Rolling, Path: field.Path(),
		Surge: ReadAmountOr(block.Get("maxSurge"), surge), Unavailable: ReadAmountOr(field, unavailable),
	}
}

// WithPartition holds some units back.
func (r Rollout) WithPartition(field manifest.Value) Rollout {
	r.Partition = ReadCountOr(field, 0)
	if !r.Partition.Is(0) {
		r.Staged = true
		r.PartitionPath = field.Path()
	}
	return r
}

// Step is what a rollout does to a given number of units.
type Step struct {
	// Surge is how many more may run, Unavailable how many may be down.
	Surge, Unavailable Count
	// Needed is how many more must start before the first old one goes.
	Needed Count
}

// Resolve rounds the two budgets, surge up and unavailable down, with no floor or cap.
func (r Rollout) Resolve(units Count) (surge, unavailable Count) {
	return r.Surge.Of(units, Up), r.Unavailable.Of(units, Down)
}

// At works the rollout out for a number of units.
func (r Rollout) At(units Count) Step {
	none := Exactly(0)
	switch {
	case r.Style == Manual || units.Is(0):
		return Step{Surge: none, Unavailable: none, Needed: none}
	case r.Style == Recreate:
		return Step{Surge: none, Unavailable: units, Needed: none}
	case r.Style == SideBySide && r.Gradual:
		return Step{Surge: units, Unavailable: none}
	case r.Style == SideBySide:
		return Step{Surge: units.AtLeast(int64(r.Surge.N)), Unavailable: none, Needed: units}
	case r.Style == UnknownStyle || r.Surge.Negative() || r.Unavailable.Negative():
		return Step{}
	}
	surge, unavailable := r.Resolve(units)
	step := Step{Surge: surge.Min(units), Unavailable: unavailable.Min(units)}
	switch {
	case unavailable.Is(0) && surge.Is(0):
		step.Unavailable = Exactly(1)
		step.Needed = none
	case unavailable.Is(0) && surge.Known:
		step.Needed = Exactly(1)
	case unavailable.Is(0):
		step.Unavailable = Count{}
	case unavailable.Known:
		step.Needed = none
	}
	if r.Partition.Known {
		step.Unavailable = step.Unavailable.Min(units.Less(r.Partition))
	}
	return step
}

// OneAtATime returns the rollout of a StatefulSet, and of most operators: one unit goes down, and none is added.
func OneAtATime() Rollout { return Rollout{Style: Rolling, Surge: Units(0), Unavailable: Units(1)} }

// ReadDeploymentStrategy reads the strategy that an operator copies into a Deployment.
func ReadDeploymentStrategy(strategy manifest.Value) Rollout {
	switch kind, _ := strategy.Get("type").StrOr("RollingUpdate"); kind {
	case "RollingUpdate":
		return ReadRolling(strategy.Get("rollingUpdate"), Percent(25), Percent(25))
	case "Recreate":
		return Rollout{Style: Recreate, Path: strategy.Get("type").Path()}
	}
	return Rollout{Style: UnknownStyle}
}

// WithoutSurge returns a rollout that adds no unit, and of which it is not known how many it takes down.
func WithoutSurge(path manifest.Path) Rollout {
	return Rollout{Style: Rolling, Surge: Units(0), Path: path}
}

package model

import "github.com/replicalint/replicalint/loader/manifest"

// LimitRange is what a LimitRange does to pods and claims.
type LimitRange struct {
	// Defaults are the requests and limits that it gives to containers without them.
	Defaults    []Resource
	Constraints []Constraint
}

// Constraint is one bound of a LimitRange.
type Constraint struct {
	ConstraintKey
	Amount Quantity
	Path   manifest.Path
}

// ConstraintKey says what a constraint bounds.
type ConstraintKey struct {
	Type     LimitType
	Kind     ConstraintKind
	Resource string
}

// LimitType is what a LimitRange's item applies to.
type LimitType string

// The types, spelt as in a manifest.
const (
	ContainerLimit LimitType = "Container"
	PodLimit       LimitType = "Pod"
	ClaimLimit     LimitType = "PersistentVolumeClaim"
)

// ConstraintKind is the field of a LimitRange's item.
type ConstraintKind string

// The kinds, spelt as in a manifest.
const (
	Minimum  ConstraintKind = "min"
	Maximum  ConstraintKind = "max"
	MaxRatio ConstraintKind = "maxLimitRequestRatio"
)

// Stricter reports whether the constraint refuses more than another with its key.
func (c Constraint) Stricter(other Constraint) bool {
	if c.Kind == Minimum {
		return c.Amount > other.Amount
	}
	return c.Amount < other.Amount
}

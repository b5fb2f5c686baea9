// Package model is the one description of a workload's count that every system
// fills in, and the arithmetic on it that rules, policies and `count` share.
package model

import (
	"math"
	"strconv"
	"strings"

	"k8s.io/apimachinery/pkg/util/intstr"

	"github.com/replicalint/replicalint/loader/manifest"
)

// Count is a number that may be unknown, as the zero value is.
type Count struct {
	N     int64
	Known bool
}

// Unbounded is the count of something with no ceiling. It is not Known.
var Unbounded = Count{N: math.MaxInt64}

// Exactly returns a known count.
func Exactly(n int64) Count { return Count{N: n, Known: true} }

// ReadCount reads a written count. What a count cannot be, such as a negative number, is unknown.
func ReadCount(field manifest.Value) Count {
	if n, ok := field.Int(); ok && n >= 0 && n <= math.MaxInt32 {
		return Exactly(n)
	}
	return Count{}
}

// ReadCountOr reads a count that has a default.
func ReadCountOr(field manifest.Value, fallback int64) Count {
	if field.Absent() {
		return Exactly(fallback)
	}
	return ReadCount(field)
}

// Is reports whether the count is known to be n.
func (c Count) Is(n int64) bool { return c.Known && c.N == n }

// Above reports whether both counts are known and c is the larger.
func (c Count) Above(other Count) bool { return c.Known && other.Known && c.N > other.N }

// Plus adds two counts.
func (c Count) Plus(other Count) Count {
	if c.Known && other.Known && c.N <= math.MaxInt64-other.N {
		return Exactly(c.N + other.N)
	}
	return c.orUnbounded(other)
}

// Less takes one count from another, down to 0.
func (c Count) Less(other Count) Count {
	if c.Known && other.Known {
		return Exactly(max(c.N-other.N, 0))
	}
	return Count{}
}

// Times multiplies two counts. None of anything is none.
func (c Count) Times(other Count) Count {
	if c.Is(0) || other.Is(0) || (c.Known && other.Known && c.N <= math.MaxInt64/other.N) {
		return Exactly(c.N * other.N)
	}
	return c.orUnbounded(other)
}

func (c Count) orUnbounded(other Count) Count {
	if c == Unbounded || other == Unbounded {
		return Unbounded
	}
	return Count{}
}

// AtLeast raises a known count to n.
func (c Count) AtLeast(n int64) Count {
	if c.Known {
		return Exactly(max(c.N, n))
	}
	return c
}

// Min returns the smaller of two counts.
func (c Count) Min(other Count) Count {
	if c.Known && other.Known {
		return Exactly(min(c.N, other.N))
	}
	return Count{}
}

func (c Count) String() string {
	switch {
	case c.Known:
		return strconv.FormatInt(c.N, 10)
	case c == Unbounded:
		return "unbounded"
	}
	return "unknown"
}

// MarshalJSON writes null for a count that is unknown or unbounded.
func (c Count) MarshalJSON() ([]byte, error) {
	if !c.Known {
		return []byte("null"), nil
	}
	return strconv.AppendInt(nil, c.N, 10), nil
}

// Amount is an integer or a percentage of some total. The zero value is unknown.
type Amount struct {
	N       int32
	Percent bool
	Known   bool
}

// Units returns an amount that is a plain number.
func Units(n int32) Amount { return Amount{N: n, Known: true} }

// Percent returns an amount that is a share of the total.
func Percent(n int32) Amount { return Amount{N: n, Percent: true, Known: true} }

// ParsePercent reads an integer, signed or not, and a percent sign, as controllers do.
func ParsePercent(text string) Amount {
	digits, ok := strings.CutSuffix(text, "%")
	n, err := strconv.ParseInt(digits, 10, 32)
	if !ok || err != nil {
		return Amount{}
	}
	return Percent(int32(n))
}

// ReadAmount reads a written integer or percentage, of either sign.
func ReadAmount(field manifest.Value) Amount {
	if n, ok := field.Int(); ok && n >= math.MinInt32 && n <= math.MaxInt32 {
		return Units(int32(n))
	}
	text, _ := field.Str()
	return ParsePercent(text)
}

// ReadAmountOr reads an amount that has a default.
func ReadAmountOr(field manifest.Value, fallback Amount) Amount {
	if field.Absent() {
		return fallback
	}
	return ReadAmount(field)
}

// Zero reports whether the amount is written as 0 or 0%.
func (a Amount) Zero() bool { return a.Known && a.N == 0 }

// Negative reports whether the amount is written below zero.
func (a Amount) Negative() bool { return a.Known && a.N < 0 }

// Rounding says which way a percentage goes.
type Rounding bool

// The two ways.
const (
	Up   Rounding = true
	Down Rounding = false
)

// Of resolves the amount against a total, as Kubernetes does.
func (a Amount) Of(total Count, rounding Rounding) Count {
	switch {
	case !a.Known || (a.Percent && !total.Known):
		return Count{}
	case !a.Percent:
		return Exactly(int64(a.N))
	}
	percent := intstr.FromString(a.String())
	n, err := intstr.GetScaledValueFromIntOrPercent(&percent, int(total.N), bool(rounding))
	return Count{N: int64(n), Known: err == nil}
}

func (a Amount) String() string {
	if a.Percent {
		return strconv.Itoa(int(a.N)) + "%"
	}
	return strconv.Itoa(int(a.N))
}

package model

import (
	"math"
	"strconv"
	"strings"

	"k8s.io/apimachinery/pkg/api/resource"

	"github.com/replicalint/replicalint/loader/manifest"
)

// Quantity is an amount of a resource in thousandths. NaN is unknown, and spreads through sums by itself.
type Quantity float64

// UnknownQuantity is the amount of something written in a way that cannot be read.
var UnknownQuantity = Quantity(math.NaN())

// One is a whole core, byte, device or pod.
const One Quantity = 1000

// ParseQuantity reads a Kubernetes quantity, such as 250m or 8Gi.
func ParseQuantity(text string) Quantity {
	// The library computes with the full power of ten, which for 1e999999999 never ends.
	if i := strings.IndexAny(text, "eE"); len(text) > 64 || (i >= 0 && len(text)-i > len("e-100")) {
		return UnknownQuantity
	}
	parsed, err := resource.ParseQuantity(text)
	if err != nil {
		return UnknownQuantity
	}
	if approximate := parsed.AsApproximateFloat64(); math.Abs(approximate) >= float64(resource.MaxMilliValue) {
		return Quantity(approximate) * One
	}
	return Quantity(parsed.MilliValue())
}

// ReadQuantity reads a quantity written as a string or a number.
func ReadQuantity(field manifest.Value) Quantity {
	return ParseQuantity(strings.TrimSpace(field.Text()))
}

// Known reports whether the quantity could be read.
func (q Quantity) Known() bool { return !math.IsNaN(float64(q)) }

// Whole reports whether the quantity has no fraction.
func (q Quantity) Whole() bool { return math.Mod(float64(q), float64(One)) == 0 }

// Times returns the quantity for a number of pods.
func (q Quantity) Times(count Count) Quantity {
	switch {
	case q == 0 || count.Is(0):
		return 0
	case !count.Known:
		return UnknownQuantity
	}
	return q * Quantity(count.N)
}

// Format writes the quantity as people write that resource: bytes with a binary suffix, the rest as numbers.
func (q Quantity) Format(name string) string {
	inBytes := strings.Contains(name, "memory") || strings.Contains(name, "storage") || strings.Contains(name, "hugepages")
	units := float64(q / One)
	if inBytes && q.Whole() && math.Abs(units) < math.MaxInt64 {
		binary, decimal := resource.NewQuantity(int64(units), resource.BinarySI).String(), resource.NewQuantity(int64(units), resource.DecimalSI).String()
		if len(decimal) < len(binary) {
			return decimal
		}
		return binary
	}
	return strconv.FormatFloat(units, 'f', -1, 64)
}

// MarshalJSON writes cores, bytes or devices, and null if unknown.
func (q Quantity) MarshalJSON() ([]byte, error) {
	if !q.Known() || math.IsInf(float64(q), 0) {
		return []byte("null"), nil
	}
	return []byte(q.Format("")), nil
}

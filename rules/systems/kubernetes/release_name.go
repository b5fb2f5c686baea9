package kubernetes

import (
	"slices"
	"strings"

	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/rules/model"
)

// mayAgree reports whether two names differ only for want of the real release name. A chart's usual
// full name is the release's and the chart's, but only the release's if that holds the chart's.
func mayAgree(scope *manifest.Scope, a, b string) bool {
	if scope == nil || !scope.StandInName {
		return a == b
	}
	beforeA, afterA, inA := strings.Cut(a, manifest.StandInRelease)
	beforeB, afterB, inB := strings.Cut(b, manifest.StandInRelease)
	if inA && inB {
		return beforeA == beforeB && (strings.HasSuffix(afterA, afterB) || strings.HasSuffix(afterB, afterA))
	}
	return inA || inB || a == b
}

// certain reports whether a mismatch holds whatever the release is called.
func certain(scope *manifest.Scope, m model.Mismatch) bool {
	return !slices.ContainsFunc(m.Wanted, func(wanted string) bool {
		return m.Present && (mayAgree(scope, wanted, m.Found) || manifest.IsPlaceholder(wanted))
	})
}

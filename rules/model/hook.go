package model

import (
	"slices"
	"strings"

	"github.com/replicalint/replicalint/loader/manifest"
)

// Hook is what Helm's hook annotations say of an object. The zero value is no hook.
type Hook struct {
	// Set is true of any hook, and Test of one that only `helm test` creates.
	Set, Test bool
	// OutsideRelease marks one that runs only before the release's objects are installed, or after they are deleted.
	OutsideRelease bool
	// Deleted marks one that Helm deletes once it has succeeded.
	Deleted bool
}

// ReadHook reads an object's annotations as helm's pkg/release/v1/util/manifest_sorter.go does.
func ReadHook(annotations manifest.Value) Hook {
	events := hookValues(annotations.Get("helm.sh/hook"))
	if len(events) == 0 {
		return Hook{}
	}
	only := func(allowed ...string) bool {
		return !slices.ContainsFunc(events, func(event string) bool { return !slices.Contains(allowed, event) })
	}
	return Hook{
		Set: true, Test: only("test", "test-success", "test-failure"), OutsideRelease: only("pre-install", "post-delete"),
		Deleted: slices.Contains(hookValues(annotations.Get("helm.sh/hook-delete-policy")), "hook-succeeded"),
	}
}

func hookValues(annotation manifest.Value) []string {
	return strings.Fields(strings.ReplaceAll(strings.ToLower(annotation.Text()), ",", " "))
}

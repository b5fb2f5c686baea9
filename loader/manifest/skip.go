package manifest

import (
	"cmp"
	"slices"
)

// SkipReason says why something was not checked. The values appear in the JSON summary.
type SkipReason string

// The reasons, beside those of a files.Omission.
const (
	NotKubernetes SkipReason = "not-kubernetes"
	Template      SkipReason = "template"
	Definition    SkipReason = "custom-resource-definition"
	Placeholder   SkipReason = "placeholder-value"
	// Broken is for a command that has no findings to show a Problem as.
	Broken      SkipReason = "broken"
	NotRendered SkipReason = "not-rendered"
)

// Skip is a file, folder, document or value that was not checked.
type Skip struct {
	File string
	// Line is 0 where the whole file or folder is meant.
	Line   int
	Reason SkipReason
	Detail string
}

// SortSkips orders skips by place and drops repeats.
func SortSkips(skips []Skip) []Skip {
	slices.SortFunc(skips, func(a, b Skip) int {
		return cmp.Or(cmp.Compare(a.File, b.File), cmp.Compare(a.Line, b.Line),
			cmp.Compare(a.Reason, b.Reason), cmp.Compare(a.Detail, b.Detail))
	})
	return slices.Compact(skips)
}

package report

import (
	"bufio"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/replicalint/replicalint/loader/manifest"
)

func countSkips(skips []manifest.Skip) map[manifest.SkipReason]int {
	counts := map[manifest.SkipReason]int{}
	for _, skip := range skips {
		counts[skip.Reason]++
	}
	return counts
}

// namedSkips returns those to name: the ones that leave real manifests unjudged or, if verbose, all.
func namedSkips(skips []manifest.Skip, verbose bool) []manifest.Skip {
	if verbose {
		return skips
	}
	return slices.DeleteFunc(slices.Clone(skips), func(skip manifest.Skip) bool {
		return skip.Reason != manifest.NotRendered && skip.Reason != manifest.Broken
	})
}

// withoutNotRendered is for a report that shows the problems behind those skips.
func withoutNotRendered(skips []manifest.Skip) []manifest.Skip {
	return slices.DeleteFunc(slices.Clone(skips), func(skip manifest.Skip) bool { return skip.Reason == manifest.NotRendered })
}

func skippedClause(skips []manifest.Skip) string {
	counts := countSkips(skips)
	var parts []string
	for _, reason := range slices.Sorted(maps.Keys(counts)) {
		parts = append(parts, fmt.Sprintf("%d %s", counts[reason], reason))
	}
	if len(parts) == 0 {
		return ""
	}
	return "; skipped: " + strings.Join(parts, ", ")
}

func describeSkip(skip manifest.Skip) string {
	place := skip.File
	if skip.Line > 0 {
		place += ":" + strconv.Itoa(skip.Line)
	}
	if skip.Reason == manifest.NotRendered {
		return fmt.Sprintf("%s: not rendered: %s", place, skip.Detail)
	}
	return strings.TrimSpace(fmt.Sprintf("%s: skipped: %s %s", place, skip.Reason, skip.Detail))
}

func writeSkips(w *bufio.Writer, skips []manifest.Skip, verbose bool) {
	for _, skip := range namedSkips(skips, verbose) {
		fmt.Fprintln(w, Plain(describeSkip(skip)))
	}
}

func writeSkipsMarkdown(w *bufio.Writer, skips []manifest.Skip) {
	for _, skip := range namedSkips(skips, false) {
		fmt.Fprintln(w, "- "+markdown(describeSkip(skip)))
	}
}

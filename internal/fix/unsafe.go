package fix

import (
	"cmp"
	"os"

	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/rules"
)

// DropUnsafe takes the fix from every finding whose edit is not safe: one in a file that was not named or is
// not a regular file, one that another fix contradicts, and one in a source that other overlays use as it is.
func DropUnsafe(run Run) {
	type site struct {
		file  *manifest.File
		start int
	}
	bySite := map[site][]*rules.Finding{}
	for _, finding := range run.Findings {
		if finding.Fix != nil {
			bySite[site{finding.File, finding.Fix.Start}] = append(bySite[site{finding.File, finding.Fix.Start}], finding)
		}
	}
	editable := map[*manifest.File]bool{}
	for at, findings := range bySite {
		safe, seen := editable[at.file]
		if !seen {
			info, err := os.Stat(at.file.Path)
			safe = at.file.Requested && err == nil && info.Mode().IsRegular() && !at.file.IsTemplate()
			editable[at.file] = safe
		}
		gaining := map[*manifest.Scope]bool{}
		for _, finding := range findings {
			safe = safe && *finding.Fix == *findings[0].Fix
			gaining[cmp.Or(finding.Scopes...)] = true // an unmerged finding has one scope, or none
		}
		if !safe || len(gaining) < run.UnitsPerFile[at.file] {
			for _, finding := range findings {
				finding.Fix = nil
			}
		}
	}
}

package fix

import (
	"os"

	"github.com/replicalint/replicalint/loader"
	"github.com/replicalint/replicalint/rules"
)

// Vet takes the fix from every finding whose edit is not safe: one in a file that was not named or is
// not a regular file, one that another fix contradicts, and one in a source that other overlays use as it is.
func Vet(run Run) {
	type site struct {
		file  *loader.File
		start int
	}
	bySite := map[site][]*rules.Finding{}
	for _, finding := range run.Findings {
		if finding.Fix != nil {
			bySite[site{finding.File, finding.Fix.Start}] = append(bySite[site{finding.File, finding.Fix.Start}], finding)
		}
	}
	if len(bySite) == 0 {
		return
	}
	users, editable := scopesUsing(run.Entries), map[*loader.File]bool{}
	for at, findings := range bySite {
		safe, seen := editable[at.file]
		if !seen {
			info, err := os.Stat(at.file.Path)
			safe = at.file.Named && err == nil && info.Mode().IsRegular() && !at.file.IsTemplate()
			editable[at.file] = safe
		}
		gaining := map[*loader.Scope]bool{}
		for _, finding := range findings {
			safe = safe && *finding.Fix == *findings[0].Fix
			for _, scope := range finding.Scopes {
				gaining[scope] = true
			}
		}
		if !safe || len(gaining) < users[at.file] {
			for _, finding := range findings {
				finding.Fix = nil
			}
		}
	}
}

// scopesUsing counts the rendered scopes that each file is a source of.
func scopesUsing(entries []*rules.Entry) map[*loader.File]int {
	users, seen := map[*loader.File]int{}, map[*loader.Scope]bool{nil: true}
	for _, entry := range entries {
		if !seen[entry.Scope] {
			seen[entry.Scope] = true
			for _, file := range entry.Scope.Sources {
				users[file]++
			}
		}
	}
	return users
}

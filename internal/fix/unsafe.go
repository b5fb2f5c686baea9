package fix

import (
	"cmp"

	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/rules"
)

// DropUnsafe takes the fix from every finding whose edit is not safe: one in a file that must not be edited,
// one that another fix contradicts, and one in a source that other overlays use as it is.
func DropUnsafe(run Run) {
	byFile := map[*manifest.File]map[int][]*rules.Finding{}
	for _, finding := range run.Findings {
		if finding.Fix == nil {
			continue
		}
		if byFile[finding.File] == nil {
			byFile[finding.File] = map[int][]*rules.Finding{}
		}
		byStart := byFile[finding.File]
		byStart[finding.Fix.Start] = append(byStart[finding.Fix.Start], finding)
	}
	for file, byStart := range byFile {
		editable := run.mayEdit(file)
		for _, findings := range byStart {
			if !editable || !allAgree(findings, run.UnitsPerFile[file]) {
				for _, finding := range findings {
					finding.Fix = nil
				}
			}
		}
	}
}

// mayEdit reports whether a file is a regular one that the user asked about, and not a link to the outside.
func (run Run) mayEdit(file *manifest.File) bool {
	return file.Requested && !file.IsTemplate() && run.Disk.IsFile(file.Name) && run.Disk.CheckWritable(file.Name) == nil
}

// allAgree reports whether every unit that reads a value wants the same edit of it.
func allAgree(findings []*rules.Finding, units int) bool {
	gaining := map[*manifest.Scope]bool{}
	for _, finding := range findings {
		if *finding.Fix != *findings[0].Fix {
			return false
		}
		gaining[cmp.Or(finding.Scopes...)] = true // an unmerged finding has one scope, or none
	}
	return len(gaining) >= units
}

// Package baseline records a repository's present findings, so that only new ones fail.
package baseline

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"

	"github.com/replicalint/replicalint/loader/files"
	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/report"
	"github.com/replicalint/replicalint/rules"
)

// entry is a finding's identity, with its file relative to the baseline, and on how many lines it occurs.
type entry struct {
	rules.Identity
	Count int `json:"count"`
	line  int
}

// Run is what a run read, and so had a say on.
type Run struct {
	*manifest.Result
	// Applied reports whether the run could have made a rule's findings.
	Applied func(rule string) bool
}

// Baseline is the content of a baseline file.
type Baseline struct {
	disk    *files.FS
	file    *manifest.File
	entries []entry
}

func at(disk *files.FS, name string) *Baseline {
	return &Baseline{disk: disk, file: manifest.FileAt(disk, name)}
}

func (b *Baseline) folder() string { return filepath.Dir(b.file.Path) }

// Split returns the findings that the baseline does not have, and those that it has.
func (b *Baseline) Split(findings []*rules.Finding) (fresh, known []*rules.Finding) {
	m := b.match(findings)
	for i, finding := range findings {
		if m.covers(i) {
			known = append(known, finding)
		} else {
			fresh = append(fresh, finding)
		}
	}
	return fresh, known
}

// judged returns a test for whether a run looked at an entry's file, or would have if it still existed.
func (b *Baseline) judged(result Run) func(entry) bool {
	read, whole := map[string]bool{}, map[string]bool{}
	for _, file := range result.Files {
		read[report.RelativePath(b.folder(), file)] = true
	}
	for _, file := range result.Checked {
		whole[report.RelativePath(b.folder(), file)] = true
	}
	return func(e entry) bool {
		if !result.Applied(e.Rule) {
			return false
		}
		if read[e.File] {
			return whole[e.File] || e.Kind == ""
		}
		return b.isGone(filepath.Join(b.folder(), filepath.FromSlash(e.File)), result.Folders)
	}
}

func (b *Baseline) isGone(path string, folders []string) bool {
	if !slices.ContainsFunc(folders, func(folder string) bool { return files.Within(folder, path) }) {
		return false
	}
	_, err := b.disk.Named(folders...).Stat(path)
	return errors.Is(err, fs.ErrNotExist)
}

// Stale returns a finding for each entry that a run could have matched and did not.
func (b *Baseline) Stale(findings []*rules.Finding, result Run) (all []*rules.Finding) {
	lines, judged := b.match(findings).lines, b.judged(result)
	for _, e := range b.entries {
		if len(lines[e.Identity]) < e.Count && judged(e) {
			all = append(all, rules.NewFinding(rules.BaselineEntryStale, manifest.LineOf(b.file, e.line), fmt.Sprintf("%s is no longer reported in %s", e.Rule, e.File)))
		}
	}
	return all
}

// record replaces the entries that a run had a say on.
func (b *Baseline) record(findings []*rules.Finding, result Run) {
	matched, judged := b.match(findings).lines, b.judged(result)
	b.entries = slices.DeleteFunc(b.entries, func(e entry) bool { return matched[e.Identity] != nil || judged(e) })
	// With no entry to match, each finding is recorded under its own file.
	for identity, lines := range (&Baseline{file: b.file}).match(findings).lines {
		b.entries = append(b.entries, entry{Identity: identity, Count: len(lines)})
	}
}

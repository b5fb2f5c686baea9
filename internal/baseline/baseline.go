// Package baseline records a repository's present findings, so that only new ones fail.
package baseline

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/moby/sys/atomicwriter"

	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/report"
	"github.com/replicalint/replicalint/rules"
)

const version = 1

// entry is a finding's identity, with its file relative to the baseline, and on how many lines it occurs.
type entry struct {
	rules.Identity
	Count int `json:"count"`
	line  int
}

// Baseline is the content of a baseline file.
type Baseline struct {
	file    *manifest.File
	entries []entry
}

func at(name string) *Baseline { return &Baseline{file: manifest.FileAt(name)} }

func (b *Baseline) folder() string { return filepath.Dir(b.file.Path) }

// Read opens a baseline file.
func Read(name string) (*Baseline, error) {
	b := at(name)
	text, err := manifest.ReadText(name)
	if err != nil {
		return nil, fmt.Errorf("cannot read the baseline: %w", err)
	}
	var stored struct {
		Version  int
		Findings *[]json.RawMessage
	}
	switch err := json.Unmarshal(text, &stored); {
	case err != nil || stored.Version < 1:
		return nil, fmt.Errorf("%s is not a baseline: %w", name, cmp.Or(err, errors.New("it has no version")))
	case stored.Version > version:
		return nil, fmt.Errorf("%s is a baseline of version %d, which needs a newer replicalint", name, stored.Version)
	case stored.Findings == nil:
		return nil, fmt.Errorf("%s is not a baseline: it has no findings list", name)
	}
	line := 1
	for _, raw := range *stored.Findings {
		before, _, _ := bytes.Cut(text, raw)
		line, text = line+bytes.Count(before, []byte("\n")), text[len(before)+1:]
		e := entry{line: line}
		if err := json.Unmarshal(raw, &e); err != nil || e.Rule == "" || e.File == "" || e.Count < 1 {
			return nil, fmt.Errorf("%s:%d: a baseline entry needs a file, a rule and a count", name, line)
		}
		b.entries = append(b.entries, e)
	}
	return b, nil
}

// occurrences groups findings by identity, and within one by line: overlays and aliases repeat a line's finding.
func (b *Baseline) occurrences(findings []*rules.Finding) map[rules.Identity][]int {
	lines, names := map[rules.Identity][]int{}, map[*manifest.File]string{}
	for _, finding := range findings {
		identity := b.identity(finding, names)
		lines[identity] = append(lines[identity], finding.Line)
	}
	for identity := range lines {
		slices.Sort(lines[identity])
		lines[identity] = slices.Compact(lines[identity])
	}
	return lines
}

func (b *Baseline) identity(finding *rules.Finding, names map[*manifest.File]string) rules.Identity {
	if names[finding.File] == "" {
		names[finding.File] = report.RelativePath(b.folder(), finding.File)
	}
	return finding.Identity(names[finding.File])
}

// Split returns the findings that the baseline does not have, and those that it has.
func (b *Baseline) Split(findings []*rules.Finding) (fresh, known []*rules.Finding) {
	allowed, lines, names := map[rules.Identity]int{}, b.occurrences(findings), map[*manifest.File]string{}
	for _, e := range b.entries {
		allowed[e.Identity] += e.Count
	}
	for _, finding := range findings {
		identity := b.identity(finding, names)
		if rank, _ := slices.BinarySearch(lines[identity], finding.Line); rank < allowed[identity] {
			known = append(known, finding)
		} else {
			fresh = append(fresh, finding)
		}
	}
	return fresh, known
}

// judged returns a test for whether a run looked at an entry's file, or would have if it still existed.
func (b *Baseline) judged(result *manifest.Result) func(entry) bool {
	read, whole := map[string]bool{}, map[string]bool{}
	for _, file := range result.Files {
		read[report.RelativePath(b.folder(), file)] = true
	}
	for _, file := range result.Checked {
		whole[report.RelativePath(b.folder(), file)] = true
	}
	return func(e entry) bool {
		if read[e.File] {
			return whole[e.File] || e.Kind == ""
		}
		path := filepath.Join(b.folder(), filepath.FromSlash(e.File))
		return slices.ContainsFunc(result.Folders, func(folder string) bool { return manifest.Within(folder, path) }) && !exists(path)
	}
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return !errors.Is(err, fs.ErrNotExist)
}

// Stale returns a finding for each entry that a run could have matched and did not.
func (b *Baseline) Stale(findings []*rules.Finding, result *manifest.Result) (all []*rules.Finding) {
	lines, judged := b.occurrences(findings), b.judged(result)
	for _, e := range b.entries {
		if len(lines[e.Identity]) < e.Count && judged(e) {
			all = append(all, rules.NewFinding(rules.BaselineEntryStale, manifest.LineOf(b.file, e.line), fmt.Sprintf("%s is no longer reported in %s", e.Rule, e.File)))
		}
	}
	return all
}

// Write records findings in a baseline file, one a line. Entries for files that the run did not look at are kept.
func Write(name string, findings []*rules.Finding, result *manifest.Result) (*Baseline, error) {
	b := at(name)
	if info, err := os.Stat(name); err == nil && info.Size() > 0 {
		if b, err = Read(name); err != nil {
			return nil, fmt.Errorf("%w; remove it to write a new one", err)
		}
	}
	lines, judged := b.occurrences(findings), b.judged(result)
	b.entries = slices.DeleteFunc(b.entries, func(e entry) bool { return lines[e.Identity] != nil || judged(e) })
	for identity, on := range lines {
		b.entries = append(b.entries, entry{Identity: identity, Count: len(on)})
	}
	rows := make([][]byte, len(b.entries))
	for i, e := range b.entries {
		rows[i], _ = json.Marshal(e) // strings and a number
	}
	slices.SortFunc(rows, bytes.Compare)
	text := fmt.Appendf(nil, "{\"version\": %d, \"findings\": [\n%s\n]}\n", version, bytes.Join(rows, []byte(",\n")))
	return b, atomicwriter.WriteFile(manifest.Resolve(name), text, 0o644)
}

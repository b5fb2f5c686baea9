package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"slices"
	"sync"

	"github.com/replicalint/replicalint/internal/baseline"
	"github.com/replicalint/replicalint/loader/files"
	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/rules"
)

// commit is what check --staged judges. It can bring about a finding in any file of the working folder.
type commit struct {
	// before is the disk without the staged changes.
	disk, before *files.FS
	// staged holds absolute paths. named holds the other arguments, which pre-commit's --all-files and --from-ref give.
	staged, named map[string]bool
	// earlier returns the findings of the tree without the staged changes.
	earlier func() []*rules.Finding
}

func (c *check) readCommit(ctx context.Context, paths []string) (*commit, error) {
	disk := c.env.Files
	repository := disk.RepositoryRoot(disk.WorkingFolder())
	if repository == "" {
		return nil, errors.New("--staged needs a git repository")
	}
	before, staged, err := disk.BeforeStaged(ctx, repository)
	if err != nil {
		return nil, fmt.Errorf("--staged: %w", err)
	}
	m := &commit{disk: disk, before: before, staged: map[string]bool{}, named: map[string]bool{}}
	m.earlier = sync.OnceValue(func() []*rules.Finding { return c.findingsOver(ctx, before) })
	for _, path := range staged {
		m.staged[path] = true
	}
	for _, name := range paths {
		if _, err := disk.Stat(name); errors.Is(err, fs.ErrNotExist) && !m.staged[disk.Abs(name)] {
			return nil, manifest.Unreadable(name, err)
		}
		if path := disk.Abs(name); !m.staged[path] {
			m.named[path] = true
		}
	}
	return m, nil
}

// findingsOver runs the same check on another tree, with that tree's configuration, policies and baseline.
// A tree that cannot be checked has no findings, so that nothing is hidden on its account.
func (c *check) findingsOver(ctx context.Context, disk *files.FS) []*rules.Finding {
	other := &check{settings: c.over(disk), checkFlags: c.checkFlags, base: c.base}
	other.env.Stderr = io.Discard
	conf, err := other.loadConfig()
	if err != nil || other.setUp(ctx, conf, nil) != nil {
		return nil
	}
	other.options.Started = c.options.Started
	checked, _ := other.checkOnce(ctx, other.options)
	return checked.Findings
}

// split returns the findings that the commit touches or brings about, and the others.
func (m *commit) split(findings []*rules.Finding, earlier func() []*rules.Finding) (shown, older []*rules.Finding) {
	var untouched []*rules.Finding
	namedUnits := map[*manifest.Scope]bool{}
	for _, finding := range findings {
		if m.holds(m.staged, finding.File) || m.namesPartOf(finding, namedUnits) {
			shown = append(shown, finding)
		} else {
			untouched = append(untouched, finding)
		}
	}
	if len(untouched) == 0 || len(m.staged) == 0 {
		return shown, untouched
	}
	fresh, older := baseline.SplitExactly(untouched, earlier())
	for _, finding := range fresh {
		finding.Fix = nil // its file is no part of the commit
	}
	return append(shown, fresh...), older
}

// holds reports whether a set has a file, the file that it links to, or a folder above it.
func (m *commit) holds(set map[string]bool, file *manifest.File) bool {
	if len(set) == 0 {
		return false
	}
	for folder := range files.Ancestors(file.Path) {
		if set[folder] {
			return true
		}
	}
	return set[file.Path] || set[m.disk.Resolve(file.Path)]
}

// namesPartOf reports whether a named file has any part in a finding. With no earlier self to compare, that must do.
func (m *commit) namesPartOf(finding *rules.Finding, units map[*manifest.Scope]bool) bool {
	if len(m.named) == 0 {
		return false
	}
	isNamed := func(file *manifest.File) bool { return m.holds(m.named, file) }
	readsNamed := func(unit *manifest.Scope) bool {
		if _, known := units[unit]; !known {
			units[unit] = unit != nil && slices.ContainsFunc(unit.Sources, isNamed)
		}
		return units[unit]
	}
	return isNamed(finding.File) || slices.ContainsFunc(finding.Scopes, readsNamed) ||
		slices.ContainsFunc(finding.Involved(), func(object *manifest.Object) bool { return isNamed(object.File()) || readsNamed(object.Scope) })
}

// Package fix edits manifests where a finding has one right answer.
package fix

import (
	"bytes"
	"context"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"

	"github.com/moby/sys/atomicwriter"

	"github.com/replicalint/replicalint/internal/parallel"
	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/rules"
)

// Run is the outcome of one check: the findings that stand, unmerged, and what was read.
type Run struct {
	Findings []*rules.Finding
	*rules.Result
}

// Checker checks the inputs with some files, by absolute path, replaced.
type Checker func(edited map[string][]byte) (Run, error)

// Change is one file before and after its fixes.
type Change struct {
	File          *manifest.File
	Before, After []byte
}

// Plan is the fixes that survived a second check.
type Plan struct {
	// changes are by the path with its links followed, since two names may lead to one file.
	changes map[string]*Change
	edited  map[string][]byte
	// Fixed counts the edits, and Remaining is the check of the edited files.
	Fixed     int
	Remaining Run
}

// One fix can make way for another, as unquoting a parallelism does for lowering it.
const mostRounds = 5

// Prepare works out the fixes in memory. An object is left alone if fixing it would bring a new finding to light.
func Prepare(first Run, check Checker) (*Plan, error) {
	known := map[findingKey]bool{}
	for _, finding := range first.Findings {
		known[keyOf(finding)] = true
	}
	untouched := &Plan{Remaining: first}
	for skipped := map[owner]bool{}; ; {
		plan := &Plan{changes: map[string]*Change{}, edited: map[string][]byte{}, Remaining: first}
		touched, err := plan.fixAll(check, skipped)
		if err != nil {
			return nil, err
		}
		before, clean := len(skipped), true
		for _, finding := range plan.Remaining.Findings {
			if known[keyOf(finding)] || finding.Severity < rules.Warning {
				continue
			}
			clean = false
			for _, suspect := range suspects(finding, touched) {
				skipped[suspect] = true
			}
		}
		switch {
		case clean:
			return plan, nil
		case len(skipped) == before:
			return untouched, nil // no object can be blamed, so none is safe
		}
	}
}

// findingKey identifies a finding across edits, which never move a line.
type findingKey struct {
	file, rule string
	line       int
}

func keyOf(finding *rules.Finding) findingKey {
	return findingKey{finding.File.Path, finding.Rule.ID, finding.Line}
}

// owner identifies an object across checks.
type owner struct {
	file string
	id   manifest.ID
}

func ownerOf(object *manifest.Object) owner { return owner{object.File().Path, object.ID} }

// suspects returns the edited objects that have a part in a new finding.
func suspects(finding *rules.Finding, touched map[owner]bool) (owners []owner) {
	for _, object := range finding.Involved() {
		if touched[ownerOf(object)] {
			owners = append(owners, ownerOf(object))
		}
	}
	return owners
}

func (p *Plan) fixAll(check Checker, skipped map[owner]bool) (touched map[owner]bool, err error) {
	touched = map[owner]bool{}
	for range mostRounds {
		DropUnsafe(p.Remaining)
		edits, files := map[string][]manifest.Edit{}, map[*manifest.File]string{}
		for _, finding := range p.Remaining.Findings {
			if finding.Fix != nil && !skipped[ownerOf(finding.Object)] {
				if files[finding.File] == "" {
					files[finding.File] = manifest.Resolve(finding.File.Path)
				}
				edits[files[finding.File]], touched[ownerOf(finding.Object)] = append(edits[files[finding.File]], *finding.Fix), true
			}
		}
		if len(edits) == 0 {
			break
		}
		for _, file := range slices.SortedFunc(maps.Keys(files), func(a, b *manifest.File) int { return strings.Compare(a.Name, b.Name) }) {
			if err := p.apply(file, files[file], edits); err != nil {
				return nil, err
			}
		}
		if p.Remaining, err = check(p.edited); err != nil {
			return nil, err
		}
	}
	return touched, nil
}

// apply makes a file's edits, and takes them off the list so that another name for the file does not repeat them.
func (p *Plan) apply(file *manifest.File, target string, pending map[string][]manifest.Edit) error {
	change := p.changes[target]
	if change == nil {
		raw, err := os.ReadFile(target)
		if err != nil {
			return err
		}
		if text, err := manifest.DecodeText(raw); err != nil || !bytes.Equal(text, file.Text) {
			return changedError(file)
		}
		change = &Change{file, raw, raw}
		p.changes[target] = change
	}
	edits := pending[target]
	slices.SortFunc(edits, func(a, b manifest.Edit) int { return a.Start - b.Start })
	edits = slices.Compact(edits)
	delete(pending, target)
	var err error
	change.After, err = manifest.Splice(change.After, edits)
	p.edited[file.Path], p.Fixed = change.After, p.Fixed+len(edits)
	return err
}

func changedError(file *manifest.File) error {
	return fmt.Errorf("%s changed while it was being checked, so nothing was written", file.Name)
}

// Changes returns the edited files in order.
func (p *Plan) Changes() (changes []*Change) {
	for _, target := range slices.Sorted(maps.Keys(p.changes)) {
		changes = append(changes, p.changes[target])
	}
	return changes
}

// Write replaces each file in one step. If any has changed since it was read, it writes none.
func (p *Plan) Write(ctx context.Context) error {
	modes := map[string]os.FileMode{}
	for target, change := range p.changes {
		info, err := os.Stat(target)
		if err != nil {
			return err
		}
		if now, err := os.ReadFile(target); err != nil || !bytes.Equal(now, change.Before) {
			return changedError(change.File)
		}
		modes[target] = info.Mode()
	}
	targets := slices.Sorted(maps.Keys(p.changes))
	return parallel.For(ctx, len(targets), func(i int) error {
		return atomicwriter.WriteFile(targets[i], p.changes[targets[i]].After, modes[targets[i]])
	})
}

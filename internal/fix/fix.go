// Package fix edits manifests where a finding has one right answer.
package fix

import (
	"github.com/replicalint/replicalint/loader/files"
	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/rules"
)

// Run is the outcome of one check: the findings that stand, unmerged, and what was read.
type Run struct {
	Findings []*rules.Finding
	*rules.Result
	// Disk holds the files as they are, with no fix on trial.
	Disk *files.FS
}

// Checker checks the inputs with some files, by absolute path, replaced.
type Checker func(edited map[string][]byte) (Run, error)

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
	return findingKey{file: finding.File.Path, rule: finding.Rule.ID, line: finding.Line}
}

// owner identifies an object across checks.
type owner struct {
	file string
	id   manifest.ID
}

func ownerOf(object *manifest.Object) owner { return owner{file: object.File().Path, id: object.ID} }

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
		fixable := map[*manifest.File][]*rules.Finding{}
		for _, finding := range p.Remaining.Findings {
			if finding.Fix != nil && !skipped[ownerOf(finding.Object)] {
				fixable[finding.File] = append(fixable[finding.File], finding)
				touched[ownerOf(finding.Object)] = true
			}
		}
		if len(fixable) == 0 {
			break
		}
		if err := p.apply(fixable); err != nil {
			return nil, err
		}
		if p.Remaining, err = check(p.edited); err != nil {
			return nil, err
		}
	}
	return touched, nil
}

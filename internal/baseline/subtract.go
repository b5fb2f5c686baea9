package baseline

import (
	"path"
	"slices"

	"github.com/replicalint/replicalint/rules"
)

// key is the same for a finding and its earlier self. No line number is part of it.
type key struct {
	rules.Identity
	unit     string
	severity rules.Severity
}

func keyIn(place string, finding *rules.Finding) key {
	k := key{Identity: finding.Identity(place)}
	if len(finding.Scopes) > 0 {
		k.unit = finding.Scopes[0].Name
	}
	return k
}

func exactly(finding *rules.Finding) key {
	k := inFile(finding)
	k.Message = finding.Message
	k.severity = finding.Severity
	return k
}

// inFile is what a baseline file compares: the numbers in a message may have changed.
func inFile(finding *rules.Finding) key { return keyIn(finding.File.Name, finding) }

// inFolder lets an object move between the files of its folder, and a value between those of its unit.
func inFolder(finding *rules.Finding) key {
	switch {
	case finding.Object == nil:
		return inFile(finding)
	case len(finding.Scopes) > 0:
		return keyIn("", finding)
	}
	return keyIn(path.Dir(finding.File.Name), finding)
}

// anywhere lets a file move, with its unit.
func anywhere(finding *rules.Finding) key {
	k := key{Identity: finding.Identity("")}
	if finding.Object == nil {
		k.Message = finding.Message // nothing else tells it from another
	}
	return k
}

// pairing pairs the unmerged findings of two trees, each at most once.
type pairing struct{ fresh, old, unpaired []*rules.Finding }

func newPairing(findings, earlier []*rules.Finding) *pairing {
	p := &pairing{fresh: slices.Clone(findings), unpaired: slices.Clone(earlier)}
	rules.Sort(p.fresh)
	rules.Sort(p.unpaired)
	return p
}

func (p *pairing) pair(keyOf func(*rules.Finding) key) {
	waiting, paired := map[key][]*rules.Finding{}, map[*rules.Finding]bool{}
	for _, finding := range p.unpaired {
		k := keyOf(finding)
		waiting[k] = append(waiting[k], finding)
	}
	for _, finding := range p.fresh {
		if k := keyOf(finding); len(waiting[k]) > 0 {
			paired[finding], paired[waiting[k][0]] = true, true
			waiting[k] = waiting[k][1:]
			p.old = append(p.old, finding)
		}
	}
	isPaired := func(finding *rules.Finding) bool { return paired[finding] }
	p.fresh = slices.DeleteFunc(p.fresh, isPaired)
	p.unpaired = slices.DeleteFunc(p.unpaired, isPaired)
}

// SplitExactly returns the findings that an earlier tree does not have word for word in the same file, and those that it has.
func SplitExactly(findings, earlier []*rules.Finding) (fresh, old []*rules.Finding) {
	p := newPairing(findings, earlier)
	p.pair(exactly)
	return p.fresh, p.old
}

// SplitLoosely takes an earlier tree's findings as a baseline, in which objects and files may also have moved.
func SplitLoosely(findings, earlier []*rules.Finding, stillExists func(name string) bool) (fresh, old []*rules.Finding) {
	p := newPairing(findings, earlier)
	p.pair(exactly)
	p.pair(inFile)
	p.pair(inFolder)
	// A mistake that is mended in staging does not excuse the same one in production.
	p.unpaired = slices.DeleteFunc(p.unpaired, func(finding *rules.Finding) bool { return stillExists(finding.File.Name) })
	p.pair(anywhere)
	return p.fresh, p.old
}

package baseline

import (
	"slices"

	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/report"
	"github.com/replicalint/replicalint/rules"
)

// match is a run's findings, set against a baseline's entries.
type match struct {
	allowed map[rules.Identity]int
	// places has one for each finding.
	places []place
	// lines are sorted, and each is there once: overlays and aliases repeat a line's finding.
	lines map[rules.Identity][]int

	folder string
	names  map[*manifest.File]string
}

type place struct {
	identity rules.Identity
	line     int
}

func (b *Baseline) match(findings []*rules.Finding) *match {
	m := &match{allowed: map[rules.Identity]int{}, lines: map[rules.Identity][]int{}, folder: b.folder(), names: map[*manifest.File]string{}}
	for _, e := range b.entries {
		m.allowed[e.Identity] += e.Count
	}
	for _, finding := range findings {
		at := m.placeOf(finding)
		m.places = append(m.places, at)
		m.lines[at.identity] = append(m.lines[at.identity], at.line)
	}
	for identity, lines := range m.lines {
		slices.Sort(lines)
		m.lines[identity] = slices.Compact(lines)
	}
	return m
}

// placeOf returns a finding's own line, unless the baseline has only the template that its value goes through.
func (m *match) placeOf(finding *rules.Finding) place {
	for at := &finding.Location; at != nil; at = at.Via {
		if identity := finding.Identity(m.nameOf(at.File)); m.allowed[identity] > 0 {
			return place{identity: identity, line: at.Line}
		}
	}
	return place{identity: finding.Identity(m.nameOf(finding.File)), line: finding.Line}
}

func (m *match) nameOf(file *manifest.File) string {
	if m.names[file] == "" {
		m.names[file] = report.RelativePath(m.folder, file)
	}
	return m.names[file]
}

// covers reports whether a finding is on one of the first lines of its identity, as many as the baseline allows.
func (m *match) covers(finding int) bool {
	at := m.places[finding]
	rank, _ := slices.BinarySearch(m.lines[at.identity], at.line)
	return rank < m.allowed[at.identity]
}

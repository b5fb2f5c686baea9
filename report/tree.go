package report

import (
	"cmp"
	"path"
	"slices"

	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/rules"
	"github.com/replicalint/replicalint/rules/model"
)

// Tree is what a run found: the entry points, the units below them, and the folders of plain manifests.
type Tree struct {
	Version int         `json:"version"`
	Entries []*treeNode `json:"entries"`
	Summary treeSummary `json:"summary"`
	Skips   []jsonSkip  `json:"skips,omitempty"`

	skips   []manifest.Skip
	verbose bool
	units   map[*manifest.Scope]*treeNode
	folders map[string]*treeNode
}

type treeSummary struct {
	Units     UnitCounts `json:"units"`
	Workloads int        `json:"workloads"`
}

type treeNode struct {
	Name      string         `json:"name"`
	Kind      string         `json:"kind"`
	Status    unitStatus     `json:"status"`
	Namespace string         `json:"namespace,omitempty"`
	Version   string         `json:"version,omitempty"`
	Pulled    []treePulled   `json:"pulled,omitempty"`
	Problems  []treeProblem  `json:"problems"`
	Workloads []treeWorkload `json:"workloads"`
	Units     []*treeNode    `json:"units"`

	// label is the name without what the node's place already says.
	label string
}

// treePulled is a chart, dependency or base that came from the store.
type treePulled struct {
	Source  string `json:"source"`
	Version string `json:"version"`
}

// PulledFrom returns the source and the version that the file at a path was pulled from, or "".
type PulledFrom func(path string) (source, version string)

func (from PulledFrom) all(sources []*manifest.File) (all []treePulled) {
	for _, file := range sources {
		source, version := from(file.Path)
		if pulled := (treePulled{Source: source, Version: version}); source != "" && !slices.Contains(all, pulled) {
			all = append(all, pulled)
		}
	}
	slices.SortFunc(all, func(a, b treePulled) int {
		return cmp.Or(cmp.Compare(a.Source, b.Source), cmp.Compare(a.Version, b.Version))
	})
	return all
}

type unitStatus string

const (
	statusPlain       unitStatus = "plain"
	statusRendered    unitStatus = "rendered"
	statusInPart      unitStatus = "rendered-in-part"
	statusNotRendered unitStatus = "not-rendered"
)

type treeProblem struct {
	Rule    manifest.ProblemKind `json:"rule"`
	File    string               `json:"file"`
	Line    int                  `json:"line"`
	Column  int                  `json:"column"`
	Message string               `json:"message"`
	Help    string               `json:"help"`
}

type treeWorkload struct {
	Object manifest.ID `json:"object"`
	Part   string      `json:"part,omitempty"`
	File   string      `json:"file"`
	Line   int         `json:"line"`
	Unit   model.Unit  `json:"unit"`
	Min    model.Count `json:"min"`
	Max    model.Count `json:"max"`

	label string
}

var scopeKinds = map[manifest.ScopeKind]string{manifest.KustomizeScope: "overlay", manifest.ChartScope: "chart", manifest.DeployerScope: "deployer"}

// NewTree hangs the workloads and problems of a count on its units.
func NewTree(problems []manifest.Problem, counted *rules.CountResult, from PulledFrom, verbose bool) *Tree {
	t := &Tree{
		Version: 1, Entries: []*treeNode{}, Summary: treeSummary{Units: CountUnits(counted.Loaded.Units), Workloads: len(counted.Rows)},
		skips: withoutNotRendered(counted.Skips), verbose: verbose, units: map[*manifest.Scope]*treeNode{}, folders: map[string]*treeNode{},
	}
	t.Skips = jsonSkips(t.skips, verbose)
	for _, unit := range counted.Loaded.Units {
		t.addUnit(unit, from.all(unit.Sources))
	}
	for _, row := range counted.Rows {
		t.addWorkload(row)
	}
	for _, problem := range sortedProblems(problems) {
		node := t.nodeOf(problem.Scope, path.Dir(problem.File.Name))
		node.Problems = append(node.Problems, treeProblem{
			Rule: problem.Kind, File: problem.File.Name, Line: problem.Line, Column: problem.Column, Message: problem.Message, Help: problem.Help,
		})
	}
	slices.SortStableFunc(t.Entries, func(a, b *treeNode) int { return cmp.Compare(a.Name, b.Name) })
	return t
}

func sortedProblems(problems []manifest.Problem) []manifest.Problem {
	return slices.SortedStableFunc(slices.Values(problems), func(a, b manifest.Problem) int {
		return cmp.Or(cmp.Compare(a.File.Name, b.File.Name), cmp.Compare(a.Line, b.Line), cmp.Compare(a.Message, b.Message))
	})
}

func newTreeNode(name, kind string, status unitStatus) *treeNode {
	return &treeNode{Name: name, label: name, Kind: kind, Status: status, Problems: []treeProblem{}, Workloads: []treeWorkload{}, Units: []*treeNode{}}
}

func statusOf(unit *manifest.Scope) unitStatus {
	switch {
	case !unit.Rendered:
		return statusNotRendered
	case !unit.Complete:
		return statusInPart
	}
	return statusRendered
}

func (t *Tree) addUnit(unit *manifest.Scope, pulled []treePulled) {
	node := newTreeNode(unit.Name, scopeKinds[unit.Kind], statusOf(unit))
	node.Version = unit.Version
	node.Pulled = pulled
	if !unit.StandInNamespace {
		node.Namespace = unit.Namespace
	}
	t.units[unit] = node
	parent := t.units[unit.Parent]
	if parent == nil {
		t.Entries = append(t.Entries, node)
		return
	}
	node.label = cmp.Or(unit.Label, unit.Name)
	parent.Units = append(parent.Units, node)
}

// nodeOf returns a unit's node or, for what is in none, a folder's.
func (t *Tree) nodeOf(unit *manifest.Scope, folder string) *treeNode {
	if node := cmp.Or(t.units[unit], t.folders[folder]); node != nil {
		return node
	}
	t.folders[folder] = newTreeNode(folder, "files", statusPlain)
	t.Entries = append(t.Entries, t.folders[folder])
	return t.folders[folder]
}

func (t *Tree) addWorkload(row rules.Row) {
	holder := row.Source.Outermost()
	node := t.nodeOf(holder.Scope, path.Dir(holder.File().Name))
	node.Workloads = append(node.Workloads, treeWorkload{
		Object: row.Object, Part: row.Part, File: row.File, Line: row.Line, Unit: row.Unit, Min: row.Min, Max: row.Max,
		label: row.Object.Kind + " " + qualified(row.Object.Namespace, nameOf(row)) + ": " + sizeOf(&row),
	})
}

func sizeOf(row *rules.Row) string {
	if row.Min == row.Max && row.Min.Known {
		return row.Unit.Of(row.Min)
	}
	return span(row) + " " + string(row.Unit)
}

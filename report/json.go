package report

import (
	"bufio"

	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/rules"
)

type jsonReport struct {
	Version  int           `json:"version"`
	Findings []jsonFinding `json:"findings"`
	Summary  jsonSummary   `json:"summary"`
	// Skips are what could not be rendered and, with --verbose, every skip.
	Skips []jsonSkip `json:"skips,omitempty"`
}

type jsonFinding struct {
	Rule     string         `json:"rule"`
	Severity rules.Severity `json:"severity"`
	Effect   rules.Effect   `json:"effect"`
	Message  string         `json:"message"`
	Help     string         `json:"help"`
	File     string         `json:"file"`
	Line     int            `json:"line"`
	Column   int            `json:"column"`
	Field    manifest.Path  `json:"field"`
	Object   manifest.ID    `json:"object"`
	Related  []jsonRelated  `json:"related"`
	Overlays []string       `json:"overlays,omitempty"`
	Rendered string         `json:"rendered,omitempty"`
}

type jsonRelated struct {
	File    string `json:"file"`
	Line    int    `json:"line"`
	Column  int    `json:"column"`
	Message string `json:"message"`
}

type jsonSummary struct {
	Files      int                         `json:"files"`
	Objects    int                         `json:"objects"`
	Suppressed int                         `json:"suppressed"`
	Skipped    map[manifest.SkipReason]int `json:"skipped"`
	Units      UnitCounts                  `json:"units,omitzero"`
	Unreached  int                         `json:"unreached,omitempty"`
	Baselined  int                         `json:"baselined,omitempty"`
	Older      int                         `json:"older,omitempty"`
	Fixed      int                         `json:"fixed,omitempty"`
}

type jsonSkip struct {
	File   string              `json:"file"`
	Line   int                 `json:"line,omitempty"`
	Reason manifest.SkipReason `json:"reason"`
	Detail string              `json:"detail,omitempty"`
}

func jsonSkips(skips []manifest.Skip, verbose bool) (all []jsonSkip) {
	for _, skip := range namedSkips(skips, verbose) {
		all = append(all, jsonSkip(skip))
	}
	return all
}

func writeJSON(w *bufio.Writer, r *Report) error {
	out := jsonReport{
		Version: 1, Findings: make([]jsonFinding, len(r.Findings)), Skips: jsonSkips(r.Skips, r.Verbose),
		Summary: jsonSummary{
			Files: r.Files, Objects: r.Objects, Suppressed: r.Suppressed, Skipped: countSkips(r.Skips),
			Units: CountUnits(r.Units), Unreached: r.Unreached, Baselined: r.Baselined, Older: r.Older, Fixed: r.Fixed,
		},
	}
	for i, f := range r.Findings {
		item := jsonFinding{
			Rule: f.Rule.ID, Severity: f.Severity, Effect: f.Effect, Message: f.Message, Help: f.Help, File: f.File.Name, Line: f.Line, Column: f.Column,
			Field: f.Field, Object: f.ID(), Related: []jsonRelated{}, Rendered: renderedLine(&f.Location),
		}
		for _, related := range relatedOf(f) {
			item.Related = append(item.Related, jsonRelated{File: related.File.Name, Line: related.Line, Column: related.Column, Message: related.Message})
		}
		for _, scope := range f.Scopes {
			item.Overlays = append(item.Overlays, scope.Name)
		}
		out.Findings[i] = item
	}
	return EncodeJSON(w, out)
}

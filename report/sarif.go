package report

import (
	"bufio"
	"cmp"
	"fmt"
	"net/url"
	"strings"
	"sync"

	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/rules"
)

var sarifLevels = map[rules.Severity]string{rules.Error: "error", rules.Warning: "warning", rules.Info: "note"}

// GitHub refuses a run with more results, and cuts longer descriptions.
const (
	mostResults        = 25_000
	longestDescription = 1000
)

// A message is a format string in which brackets make links and braces placeholders.
var sarifEscapes = strings.NewReplacer(`\`, `\\`, "[", `\[`, "]", `\]`, "{", "{{", "}", "}}")

// sarifFile is what is worked out once for each file.
type sarifFile struct {
	sarifArtifact
	lineHashes func() []string
}

type sarifWriter struct {
	*Report
	files map[*manifest.File]sarifFile
}

func writeSARIF(w *bufio.Writer, r *Report) error {
	s := sarifWriter{Report: r, files: map[*manifest.File]sarifFile{}}
	run := sarifRun{ColumnKind: "unicodeCodePoints", Results: []sarifResult{}, Invocations: []sarifInvocation{{Successful: true}}}
	run.Tool.Driver = sarifDriver{Name: "replicalint", Version: r.Version, Rules: []sarifRule{}}
	driver := &run.Tool.Driver
	if len(r.Findings) > mostResults {
		note := fmt.Sprintf("only the %d most severe of %d findings are listed", mostResults, len(r.Findings))
		run.Invocations[0].Notifications = []sarifNotice{{Level: "warning", Message: sarifMessage(note)}}
		s.Report = &Report{Findings: r.bySeverity()[:mostResults], Root: r.Root, Resolve: r.Resolve}
	}
	ruleIndex, fingerprints := map[*rules.Rule]int{}, s.fingerprints()
	for i, f := range s.Findings {
		if _, listed := ruleIndex[f.Rule]; !listed {
			ruleIndex[f.Rule] = len(driver.Rules)
			driver.Rules = append(driver.Rules, describeRule(f.Rule))
		}
		run.Results = append(run.Results, s.result(f, ruleIndex[f.Rule], fingerprints[i]))
	}
	return EncodeJSON(w, sarifLog{Schema: "https://json.schemastore.org/sarif-2.1.0.json", Version: "2.1.0", Runs: []sarifRun{run}})
}

func sarifMessage(text string) sarifText { return sarifText{Text: sarifEscapes.Replace(text)} }

func lineRegion(line, column, endColumn int) sarifRegion {
	return sarifRegion{StartLine: line, StartColumn: column, EndLine: line, EndColumn: endColumn}
}

func describeRule(rule *rules.Rule) sarifRule {
	why := cmp.Or(rule.Why, rule.Summary)
	described := sarifRule{
		ID: rule.ID, Short: sarifText{Text: manifest.Shorten(rule.Summary, longestDescription)},
		Full: sarifText{Text: manifest.Shorten(why, longestDescription)}, Help: sarifText{Text: cmp.Or(rule.Help, why)},
	}
	described.Configuration.Level = sarifLevels[rule.Severity]
	return described
}

func (s sarifWriter) result(f *rules.Finding, ruleIndex int, fingerprint string) sarifResult {
	result := sarifResult{
		RuleID: f.Rule.ID, RuleIndex: ruleIndex, Level: sarifLevels[f.Severity], Message: sarifMessage(fullText(f)),
		Locations: []sarifLocation{s.location(f.Location)}, Fingerprints: map[string]string{"replicalint/v1": fingerprint},
	}
	if hashes := s.file(f.File).lineHashes(); f.Line <= len(hashes) {
		result.Fingerprints["primaryLocationLineHash"] = hashes[f.Line-1]
	}
	for i, related := range relatedOf(f) {
		location := s.location(related.Location)
		location.ID = i + 1
		location.Message = new(sarifMessage(related.Message))
		result.Related = append(result.Related, location)
	}
	if f.Fix != nil {
		replacement := sarifReplacement{Deleted: lineRegion(f.PlaceOf(f.Fix.Span)), Inserted: sarifText{Text: f.Fix.Text}}
		change := sarifChange{Artifact: s.file(f.File).sarifArtifact, Replacements: []sarifReplacement{replacement}}
		result.Fixes = []sarifFix{{Description: sarifMessage("write " + f.Fix.Text), Changes: []sarifChange{change}}}
	}
	return result
}

func (s sarifWriter) location(at manifest.Location) (location sarifLocation) {
	location.Physical.Artifact = s.file(at.File).sarifArtifact
	location.Physical.Region = lineRegion(at.Line, at.Column, at.EndColumn)
	return location
}

func (s sarifWriter) file(file *manifest.File) sarifFile {
	known, ok := s.files[file]
	if !ok {
		// GitHub shows no result in a symbolic link.
		target := &manifest.File{Name: file.Name}
		if file.Path != "" {
			target.Path = s.Resolve(file.Path)
		}
		uri := strings.ReplaceAll((&url.URL{Path: RelativePath(s.Root, target)}).EscapedPath(), ":", "%3A")
		known = sarifFile{sarifArtifact: sarifArtifact{URI: uri}, lineHashes: sync.OnceValue(func() []string { return lineHashes(file.Text) })}
		s.files[file] = known
	}
	return known
}

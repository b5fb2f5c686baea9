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

type sarifLog struct {
	Schema  string     `json:"$schema"`
	Version string     `json:"version"`
	Runs    []sarifRun `json:"runs"`
}

type sarifRun struct {
	Tool struct {
		Driver struct {
			Name    string      `json:"name"`
			Version string      `json:"version"`
			Rules   []sarifRule `json:"rules"`
		} `json:"driver"`
	} `json:"tool"`
	Invocations []sarifInvocation `json:"invocations"`
	ColumnKind  string            `json:"columnKind"`
	Results     []sarifResult     `json:"results"`
}

type sarifInvocation struct {
	Successful    bool          `json:"executionSuccessful"`
	Notifications []sarifNotice `json:"toolExecutionNotifications,omitempty"`
}

type sarifNotice struct {
	Level   string    `json:"level"`
	Message sarifText `json:"message"`
}

type sarifText struct {
	Text string `json:"text"`
}

type sarifRule struct {
	ID            string    `json:"id"`
	Short         sarifText `json:"shortDescription"`
	Full          sarifText `json:"fullDescription"`
	Help          sarifText `json:"help"`
	Configuration struct {
		Level string `json:"level"`
	} `json:"defaultConfiguration"`
}

type sarifResult struct {
	RuleID       string            `json:"ruleId"`
	RuleIndex    int               `json:"ruleIndex"`
	Level        string            `json:"level"`
	Message      sarifText         `json:"message"`
	Locations    []sarifLocation   `json:"locations"`
	Related      []sarifLocation   `json:"relatedLocations,omitempty"`
	Fingerprints map[string]string `json:"partialFingerprints"`
	Fixes        []sarifFix        `json:"fixes,omitempty"`
}

type sarifLocation struct {
	ID       int `json:"id,omitempty"`
	Physical struct {
		Artifact sarifArtifact `json:"artifactLocation"`
		Region   sarifRegion   `json:"region"`
	} `json:"physicalLocation"`
	Message *sarifText `json:"message,omitempty"`
}

type sarifArtifact struct {
	URI string `json:"uri"`
}

type sarifRegion struct {
	StartLine   int `json:"startLine"`
	StartColumn int `json:"startColumn"`
	EndLine     int `json:"endLine"`
	EndColumn   int `json:"endColumn"`
}

type sarifFix struct {
	Description sarifText     `json:"description"`
	Changes     []sarifChange `json:"artifactChanges"`
}

type sarifChange struct {
	Artifact     sarifArtifact      `json:"artifactLocation"`
	Replacements []sarifReplacement `json:"replacements"`
}

type sarifReplacement struct {
	Deleted  sarifRegion `json:"deletedRegion"`
	Inserted sarifText   `json:"insertedContent"`
}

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
	s := sarifWriter{r, map[*manifest.File]sarifFile{}}
	run := sarifRun{ColumnKind: "unicodeCodePoints", Results: []sarifResult{}, Invocations: []sarifInvocation{{Successful: true}}}
	driver, notices := &run.Tool.Driver, &run.Invocations[0].Notifications
	driver.Name, driver.Version, driver.Rules = "replicalint", r.Version, []sarifRule{}
	for _, skip := range notRendered(r.Skips) {
		*notices = append(*notices, sarifNotice{"warning", sarifText{sarifEscapes.Replace(describeSkip(skip))}})
	}
	if len(r.Findings) > mostResults {
		*notices = append(*notices, sarifNotice{"warning", sarifText{fmt.Sprintf("only the %d most severe of %d findings are listed", mostResults, len(r.Findings))}})
		s.Report = &Report{Findings: r.bySeverity()[:mostResults], Root: r.Root}
	}
	ruleIndex, fingerprints := map[*rules.Rule]int{}, s.fingerprints()
	for i, f := range s.Findings {
		if _, listed := ruleIndex[f.Rule]; !listed {
			ruleIndex[f.Rule], driver.Rules = len(driver.Rules), append(driver.Rules, describeRule(f.Rule))
		}
		run.Results = append(run.Results, s.result(f, ruleIndex[f.Rule], fingerprints[i]))
	}
	return EncodeJSON(w, sarifLog{"https://json.schemastore.org/sarif-2.1.0.json", "2.1.0", []sarifRun{run}})
}

func describeRule(rule *rules.Rule) sarifRule {
	why := cmp.Or(rule.Why, rule.Summary)
	described := sarifRule{
		ID: rule.ID, Short: sarifText{manifest.Shorten(rule.Summary, longestDescription)},
		Full: sarifText{manifest.Shorten(why, longestDescription)}, Help: sarifText{cmp.Or(rule.Help, why)},
	}
	described.Configuration.Level = sarifLevels[rule.Severity]
	return described
}

func (s sarifWriter) result(f *rules.Finding, ruleIndex int, fingerprint string) sarifResult {
	result := sarifResult{
		RuleID: f.Rule.ID, RuleIndex: ruleIndex, Level: sarifLevels[f.Severity], Message: sarifText{sarifEscapes.Replace(fullText(f))},
		Locations: []sarifLocation{s.location(f.Location)}, Fingerprints: map[string]string{"replicalint/v1": fingerprint},
	}
	if hashes := s.file(f.File).lineHashes(); f.Line <= len(hashes) {
		result.Fingerprints["primaryLocationLineHash"] = hashes[f.Line-1]
	}
	for i, related := range f.Related {
		location := s.location(related.Location)
		location.ID, location.Message = i+1, &sarifText{sarifEscapes.Replace(related.Message)}
		result.Related = append(result.Related, location)
	}
	if f.Fix != nil {
		line, column, endColumn := f.PlaceOf(f.Fix.Span)
		replacement := sarifReplacement{sarifRegion{line, column, line, endColumn}, sarifText{f.Fix.Text}}
		result.Fixes = []sarifFix{{sarifText{sarifEscapes.Replace("write " + f.Fix.Text)}, []sarifChange{{s.file(f.File).sarifArtifact, []sarifReplacement{replacement}}}}}
	}
	return result
}

func (s sarifWriter) location(at manifest.Location) (location sarifLocation) {
	location.Physical.Artifact, location.Physical.Region = s.file(at.File).sarifArtifact, sarifRegion{at.Line, at.Column, at.Line, at.EndColumn}
	return location
}

func (s sarifWriter) file(file *manifest.File) sarifFile {
	known, ok := s.files[file]
	if !ok {
		// GitHub shows no result in a symbolic link.
		target := &manifest.File{Name: file.Name}
		if file.Path != "" {
			target.Path = manifest.Resolve(file.Path)
		}
		uri := strings.ReplaceAll((&url.URL{Path: RelativePath(s.Root, target)}).EscapedPath(), ":", "%3A")
		known = sarifFile{sarifArtifact{uri}, sync.OnceValue(func() []string { return lineHashes(file.Text) })}
		s.files[file] = known
	}
	return known
}

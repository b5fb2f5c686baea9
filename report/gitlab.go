package report

import (
	"bufio"

	"github.com/replicalint/replicalint/rules"
)

type codeQualityIssue struct {
	Description string `json:"description"`
	CheckName   string `json:"check_name"`
	Fingerprint string `json:"fingerprint"`
	Severity    string `json:"severity"`
	Location    struct {
		Path  string `json:"path"`
		Lines struct {
			Begin int `json:"begin"`
		} `json:"lines"`
	} `json:"location"`
}

var codeQualitySeverities = map[rules.Severity]string{rules.Error: "critical", rules.Warning: "major", rules.Info: "info"}

func writeGitLab(w *bufio.Writer, r *Report) error {
	issues, fingerprints := make([]codeQualityIssue, len(r.Findings)), r.fingerprints()
	for i, f := range r.Findings {
		issues[i] = codeQualityIssue{Description: f.Message, CheckName: f.Rule.ID, Fingerprint: fingerprints[i], Severity: codeQualitySeverities[f.Severity]}
		issues[i].Location.Path = RelativePath(r.Root, f.File)
		issues[i].Location.Lines.Begin = f.Line
	}
	return EncodeJSON(w, issues)
}

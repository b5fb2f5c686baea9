// Package report turns findings and counts into bytes, a file for each format.
package report

import (
	"bufio"
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/rules"
)

// Report is all that a run of check has to say.
type Report struct {
	// Findings are sorted and merged.
	Findings []*rules.Finding
	Skips    []manifest.Skip
	Units    []*manifest.Scope

	Files, Objects, Suppressed, Baselined, Fixed int
	// Older counts the findings that are left out because they were there before the change.
	Older int
	// Unreached counts the units that are left out because the staged changes do not reach them.
	Unreached int

	// FailOn is the least severity that fails the run.
	FailOn rules.Severity
	// Root is the absolute folder that CI systems want paths relative to.
	Root string
	// Resolve follows the links in a path.
	Resolve func(path string) string
	Version string
	// Color and Verbose are for the text format.
	Color, Verbose bool
}

// Format writes a report. The writer is buffered, and keeps its first error for the flush.
type Format func(*bufio.Writer, *Report) error

// Formats are the formats of check, by name.
var Formats = map[string]Format{
	"text": writeText, "json": writeJSON, "github": writeGitHub, "sarif": writeSARIF,
	"gitlab": writeGitLab, "junit": writeJUnit, "markdown": writeMarkdown, "dotenv": writeDotenv,
}

// Write writes a report in a format.
func (f Format) Write(out io.Writer, report *Report) error {
	return buffered(out, func(w *bufio.Writer) error { return f(w, report) })
}

func buffered(out io.Writer, write func(*bufio.Writer) error) error {
	w := bufio.NewWriterSize(out, 64<<10)
	return errors.Join(write(w), w.Flush())
}

// Fails reports whether any finding is at or above FailOn.
func (r *Report) Fails() bool {
	return slices.ContainsFunc(r.Findings, func(f *rules.Finding) bool { return f.Severity >= r.FailOn })
}

func (r *Report) count(severity rules.Severity) (n int) {
	for _, finding := range r.Findings {
		if finding.Severity == severity {
			n++
		}
	}
	return n
}

// bySeverity returns the findings with the most severe first, for readers that keep only some.
func (r *Report) bySeverity() []*rules.Finding {
	sorted := slices.Clone(r.Findings)
	slices.SortStableFunc(sorted, func(a, b *rules.Finding) int { return cmp.Compare(b.Severity, a.Severity) })
	return sorted
}

func plural(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return strconv.Itoa(n) + " " + noun + "s"
}

// closingLine is the one line of counts that ends a report.
func (r *Report) closingLine() string {
	line := plural(r.count(rules.Error), "error") + ", " + plural(r.count(rules.Warning), "warning")
	if notes := r.count(rules.Info); notes > 0 {
		line += ", " + plural(notes, "note")
	}
	line += fmt.Sprintf(" in %s from %s", plural(r.Objects, "object"), plural(r.Files, "file"))
	line += CountUnits(r.Units).clause() + r.unreachedClause()
	line += countClause(r.Fixed, "fixed") + countClause(r.Suppressed, "suppressed") + countClause(r.Baselined, "in the baseline")
	line += countClause(r.Older, "there before")
	return line + skippedClause(withoutNotRendered(r.Skips))
}

func (r *Report) unreachedClause() string {
	if r.Unreached == 0 {
		return ""
	}
	return "; " + plural(r.Unreached, "unit") + " out of the commit's reach"
}

func countClause(n int, what string) string {
	if n == 0 {
		return ""
	}
	return fmt.Sprintf("; %d %s", n, what)
}

// RelativePath spells a file relative to an absolute folder, with forward slashes.
func RelativePath(root string, file *manifest.File) string {
	if relative, err := filepath.Rel(root, file.Path); err == nil && file.Path != "" {
		return filepath.ToSlash(relative)
	}
	return file.Name
}

func placeOf(at manifest.Location) string {
	return at.File.Name + ":" + strconv.Itoa(at.Line) + ":" + strconv.Itoa(at.Column)
}

// relatedOf returns the way from a finding's line to the rendered field, and then its other places.
func relatedOf(finding *rules.Finding) (related []rules.Related) {
	for via := finding.Via; via != nil; via = via.Via {
		message := "leads to the rendered field"
		if via.Rendered != "" {
			message = "renders as " + via.Rendered
		}
		related = append(related, rules.Related{Location: *via, Message: message})
	}
	return append(related, finding.Related...)
}

// renderedLine returns what the template became that a location is in, or leads through.
func renderedLine(at *manifest.Location) string {
	if at == nil {
		return ""
	}
	return cmp.Or(at.Rendered, renderedLine(at.Via))
}

// fullText is a finding's message with its related places and help, for formats that have one text field.
func fullText(finding *rules.Finding) string {
	lines := []string{finding.Message}
	if finding.Rendered != "" {
		lines = append(lines, "rendered: "+finding.Rendered)
	}
	for _, related := range relatedOf(finding) {
		lines = append(lines, placeOf(related.Location)+": "+related.Message)
	}
	if finding.Help != "" {
		lines = append(lines, "help: "+finding.Help)
	}
	for i, line := range lines {
		lines[i] = Plain(line)
	}
	return strings.Join(lines, "\n")
}

// fingerprints returns for each finding an id that is unique in the report and does not depend on line numbers.
func (r *Report) fingerprints() []string {
	ids, seen := make([]string, len(r.Findings)), map[rules.Identity]int{}
	for i, finding := range r.Findings {
		identity := finding.Identity(RelativePath(r.Root, finding.File))
		seen[identity]++
		sum := sha256.Sum256(fmt.Appendf(nil, "%q %d", identity, seen[identity]))
		ids[i] = hex.EncodeToString(sum[:16])
	}
	return ids
}

package helmfile

import (
	"bytes"
	"errors"
	"slices"

	"github.com/replicalint/replicalint/loader/helmfile/gotmpl"
	"github.com/replicalint/replicalint/loader/manifest"
)

var (
	escapedAction = manifest.Pattern("\\{\\{-? *(`[^`]*\\{\\{[^`]*`|\"\\{\\{(\\\\.|[^\"])*\") *-?\\}\\}")
	outwardCall   = manifest.Pattern(`\{\{[^}]*\b(env|requiredEnv|exec) "`)
	headerSection = manifest.Pattern(`(?m)^(environments|bases|helmfiles|values) *:.*(\n([ \t#-].*)?\r?)*$`)
	templatedPath = manifest.Pattern(`(?m)^[^#\n]*\{\{.*\.(ya?ml|gotmpl)`)
)

// needsTemplating reports whether a file without .gotmpl makes sense only as a template.
func needsTemplating(file *manifest.File) bool {
	text := file.Text
	if !bytes.Contains(text, []byte("{{")) {
		return false
	}
	if _, err := plainDocuments(file); err != nil || file.IsTemplate() {
		return true
	}
	// Only a release's own templates, which a plain file may hold, can read .Release.
	if bytes.Contains(escapedAction().ReplaceAll(text, nil), []byte(".Release.")) {
		return false
	}
	return escapedAction().Match(text) || outwardCall().Match(text) || slices.ContainsFunc(headerSection().FindAll(text, -1), templatedPath().Match)
}

var separator = manifest.Pattern(`\n---\r?\n`)

func (s *state) parts() (parts []stretch) {
	start := 0
	for _, cut := range append(separator().FindAllIndex(s.file.Text, -1), []int{len(s.file.Text), 0}) {
		parts = append(parts, stretch{file: s.file, start: start, end: cut[0], folder: s.folder, isState: true})
		start = cut[1]
	}
	return parts
}

var (
	valuesSection   = manifest.Pattern(`(?m)^(environments|values|bases) *:`)
	releasesSection = manifest.Pattern(`(?m)^(releases|helmfiles) *:`)
	ownEnvironments = manifest.Pattern(`(?m)^environments *:`)
)

func (s *state) documentsOf(part stretch) ([]value, error) {
	text := part.text()
	if !bytes.Contains(text, []byte("{{")) || (!s.allTemplates && !isTemplateFile(s.file)) {
		return part.parse(gotmpl.Result{Ways: []gotmpl.Output{gotmpl.Verbatim(string(text))}})
	}
	part.data = s.dataWith(s.values)
	if ownEnvironments().Match(text) && releasesSection().Match(text) {
		return s.secondPass(part)
	}
	documents, err := part.documents()
	if problem, is := errors.AsType[*manifest.Problem](err); is && problem.Kind == manifest.NotRenderedProblem && valuesSection().Match(text) {
		return s.secondPass(part)
	}
	return documents, err
}

// secondPass renders a part with the values that it declares itself, as Helmfile did before 1.0.
func (s *state) secondPass(part stretch) ([]value, error) {
	first := part
	first.data.lenient = true
	if documents, err := first.documents(); err == nil {
		trial := *s
		if err := trial.add(fieldsOf(documents...)); err != nil {
			return nil, err
		}
		part.data.stateValues = trial.values
	}
	return part.documents()
}

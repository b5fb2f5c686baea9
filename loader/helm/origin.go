package helm

import (
	"bytes"
	"path/filepath"
	"slices"
	"strings"

	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/loader/render"
)

const sourcePrefix = "# Source: "

// sourceComment returns the template that helm says a document came from.
func sourceComment(d *manifest.Document) string {
	first, _, _ := bytes.Cut(d.Text(), []byte("\n"))
	line, ok := bytes.CutPrefix(first, []byte(sourcePrefix))
	if !ok {
		return ""
	}
	return string(bytes.TrimSpace(line))
}

// AttributePiped ties helm's output on standard input to its templates.
func AttributePiped(inputs *render.Inputs, documents []*manifest.Document) {
	inChart := inputs.Files.IsFile(chartFileName)
	for _, d := range documents {
		source := sourceComment(d)
		if !filepath.IsLocal(source) {
			continue
		}
		candidates := []string{source}
		if _, rest, ok := strings.Cut(source, "/"); ok && inChart {
			candidates = append(candidates, rest)
		}
		d.SetOrigin(unseenOrigin{name: source})
		if i := slices.IndexFunc(candidates, inputs.Files.IsFile); i >= 0 {
			file := inputs.File(filepath.Join(inputs.Files.WorkingFolder(), candidates[i]), d.File())
			d.SetOrigin(templateOrigin{lines: func() *templateLines { return newTemplateLines(file) }})
		}
	}
}

// inOutput returns a field's place in helm's output.
func inOutput(object *manifest.Object, path manifest.Path) manifest.Location {
	document, prefix := object.Document()
	return document.Locate(prefix.Join(path))
}

// outputSpelling gives an origin the spelling in helm's output, whose lines mean nothing to the reader.
type outputSpelling struct{}

func (outputSpelling) Spelling(object *manifest.Object, path manifest.Path) manifest.Spelling {
	document, prefix := object.Document()
	spelling := document.SpellingAt(prefix.Join(path))
	if spelling.Shadowed != nil {
		*spelling.Shadowed = manifest.Location{}
	}
	return spelling
}

// unseenOrigin is a template that only a comment names. Lines are those of its output.
type unseenOrigin struct {
	outputSpelling
	name string
}

func (o unseenOrigin) Locate(object *manifest.Object, path manifest.Path) manifest.Location {
	document, _ := object.Document()
	location := inOutput(object, path).Unfixable()
	_, text, _ := bytes.Cut(document.Text(), []byte("\n"))
	location.File, location.Line = manifest.TextFile(o.name, text), max(location.Line-document.MarkLine(0).Line, 1)
	location.File.Requested = true
	return location
}

// templateOrigin is a template on disk. It cannot be parsed, so its keys are matched by indentation.
type templateOrigin struct {
	outputSpelling
	lines func() *templateLines
}

type templateLines struct{ file *manifest.File }

func newTemplateLines(file *manifest.File) *templateLines { return &templateLines{file: file} }

func (t templateOrigin) Locate(object *manifest.Object, path manifest.Path) manifest.Location {
	o := t.lines()
	rendered := inOutput(object, path).Excerpt.Line()
	if o.file.Read() != nil {
		return manifest.LineOf(o.file, 1)
	}
	template := o.file.Whole()
	_, prefix := object.Document()
	keys := prefix.Join(path).WithoutIndexes().Steps()
	if len(keys) == 0 {
		keys = []string{"kind"}
	}
	location := template.Locate("")
	if best, ok := bestLine(keyLines(template.Text()), keys, object, rendered); ok {
		location = template.MarkLine(best.at)
	}
	if o.file.HoldsSecret() && (rendered == "" || strings.HasPrefix(rendered, "…")) {
		location.Excerpt = manifest.Excerpt{}
	}
	if rendered != location.Excerpt.Line() {
		location.Rendered = rendered
	}
	return location
}

// templateLine is a line of a template that starts with a key.
type templateLine struct {
	at   int
	keys []string
	text string
	// of is the kind and name that the line's document states, as written.
	of *manifest.ID
}

var templateKey = manifest.Pattern(`^([ -]*)["']?([\w./-]+)["']?:(\s|$)`)

func keyLines(text []byte) (lines []templateLine) {
	var keys []string
	var indents []int
	of := &manifest.ID{}
	end := 0
	for line := range bytes.Lines(text) {
		at := end
		end += len(line)
		if bytes.HasPrefix(line, []byte("---")) {
			of = &manifest.ID{}
		}
		match := templateKey().FindSubmatch(line)
		if match == nil {
			continue
		}
		indent := len(match[1])
		depth, _ := slices.BinarySearch(indents, indent)
		keys, indents = append(keys[:depth:depth], string(match[2])), append(indents[:depth], indent)
		value := strings.Trim(string(line[len(match[0]):]), " \t\r\n\"'")
		switch manifest.NewPath(keys...) {
		case "kind":
			of.Kind = value
		case "metadata.name":
			of.Name = value
		}
		lines = append(lines, templateLine{at: at + indent, keys: keys, text: string(bytes.TrimSpace(line)), of: of})
	}
	return lines
}

// bestLine picks the line that shares the most of a field's keys, in the document most like the object.
func bestLine(lines []templateLine, keys []string, object *manifest.Object, rendered string) (best templateLine, found bool) {
	var bestScore []int
	for _, line := range lines {
		if len(line.keys) > len(keys) || !slices.Equal(line.keys, keys[:len(line.keys)]) {
			continue
		}
		score := []int{likeness(line.of.Kind, object.Kind), likeness(line.of.Name, object.Name), len(line.keys), likeness(line.text, rendered)}
		if slices.Compare(score, bestScore) > 0 {
			best, bestScore, found = line, score, true
		}
	}
	return best, found
}

// likeness is 0 if template text cannot have become the rendered text, and grows with the literal text they share.
func likeness(written, rendered string) int {
	before, _, templated := strings.Cut(written, "{{")
	after := ""
	if i := strings.LastIndex(written, "}}"); i >= 0 {
		after = written[i+len("}}"):]
	}
	switch {
	case written == rendered:
		return len(rendered) + 2
	case templated && strings.HasPrefix(rendered, before) && strings.HasSuffix(rendered, after):
		return 1 + len(before) + len(after)
	}
	return 0
}

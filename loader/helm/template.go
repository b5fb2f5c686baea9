package helm

import (
	"bytes"
	"slices"
	"strings"
	"sync"

	"github.com/replicalint/replicalint/loader/manifest"
)

// template finds fields in a template's text. That cannot be parsed as YAML, so its keys are matched by indentation.
type template struct {
	file    *manifest.File
	outline func() *outline
}

// outline is a template's documents, in order and by the names that they spell out.
type outline struct {
	documents []*templateDocument
	byName    map[objectName][]*templateDocument
	secret    bool
}

type templateDocument struct {
	*manifest.Document
	// objectName is as written.
	objectName
	lines []templateLine
}

// templateLine is a line that starts with a key.
type templateLine struct {
	at   int
	keys []string
	text string
}

func newTemplate(file *manifest.File) *template {
	return &template{file: file, outline: sync.OnceValue(func() *outline {
		o := &outline{byName: map[objectName][]*templateDocument{}, secret: file.HoldsSecret()}
		for _, document := range file.Documents() {
			if d := newTemplateDocument(document); len(d.lines) > 0 {
				o.documents = append(o.documents, d)
				o.byName[d.objectName] = append(o.byName[d.objectName], d)
			}
		}
		return o
	})}
}

var templateKey = manifest.Pattern(`^([ -]*)["']?([\w./-]+)["']?:(\s|$)`)

func newTemplateDocument(document *manifest.Document) *templateDocument {
	d := &templateDocument{Document: document}
	var keys []string
	var indents []int
	end := 0
	for line := range bytes.Lines(document.Text()) {
		at := end
		end += len(line)
		match := templateKey().FindSubmatch(line)
		if match == nil {
			continue
		}
		indent := len(match[1])
		depth, _ := slices.BinarySearch(indents, indent)
		keys = append(keys[:depth:depth], string(match[2]))
		indents = append(indents[:depth], indent)
		value := strings.Trim(string(line[len(match[0]):]), " \t\r\n\"'")
		switch manifest.NewPath(keys...) {
		case "kind":
			d.kind = value
		case "metadata.name":
			d.name = value
		}
		d.lines = append(d.lines, templateLine{at: at + indent, keys: keys, text: string(bytes.TrimSpace(line))})
	}
	return d
}

// candidates returns the documents that may have become an object, which is at a place among its template's output.
func (o *outline) candidates(object objectName, place span) []*templateDocument {
	if exact := o.byName[object]; exact != nil {
		return exact
	}
	if place.count == len(o.documents) {
		if d := o.documents[place.first]; likeness(d.kind, object.kind) > 0 && likeness(d.name, object.name) > 0 {
			return o.documents[place.first : place.first+1]
		}
	}
	return o.documents
}

// locate returns the line that shares the most of a field's keys, and whether the template writes the field's own key.
func (t *template) locate(object *manifest.Object, path manifest.Path, place span) (location manifest.Location, writesKey bool) {
	_, prefix := object.Document()
	keys := prefix.Join(path).WithoutIndexes().Steps()
	if len(keys) == 0 {
		keys = []string{"kind"}
	}
	o, rendered := t.outline(), inOutput(object, path).Excerpt.Line()
	location = manifest.LineOf(t.file, 1)
	var bestScore []int
	for _, d := range o.candidates(objectName{kind: object.Kind, name: object.Name}, place) {
		for _, line := range d.lines {
			if len(line.keys) > len(keys) || !slices.Equal(line.keys, keys[:len(line.keys)]) {
				continue
			}
			score := []int{likeness(d.kind, object.Kind), likeness(d.name, object.Name), len(line.keys), likeness(line.text, rendered)}
			if slices.Compare(score, bestScore) > 0 {
				bestScore = score
				location = d.MarkLine(line.at)
				writesKey = len(line.keys) == len(keys)
			}
		}
	}
	if o.secret && (rendered == "" || strings.HasPrefix(rendered, "…")) {
		location.Excerpt = manifest.Excerpt{}
	}
	if rendered != location.Excerpt.Line() {
		location.Rendered = rendered
	}
	return location, writesKey
}

// lineLike returns the line whose literal text has the most in common with a rendered one.
func (t *template) lineLike(rendered string) (location manifest.Location, found bool) {
	best := 0
	for _, d := range t.outline().documents {
		for _, line := range d.lines {
			if score := likeness(line.text, rendered); score > best {
				best = score
				location = d.MarkLine(line.at)
			}
		}
	}
	if t.outline().secret {
		location.Excerpt = manifest.Excerpt{}
	}
	return location, best > 0
}

// line returns a line by its number.
func (t *template) line(number int) manifest.Location {
	whole := t.file.Whole()
	lines := bytes.SplitAfterN(whole.Text(), []byte("\n"), number)
	if number < 1 || len(lines) < number || t.outline().secret {
		return manifest.LineOf(t.file, max(number, 1))
	}
	return whole.MarkLine(len(whole.Text()) - len(bytes.TrimLeft(lines[number-1], " \t")))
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

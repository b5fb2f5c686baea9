package manifest

import (
	"bytes"
	"path/filepath"
	"slices"
	"strings"
)

const sourcePrefix = "# Source: "

// sourceComment returns the template that helm says a document came from.
func sourceComment(d *document) string {
	line, ok := bytes.CutPrefix(d.text[:lineEnd(d.text, 0)], []byte(sourcePrefix))
	if !ok {
		return ""
	}
	return string(bytes.TrimSpace(line))
}

// attributePiped ties piped helm output to its templates.
func (r *run) attributePiped(documents []*document) {
	var here *File
	for _, d := range documents {
		source := sourceComment(d)
		if !filepath.IsLocal(source) {
			continue
		}
		if here == nil {
			here = &File{Name: ".", Path: filepath.Join(Resolve("."), chartFileName)}
		}
		candidates := []string{source}
		if _, inChart, ok := strings.Cut(source, "/"); ok && isRegular(here.Path) {
			candidates = append(candidates, inChart)
		}
		d.ownExtras().origin = unseenOrigin{source}
		if i := slices.IndexFunc(candidates, isRegular); i >= 0 && MayRead(candidates[i], filepath.Dir(here.Path)) {
			d.ownExtras().origin = templateOrigin{r.reach(filepath.Join(filepath.Dir(here.Path), candidates[i]), here)}
		}
	}
}

// inOutput returns a field's place in helm's output.
func inOutput(object *Object, path Path) Location {
	return object.document.locate(object.prefix.Join(path))
}

// outputSpelling is the spelling in helm's output, whose lines mean nothing to the reader.
func outputSpelling(object *Object, path Path) Spelling {
	spelling := object.document.spelling(object.prefix.Join(path))
	if spelling.Shadowed != nil {
		*spelling.Shadowed = Location{}
	}
	return spelling
}

func (e Excerpt) line() string { return strings.TrimSpace(e.Before + e.Marked + e.After) }

// unseenOrigin is a template that only a comment names. Lines are those of its output.
type unseenOrigin struct{ name string }

func (o unseenOrigin) locate(object *Object, path Path) Location {
	d, location := object.document, inOutput(object, path)
	location.File = &File{Name: o.name, Requested: true, Text: d.text[lineEnd(d.text, 0):], ignores: d.file.ignores}
	location.Line = max(location.Line-int(d.line)-1, 1)
	location.Key, location.Value = Span{}, Span{}
	return location
}

func (unseenOrigin) spelling(object *Object, path Path) Spelling { return outputSpelling(object, path) }

// packedOrigin is a template inside an archived or aliased dependency. The finding goes to Chart.yaml.
type packedOrigin struct {
	head *File
	name string
}

func (o packedOrigin) locate(object *Object, path Path) Location {
	chart := wholeOf(o.head)
	at := Path("dependencies")
	for _, dependency := range chart.value().Get("dependencies").Items() {
		for _, key := range []string{"name", "alias"} {
			if name := dependency.Get(key); name.Set() && strings.HasPrefix(o.name, "charts/"+name.Text()+"/") {
				at = name.Path()
			}
		}
	}
	location := chart.locate(at)
	location.Key, location.Value = Span{}, Span{}
	location.Rendered = strings.TrimSpace(inOutput(object, path).Excerpt.line() + " (" + o.name + ")")
	return location
}

func (packedOrigin) spelling(object *Object, path Path) Spelling { return outputSpelling(object, path) }

// templateOrigin is a template on disk. It cannot be parsed, so its keys are matched by indentation.
type templateOrigin struct{ file *File }

func (templateOrigin) spelling(object *Object, path Path) Spelling {
	return outputSpelling(object, path)
}

func (o templateOrigin) locate(object *Object, path Path) Location {
	rendered := inOutput(object, path).Excerpt.line()
	if o.file.read() != nil {
		return LineOf(o.file, 1)
	}
	template := wholeOf(o.file)
	keys := object.prefix.Join(path).WithoutIndexes().Steps()
	if len(keys) == 0 {
		keys = []string{"kind"}
	}
	location := template.start()
	if best, ok := bestLine(templateLines(template.text), keys, object, rendered); ok {
		location = template.mark(Span{best.at, template.contentEnd(best.at)})
	}
	if holdsSecret(template.text) && (rendered == "" || strings.HasPrefix(rendered, "…")) {
		location.Excerpt = Excerpt{}
	}
	if rendered != location.Excerpt.line() {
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
	of *ID
}

var templateKey = pattern(`^([ -]*)["']?([\w./-]+)["']?:(\s|$)`)

func templateLines(text []byte) (lines []templateLine) {
	var keys []string
	var indents []int
	of := &ID{}
	for at := 0; at < len(text); at = lineEnd(text, at) {
		line := text[at:lineEnd(text, at)]
		if bytes.HasPrefix(line, []byte("---")) {
			of = &ID{}
		}
		match := templateKey().FindSubmatch(line)
		if match == nil {
			continue
		}
		indent := len(match[1])
		depth, _ := slices.BinarySearch(indents, indent)
		keys, indents = append(keys[:depth:depth], string(match[2])), append(indents[:depth], indent)
		value := strings.Trim(string(line[len(match[0]):]), " \t\r\n\"'")
		switch NewPath(keys...) {
		case "kind":
			of.Kind = value
		case "metadata.name":
			of.Name = value
		}
		lines = append(lines, templateLine{at + indent, keys, string(bytes.TrimSpace(line)), of})
	}
	return lines
}

// bestLine picks the line that shares the most of a field's keys, in the document most like the object.
func bestLine(lines []templateLine, keys []string, object *Object, rendered string) (best templateLine, found bool) {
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

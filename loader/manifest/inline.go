package manifest

import (
	"bytes"
)

// Inline parses the YAML in a string, such as a patch or a ConfigMap's values, into its documents.
// The problem, if any, is that of the first that does not parse.
func (f Field) Inline() (documents []Field, problem *Problem) {
	text := []byte(f.Text())
	lines := bytes.Split(text, []byte("\n"))
	for _, document := range split(TextFile("", text)) {
		in := inlineLocator{holder: f, document: document, lines: lines}
		root, broken := document.Decode()
		if broken != nil && problem == nil {
			broken.Location, problem = in.inHolder(broken.Location), broken
		}
		documents = append(documents, Field{Value: root.Value, In: in})
	}
	return documents, problem
}

// inlineLocator finds the lines of a string in the file that gave it: a literal block below its key, or a whole file
// that a generator read. Where they are not to be found, as in a quoted string, the string itself is the place.
type inlineLocator struct {
	holder   Field
	document *Document
	lines    [][]byte
}

func (l inlineLocator) Locate(path Path) Location { return l.inHolder(l.document.Locate(path)) }

func (l inlineLocator) SpellingAt(path Path) Spelling {
	spelling := l.document.SpellingAt(path)
	if spelling.Shadowed != nil {
		spelling.Shadowed = new(l.inHolder(*spelling.Shadowed))
	}
	return spelling
}

func (l inlineLocator) inHolder(inner Location) Location {
	outer := l.holder.Locate()
	if outer.File.Read() != nil || inner.Line > len(l.lines) {
		return outer.Unfixable()
	}
	written := bytes.TrimRight(l.lines[inner.Line-1], " \r")
	content, whole := bytes.TrimLeft(written, " "), outer.File.Whole()
	key, _, _ := bytes.Cut(content, []byte(":"))
	// The same line is the best evidence. Where a variable has changed it, the same key will do.
	for _, sameText := range []bool{true, false} {
		for _, line := range []int{outer.Line + inner.Line, outer.Line + inner.Line - 1} {
			at := whole.lineContent(line)
			found := bytes.TrimRight(whole.text[at:lineEnd(whole.text, at)], " \r\n")
			foundKey, _, _ := bytes.Cut(found, []byte(":"))
			if len(content) > 0 && bytes.Equal(foundKey, key) && bytes.Equal(found, content) == sameText {
				return shifted(inner, outer, whole, at, written, sameText)
			}
		}
	}
	return outer.Unfixable()
}

// shifted moves a location in a string to the file's line whose content starts at an offset.
func shifted(inner, outer Location, whole *Document, at int, written []byte, sameText bool) Location {
	location := whole.MarkLine(at)
	if sameText {
		inLine := skipCharacters(written, 0, inner.Column-1)
		start := at + max(inLine-indentOf(written), 0)
		location = whole.mark(Span{Start: start, End: skipCharacters(whole.text, start, inner.EndColumn-inner.Column)})
		// The holder has no Key if an anchor shares it, or a template writes it.
		if !outer.Key.Empty() && !inner.Key.Empty() {
			shift := start - inner.keyStart
			location.Key = inner.Key.shifted(shift)
			location.keyStart = start
			if !inner.Value.Empty() && !bytes.Contains(inner.File.Text[inner.keyStart:inner.Value.End], []byte("\n")) {
				location.Value = inner.Value.shifted(shift)
			}
		}
	}
	if inner.Excerpt == (Excerpt{}) || (outer.Excerpt == Excerpt{} && outer.File.HoldsSecret()) {
		location.Excerpt = Excerpt{}
	}
	location.Via = outer.Via
	return location
}

func (s Span) shifted(by int) Span { return Span{Start: s.Start + by, End: s.End + by} }

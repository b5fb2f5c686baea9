package manifest

import (
	"bytes"
	"strings"
	"unicode/utf8"
)

// Span is a range of bytes in a file's Text.
type Span struct{ Start, End int }

// Empty reports whether the span holds nothing.
func (s Span) Empty() bool { return s.End <= s.Start }

// Location is a place in a file that a person edits. Lines and columns count characters from 1.
type Location struct {
	File         *File
	Line, Column int
	// EndColumn is one past the marked text, on the same line.
	EndColumn int
	// Excerpt is empty where the line may show a Secret.
	Excerpt Excerpt
	// Rendered is the line that a template's line became.
	Rendered string
	// Key and Value are the bytes that a fix may replace; empty if they are shared or not plain to see.
	Key, Value Span
	keyStart   int
	// Via is the next place on the way from this line to the rendered field, such as the template that reads a value.
	Via *Location
}

// PlaceOf returns the line and columns of the location's Key or Value.
func (l Location) PlaceOf(span Span) (line, column, endColumn int) {
	between := l.File.Text[l.keyStart:span.Start]
	line = l.Line + bytes.Count(between, []byte("\n"))
	column = l.Column
	if last := bytes.LastIndexByte(between, '\n'); last >= 0 {
		column, between = 1, between[last+1:]
	}
	column += utf8.RuneCount(between)
	return line, column, column + utf8.RuneCount(l.File.Text[span.Start:span.End])
}

// Unfixable returns the location without the bytes that a fix may replace.
func (l Location) Unfixable() Location {
	l.Key, l.Value = Span{}, Span{}
	return l
}

// Through returns the location with one more place at the end of its Via.
func (l Location) Through(last Location) Location {
	if l.Via != nil {
		last = l.Via.Through(last)
	}
	l.Via, l.Excerpt = &last, l.Excerpt.withoutNeighbours()
	return l
}

// Line returns the excerpt as one text, without its indentation.
func (e Excerpt) Line() string { return strings.TrimSpace(e.Before + e.Marked + e.After) }

// Excerpt is a source line, cut at the marked text and shortened if it is long.
type Excerpt struct{ Before, Marked, After string }

// LineOf returns a location at the start of a line, with no excerpt.
func LineOf(file *File, line int) Location {
	return Location{File: file, Line: line, Column: 1, EndColumn: 2}
}

// Locate returns the key of the field at path or, if it is absent, of its nearest parent, in the document's own text.
func (d *Document) Locate(path Path) (location Location) {
	d.reload()
	if path == "" && d.itemOf == nil {
		return d.start()
	}
	d.withNodeTree(func(l *nodeTree) {
		found, exact := l.find(path)
		if found.value == nil {
			location = d.start()
			return
		}
		location = d.locateField(l, found, exact)
		if l.secret || d.inSecretList() {
			location.Excerpt = excerptBesideSecret(location.Excerpt, l, path)
		}
	})
	return location
}

// start marks the document's first line of content.
func (d *Document) start() Location {
	at := contentStart(d.text)
	if at == len(d.text) {
		at = 0
	}
	location := d.mark(Span{Start: at, End: d.contentEnd(at)})
	if holdsSecret(d.text) || d.inSecretList() {
		location.Excerpt = Excerpt{}
	}
	return location
}

func (d *Document) locateField(l *nodeTree, found field, exact bool) Location {
	first := found.key
	if first == nil {
		first = found.value
	}
	key, value := l.spanOf(first, d.text), l.spanOf(found.value, d.text)
	marked := key
	switch {
	case key.Empty():
		marked.Start = l.offsetOf(first, d.text)
		marked.End = d.contentEnd(marked.Start)
	case !value.Empty() && found.value.Line == first.Line:
		marked.End = value.End
	}
	location := d.markAt(marked, first.Line-1, first.Column-1)
	if exact && !found.shared && found.key != nil {
		location.Key = d.inFile(key)
		location.Value = d.inFile(value)
		location.keyStart = int(d.offset) + marked.Start
	}
	return location
}

func (d *Document) inFile(span Span) Span {
	if span.Empty() {
		return Span{}
	}
	return Span{Start: int(d.offset) + span.Start, End: int(d.offset) + span.End}
}

// How much of a line an excerpt shows on each side of the mark, and of the mark itself.
const excerptBytes = 160

// contentEnd returns where the line that holds offset at ends, without a comment or trailing space.
func (d *Document) contentEnd(at int) int {
	line := d.text[at:min(at+excerptBytes, len(d.text))]
	line, _, _ = bytes.Cut(line, []byte("\n"))
	line, _, _ = bytes.Cut(line, []byte(" #"))
	return at + len(bytes.TrimRight(line, " \t\r"))
}

// MarkLine returns the location of a line's content from an offset on, in text that cannot be parsed.
// The caller answers for its excerpt, which may show a Secret.
func (d *Document) MarkLine(at int) Location {
	return d.reload().mark(Span{Start: at, End: d.contentEnd(at)})
}

func (d *Document) mark(span Span) Location {
	before := d.text[:span.Start]
	column := utf8.RuneCount(before[bytes.LastIndexByte(before, '\n')+1:])
	return d.markAt(span, bytes.Count(before, []byte("\n")), column)
}

// markAt makes the location of a span whose line and column in the document, from 0, are known.
func (d *Document) markAt(span Span, line, column int) Location {
	d.file.located.Store(true)
	if line == 0 {
		column += int(d.column)
	}
	// Wider than the excerpt, so that a password is known for one although the cut falls within its URL.
	from := max(span.Start-2*excerptBytes, 0)
	shown := WithoutPasswords(d.text[from:min(span.End+3*excerptBytes, len(d.text))])
	before, marked, after := shown[:span.Start-from], shown[span.Start-from:span.End-from], shown[span.End-from:]
	before = before[max(len(before)-excerptBytes, bytes.LastIndexByte(before, '\n')+1):]
	after, _, _ = bytes.Cut(after[:min(excerptBytes+1, len(after))], []byte("\n"))
	excerpt := Excerpt{
		Before: strings.ToValidUTF8(string(before), ""),
		Marked: Shorten(strings.ToValidUTF8(string(marked), ""), excerptBytes),
		After:  Shorten(strings.TrimRight(string(after), " \t\r"), excerptBytes),
	}
	if utf8.RuneCount(before) < column {
		excerpt.Before = "…" + excerpt.Before
	}
	return Location{
		File: d.file, Line: int(d.line) + line + 1, Column: column + 1,
		EndColumn: column + 1 + max(utf8.RuneCount(d.text[span.Start:span.End]), 1), Excerpt: excerpt,
	}
}

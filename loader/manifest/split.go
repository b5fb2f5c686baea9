package manifest

import (
	"bytes"
	"encoding/json"
)

// split cuts a file into documents where kubectl does: after each value of a
// JSON stream, or at each line that starts with three dashes.
func split(file *File) []*Document {
	text := file.Text
	cutter := newCutter(&Document{file: file, text: text})
	var documents []*Document
	start := 0
	if bytes.HasPrefix(bytes.TrimSpace(text), []byte("{")) {
		// What is left when JSON fails is read as YAML, as kubectl reads it.
		decoder := json.NewDecoder(bytes.NewReader(text))
		for document := nextJSON(decoder, cutter); document != nil; document = nextJSON(decoder, cutter) {
			documents = append(documents, document)
			start = int(decoder.InputOffset())
		}
	}
	// opened means that the separator had nothing before it, so that kubectl's parser sees it.
	for badSeparator, opened := false, false; start < len(text) || badSeparator; {
		end, next := nextSeparator(text, start)
		empty := holdsNothing(text[start:end]) || (opened && endsAtOnce(text[start:end]))
		opened = start == end && !opened
		if badSeparator || !empty {
			document := cutter.cut(start, end, yamlSyntax)
			document.badSeparator = badSeparator
			documents = append(documents, document)
		}
		start = next
		badSeparator = end < next && !isBlank(text[end+len("---"):next])
	}
	return documents
}

var tabIndent = Pattern(`(?m)^ *\t`)

// holdsNothing reports whether a document is blank and parses. YAML refuses a tab even before a comment.
func holdsNothing(text []byte) bool {
	return isBlank(text) && (!contains(text, "\t") || !tabIndent().Match(text))
}

// endsAtOnce reports whether a document's first line of content is the end marker.
func endsAtOnce(text []byte) bool {
	at := contentStart(text)
	rest, marked := bytes.CutPrefix(text[at:], []byte("..."))
	return marked && (at == 0 || text[at-1] == '\n') && (len(rest) == 0 || rest[0] <= ' ')
}

// nextSeparator returns where the next "---" line starts and where the line after it does.
func nextSeparator(text []byte, from int) (start, next int) {
	start = from
	if !bytes.HasPrefix(text[from:], []byte("---")) {
		i := bytes.Index(text[from:], []byte("\n---"))
		if i < 0 {
			return len(text), len(text)
		}
		start += i + 1
	}
	return start, lineEnd(text, start)
}

// lineEnd returns the offset just past the line that holds offset at.
func lineEnd(text []byte, at int) int {
	if i := bytes.IndexByte(text[at:], '\n'); i >= 0 {
		return at + i + 1
	}
	return len(text)
}

// isBlank reports whether text holds only white space and comments.
func isBlank(text []byte) bool {
	return contentStart(text) == len(text)
}

// contentStart returns the offset of the first byte that is neither white space nor in a comment.
func contentStart(text []byte) int {
	for at := 0; at < len(text); {
		switch text[at] {
		case ' ', '\t', '\r', '\n':
			at++
		case '#':
			at = lineEnd(text, at)
		default:
			return at
		}
	}
	return len(text)
}

// jsonExtent measures a JSON value without copying it.
type jsonExtent int

func (e *jsonExtent) UnmarshalJSON(text []byte) error {
	*e = jsonExtent(len(text))
	return nil
}

func nextJSON(decoder *json.Decoder, cutter *cutter) *Document {
	var extent jsonExtent
	if decoder.Decode(&extent) != nil {
		return nil
	}
	end := int(decoder.InputOffset())
	return cutter.cut(end-int(extent), end, jsonSyntax)
}

package manifest

import (
	"bytes"
	"unicode/utf8"

	yamlnode "go.yaml.in/yaml/v3"
)

// offsetOf returns where a node starts in the document's text.
func (l *nodeTree) offsetOf(node *yamlnode.Node, text []byte) int {
	if node.Line < 1 || node.Line > len(l.lineStarts) {
		return len(text)
	}
	at := l.lineStarts[node.Line-1]
	if at == 0 && bytes.HasPrefix(text, []byte("\ufeff")) {
		at = len("\ufeff")
	}
	// Minified JSON is one long line, which each finding must not walk from its start.
	strides := (node.Column - 1) / strideLength
	if strides > 0 {
		if l.strides == nil {
			l.strides = map[int][]int{}
		}
		known := l.strides[node.Line]
		for len(known) < strides {
			if len(known) > 0 {
				at = known[len(known)-1]
			}
			known = append(known, skipCharacters(text, at, strideLength))
		}
		l.strides[node.Line], at = known, known[strides-1]
	}
	return skipCharacters(text, at, (node.Column-1)%strideLength)
}

const strideLength = 256

func skipCharacters(text []byte, at, count int) int {
	for range count {
		_, size := utf8.DecodeRune(text[at:])
		at += size
	}
	return at
}

// spanOf returns the bytes of a scalar that is written on one line with no escapes, or an empty span.
func (l *nodeTree) spanOf(node *yamlnode.Node, text []byte) Span {
	written := node.Value
	switch {
	case node.Kind != yamlnode.ScalarNode:
		return Span{}
	case node.Style == yamlnode.DoubleQuotedStyle:
		written = `"` + written + `"`
	case node.Style == yamlnode.SingleQuotedStyle:
		written = `'` + written + `'`
	}
	start := l.offsetOf(node, text)
	if !bytes.HasPrefix(text[start:], []byte(written)) {
		return Span{}
	}
	return Span{Start: start, End: start + len(written)}
}

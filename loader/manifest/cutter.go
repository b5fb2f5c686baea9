package manifest

import (
	"bytes"
	"unicode/utf8"
)

// cutter cuts documents out of another, front to back, keeping count of lines and columns.
type cutter struct {
	from             *Document
	at, line, column int
}

func newCutter(from *Document) *cutter {
	return &cutter{from: from, line: int(from.line), column: int(from.column)}
}

func (c *cutter) cut(start, end int, syntax syntax) *Document {
	passed := c.from.text[c.at:start]
	if last := bytes.LastIndexByte(passed, '\n'); last >= 0 {
		c.line += bytes.Count(passed, []byte("\n"))
		c.column, passed = 0, passed[last+1:]
	}
	c.at = start
	c.column += utf8.RuneCount(passed)
	return &Document{
		file: c.from.file, text: c.from.text[start:end:end], syntax: syntax,
		offset: c.from.offset + int32(start), line: int32(c.line), column: int32(c.column),
	}
}

package manifest

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"sync"
	"sync/atomic"
	"unicode/utf8"
)

type syntax uint8

const (
	yamlSyntax syntax = iota
	jsonSyntax
	// yamlItem is one "- ..." entry cut out of a large List.
	yamlItem
)

// document is a stretch of a file that decodes by itself. One is kept for every object, so each byte counts.
type document struct {
	file *File
	text []byte
	// offset, line and column are those of text's first byte in the file; all count from 0.
	offset, line, column int32
	// evicted is the length of a text that has been let go.
	evicted int32
	syntax  syntax
	// badSeparator marks a document whose "---" line holds more than a comment.
	badSeparator bool
	extra        atomic.Pointer[documentExtras]
}

// documentExtras are what few documents have.
type documentExtras struct {
	// itemOf is the List that the document was cut from.
	itemOf *header
	// origin maps a rendered document's fields to the files that a person edits.
	origin origin
	// suspectKeys are the keys whose spelling deserves a second look; see Object.Spelling.
	suspectKeys []string

	mutex    sync.Mutex
	root     *decoded
	nodeTree *nodeTree
}

var noExtras documentExtras

// extras is for reading them, and ownExtras for changing them.
func (d *document) extras() *documentExtras { return cmp.Or(d.extra.Load(), &noExtras) }

func (d *document) ownExtras() *documentExtras {
	if d.extra.Load() == nil {
		d.extra.CompareAndSwap(nil, &documentExtras{})
	}
	return d.extra.Load()
}

// wholeOf returns all of a file that has been read as one document.
func wholeOf(file *File) *document { return &document{file: file, text: file.Text} }

// origin finds where a field of a rendered object got its value.
type origin interface {
	locate(object *Object, path Path) Location
	spelling(object *Object, path Path) Spelling
}

var errDocumentTooLarge = fmt.Errorf("the document is larger than %d MiB", MaxDocumentBytes>>20)

func (d *document) decode() (decoded, error) {
	if len(d.text) > MaxDocumentBytes {
		return decoded{}, errDocumentTooLarge
	}
	if d.syntax == jsonSyntax {
		return decodeJSON(d.text)
	}
	result, err := decodeYAML(d.text)
	if items, _ := result.raw.([]any); d.syntax == yamlItem && len(items) == 1 {
		result.raw = items[0]
	}
	return result, err
}

// value decodes the document again and keeps the result. Few documents are asked twice.
func (d *document) value() Value {
	kept := d.ownExtras()
	kept.mutex.Lock()
	defer kept.mutex.Unlock()
	if kept.root == nil {
		result, _ := d.decode() // a document that fails holds nothing
		kept.root = &result
	}
	return Value{raw: kept.root.raw}
}

func (d *document) addSuspectKeys(keys []string) {
	if len(keys) > 0 {
		d.ownExtras().suspectKeys = slices.Compact(slices.Sorted(slices.Values(slices.Concat(d.extras().suspectKeys, keys))))
	}
}

// zeroLedKeys returns the keys that stand before a number with a leading zero.
func zeroLedKeys(text []byte) (keys []string) {
	for at := 0; ; {
		i := bytes.IndexByte(text[at:], '0')
		if at += i + 1; i < 0 || at == len(text) {
			return keys
		}
		if at < 2 || text[at-2] != ' ' || text[at] < '0' || text[at] > '9' {
			continue
		}
		if before, afterKey := bytes.CutSuffix(bytes.TrimRight(text[:at-1], " "), []byte(":")); afterKey {
			key := before[bytes.LastIndexAny(before, " \n{,")+1:]
			keys = append(keys, string(bytes.Trim(key, `"'`)))
		}
	}
}

func (d *document) isSuspect(field Value) bool {
	if d.syntax == jsonSyntax && d.extras().origin == nil && field.Type() == Integer {
		// The JSON decoder does not tell of repeated keys.
		return len(d.text) < splitListAbove && bytes.Count(d.text, []byte(`"`+field.Key()+`"`)) > 1
	}
	_, found := slices.BinarySearch(d.extras().suspectKeys, field.Key())
	return found
}

// cutter cuts documents out of another, front to back, keeping count of lines and columns.
type cutter struct {
	from             *document
	at, line, column int
}

func newCutter(from *document) *cutter {
	return &cutter{from: from, line: int(from.line), column: int(from.column)}
}

func (c *cutter) cut(start, end int, syntax syntax) *document {
	passed := c.from.text[c.at:start]
	if last := bytes.LastIndexByte(passed, '\n'); last >= 0 {
		c.line += bytes.Count(passed, []byte("\n"))
		c.column, passed = 0, passed[last+1:]
	}
	c.at, c.column = start, c.column+utf8.RuneCount(passed)
	return &document{
		file: c.from.file, text: c.from.text[start:end:end], syntax: syntax,
		offset: c.from.offset + int32(start), line: int32(c.line), column: int32(c.column),
	}
}

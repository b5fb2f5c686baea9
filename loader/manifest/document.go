package manifest

import (
	"fmt"
	"sync"
	"sync/atomic"
)

type syntax uint8

const (
	yamlSyntax syntax = iota
	jsonSyntax
	// yamlItem is one "- ..." entry cut out of a large List.
	yamlItem
)

// Document is a stretch of a file, or of a unit's output, that decodes by itself.
type Document struct {
	file *File
	text []byte
	// offset, line and column are those of text's first byte in the file; all count from 0.
	offset, line, column int32
	// evicted is the length of a text that has been let go.
	evicted int32
	syntax  syntax
	// badSeparator marks a document whose "---" line holds more than a comment.
	badSeparator bool
	// itemOf is the List that the document was cut from.
	itemOf *header
	// origin is set for a rendered document.
	origin  Origin
	unknown []UnknownFields
	// suspectKeys are those whose spelling deserves a second look; see Object.Spelling.
	suspectKeys []string

	// distinct records that a decoding found no key written twice.
	distinct atomic.Bool
	root     atomic.Pointer[decoded]
	mutex    sync.Mutex
	nodes    *nodeTree
}

// File returns the file that the document is a part of.
func (d *Document) File() *File { return d.file }

// Text returns the document as written. It must not be changed.
func (d *Document) Text() []byte { return d.reload().text }

// Mentions reports whether the text holds a kind and its group. A document that does not need not be parsed to rule the kind out.
func (d *Document) Mentions(kind GroupKind) bool { return mentions(d.Text(), kind) }

func mentions(text []byte, kind GroupKind) bool {
	return contains(text, kind.Group) && contains(text, kind.Kind)
}

// IsDefinition spots a CustomResourceDefinition without parsing it.
func (d *Document) IsDefinition() bool { return isDefinitionText(d.Text()) }

// Decode parses the document, unless its tree is at hand, and keeps nothing. If it does not parse, the result holds nothing.
func (d *Document) Decode() (Field, *Problem) { return d.asField(d.reload().tree()) }

// DecodeAhead is Decode for a document whose objects are yet to be read. It keeps the tree until then.
func (d *Document) DecodeAhead() (Field, *Problem) {
	result, err := d.tree()
	if err == nil {
		d.root.Store(&result)
	}
	return d.asField(result, err)
}

// Forget lets go of the document's tree.
func (d *Document) Forget() { d.root.Store(nil) }

func (d *Document) asField(result decoded, err error) (Field, *Problem) {
	if err != nil {
		return Field{In: d}, new(d.problemOf(err))
	}
	return Field{Value: Value{raw: result.raw}, In: d}, nil
}

// tree returns the tree that was kept, or else decodes the document.
func (d *Document) tree() (decoded, error) {
	if kept := d.root.Load(); kept != nil && kept.raw != nil {
		return *kept, nil
	}
	return d.decode()
}

// Objects returns the objects in the document, which are none if it does not parse.
func (d *Document) Objects() (objects []*Object) {
	for head, content := range objectsIn(d.Value(), d.itemOf) {
		if head.apiVersion != "" && head.kind != "" {
			object := newObject(head, content, d)
			object.markUnknown(content)
			objects = append(objects, object)
		}
	}
	return objects
}

var errDocumentTooLarge = fmt.Errorf("the document is larger than %d MiB", MaxDocumentBytes>>20)

func (d *Document) decode() (decoded, error) {
	if len(d.text) > MaxDocumentBytes {
		return decoded{}, errDocumentTooLarge
	}
	if d.syntax == jsonSyntax {
		return decodeJSON(d.text)
	}
	result, err := decodeYAML(d.text)
	d.distinct.Store(err == nil && len(result.repeated) == 0)
	if items, _ := result.raw.([]any); d.syntax == yamlItem && len(items) == 1 {
		result.raw = items[0]
	}
	return result, err
}

// Value decodes the document and keeps the result. One that does not parse holds nothing.
func (d *Document) Value() Value {
	d.reload()
	d.mutex.Lock()
	defer d.mutex.Unlock()
	kept := d.root.Load()
	if kept == nil {
		kept = &decoded{}
		if result, err := d.decode(); err == nil {
			kept = &result
		}
		d.root.Store(kept)
	}
	return Value{raw: kept.raw}
}

// Root is Value, able to say where each field was written.
func (d *Document) Root() Field { return Field{Value: d.Value(), In: d} }

package manifest

import "bytes"

// Origin finds where a field of a rendered object got its value. It is asked only for a finding.
// Origins nest: one that ends in a field of the declaring object returns that object's Locate.
type Origin interface {
	// Locate returns the line to edit. The way from there to the output is in its Via.
	Locate(object *Object, path Path) Location
	Spelling(object *Object, path Path) Spelling
}

// NewDocument returns one document of a renderer's output, which is YAML or JSON.
func NewDocument(text []byte, origin Origin) *Document {
	document := &Document{file: &File{Text: text}, text: text, origin: origin}
	document.file.once.Do(func() {})
	if bytes.HasPrefix(text, []byte(`{"`)) {
		document.syntax = jsonSyntax
	}
	return document
}

// SetOrigin ties a document, such as one cut from a renderer's stream, to its sources.
func (d *Document) SetOrigin(origin Origin) { d.origin = origin }

// Adopt makes rendered documents those of the file that stands for their unit's output, in this order.
func (f *File) Adopt(documents []*Document) {
	for i, document := range documents {
		document.file = f
		document.offset = int32(i)
	}
}

// Rewritten returns a document for a unit's output whose fields are found where this one's are.
// The text is this one's own, for a file that is deployed as it stands, or what substitution made of it.
func (d *Document) Rewritten(text []byte) *Document {
	same := bytes.Equal(text, d.Text())
	rewritten := NewDocument(text, rewrittenOrigin{before: d, sameText: same})
	rewritten.itemOf, rewritten.unknown, rewritten.suspectKeys = d.itemOf, d.unknown, d.suspectKeys
	if same {
		rewritten.syntax = d.syntax
	}
	return rewritten
}

type rewrittenOrigin struct {
	before   *Document
	sameText bool
}

// earlier returns an object as it was before the rewriting.
func (o rewrittenOrigin) earlier(object *Object) *Object {
	if o.before.origin == nil {
		return &Object{ID: object.ID, document: o.before, prefix: object.prefix}
	}
	content := o.before.Value().At(object.prefix)
	return newObject(header{apiVersion: object.APIVersion, kind: readHeader(content).kind}, content, o.before)
}

func (o rewrittenOrigin) Locate(object *Object, path Path) Location {
	earlier := o.earlier(object)
	location := earlier.Locate(path)
	if !o.sameText && earlier.Value().At(path).Text() != object.Value().At(path).Text() {
		location.Value = Span{} // the line holds a variable, not the value
	}
	return location
}

func (o rewrittenOrigin) Spelling(object *Object, path Path) Spelling {
	return o.earlier(object).SpellingAt(path)
}

// MapLocations passes every location that a rendered document's origin finds through a function.
func (d *Document) MapLocations(move func(Location) Location) {
	if d.origin != nil {
		d.origin = mappedOrigin{Origin: d.origin, move: move}
	}
}

type mappedOrigin struct {
	Origin
	move func(Location) Location
}

func (o mappedOrigin) Locate(object *Object, path Path) Location {
	return o.move(o.Origin.Locate(object, path))
}

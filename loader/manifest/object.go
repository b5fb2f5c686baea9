package manifest

import (
	"cmp"
	"path/filepath"
	"strings"
)

// IgnoreAnnotation lists the rules that do not apply to the object that carries it.
const IgnoreAnnotation = "replicalint/ignore"

// IgnoreComment starts a comment that lists the rules that do not apply to a line.
const IgnoreComment = "replicalint:ignore"

// Object is one Kubernetes object. It is small: its content is handed out once, and decoded again on request.
type Object struct {
	ID
	// Scope is nil for an object in a plain file.
	Scope *Scope
	// Fragment marks a patch, whose missing fields are unknown.
	Fragment bool
	// Parent is the object that carries this one, as a ManifestWork does.
	Parent *Object
	// Ignore is the value of IgnoreAnnotation.
	Ignore string

	document *Document
	// prefix leads from the document, or the parent, to the object.
	prefix Path
	// unknown are the fields that something out of view may change.
	unknown []Path
}

func newObject(head header, root Value, document *Document) *Object {
	metadata := root.Get("metadata")
	id := ID{
		APIVersion: Intern(head.apiVersion), Kind: Intern(head.kind),
		Namespace: Intern(metadata.Get("namespace").Text()), Name: metadata.Get("name").Text(),
	}
	return &Object{ID: id, Ignore: metadata.Get("annotations", IgnoreAnnotation).Text(), document: document, prefix: root.Path()}
}

// Embed returns the object that lies in one of o's fields, and its content; nil if none does.
func (o *Object) Embed(field Value, scope *Scope) (*Object, Value) {
	head := readHeader(field)
	if head.apiVersion == "" || head.kind == "" {
		return nil, Value{}
	}
	child := newObject(head, field, o.document)
	child.Parent, child.Scope, child.Fragment = o, scope, o.Fragment
	return child, child.Rooted(field)
}

// Standalone makes an object of JSON text that comes from no file; nil if the text is not one.
func Standalone(text []byte) (*Object, Value) {
	document := &Document{file: TextFile("", text), text: text, syntax: jsonSyntax}
	root := document.Value()
	head := readHeader(root)
	if head.kind == "" {
		return nil, root
	}
	object := newObject(head, root, document)
	object.Scope = &Scope{}
	return object, root
}

// Rooted returns content as o's own: paths start there, and a fragment's gaps are unknown.
func (o *Object) Rooted(content Value) Value {
	root := Value{raw: content.raw, partial: o.Fragment}
	for _, path := range o.unknown {
		root.raw = markUnknown(root.raw, path.Steps())
	}
	return root
}

// Root is Value, able to say where each field was written.
func (o *Object) Root() Field { return Field{Value: o.Value(), In: o} }

// DeployedNamespace returns the namespace that the object names or, failing that, the one that its unit puts it in.
func (o *Object) DeployedNamespace() string {
	if o.Namespace == "" && o.Scope != nil {
		return o.Scope.Namespace
	}
	return o.Namespace
}

// Document returns the document that the object is in, and the path from its root to the object.
func (o *Object) Document() (*Document, Path) { return o.document, o.inDocument("") }

// Value decodes the object's content again.
func (o *Object) Value() Value {
	if o.Parent != nil {
		return o.Rooted(o.Parent.Value().At(o.prefix))
	}
	return o.Rooted(o.document.Value().At(o.prefix))
}

// Small reports whether the object is so small that a tree of it is better built again than kept.
func (o *Object) Small() bool { return o.document.size() <= keepNodeTreeAbove }

// Mentions reports whether the object's text holds a word, without decoding it.
func (o *Object) Mentions(word string) bool { return contains(o.document.reload().text, word) }

// File returns the file that the object was read from; for a rendered one, its kustomization or chart.
func (o *Object) File() *File { return o.document.file }

// Folder returns the absolute folder of the object's file.
func (o *Object) Folder() string {
	path := o.File().Path // it is clean, so filepath.Dir's cleaning would be wasted, and this is asked often
	return path[:max(strings.LastIndexByte(path, filepath.Separator), min(len(path), 1))]
}

// Outermost returns the object itself or, if it is embedded, the one that carries it.
func (o *Object) Outermost() *Object {
	for o.Parent != nil {
		o = o.Parent
	}
	return o
}

// Requested reports whether the user asked about the object, as opposed to giving it as context.
func (o *Object) Requested() bool { return o.document.file.Requested }

// Compare orders objects by where they were read, the same on every run.
func Compare(a, b *Object) int {
	if a.document.file != b.document.file {
		return cmp.Or(strings.Compare(a.document.file.Name, b.document.file.Name),
			strings.Compare(a.document.file.Path, b.document.file.Path))
	}
	if a.document != b.document {
		return cmp.Compare(a.document.offset, b.document.offset)
	}
	first, second := a.inDocument(""), b.inDocument("")
	return cmp.Or(cmp.Compare(len(first), len(second)), cmp.Compare(first, second))
}

func (o *Object) inDocument(path Path) Path {
	for ; o != nil; o = o.Parent {
		path = o.prefix.Join(path)
	}
	return path
}

// Locate returns the key of the field at path or, if it is absent, of its nearest parent.
func (o *Object) Locate(path Path) Location {
	switch {
	case o.Parent != nil:
		return o.Parent.Locate(o.prefix.Join(path))
	case o.document.origin != nil:
		return o.document.origin.Locate(o, path)
	}
	return o.document.Locate(o.prefix.Join(path))
}

// Reached is false for an object that a change has no bearing on, in a run that renders only what that reaches.
func (o *Object) Reached() bool {
	o = o.Outermost()
	return o.Scope != nil && (o.Scope.Reached == nil || o.Scope.Reached(o.Namespace))
}

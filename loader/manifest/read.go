package manifest

import (
	"bytes"
	"errors"
	"iter"
)

// ReadDocument decodes one document and visits its objects, or records why it has none.
func (r *Reader) ReadDocument(d *Document, scope *Scope) {
	if d.badSeparator && d.file.inspect().manifest && !d.file.inspect().template {
		d.file.MarkManifest()
		r.Report(d.separatorProblem())
	}
	if holdsNothing(d.text) {
		return
	}
	if !r.Definitions && isDefinitionText(d.text) {
		definition := newObject(header{apiVersion: DefinitionKind.Group + "/v1", kind: DefinitionKind.Kind}, Value{}, d)
		definition.Scope = scope
		r.keepDefinition(definition)
		return
	}
	result, err := d.tree()
	d.Forget() // few documents are asked for again
	if _, isText := result.raw.(string); isText && looksLikeManifest(d.text) {
		err = errNotMapping
	}
	if err != nil || (d.origin == nil && isYTT(d.text)) {
		r.classifyUnread(d, err)
		return
	}
	d.AddSuspectKeys(append(result.repeated, ZeroLedKeys(d.text)...))
	for head, content := range objectsIn(Value{raw: result.raw}, d.itemOf) {
		r.readObject(head, content, d, scope)
	}
}

// It is worded as the decoder's errors are, so that its cause is looked for in the same way.
var errNotMapping = errors.New("yaml: line 1: the document is one string, and no mapping")

// objectsIn yields a document's root or, for a List, its items.
func objectsIn(root Value, list *header) iter.Seq2[header, Value] {
	return func(yield func(header, Value) bool) {
		head := readHeader(root).within(list)
		if !head.isList() || !root.Has("items") {
			yield(head, root)
			return
		}
		for _, item := range root.Get("items").Items() {
			for head, content := range objectsIn(item, &head) {
				if !yield(head, content) {
					return
				}
			}
		}
	}
}

func (r *Reader) readObject(head header, content Value, d *Document, scope *Scope) {
	object := newObject(head, content, d)
	if head.apiVersion == "" || head.kind == "" {
		r.classifyHeadless(object, missingHeaderKey(head, content, d))
		return
	}
	d.file.MarkManifest()
	object.Scope = scope
	object.Fragment = d.file.IsPatch()
	object.markUnknown(content)
	if object.GroupKind() == DefinitionKind {
		r.keepDefinition(object)
		if !r.Definitions {
			return
		}
	}
	if d.file.Requested {
		r.Visited.Store(true)
	}
	r.Visit(object, object.Rooted(content))
}

func (r *Reader) classifyHeadless(object *Object, missing string) {
	file := object.File()
	if missing == "" || file.IsPatch() {
		r.skip(file, Skip{Reason: NotKubernetes})
		return
	}
	file.MarkManifest()
	r.Report(Problem{Kind: HeaderProblem, Message: "the object has no " + missing, Location: object.Locate(""), Requested: file.Requested})
}

// classifyUnread blames a document that does not parse only if it should have been a manifest.
func (r *Reader) classifyUnread(d *Document, err error) {
	traits := d.file.inspect()
	if traits.manifest {
		d.file.MarkManifest()
	}
	tooLarge := errors.Is(err, errDocumentTooLarge)
	switch {
	case err == nil || traits.template || (!tooLarge && parsesOnceFilled(d.text)):
		r.skip(d.file, Skip{Reason: Template})
	case traits.manifest:
		r.Report(d.problemOf(err))
	default:
		r.skip(d.file, Skip{Reason: NotKubernetes})
	}
}

func (r *Reader) keepDefinition(object *Object) {
	file := object.File()
	file.MarkManifest()
	r.record(func() { r.Result.Definitions = append(r.Result.Definitions, object) })
	if !r.Definitions {
		r.skip(file, Skip{Line: int(object.document.line) + 1, Reason: Definition, Detail: object.Name})
	}
}

// isDefinitionText spots a CustomResourceDefinition without parsing it; they are most of the bytes in many trees.
func isDefinitionText(text []byte) bool {
	at := topLevelKey(text, "kind: "+DefinitionKind.Kind)
	if at < 0 || !bytes.HasSuffix(bytes.TrimSpace(text[at:lineEnd(text, at)]), []byte(DefinitionKind.Kind)) {
		return false
	}
	// A second kind means a forgotten separator, and kubectl would see the other object.
	return topLevelKey(text, "apiVersion: "+DefinitionKind.Group+"/") >= 0 && topLevelKey(text[lineEnd(text, at):], "kind:") < 0
}

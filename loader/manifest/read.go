package manifest

import (
	"bytes"
	"errors"
	"iter"
)

// readDocument decodes one document and visits its objects, or records why it has none.
func (r *run) readDocument(d *document, scope *Scope) {
	if d.badSeparator && d.file.inspect().manifest && !d.file.inspect().template {
		d.file.manifest.Store(true)
		r.report(d.separatorProblem())
	}
	if holdsNothing(d.text) {
		return
	}
	if !r.options.Definitions && isDefinitionText(d.text) {
		definition := newObject(header{DefinitionKind.Group + "/v1", DefinitionKind.Kind}, Value{}, d)
		definition.Scope = scope
		r.keepDefinition(definition)
		return
	}
	result, err := d.decode()
	if err != nil || (d.extras().origin == nil && isYTT(d.text)) {
		r.classifyUnread(d, err)
		return
	}
	d.addSuspectKeys(append(result.repeated, zeroLedKeys(d.text)...))
	for head, content := range objectsIn(Value{raw: result.raw}, d.extras().itemOf) {
		r.readObject(head, content, d, scope)
	}
}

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

func (r *run) readObject(head header, content Value, d *document, scope *Scope) {
	object := newObject(head, content, d)
	if head.apiVersion == "" || head.kind == "" {
		r.classifyHeadless(object, missingHeaderKey(head, content, d))
		return
	}
	d.file.manifest.Store(true)
	object.Scope, object.Fragment = scope, d.file.patch
	object.markUnknown(r.veils[d.file], content)
	if object.GroupKind() == DefinitionKind {
		if r.keepDefinition(object); !r.options.Definitions {
			return
		}
	}
	r.visit(object, object.Rooted(content))
}

func (r *run) classifyHeadless(object *Object, missing string) {
	file := object.File()
	if missing == "" || file.patch {
		r.skip(file, Skip{Reason: NotKubernetes})
		return
	}
	file.manifest.Store(true)
	r.report(Problem{Kind: HeaderProblem, Message: "the object has no " + missing, Location: object.Locate(""), Requested: file.Requested})
}

// classifyUnread blames a document that does not parse only if it should have been a manifest.
func (r *run) classifyUnread(d *document, err error) {
	traits := d.file.inspect()
	if traits.manifest {
		d.file.manifest.Store(true)
	}
	tooLarge := errors.Is(err, errDocumentTooLarge)
	switch {
	case err == nil || traits.template || (!tooLarge && parsesOnceFilled(d.text)):
		r.skip(d.file, Skip{Reason: Template})
	case traits.manifest:
		r.report(d.problemOf(err))
	default:
		r.skip(d.file, Skip{Reason: NotKubernetes})
	}
}

func (r *run) keepDefinition(object *Object) {
	file := object.File()
	file.manifest.Store(true)
	r.record(func() { r.result.Definitions = append(r.result.Definitions, object) })
	if !r.options.Definitions {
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

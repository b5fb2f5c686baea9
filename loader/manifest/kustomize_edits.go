package manifest

import (
	"bytes"
	"regexp"
	"slices"
	"strings"

	yamlnode "go.yaml.in/yaml/v3"
	"k8s.io/apimachinery/pkg/labels"
)

// edit is one change that a kustomization makes to the objects that a target selects.
type edit struct {
	target target
	writes []write
	// entry is the edit's place in the kustomization.
	entry Path
	// patchFile is the file that the patch is in, if it has one of its own.
	patchFile *File
	// late marks an edit that kustomize applies after renaming.
	late bool
}

// write puts body at a path of an object.
type write struct {
	steps []string
	body  Value
	site  *document
	// opaque means that body only names the field, and the value comes from elsewhere.
	opaque bool
	// quoted is where the patch stands, if it is in a string whose lines are not the file's.
	quoted Path
}

// target selects objects as a patch's target does. An empty field selects all.
type target struct {
	kind, name, namespace, labels, annotations string
}

func readTarget(selector Value) target {
	return target{
		selector.Get("kind").Text(), selector.Get("name").Text(), selector.Get("namespace").Text(),
		selector.Get("labelSelector").Text(), selector.Get("annotationSelector").Text(),
	}
}

// matchesAny reports whether a target's field, a regular expression, fits any of the values an object has had.
func matchesAny(expression string, values ...string) bool {
	if expression == "" || slices.Contains(values, expression) {
		return true
	}
	if regexp.QuoteMeta(expression) == expression {
		return false
	}
	compiled, err := regexp.Compile("^(?:" + expression + ")$")
	return err == nil && slices.ContainsFunc(values, compiled.MatchString)
}

func (t target) selectsMetadata(root Value) bool {
	return selects(t.labels, root.Get("metadata", "labels")) && selects(t.annotations, root.Get("metadata", "annotations"))
}

func selects(selector string, mapping Value) bool {
	set := labels.Set{}
	for key, value := range mapping.Entries() {
		set[key] = value.Text()
	}
	parsed, err := labels.Parse(selector)
	return err == nil && parsed.Matches(set)
}

// readEdits lists the edits in the order that kustomize applies them.
func (k *kustomization) readEdits() {
	for _, entry := range k.spec.Get("patchesStrategicMerge").Items() {
		if strings.Contains(entry.Text(), "\n") {
			k.addPatch(k.document, entry, Value{}, entry)
		} else {
			k.addPatch(k.document, entry, entry, Value{})
		}
	}
	k.addPatches("patches")
	early := len(k.edits)
	k.addPatches("patchesJson6902")
	for _, entry := range k.spec.Get("replicas").Items() {
		k.addCount(k.document, entry)
	}
	for _, entry := range k.spec.Get("replacements").Items() {
		k.addReplacements(entry)
	}
	for _, tool := range k.plugins {
		k.addTransformers(tool.file)
	}
	for _, edit := range k.edits[early:] {
		edit.late = true
	}
}

func (k *kustomization) addPatches(field string) {
	for _, entry := range k.spec.Get(field).Items() {
		k.addPatch(k.document, entry, entry.Get("path"), entry.Get("patch"))
	}
}

func (k *kustomization) addPatch(holder *document, entry, path, inline Value) {
	var file *File
	var documents []*document
	var quoted Path
	if !k.graph.options.Render {
		// All that matters then is which files are patches.
		k.edits = append(k.edits, &edit{patchFile: k.follow(path, path.Text())})
		return
	}
	if inline.Set() {
		documents, quoted = holder.inlineDocuments(inline)
	} else if file = k.follow(path, path.Text()); file != nil {
		documents = documentsIn(file)
	}
	for _, document := range documents {
		result, err := document.decode()
		if err != nil && file == nil && isLimitError(err) {
			k.decodeErr = err
		}
		body := Value{raw: result.raw}
		e := &edit{target: readTarget(entry.Get("target")), entry: entry.Path(), patchFile: file}
		if !entry.Has("target") {
			e.target = target{kind: body.Get("kind").Text(), name: body.Get("metadata", "name").Text(), namespace: body.Get("metadata", "namespace").Text()}
		}
		if e.writes = patchWrites(body, document); quoted != "" {
			for i := range e.writes {
				e.writes[i].site, e.writes[i].quoted = holder, quoted
			}
		}
		k.edits = append(k.edits, e)
	}
}

func documentsIn(file *File) []*document {
	if file.read() != nil {
		return nil
	}
	return split(file)
}

var pointerEscapes = strings.NewReplacer("~1", "/", "~0", "~")

func patchWrites(body Value, site *document) (writes []write) {
	if body.Type() != List {
		return []write{{body: body, site: site}}
	}
	for _, operation := range body.Items() {
		steps := strings.Split(operation.Get("path").Text(), "/")[1:]
		for i := range steps {
			steps[i] = pointerEscapes.Replace(steps[i])
		}
		switch operation.Get("op").Text() {
		case "add", "replace":
			writes = append(writes, write{steps: steps, body: operation.Get("value"), site: site})
		case "copy", "move", "remove":
			writes = append(writes, write{steps: steps, body: operation.Get("path"), site: site, opaque: true})
		}
	}
	return writes
}

// inlineDocuments returns the patches in a string. Those of a literal block are cut from the file
// itself and so keep their lines; for any other string, quoted is the path of the string.
func (d *document) inlineDocuments(text Value) (documents []*document, quoted Path) {
	var block Span
	d.withNodeTree(func(l *nodeTree) {
		if found, exact := l.find(text.Path()); exact && found.value.Style == yamlnode.LiteralStyle {
			block.Start = lineEnd(d.text, l.offsetOf(found.value, d.text))
			block.End = blockEnd(d.text, block.Start)
		}
	})
	if block.Empty() {
		return split(&File{Text: []byte(text.Text())}), text.Path()
	}
	cutter := newCutter(d)
	for at := block.Start; ; at = lineEnd(d.text, at) {
		if at == block.End || bytes.Equal(bytes.TrimSpace(d.text[at:lineEnd(d.text, at)]), []byte("---")) {
			documents = append(documents, cutter.cut(block.Start, at, yamlSyntax))
			if block.Start = lineEnd(d.text, at); at == block.End {
				return documents, ""
			}
		}
	}
}

// blockEnd returns where the lines that are indented as far as the first one end.
func blockEnd(text []byte, at int) int {
	indent := -1
	for line := range bytes.Lines(text[at:]) {
		if len(bytes.TrimSpace(line)) > 0 {
			if indent < 0 {
				indent = indentOf(line)
			}
			if indentOf(line) < indent {
				break
			}
		}
		at += len(line)
	}
	return at
}

func (k *kustomization) addCount(holder *document, entry Value) {
	k.edits = append(k.edits, &edit{
		target: target{name: regexp.QuoteMeta(entry.Get("name").Text())}, entry: entry.Path(),
		writes: []write{{steps: []string{"spec", "replicas"}, body: entry.Get("count"), site: holder}},
	})
}

func (k *kustomization) addReplacements(entry Value) {
	holder, replacements := k.document, []Value{entry}
	if file := k.addData(entry.Get("path"), entry.Get("path").Text()); file != nil && file.read() == nil {
		holder = wholeOf(file)
		replacements = []Value{holder.value()}
		for _, item := range holder.value().Items() {
			replacements = append(replacements, item)
		}
	}
	for _, replacement := range replacements {
		for _, destination := range replacement.Get("targets").Items() {
			e := &edit{target: readTarget(destination.Get("select")), entry: entry.Path()}
			for _, field := range destination.Get("fieldPaths").Items() {
				steps := Path(strings.ReplaceAll(field.Text(), ".[", "[")).Steps()
				e.writes = append(e.writes, write{steps: steps, body: field, site: holder, opaque: true})
			}
			k.edits = append(k.edits, e)
		}
	}
}

// addTransformers reads the built-in transformers that are patches or counts spelt another way.
func (k *kustomization) addTransformers(file *File) {
	for _, holder := range documentsIn(file) {
		switch config := holder.value(); config.Get("kind").Text() {
		case "PatchTransformer", "PatchJson6902Transformer":
			k.addPatch(holder, config, config.Get("path"), config.Get("patch"))
		case "PatchStrategicMergeTransformer":
			for _, path := range config.Get("paths").Items() {
				k.addPatch(holder, config, path, Value{})
			}
		case "ReplicaCountTransformer":
			k.addCount(holder, config.Get("replica"))
		}
	}
}

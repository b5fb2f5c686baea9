package manifest

import (
	"bytes"
	"strconv"

	yamlnode "go.yaml.in/yaml/v3"
)

// nodeTree is a document's node tree, built only when a position is wanted.
type nodeTree struct {
	// root is nil if the node parser refuses the text.
	root       *yamlnode.Node
	lineStarts []int
	// keys indexes the mappings visited, so that many findings in one stay cheap.
	keys map[*yamlnode.Node]map[string]field
	// strides holds, for a long line, the offset of every strideLength-th character.
	strides map[int][]int
	// secret marks a document with a Secret in it.
	secret bool
}

// field is where a path ends in a node tree.
type field struct {
	// key is nil for an item of a list and for the root.
	key, value *yamlnode.Node
	// shadowed is an earlier key of the same name in the same mapping.
	shadowed *yamlnode.Node
	// shared marks a value that an anchor or a merge makes visible in other places too.
	shared bool
}

// Small trees are built again on request: keeping one for each of many findings would cost far more.
const keepNodeTreeAbove = 8 << 10

// withNodeTree calls use with the document's node tree, which is not safe to share.
func (d *Document) withNodeTree(use func(*nodeTree)) {
	if len(d.text) <= keepNodeTreeAbove {
		use(d.newNodeTree())
		return
	}
	d.mutex.Lock()
	defer d.mutex.Unlock()
	if d.nodes == nil {
		d.nodes = d.newNodeTree()
	}
	use(d.nodes)
}

func (d *Document) newNodeTree() *nodeTree {
	l := &nodeTree{lineStarts: []int{0}, secret: holdsSecret(d.text)}
	for at := lineEnd(d.text, 0); at < len(d.text); at = lineEnd(d.text, at) {
		l.lineStarts = append(l.lineStarts, at)
	}
	var tree yamlnode.Node
	if yamlnode.Unmarshal(d.textForNodes(), &tree) == nil && len(tree.Content) > 0 {
		l.root = tree.Content[0]
		if d.syntax == yamlItem && len(l.root.Content) > 0 {
			l.root = l.root.Content[0]
		}
	}
	return l
}

// textForNodes masks, character for character, the Unicode line breaks that
// editors do not count and the JSON escapes that YAML does not have.
func (d *Document) textForNodes() []byte {
	masks := []string{"\u0085", "_", "\u2028", "_", "\u2029", "_"}
	if d.syntax == jsonSyntax {
		masks = append(masks, `\\`, `__`, `\/`, `//`, `\ud`, `_ud`, `\uD`, `_uD`, "\x7f", "_")
	}
	text := d.text
	for i := 0; i < len(masks); i += 2 {
		if contains(text, masks[i]) {
			text = bytes.ReplaceAll(text, []byte(masks[i]), []byte(masks[i+1]))
		}
	}
	return text
}

// find follows a path as far as the document has it, and reports whether that was to its end.
func (l *nodeTree) find(path Path) (found field, exact bool) {
	found = field{value: l.root}
	if l.root == nil {
		return found, false
	}
	for _, step := range path.Steps() {
		next := l.child(found.value, step)
		if next.value == nil {
			return found, false
		}
		next.shared = next.shared || found.shared || isShared(found.value)
		found = next
	}
	found.shared = found.shared || isShared(found.value)
	return found, true
}

func isShared(node *yamlnode.Node) bool { return node.Anchor != "" || node.Kind == yamlnode.AliasNode }

func resolve(node *yamlnode.Node) *yamlnode.Node {
	if node.Kind == yamlnode.AliasNode {
		return node.Alias
	}
	return node
}

func (l *nodeTree) child(parent *yamlnode.Node, step string) field {
	parent = resolve(parent)
	if parent.Kind == yamlnode.MappingNode {
		return l.fieldsOf(parent)[step]
	}
	if i, err := strconv.Atoi(step); err == nil && i >= 0 && i < len(parent.Content) {
		return field{value: parent.Content[i]}
	}
	return field{}
}

// fieldsOf returns the entries that decide a mapping: the last of each key, merges included.
func (l *nodeTree) fieldsOf(mapping *yamlnode.Node) map[string]field {
	if fields, ok := l.keys[mapping]; ok {
		return fields
	}
	if l.keys == nil {
		l.keys = map[*yamlnode.Node]map[string]field{}
	}
	fields := make(map[string]field, len(mapping.Content)/2)
	l.keys[mapping] = fields // set first, so that a merge of itself ends
	for i := 0; i+1 < len(mapping.Content); i += 2 {
		key, value := mapping.Content[i], mapping.Content[i+1]
		if key.Tag == "!!merge" {
			l.merge(fields, value)
			continue
		}
		entry, name := field{key: key, value: value}, resolve(key).Value
		if earlier := fields[name]; !earlier.shared {
			entry.shadowed = earlier.key
		}
		fields[name] = entry
	}
	return fields
}

func (l *nodeTree) merge(into map[string]field, source *yamlnode.Node) {
	if source.Kind == yamlnode.SequenceNode {
		for i := len(source.Content) - 1; i >= 0; i-- {
			l.merge(into, source.Content[i])
		}
	} else if mapping := resolve(source); mapping.Kind == yamlnode.MappingNode {
		for name, entry := range l.fieldsOf(mapping) {
			entry.shared = true
			into[name] = entry
		}
	}
}

package report

import (
	"bytes"
	"fmt"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"

	yaml "go.yaml.in/yaml/v3"

	"github.com/replicalint/replicalint/loader/manifest"
)

// Manifest returns an object as a YAML document, under a comment that names its source. It is safe in a log,
// and kubectl reads from it exactly the object, but for what the Secrets hide.
func Manifest(object *manifest.Object, content manifest.Value, secrets *Secrets) ([]byte, error) {
	root := nodeOf(object, manifest.WithoutSecretValues(object, content))
	secrets.hide(root)
	var body bytes.Buffer
	encoder := yaml.NewEncoder(&body)
	encoder.SetIndent(2)
	if err := encoder.Encode(root); err != nil {
		return nil, fmt.Errorf("cannot write %s %s: %w", object.Kind, object.Name, err)
	}
	text := bytes.NewBufferString("---\n" + sourceComment(object))
	if err := encoder.Close(); err != nil {
		return nil, err
	}
	err := writeEscaped(text, body.Bytes())
	return text.Bytes(), err
}

func sourceComment(object *manifest.Object) string {
	at := object.Locate("")
	comment := fmt.Sprintf("# Source: %s:%d\n", inline(at.File.Name), at.Line)
	if unit := object.Scope; unit != nil && unit.Name != "" {
		comment += "# Unit: " + inline(unit.Name) + "\n"
		if object.Namespace == "" && unit.Namespace != "" && !unit.StandInNamespace {
			comment += "# Default namespace: " + inline(unit.Namespace) + "\n"
		}
	}
	for _, path := range slices.Compact(slices.Sorted(slices.Values(object.UnknownPaths()))) {
		comment += "# Unknown: " + inline(string(path)) + "\n"
	}
	return comment
}

// WriteLeftOut names the inputs that gave no manifests, or not all of theirs.
func WriteLeftOut(out io.Writer, problems []manifest.Problem, skips []manifest.Skip, verbose bool) error {
	var lines []string
	for _, problem := range sortedProblems(problems) {
		message := problem.Message
		if problem.Scope != nil {
			message = problem.Scope.Name + ": " + message
		}
		lines = append(lines, Plain(fmt.Sprintf("%s: %s [%s]", placeOf(problem.Location), message, problem.Kind))+"\n")
	}
	for _, skip := range withoutNotRendered(skips) {
		if verbose || skip.Reason == manifest.Template {
			lines = append(lines, Plain(describeSkip(skip))+"\n")
		}
	}
	_, err := io.WriteString(out, strings.Join(lines, ""))
	return err
}

func nodeOf(object *manifest.Object, content manifest.Value) *yaml.Node {
	root := manifest.Convert(content, manifest.Converter[*yaml.Node]{
		Null:   plainNode("null"),
		Bool:   func(b bool) *yaml.Node { return plainNode(strconv.FormatBool(b)) },
		Int:    func(n int) *yaml.Node { return plainNode(strconv.Itoa(n)) },
		Float:  floatNode,
		String: stringNode,
		List:   func(items []*yaml.Node) *yaml.Node { return &yaml.Node{Kind: yaml.SequenceNode, Content: items} },
		Map: func(entries [][2]*yaml.Node) *yaml.Node {
			mapping := &yaml.Node{Kind: yaml.MappingNode}
			for _, entry := range entries {
				mapping.Content = append(mapping.Content, entry[0], entry[1])
			}
			return mapping
		},
	})
	// The items of a typed list have no kind of their own.
	if root.Kind == yaml.MappingNode && field(root, "kind") == nil {
		header := []*yaml.Node{stringNode("apiVersion"), stringNode(object.APIVersion), stringNode("kind"), stringNode(object.Kind)}
		root.Content = append(header, root.Content...)
	}
	return root
}

func plainNode(text string) *yaml.Node { return &yaml.Node{Kind: yaml.ScalarNode, Value: text} }

func floatNode(n float64) *yaml.Node {
	if math.IsInf(n, 0) || math.IsNaN(n) {
		return plainNode(strings.NewReplacer("Inf", ".inf", "NaN", ".nan").Replace(fmt.Sprint(n)))
	}
	return plainNode(strconv.FormatFloat(n, 'f', -1, 64))
}

// The encoder follows YAML 1.2, and would leave bare what kubectl takes for a boolean or a merge.
var specialInYAML11 = []string{"y", "n", "yes", "no", "on", "off", "<<"}

// stringNode puts in double quotes all that writeEscaped may change, since only there do its escapes hold.
func stringNode(text string) *yaml.Node {
	node := &yaml.Node{Kind: yaml.ScalarNode, Value: strings.ToValidUTF8(text, "\ufffd"), Tag: "!!str"}
	needsEscapes := strings.Contains(text, "##") || PlainLines(text) != text
	if needsEscapes || strings.IndexFunc(text, unicode.IsSpace) == 0 || slices.Contains(specialInYAML11, strings.ToLower(text)) {
		node.Style = yaml.DoubleQuotedStyle
	}
	return node
}

// field returns the value of a key, or nil. The node may be nil, or no mapping.
func field(node *yaml.Node, key string) *yaml.Node {
	if node == nil || node.Kind != yaml.MappingNode {
		return nil
	}
	for pair := range slices.Chunk(node.Content, 2) {
		if pair[0].Value == key {
			return pair[1]
		}
	}
	return nil
}

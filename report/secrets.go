package report

import (
	"cmp"
	"encoding/base64"
	"maps"
	"slices"
	"strings"
	"sync"

	yaml "go.yaml.in/yaml/v3"

	"github.com/replicalint/replicalint/loader/manifest"
)

const (
	// hidden is valid as a name and as a label too.
	hidden = "hidden"
	// A short value, such as a port or a user's name, is too often the same as other text by chance.
	shortestWhole, shortestPart = 6, 8
)

// Secrets keeps the values of a run's Secrets out of the manifests that are printed, wherever they were copied to.
type Secrets struct {
	mutex  sync.Mutex
	values map[string]bool
	// public are the names and namespaces, and their words. Every report shows those.
	public   map[string]bool
	replacer func() *strings.Replacer
}

// NewSecrets returns an empty set. Add must have seen every object before a Manifest is made.
func NewSecrets() *Secrets {
	s := &Secrets{values: map[string]bool{}, public: map[string]bool{}}
	s.replacer = sync.OnceValue(s.newReplacer)
	return s
}

// Add notes the Secrets that an object is or holds. It may be called from several goroutines.
func (s *Secrets) Add(object *manifest.Object, content manifest.Value) {
	values := secretValues(nodeOf(object, content))
	s.mutex.Lock()
	defer s.mutex.Unlock()
	for _, value := range values {
		s.values[value] = true
	}
	for _, word := range append(strings.Split(object.Name, "-"), object.Name, object.Namespace) {
		s.public[word] = true
	}
}

func isSecret(node *yaml.Node) bool {
	kind := field(node, "kind")
	return kind != nil && kind.Value == "Secret"
}

// bodyOf returns the values of a Secret, and the copy of them that kubectl apply keeps.
func bodyOf(secret *yaml.Node) (values []*yaml.Node) {
	for _, key := range []string{"data", "stringData"} {
		switch body := field(secret, key); {
		case body == nil:
		case body.Kind != yaml.MappingNode:
			values = append(values, body)
		default:
			for pair := range slices.Chunk(body.Content, 2) {
				values = append(values, pair[1])
			}
		}
	}
	if applied := field(field(field(secret, "metadata"), "annotations"), "kubectl.kubernetes.io/last-applied-configuration"); applied != nil {
		values = append(values, applied)
	}
	return values
}

// secretValues returns the values of the Secrets at or below a node, in and out of base64.
func secretValues(node *yaml.Node) (values []string) {
	if isSecret(node) {
		for _, value := range bodyOf(node) {
			values = append(values, strings.TrimSpace(value.Value), base64.StdEncoding.EncodeToString([]byte(value.Value)))
			if decoded, err := base64.StdEncoding.DecodeString(value.Value); err == nil {
				values = append(values, strings.TrimSpace(string(decoded)))
			}
		}
	}
	for _, child := range node.Content {
		values = append(values, secretValues(child)...)
	}
	return values
}

func (s *Secrets) hides(value string, shortest int) bool {
	return len(value) >= shortest && s.values[value] && !s.public[value]
}

func (s *Secrets) newReplacer() *strings.Replacer {
	// The first match wins, so the longest go first.
	byLength := func(a, b string) int { return cmp.Or(cmp.Compare(len(b), len(a)), cmp.Compare(a, b)) }
	var pairs []string
	for _, value := range slices.SortedFunc(maps.Keys(s.values), byLength) {
		if s.hides(value, shortestPart) {
			pairs = append(pairs, value, hidden)
		}
	}
	return strings.NewReplacer(pairs...)
}

func (s *Secrets) hide(node *yaml.Node) {
	if isSecret(node) {
		for _, value := range bodyOf(node) {
			*value = *stringNode("")
		}
	}
	if patch := field(node, "patch"); patch != nil && isSecret(field(node, "target")) {
		*patch = *stringNode(hidden)
	}
	for i, child := range node.Content {
		if node.Kind == yaml.SequenceNode || i%2 == 1 {
			s.hide(child)
		}
	}
	if node.Tag == "!!str" {
		*node = *stringNode(s.hideIn(node.Value))
	}
}

var secretBody = manifest.Pattern(`\b(stringData|data|literals)["']?\s*:`)

func (s *Secrets) hideIn(text string) string {
	// A string may be a manifest itself, as a patch is.
	if s.hides(text, shortestWhole) || (secretBody().MatchString(text) && manifest.TextFile("", []byte(text)).HoldsSecret()) {
		return hidden
	}
	return string(manifest.WithoutPasswords([]byte(s.replacer().Replace(text))))
}

package report

import (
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
	values := manifest.SecretValues(object, content)
	s.mutex.Lock()
	defer s.mutex.Unlock()
	for _, value := range values {
		s.values[strings.TrimSpace(value)] = true
	}
	for _, word := range append(strings.Split(object.Name, "-"), object.Name, object.Namespace) {
		s.public[word] = true
	}
}

func (s *Secrets) hides(value string, shortest int) bool {
	return len(value) >= shortest && s.values[value] && !s.public[value]
}

func (s *Secrets) newReplacer() *strings.Replacer {
	isShown := func(value string) bool { return !s.hides(value, shortestPart) }
	return manifest.NewHider(slices.DeleteFunc(slices.Collect(maps.Keys(s.values)), isShown), hidden)
}

// hide takes out the copies of the values, and the patches of Secrets.
func (s *Secrets) hide(node *yaml.Node) {
	if patch, kind := field(node, "patch"), field(field(node, "target"), "kind"); patch != nil && kind != nil && kind.Value == "Secret" {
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

package flux

import (
	"bytes"
	"maps"
	"strings"

	"github.com/fluxcd/pkg/envsubst"
	"sigs.k8s.io/yaml"

	"github.com/replicalint/replicalint/loader/manifest"
)

// variables are those of a Kustomization's postBuild. With none, they are nil, and nothing is substituted.
type variables struct {
	values map[string]datum
	// open is true if something out of view may set the others.
	open bool
}

func (d *declared) variables() *variables {
	postBuild, v := d.spec.Get("postBuild"), &variables{values: map[string]datum{}}
	for _, entry := range postBuild.Get("substituteFrom").Items() {
		data, unknown := d.data(readReference(entry, d.namespace))
		if unknown != "" {
			v = &variables{values: map[string]datum{}, open: true}
		}
		maps.Copy(v.values, data)
	}
	if !postBuild.Get("substituteFrom").Whole() || !postBuild.Get("substitute").Whole() {
		v = &variables{values: map[string]datum{}, open: true}
	}
	for name, value := range postBuild.Get("substitute").Entries() {
		v.values[name] = datum{at: value, text: value.Text()}
	}
	if len(v.values) == 0 && !v.open && !postBuild.Get("substituteStrategy").Is("Always") {
		return nil
	}
	return v
}

// substitute expands the variables in an object's YAML, so that one may become a number. With a problem, it returns the object as it was.
func (v *variables) substitute(document *manifest.Document) (*manifest.Document, *manifest.Problem) {
	expands := bytes.Contains(document.Text(), []byte("${")) || bytes.Contains(document.Text(), []byte("$$"))
	if v == nil || !expands || marked(document.Value(), "substitute", "disabled") {
		return document, nil
	}
	objects := document.Objects()
	text, err := yaml.JSONToYAML(document.Text())
	if err != nil || len(objects) != 1 {
		return document, nil
	}
	object := objects[0]
	expanded, err := envsubst.Eval(expression().ReplaceAllStringFunc(string(text), v.withUnknown), v.lookUp)
	if err != nil {
		return document, unexpanded(object, "a variable in it is not well formed")
	}
	if text, err = yaml.YAMLToJSON([]byte(expanded)); err != nil {
		return document, unexpanded(object, "it is not YAML once its variables are substituted")
	}
	substituted := document.Rewritten(text)
	substituted.SetOrigin(substitution{variables: v, before: object})
	return substituted, nil
}

func unexpanded(object *manifest.Object, cause string) *manifest.Problem {
	return manifest.NewNotRendered(object.Locate(""), "Flux cannot substitute "+object.Label()+": "+cause,
		"write $${ for a literal ${, or annotate it with "+kustomizationKind.Group+"/substitute: disabled")
}

// expression matches an escaped dollar, or a variable: its name, an operator that gives a default, and the rest if nothing nests in it.
var expression = manifest.Pattern(`\$\$|\$\{#?(\w+)(:?[-=+?])?([^{}]*\})?`)

// unknownPrefix marks the name of a variable that is to stay a placeholder.
const unknownPrefix = "replicalint_unknown_"

// withUnknown rewrites an expression whose value is not known, so that no default or string function makes a value of it.
// A Secret's variable is one of them, since what is substituted may be printed.
func (v *variables) withUnknown(text string) string {
	parts := expression().FindStringSubmatch(text)
	name, hasDefault, closed := parts[1], parts[2] != "", parts[3] != ""
	value, isSet := v.values[name]
	switch {
	case name == "" || (isSet && !value.secret && !strings.Contains(value.text, "${")) || (!isSet && !v.open && hasDefault):
		return text
	case closed:
		return "${" + unknownPrefix + name + "}"
	}
	return "${" + unknownPrefix + name + ":="
}

func (v *variables) lookUp(name string) (string, bool) {
	if name, isUnknown := strings.CutPrefix(name, unknownPrefix); isUnknown {
		return "${" + name + "}", true
	}
	if value := v.values[name]; !value.secret {
		return strings.ReplaceAll(value.text, "\n", ""), true
	}
	return "${" + name + "}", true
}

// substitution is the origin of an object whose variables were expanded.
type substitution struct {
	*variables
	before *manifest.Object
}

var oneVariable = manifest.Pattern(`^\$\{(\w+)[^{}]*\}%?$`)

// Locate returns the line that sets the variable, if a field is one and nothing else.
func (s substitution) Locate(object *manifest.Object, path manifest.Path) manifest.Location {
	location, written := s.before.Locate(path), s.before.Value().At(path).Text()
	if written == object.Value().At(path).Text() {
		return location
	}
	location.Value = manifest.Span{} // the line holds a variable, not the value
	if match := oneVariable().FindStringSubmatch(written); match != nil {
		if value := s.values[match[1]]; value.text != "" && !value.secret {
			return value.at.Locate().Unfixable().Through(location)
		}
	}
	return location
}

// Spelling implements manifest.Origin.
func (s substitution) Spelling(_ *manifest.Object, path manifest.Path) manifest.Spelling {
	return s.before.SpellingAt(path)
}

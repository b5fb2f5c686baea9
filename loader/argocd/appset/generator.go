package appset

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"

	"sigs.k8s.io/yaml"

	"github.com/replicalint/replicalint/loader/manifest"
)

// generator is one generator as it is written.
type generator struct {
	kind     string
	path     manifest.Path
	fields   map[string]any
	selector any
	// partial marks one that a partial set has filled.
	partial bool
}

// generatorsIn returns the generators of a list's item. There is usually one.
func generatorsIn(item map[string]any, at manifest.Path) (generators []generator) {
	for _, kind := range slices.Sorted(maps.Keys(item)) {
		if fields, isMapping := item[kind].(map[string]any); isMapping && kind != "selector" {
			generators = append(generators, generator{kind: kind, path: at.Key(kind), fields: fields, selector: item["selector"]})
		}
	}
	return generators
}

// decode gives a part of the set the types that Argo CD reads it into.
func decode[T any](written any) (typed T, err error) {
	text, err := json.Marshal(written)
	if err == nil {
		err = json.Unmarshal(text, &typed)
	}
	return typed, err
}

// run returns the sets of a generator, which outer fills if it is the second of a matrix.
// One that fails gives a partial set, so that what the template names can still be told.
func (g *generation) run(from generator, outer parameters) []parameters {
	filled, err := g.filled(from, outer)
	var sets []parameters
	if err == nil {
		sets, err = g.setsOf(filled)
	}
	if err == nil {
		sets, err = selected(sets, from.selector)
	}
	if err == nil {
		return sets
	}
	if !outer.partial {
		g.fail(from.path, err)
	}
	unknown := parameters{values: map[string]any{}, partial: true}
	_ = g.addValues(filled, unknown) // those that are at fault stay unknown
	return []parameters{unknown}
}

func (g *generation) filled(from generator, outer parameters) (generator, error) {
	if len(outer.values) == 0 && !outer.partial {
		return from, nil
	}
	others := maps.Clone(from.fields)
	delete(others, "values")
	fields, err := g.filler.mapping(others, outer, from.path)
	if err != nil {
		return from, err
	}
	// They may also use the generator's own parameters.
	written, _ := from.fields["values"].(map[string]any)
	values := map[string]any{}
	for key, value := range written {
		values[key] = g.filler.ifKnown(fmt.Sprint(value), outer)
	}
	fields["values"] = values
	from.fields, from.partial = fields, outer.partial
	return from, nil
}

// What the other generators ask.
var services = map[string]string{
	"clusters":                "the clusters that Argo CD knows",
	"clusterDecisionResource": "a resource in the cluster",
	"scmProvider":             "a Git host's list of repositories",
	"pullRequest":             "a Git host's list of pull requests",
	"plugin":                  "the plugin's service",
}

func (g *generation) setsOf(from generator) ([]parameters, error) {
	switch from.kind {
	case "list":
		return g.list(from)
	case "git":
		return g.git(from)
	case "matrix":
		return g.matrix(from)
	case "merge":
		return g.merge(from)
	}
	failure := &Failure{
		Path: from.path, Cause: fmt.Sprintf("the %s generator is not known", manifest.Shorten(from.kind, 40)),
		Remedy: "check the Applications that argocd appset generate prints, or name their parameters in a list or git generator",
	}
	if service, known := services[from.kind]; known {
		failure.Cause = fmt.Sprintf("the %s generator needs %s", from.kind, service)
	}
	return nil, failure
}

func (g *generation) list(from generator) (sets []parameters, err error) {
	list, err := decode[struct {
		Elements     []map[string]any
		ElementsYaml string
	}](from.fields)
	if err != nil {
		return nil, err
	}
	for i, element := range list.Elements {
		if !g.Spec.GoTemplate {
			if element, err = flatElement(element, from.path.Key("elements").Index(i)); err != nil {
				return nil, err
			}
		}
		sets = append(sets, parameters{values: element})
	}
	var more []map[string]any
	if yaml.Unmarshal([]byte(list.ElementsYaml), &more) != nil {
		return nil, rejected(from.path.Key("elementsYaml"), "elementsYaml is no list of mappings")
	}
	for _, element := range more {
		sets = append(sets, parameters{values: element})
	}
	return sets, nil
}

// flatElement reads a list's element without goTemplate: all are strings, and only values nests.
func flatElement(element map[string]any, at manifest.Path) (map[string]any, error) {
	flat := withDefaults(nil, element)
	if values, nested := element["values"].(map[string]any); nested {
		delete(flat, "values")
		for key, value := range values {
			flat["values."+key] = value
		}
	}
	for _, key := range slices.Sorted(maps.Keys(flat)) {
		if _, isString := flat[key].(string); !isString {
			return nil, rejected(at.Join(manifest.Path(key)), "%s must be a string, since goTemplate is off", key)
		}
	}
	return flat, nil
}

// addValues gives a set the generator's values, which its other parameters fill.
func (g *generation) addValues(from generator, set parameters) error {
	written, _ := from.fields["values"].(map[string]any)
	values, err := g.filler.mapping(written, set, from.path.Key("values"))
	if len(values) > 0 {
		maps.Copy(set.values, g.shaped(map[string]any{"values": values}))
	}
	return err
}

// shaped returns nested parameters as the template reads them.
func (g *generation) shaped(nested map[string]any) map[string]any {
	if g.Spec.GoTemplate {
		return nested
	}
	return flatten(nested)
}

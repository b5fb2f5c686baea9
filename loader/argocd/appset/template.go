package appset

import (
	"encoding/json"
	"maps"

	"github.com/replicalint/replicalint/loader/manifest"
)

// Where a set has its template, and the patch for it.
const (
	TemplatePath manifest.Path = "spec.template"
	PatchPath    manifest.Path = "spec.templatePatch"
)

func (g *generation) addApplication(from generator, set parameters) {
	application, err := g.application(from, set)
	if err == nil && !set.partial {
		err = g.reserveName(application.JSON)
	}
	if err == nil {
		g.result.Applications = append(g.result.Applications, application)
	} else if !set.partial {
		g.fail(TemplatePath, err)
		g.addApplication(from, parameters{values: set.values, partial: true})
	}
}

func (g *generation) application(from generator, set parameters) (Application, error) {
	application := Application{Generator: from.path, Partial: set.partial}
	own, _ := from.fields["template"].(map[string]any)
	filled, err := g.filler.mapping(withDefaults(own, g.Spec.Template), set, TemplatePath)
	if err != nil {
		return application, err
	}
	metadata, _ := filled["metadata"].(map[string]any)
	metadata = withDefaults(metadata, nil)
	delete(metadata, "namespace")
	if g.Metadata.Namespace != "" {
		metadata["namespace"] = g.Metadata.Namespace
	}
	application.JSON, err = json.Marshal(map[string]any{
		"apiVersion": "argoproj.io/v1alpha1", "kind": "Application", "metadata": metadata, "spec": filled["spec"],
	})
	if err != nil || g.Spec.TemplatePatch == "" {
		return application, err
	}
	patched, err := g.patched(application, set)
	if err != nil && set.partial {
		return application, nil
	}
	return patched, err
}

func (g *generation) reserveName(text []byte) error {
	var application struct{ Metadata struct{ Name string } }
	if err := json.Unmarshal(text, &application); err != nil {
		return err
	}
	name := application.Metadata.Name
	if g.taken[name] {
		return rejected(TemplatePath.Key("metadata").Key("name"), "more than one Application gets the name %q", name)
	}
	g.taken[name] = true
	return nil
}

// withDefaults returns a generator's template with the set's in its gaps. A list, and valuesObject, is taken whole.
func withDefaults(own, defaults map[string]any) map[string]any {
	merged := map[string]any{}
	maps.Copy(merged, defaults)
	for key, value := range own {
		inner, isMapping := value.(map[string]any)
		items, isList := value.([]any)
		switch {
		case isMapping && key != "valuesObject":
			innerDefaults, _ := defaults[key].(map[string]any)
			merged[key] = withDefaults(inner, innerDefaults)
		case len(items) > 0 || (!isList && value != nil && value != "" && value != false):
			merged[key] = value
		}
	}
	return merged
}

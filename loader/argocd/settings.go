package argocd

import (
	"path/filepath"
	"slices"

	"github.com/replicalint/replicalint/loader/manifest"
)

// settings are a mapping and the JSON merge patches on it, kept apart so that each field knows its line.
type settings []manifest.Field

// below returns the layers of a field: mappings add up, and anything else replaces what came before.
// A null does nothing, since Argo CD decodes the patched source into the one that it has.
func (s settings) below(key string) settings {
	layers := settings{s[0].Get(key)}
	for _, patch := range s[1:] {
		if field := patch.Get(key); field.Type() == manifest.Map {
			layers = append(layers, field)
		} else if field.Set() {
			layers = settings{field}
		}
	}
	return layers
}

// get returns a field that is no mapping, or the last layer of one that is.
func (s settings) get(key string) manifest.Field {
	layers := s.below(key)
	return layers[len(layers)-1]
}

// readOverrides lays the folder's .argocd-source files over the source.
func (s *source) readOverrides() *manifest.Problem {
	for _, name := range []string{".argocd-source.yaml", ".argocd-source-" + s.name + ".yaml"} {
		path := filepath.Join(s.folder, name)
		if !s.inputs.Files.IsFile(path) {
			continue
		}
		file := s.inputs.File(path, s.from)
		s.overrides = append(s.overrides, file)
		patch, problem := file.Whole().Decode()
		if problem != nil {
			return problem
		}
		s.settings = append(s.settings, patch)
	}
	return nil
}

// tool is a type of source, and the key of its settings.
type tool string

const (
	helmTool      tool = "helm"
	kustomizeTool tool = "kustomize"
	directoryTool tool = "directory"
)

// namedTools returns those whose settings are written and not empty.
func (s *source) namedTools() []tool {
	return slices.DeleteFunc([]tool{helmTool, kustomizeTool, directoryTool}, func(t tool) bool {
		return !slices.ContainsFunc(s.settings.below(string(t)), saysSomething)
	})
}

func saysSomething(field manifest.Field) bool {
	for _, inner := range field.Entries() {
		if saysSomething(inner) {
			return true
		}
	}
	if field.Type() == manifest.Bool {
		return isTrue(field)
	}
	return field.Text() != "" || (field.Type() == manifest.List && field.Len() > 0)
}

func (s *source) tool() tool {
	named := s.namedTools()
	switch {
	case len(named) == 1:
		return named[0]
	case s.overlays.HasKustomization(nil, s.folder):
		return kustomizeTool
	case s.charts.Chart(s.folder, s.from).Exists():
		return helmTool
	}
	return directoryTool
}

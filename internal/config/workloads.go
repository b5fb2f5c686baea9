package config

import (
	"strings"

	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/rules/model"
)

// Workload describes a kind that runs pods.
type Workload struct {
	Group    string `yaml:"group" required:"true" doc:"The API group, without a version."`
	Kind     string `yaml:"kind" required:"true" doc:"The kind."`
	Replicas string `yaml:"replicas" required:"true" doc:"The path of the count, such as spec.replicas."`
	Selector string `yaml:"selector" doc:"The path of the label selector, or of a mapping of labels."`
	Template string `yaml:"template" doc:"The path of the pod template."`
}

// Parts returns the described workloads as the engine takes them.
func (c *Config) Parts() (map[manifest.GroupKind][]model.Part, error) {
	// A CustomResourceDefinition writes such paths with a leading dot.
	path := func(text string) manifest.Path { return manifest.Path(strings.TrimPrefix(text, ".")) }
	parts := map[manifest.GroupKind][]model.Part{}
	for _, w := range c.Workloads {
		group, _, _ := strings.Cut(w.Group, "/")
		kind := manifest.GroupKind{Group: group, Kind: w.Kind}
		parts[kind] = append(parts[kind], model.Part{Replicas: path(w.Replicas), Selector: path(w.Selector), Template: path(w.Template)})
	}
	return parts, nil
}

package config

import (
	"cmp"
	"math"
	"strconv"
	"strings"

	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/rules/model"
)

// Workload describes one set of a kind's pods. A kind may have several entries.
type Workload struct {
	Group     string            `yaml:"group" required:"true" doc:"The API group, without a version."`
	Kind      Text              `yaml:"kind" required:"true" doc:"The kind."`
	Name      Text              `yaml:"name" doc:"The path of the part's name."`
	Replicas  Text              `yaml:"replicas" doc:"The path of the count, such as spec.replicas, or spec.groups[*].replicas for each item of a list."`
	Min       Text              `yaml:"min" doc:"The path of the floor of a part that scales itself."`
	Max       Text              `yaml:"max" doc:"The path of its ceiling."`
	PerUnit   Text              `yaml:"perUnit" doc:"The path of the number of pods in each replica."`
	Defaults  WorkloadDefaults  `yaml:"defaults" doc:"What the controller assumes for a count that is not written."`
	Selector  Text              `yaml:"selector" doc:"The path of the label selector, or of a mapping of labels."`
	Template  Text              `yaml:"template" doc:"The path of the pod template."`
	Resources Text              `yaml:"resources" doc:"The path of the requests and limits, for pods with no template."`
	Labels    map[string]string `yaml:"labels" doc:"Labels that the controller adds to the pods. A value may hold a path in braces, such as {metadata.name}."`
}

// WorkloadDefaults are the values of a workload's counts where they are not written.
type WorkloadDefaults struct {
	Replicas Text `yaml:"replicas" kind:"integer" doc:"Unknown if left out."`
	Min      Text `yaml:"min" kind:"integer" doc:"Unknown if left out."`
	Max      Text `yaml:"max" kind:"integer" doc:"Unknown if left out."`
	PerUnit  Text `yaml:"perUnit" kind:"integer" doc:"Unknown if left out; 1 if perUnit has no path either."`
}

// Parts returns the described kinds as the engine takes them.
func (c *Config) Parts() (map[manifest.GroupKind][]model.Part, error) {
	described := map[manifest.GroupKind][]model.Part{}
	for _, w := range c.Workloads {
		part, err := c.part(w)
		if err != nil {
			return nil, err
		}
		group, _, _ := strings.Cut(w.Group, "/")
		kind := manifest.GroupKind{Group: group, Kind: w.Kind.Value}
		described[kind] = append(described[kind], part)
	}
	return described, nil
}

func (c *Config) part(w Workload) (model.Part, error) {
	part := model.Part{
		Name: pathOf(w.Name), Replicas: pathOf(w.Replicas), Min: pathOf(w.Min), Max: pathOf(w.Max), PerUnit: pathOf(w.PerUnit),
		Selector: pathOf(w.Selector), Template: pathOf(w.Template), Resources: pathOf(w.Resources), Labels: model.PartLabels{Added: w.Labels},
		// Neither what an autoscaler would move nor the kind's way of rolling out is known.
		Scaled: w.Replicas.Value != "", Rollout: model.Rollout{Style: model.UnknownStyle},
	}
	if part.PerUnit != "" || w.Defaults.PerUnit.Value != "" {
		part.Unit = model.Groups
	}
	if cmp.Or(w.Replicas.Value, w.Min.Value, w.Max.Value, w.Defaults.Replicas.Value) == "" {
		return part, c.Errorf(w.Kind.Line, "this entry needs replicas, min and max, or a default for replicas")
	}
	paths := []Text{w.Name, w.Replicas, w.Min, w.Max, w.PerUnit, w.Selector, w.Template, w.Resources}
	for _, path := range part.Labels.Paths() {
		paths = append(paths, Text{Value: string(path), Line: w.Kind.Line})
	}
	for _, path := range paths {
		if err := part.CheckPath(pathOf(path)); err != nil && path.Value != "" {
			return part, c.Errorf(path.Line, "%w", err)
		}
	}
	err := c.readDefaults(w.Defaults, &part.Defaults)
	return part, err
}

// pathOf drops the leading dot with which a CustomResourceDefinition writes such paths.
func pathOf(text Text) manifest.Path { return manifest.Path(strings.TrimPrefix(text.Value, ".")) }

func (c *Config) readDefaults(from WorkloadDefaults, to *model.Defaults) error {
	counts := []*model.Count{&to.Replicas, &to.Min, &to.Max, &to.PerUnit}
	for i, text := range []Text{from.Replicas, from.Min, from.Max, from.PerUnit} {
		if text.Value == "" {
			continue
		}
		n, err := strconv.ParseUint(text.Value, 10, 31)
		if err != nil {
			return c.Errorf(text.Line, "a default must be a whole number from 0 to %d", math.MaxInt32)
		}
		*counts[i] = model.Exactly(int64(n))
	}
	return nil
}

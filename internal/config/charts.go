package config

import (
	"path/filepath"

	"github.com/replicalint/replicalint/loader/manifest"
)

// Chart is one way to render a chart.
type Chart struct {
	Path      Text   `yaml:"path" required:"true" doc:"The chart's folder."`
	Values    []Text `yaml:"values" doc:"Values files, the last one winning."`
	Release   string `yaml:"release" doc:"The release name; release-name if left out."`
	Namespace string `yaml:"namespace" doc:"The release's namespace; default if left out."`
}

// Releases returns the charts' settings as the loader takes them.
func (c *Config) Releases() (releases []manifest.Release, err error) {
	for _, chart := range c.Charts {
		head := Text{Value: chart.Path.Value + "/Chart.yaml", Line: chart.Path.Line}
		paths, err := c.Paths(append([]Text{head}, chart.Values...)...)
		if err != nil {
			return nil, err
		}
		for i, path := range paths {
			paths[i] = c.disk.Abs(path)
		}
		releases = append(releases, manifest.Release{Chart: filepath.Dir(paths[0]), Values: paths[1:], Name: chart.Release, Namespace: chart.Namespace})
	}
	return releases, nil
}

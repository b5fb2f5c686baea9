package cli

import (
	"path/filepath"

	"github.com/replicalint/replicalint/internal/config"
	"github.com/replicalint/replicalint/loader"
)

// configuredReleases returns the configuration's charts as the loader takes them.
func (s *settings) configuredReleases(c *config.Config) (releases []loader.Release, err error) {
	for _, chart := range c.Charts {
		head := config.Text{Value: chart.Path.Value + "/Chart.yaml", Line: chart.Path.Line}
		paths, err := c.Paths(append([]config.Text{head}, chart.Values...)...)
		if err != nil {
			return nil, err
		}
		for i, path := range paths {
			paths[i] = s.env.Files.Abs(path)
		}
		releases = append(releases, loader.Release{Chart: filepath.Dir(paths[0]), Values: paths[1:], Name: chart.Release, Namespace: chart.Namespace})
	}
	return releases, nil
}

// mappings returns the configuration's sources as the loader takes them.
func (s *settings) mappings(c *config.Config) (mappings []loader.Mapping, err error) {
	for _, source := range c.Sources {
		paths, err := c.Paths(source.Path)
		if err != nil {
			return nil, err
		}
		if !s.env.Files.Named(paths[0]).IsFolder(paths[0]) {
			return nil, c.Errorf(source.Path.Line, "%s is not a folder", source.Path.Value)
		}
		mappings = append(mappings, loader.Mapping{URL: source.URL.Value, Folder: s.env.Files.Resolve(paths[0])})
	}
	return mappings, nil
}

// renderInputs returns the files and folders that the releases and mappings name.
func renderInputs(options loader.Options) (paths []string) {
	for _, release := range options.Releases {
		paths = append(append(paths, release.Chart), release.Values...)
	}
	for _, mapping := range options.Sources {
		paths = append(paths, mapping.Folder)
	}
	return paths
}

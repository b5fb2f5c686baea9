package cli

import (
	"errors"
	"path/filepath"
	"slices"

	"github.com/replicalint/replicalint/internal/config"
	"github.com/replicalint/replicalint/loader"
	"github.com/replicalint/replicalint/loader/files"
	"github.com/replicalint/replicalint/loader/manifest"
)

const chartFile = "Chart.yaml"

// configuredReleases returns the configuration's charts as the loader takes them.
func (s *settings) configuredReleases(c *config.Config) (releases []loader.Release, err error) {
	for _, chart := range c.Charts {
		head := config.Text{Value: chart.Path.Value + "/" + chartFile, Line: chart.Path.Line}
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

// withValues makes --values and --set the one release of each chart that is among the paths.
func (s *settings) withValues(options loader.Options) (loader.Options, error) {
	if len(s.values) == 0 && len(s.set) == 0 {
		return options, nil
	}
	options.Files = options.Files.Named(s.values...)
	var values []string
	for _, name := range s.values {
		if _, err := options.Files.Stat(name); err != nil {
			return options, manifest.Unreadable(name, err)
		}
		values = append(values, options.Files.Abs(name))
	}
	charts := chartsAmong(options.Files, options.Paths)
	if len(charts) == 0 || !s.render {
		return options, errors.New("--values and --set are for a chart that is rendered; name its folder")
	}
	for _, chart := range charts {
		release := loader.Release{Chart: chart}
		ofChart := func(configured loader.Release) bool { return configured.Chart == chart }
		if i := slices.IndexFunc(options.Releases, ofChart); i >= 0 {
			release = options.Releases[i] // for its name and namespace
		}
		release.Values, release.Set = values, s.set
		options.Releases = append(slices.DeleteFunc(options.Releases, ofChart), release)
	}
	return options, nil
}

// chartsAmong returns the resolved folders of the paths that are a chart, or its Chart.yaml.
func chartsAmong(disk *files.FS, paths []string) (charts []string) {
	for _, path := range paths {
		if filepath.Base(path) == chartFile {
			path = filepath.Dir(path)
		}
		if disk.IsFile(filepath.Join(path, chartFile)) {
			charts = append(charts, disk.Resolve(path))
		}
	}
	return charts
}

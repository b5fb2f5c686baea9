package cli

import (
	"context"
	"errors"
	"slices"

	"github.com/replicalint/replicalint/internal/config"
	"github.com/replicalint/replicalint/loader/files"
	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/rules"
)

const aboutPaths = "A PATH is a file, a folder, or - for standard input. The default is the working folder."

func (s *settings) loaderOptions(c *config.Config, paths []string) (manifest.Options, error) {
	if len(paths) == 0 {
		paths = []string{"."}
	}
	if s.timeout <= 0 {
		return manifest.Options{}, errors.New("--timeout must be above 0")
	}
	releases, err := c.Releases()
	return manifest.Options{
		Paths: paths, Context: s.context, Stdin: s.env.Stdin, Render: s.render, RenderTimeout: s.timeout, Releases: releases,
		Excluded:     manifest.Patterns(s.excluded(c, s.env.Files.WorkingFolder())),
		ForceExclude: s.forceExclude, ExcludedInFolders: s.exclude,
	}, err
}

// excluded returns the configuration's patterns and the flags', which start at a folder.
func (s *settings) excluded(c *config.Config, folder string) files.Patterns {
	return slices.Concat(files.NewPatterns(c.Folder(), c.Exclude), files.NewPatterns(folder, s.exclude))
}

// sourceFor returns the loader as an engine wants it.
func sourceFor(engine *rules.Engine, options manifest.Options) manifest.Source {
	options.KubernetesVersion, options.Definitions = engine.Kubernetes.String(), engine.NeedsDefinitions()
	return func(_ context.Context, visit func(*manifest.Object, manifest.Value)) (*manifest.Result, error) {
		return manifest.Load(options, visit)
	}
}

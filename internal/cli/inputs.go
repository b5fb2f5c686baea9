package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/replicalint/replicalint/internal/config"
	"github.com/replicalint/replicalint/loader"
	"github.com/replicalint/replicalint/loader/files"
	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/rules"
)

const aboutPaths = "A PATH is a file, a folder, or - for standard input. The default is the working folder."

// inputs is what a command needs to read manifests, if it runs no policy of the user's.
type inputs struct {
	engine  *rules.Engine
	options loader.Options
}

func (s *settings) openInputs(paths []string) (*inputs, error) {
	conf, err := s.loadConfig()
	if err != nil {
		return nil, err
	}
	engine, err := s.newEngine(conf)
	if err != nil {
		return nil, err
	}
	options, err := s.loaderOptions(conf, paths)
	return &inputs{engine: engine, options: options}, err
}

// loaderOptions says how to load the paths of the command line.
func (s *settings) loaderOptions(c *config.Config, paths []string) (loader.Options, error) {
	switch {
	case len(paths) > 0:
	case s.stdinName != "":
		paths = []string{"-"}
	default:
		paths = []string{"."}
	}
	options, err := s.optionsFor(c, paths)
	if err != nil || s.stdinName == "" {
		return options, err
	}
	return s.withNamedStdin(options)
}

func (s *settings) optionsFor(c *config.Config, paths []string) (loader.Options, error) {
	if s.timeout <= 0 {
		return loader.Options{}, errors.New("--timeout must be above 0")
	}
	releases, releasesErr := s.configuredReleases(c)
	sources, sourcesErr := s.mappings(c)
	options := loader.Options{
		Paths: paths, Context: s.context, Stdin: s.env.Stdin,
		Excluded: s.excluded(c, s.env.Files.WorkingFolder()), ForceExclude: s.forceExclude, ExcludedInFolders: s.exclude,
		Render: s.render, RenderTimeout: s.timeout, Releases: releases, Sources: sources,
	}
	options.Files = s.env.Files.NamedInputs(slices.Concat(paths, s.context)...).Named(renderInputs(options)...)
	if err := cmp.Or(releasesErr, sourcesErr); err != nil {
		return options, err
	}
	return s.withValues(s.withStore(options))
}

// withNamedStdin puts standard input in the place of a file, so that all that depends on a file's place holds for it.
func (s *settings) withNamedStdin(options loader.Options) (loader.Options, error) {
	at := slices.Index(options.Paths, "-")
	if at < 0 {
		return options, errors.New("--stdin-filename names standard input, which is not among the paths; add -")
	}
	disk := options.Files.NamedInputs(s.stdinName)
	if disk.IsFolder(s.stdinName) {
		return options, fmt.Errorf("--stdin-filename %s is a folder", s.stdinName)
	}
	piped, err := files.ReadStream(s.env.Stdin)
	if err != nil {
		return options, fmt.Errorf("cannot read standard input: %w", err)
	}
	options.Paths = slices.Clone(options.Paths)
	options.Paths[at] = s.stdinName
	options.Files = disk.With(map[string][]byte{s.stdinName: piped})
	return options, nil
}

// excluded returns the configuration's patterns and the flags', which start at a folder.
func (s *settings) excluded(c *config.Config, folder string) files.Patterns {
	return slices.Concat(files.NewPatterns(c.Folder(), c.Exclude), files.NewPatterns(folder, s.exclude))
}

// sourceFor returns the loader as an engine wants it.
func sourceFor(engine *rules.Engine, options loader.Options) manifest.Source {
	return func(ctx context.Context, visit func(*manifest.Object, manifest.Value)) (*manifest.Result, error) {
		return loader.Load(ctx, optionsOf(engine, options), visit)
	}
}

func optionsOf(engine *rules.Engine, options loader.Options) loader.Options {
	options.KubernetesVersion = engine.Kubernetes.String()
	options.Definitions = options.Definitions || engine.NeedsDefinitions()
	return options
}

package cli

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/replicalint/replicalint/internal/baseline"
	"github.com/replicalint/replicalint/internal/config"
	"github.com/replicalint/replicalint/internal/suppress"
)

// prepare finds all that is wrong with the flags and the configuration, before anything is written.
func (c *check) prepare(ctx context.Context, paths []string) error {
	conf, err := c.loadConfig()
	if err = cmp.Or(err, c.checkCombination(paths)); err != nil {
		return err
	}
	if c.format == "" && c.env.onGitHub() {
		c.format = "github"
	}
	c.format = cmp.Or(c.format, "text")
	c.failOn = cmp.Or(c.failOn, conf.FailOn.Value, "warning")
	if c.outputs, err = c.parseOutputs(conf, paths); err != nil {
		return err
	}
	if c.staged {
		if c.commit, err = c.readCommit(ctx, paths); err != nil {
			return err
		}
		paths = nil
	}
	if err := c.setUp(ctx, conf, paths); err != nil || c.baseName == "" {
		return err
	}
	c.base, err = c.baseOptions(ctx, c.baseName, &c.options)
	return err
}

func (c *check) checkCombination(paths []string) error {
	switch {
	case c.writeBaseline != "" && (c.fix || c.diff):
		return errors.New("--write-baseline does not go with --fix or --diff")
	case c.writeBaseline != "" && (c.onlyNew || c.staged):
		return errors.New("--write-baseline does not go with --only-new or --staged")
	case c.fix && !c.diff && c.stdinName != "":
		return errors.New("--fix cannot edit standard input; --diff prints the edits")
	case c.onlyNew && c.baseName == "":
		return errors.New("--only-new needs a --base to compare with")
	case c.staged && (c.stdinName != "" || slices.Contains(paths, "-")):
		return errors.New("--staged does not go with standard input")
	}
	return nil
}

// setUp makes all that depends on the tree that is checked.
func (c *check) setUp(ctx context.Context, conf *config.Config, paths []string) (err error) {
	c.config = conf
	if c.engine, err = c.engineWithPolicies(ctx, conf); err != nil {
		return err
	}
	c.engine.ChecksBase = c.onlyNew
	if c.options, err = c.loaderOptions(conf, paths); err != nil {
		return err
	}
	c.options.MayBeEmpty = c.staged // the hook runs on every commit, also before the first manifest
	if c.filter, err = suppress.New(c.engine, conf, c.options.Excluded, c.enable, c.disable); err != nil {
		return err
	}
	return c.readBaseline(conf)
}

func (c *check) readBaseline(conf *config.Config) error {
	name, err := c.baselineName(conf)
	if name != "" {
		c.known, err = baseline.Read(c.env.Files, name)
	}
	return err
}

// baselineName returns the baseline to read, or "".
func (c *check) baselineName(conf *config.Config) (string, error) {
	switch {
	case c.writeBaseline != "":
		return "", nil
	case c.baseline != "" || conf.Baseline.Value == "":
		return c.baseline, nil
	}
	paths, err := conf.Paths(conf.Baseline)
	if err != nil {
		return "", err
	}
	return paths[0], nil
}

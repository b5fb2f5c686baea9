package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"github.com/replicalint/replicalint/internal/config"
	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/report"
	"github.com/replicalint/replicalint/rules"
)

func (c *count) compare(ctx context.Context, engine *rules.Engine, conf *config.Config, options manifest.Options, out *report.Counts) error {
	if info, err := os.Stat(c.base); err != nil || !info.IsDir() {
		return fmt.Errorf("--base %s is not a folder", c.base)
	}
	if slices.Contains(options.Paths, "-") {
		return errors.New("--base compares folders, and standard input has none")
	}
	base, root := manifest.Resolve(c.base), checkoutOf(options.Paths, manifest.Resolve(c.base))
	// The other checkout may lie within this one.
	if relative, err := filepath.Rel(root, base); err == nil && filepath.IsLocal(relative) && relative != "." {
		options.Excluded = append(options.Excluded, manifest.NewPatterns(root, []string{"/" + filepath.ToSlash(relative) + "/"})...)
	}
	var err error
	if out.CountResult, err = engine.Count(ctx, sourceFor(engine, options)); err != nil {
		return err
	}
	before, err := c.countBase(ctx, engine, conf, options.Paths, root)
	if err != nil {
		return err
	}
	out.Changes = report.Compare(before.Rows, out.Rows, base, root)
	// What could not be read there would otherwise pass for an addition.
	out.Unread = append(out.Unread, before.Unread...)
	return nil
}

// checkoutOf returns the folder here that the base is another copy of.
func checkoutOf(paths []string, base string) string {
	first, here := manifest.Resolve(paths[0]), manifest.Resolve(".")
	root := cmp.Or(manifest.RepositoryRoot(first), here)
	// As in "count --base old new".
	if relative, _ := filepath.Rel(root, first); len(paths) == 1 && relative != "." {
		_, missing := os.Stat(filepath.Join(base, relative))
		if !filepath.IsLocal(relative) || (missing != nil && filepath.Dir(first) == filepath.Dir(base) && manifest.RepositoryRoot(base) != base) {
			return first
		}
	}
	return root
}

// countBase counts the same paths in the other checkout, with that checkout's own configuration.
func (c *count) countBase(ctx context.Context, engine *rules.Engine, conf *config.Config, paths []string, root string) (*rules.CountResult, error) {
	there := func(paths ...string) (existing []string) {
		for _, path := range paths {
			relative, err := filepath.Rel(root, manifest.Resolve(path))
			if _, missing := os.Stat(filepath.Join(c.base, relative)); err == nil && missing == nil && filepath.IsLocal(relative) {
				existing = append(existing, filepath.Join(c.base, relative))
			}
		}
		return existing
	}
	baseConf := &config.Config{}
	if conf.File != nil {
		for _, name := range there(conf.File.Path) {
			var err error
			if baseConf, err = config.Load(name); err != nil {
				return nil, err
			}
		}
	}
	options, err := c.loaderOptions(baseConf, nil)
	if err != nil {
		return nil, err
	}
	options.Paths, options.Context, options.MayBeEmpty = there(paths...), there(c.context...), true
	for _, folder := range there(".") {
		options.Excluded = slices.Concat(manifest.NewPatterns(baseConf.Folder(), baseConf.Exclude), manifest.NewPatterns(manifest.Resolve(folder), c.exclude))
	}
	return engine.Count(ctx, sourceFor(engine, options))
}

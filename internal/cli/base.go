package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"

	"github.com/replicalint/replicalint/loader"
	"github.com/replicalint/replicalint/loader/files"
)

// over returns the same settings for another file system.
func (s *settings) over(disk *files.FS) *settings {
	other, env := *s, *s.env
	env.Files = disk
	other.env = &env
	return &other
}

// baseOptions says how to load the earlier tree that --base names, under the head's own file names.
// A folder is left out of the head, within which it may lie.
func (s *settings) baseOptions(ctx context.Context, base string, head *loader.Options) (*loader.Options, error) {
	if slices.Contains(head.Paths, "-") {
		return nil, errors.New("--base compares folders, and standard input has none")
	}
	disk := head.Files.Named(base)
	if disk.IsFolder(base) {
		folder := disk.Resolve(base)
		copyOf := counterpart(disk, folder, head.Paths)
		options := s.optionsOver(disk.WithTree(copyOf, disk.Sub(folder)), *head)
		if relative, err := filepath.Rel(copyOf, folder); err == nil && filepath.IsLocal(relative) && relative != "." {
			head.Excluded = append(head.Excluded, files.NewPatterns(copyOf, []string{"/" + filepath.ToSlash(relative) + "/"})...)
		}
		return options, nil
	}
	repository := disk.RepositoryRoot(disk.Resolve(head.Paths[0]))
	if repository == "" {
		return nil, fmt.Errorf("--base %s is not a folder, and there is no git repository in which it could be a commit", base)
	}
	earlier, err := head.Files.AtRef(ctx, repository, base)
	if errors.Is(err, files.ErrNoCommit) {
		return nil, fmt.Errorf("--base %s is not a folder or a commit; a shallow clone may have to fetch it first", base)
	} else if err != nil {
		return nil, fmt.Errorf("--base %s: %w", base, err)
	}
	return s.optionsOver(earlier, *head), nil
}

// counterpart returns the folder here that a base folder is another copy of.
func counterpart(disk *files.FS, base string, paths []string) string {
	first := disk.Resolve(paths[0])
	root := cmp.Or(disk.RepositoryRoot(first), disk.WorkingFolder())
	relative, _ := filepath.Rel(root, first) // both are absolute
	switch {
	case len(paths) > 1 || relative == ".":
		return root
	case !filepath.IsLocal(relative) && !disk.IsFolder(first):
		return filepath.Dir(first)
	case !filepath.IsLocal(relative):
		return first
	}
	// As in "--base old new".
	sideBySide := filepath.Dir(first) == filepath.Dir(base) && disk.IsFolder(first) && disk.RepositoryRoot(base) != base
	if sideBySide && isMissing(disk, filepath.Join(base, relative)) {
		return first
	}
	return root
}

func isMissing(disk *files.FS, name string) bool {
	_, err := disk.Stat(name)
	return err != nil
}

// optionsOver returns the head's options for an earlier tree, less all that it lacks. Its own configuration
// says what is rendered. If that is absent or broken the head's does, so that the change that mends it can pass.
func (s *settings) optionsOver(earlier *files.FS, options loader.Options) *loader.Options {
	if own, found := s.over(earlier).configuredOptions(options.Paths); found {
		options.Releases, options.Sources, options.Excluded = own.Releases, own.Sources, own.Excluded
	}
	options.Files = earlier.Named(renderInputs(options)...)
	options.MayBeEmpty = true
	missing := func(name string) bool { return isMissing(options.Files, name) }
	options.Paths = slices.DeleteFunc(slices.Clone(options.Paths), missing)
	options.Context = slices.DeleteFunc(slices.Clone(options.Context), missing)
	options.Sources = slices.DeleteFunc(slices.Clone(options.Sources), func(source loader.Mapping) bool { return missing(source.Folder) })
	options.Releases = slices.DeleteFunc(slices.Clone(options.Releases), func(release loader.Release) bool {
		return missing(filepath.Join(release.Chart, chartFile)) || slices.ContainsFunc(release.Values, missing)
	})
	return &options
}

func (s *settings) configuredOptions(paths []string) (options loader.Options, found bool) {
	conf, err := s.loadConfig()
	if err != nil || conf.File == nil {
		return options, false
	}
	options, err = s.optionsFor(conf, paths)
	return options, err == nil
}

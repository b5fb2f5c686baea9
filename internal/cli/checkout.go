package cli

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"slices"

	"github.com/replicalint/replicalint/internal/config"
	"github.com/replicalint/replicalint/loader"
	"github.com/replicalint/replicalint/loader/files"
)

// checkout is another copy of the tree that is checked.
type checkout struct {
	disk *files.FS
	// name is as the user spelt it; folder, and copyOf, which is its counterpart here, are resolved.
	name, folder, copyOf string
}

func (s *settings) otherCheckout(name string, paths []string) (*checkout, error) {
	disk := s.env.Files.Named(name)
	if !disk.IsFolder(name) {
		return nil, fmt.Errorf("--base %s is not a folder", name)
	}
	if slices.Contains(paths, "-") {
		return nil, errors.New("--base compares folders, and standard input has none")
	}
	c := &checkout{disk: disk, name: name, folder: disk.Resolve(name)}
	c.copyOf = c.counterpart(paths)
	return c, nil
}

func (c *checkout) counterpart(paths []string) string {
	first := c.disk.Resolve(paths[0])
	root := cmp.Or(c.disk.RepositoryRoot(first), c.disk.WorkingFolder())
	relative, _ := filepath.Rel(root, first) // both are absolute
	if len(paths) > 1 || relative == "." {
		return root
	}
	// As in "count --base old new".
	sideBySide := filepath.Dir(first) == filepath.Dir(c.folder) && c.disk.RepositoryRoot(c.folder) != c.folder
	if !filepath.IsLocal(relative) || (sideBySide && !c.has(relative)) {
		return first
	}
	return root
}

func (c *checkout) has(relative string) bool {
	_, err := c.disk.Stat(filepath.Join(c.folder, relative))
	return err == nil
}

// exclusion leaves the other checkout out of this one, within which it may lie.
func (c *checkout) exclusion() files.Patterns {
	relative, err := filepath.Rel(c.copyOf, c.folder)
	if err != nil || !filepath.IsLocal(relative) || relative == "." {
		return nil
	}
	return files.NewPatterns(c.copyOf, []string{"/" + filepath.ToSlash(relative) + "/"})
}

// there returns the same paths in the other checkout, where it has them.
func (c *checkout) there(paths ...string) (existing []string) {
	for _, path := range paths {
		relative, err := filepath.Rel(c.copyOf, c.disk.Resolve(path))
		if err == nil && filepath.IsLocal(relative) && c.has(relative) {
			existing = append(existing, filepath.Join(c.name, relative))
		}
	}
	return existing
}

// configuration returns the other checkout's own version of a configuration.
func (c *checkout) configuration(here *config.Config) (*config.Config, error) {
	if here.File != nil {
		if names := c.there(here.File.Path); len(names) > 0 {
			return config.Load(c.disk, names[0])
		}
	}
	return config.Empty(c.disk), nil
}

// optionsIn says how to load the same paths in another checkout.
func (s *settings) optionsIn(other *checkout, here *config.Config, paths []string) (loader.Options, error) {
	conf, err := other.configuration(here)
	if err != nil {
		return loader.Options{}, err
	}
	options, err := s.optionsFor(conf, other.there(paths...), other.there(s.context...))
	if err != nil {
		return options, err
	}
	options.Files = options.Files.Named(other.name)
	options.MayBeEmpty = true
	for _, folder := range other.there(".") {
		options.Excluded = s.excluded(conf, other.disk.Resolve(folder))
	}
	return options, nil
}

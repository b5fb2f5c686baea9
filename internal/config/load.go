package config

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"reflect"
	"strings"

	yaml "go.yaml.in/yaml/v3"

	"github.com/replicalint/replicalint/loader/files"
	"github.com/replicalint/replicalint/loader/manifest"
)

// FileName is what a configuration file is called.
const FileName = ".replicalint.yaml"

// FileNames are all that are looked for.
var FileNames = []string{FileName, ".replicalint.yml"}

// Find reads the nearest configuration file from the working folder up to the repository's root. It is empty if there is none.
func Find(disk *files.FS) (*Config, error) {
	here := disk.WorkingFolder()
	path := disk.FindUp(here, FileNames...)
	if path == "" {
		return &Config{disk: disk}, nil
	}
	name, _ := filepath.Rel(here, path) // it lies at or above
	if _, err := disk.Named(filepath.Dir(path)).Confine(path); err != nil {
		return nil, fmt.Errorf("%s links outside the repository", name)
	}
	return Load(disk, name)
}

// Load reads a configuration file. Any key or value that it does not know is an error.
func Load(disk *files.FS, name string) (*Config, error) {
	text, err := manifest.ReadText(disk.Named(name), name)
	if err != nil {
		return nil, fmt.Errorf("cannot read the configuration: %w", err)
	}
	c := &Config{File: manifest.FileAt(disk, name)}
	c.disk = disk.Named(c.Folder())
	// The loader's errors have the true line, and its limits hold.
	documents, err := manifest.ParseAll(text)
	if err != nil {
		return nil, fmt.Errorf("%s:%s", c.File.Name, strings.TrimPrefix(err.Error(), "line "))
	}
	if len(documents) > 1 {
		return nil, c.Errorf(1, "the configuration must be one YAML document")
	}
	var document yaml.Node
	if err := yaml.Unmarshal(text, &document); err != nil || len(document.Content) == 0 {
		return c, err
	}
	if err := c.checkShape(document.Content[0], reflect.TypeFor[Config](), "the configuration"); err != nil {
		return nil, err
	}
	if err := document.Decode(c); err != nil {
		return nil, fmt.Errorf("%s: %w", c.File.Name, err)
	}
	return c, nil
}

// Errorf returns an error at a line of the file.
func (c *Config) Errorf(line int, format string, args ...any) error {
	return fmt.Errorf("%s:%d: %w", c.File.Name, line, fmt.Errorf(format, args...))
}

// Folder returns the absolute folder that the file's paths start from.
func (c *Config) Folder() string {
	if c.File == nil {
		return c.disk.WorkingFolder()
	}
	return filepath.Dir(c.File.Path)
}

// Path returns a file that the configuration names, as reached from the working folder, or "" for no name.
func (c *Config) Path(name Text) string {
	path := filepath.FromSlash(name.Value)
	if path == "" || filepath.IsAbs(path) {
		return path
	}
	return filepath.Join(filepath.Dir(filepath.FromSlash(c.File.Name)), path)
}

// Paths is Path for files that will be read. They must exist, and lie in the repository:
// the configuration may come with a change that nobody has reviewed.
func (c *Config) Paths(names ...Text) (paths []string, err error) {
	for _, name := range names {
		path := cmp.Or(c.Path(name), c.Folder())
		switch _, err := c.disk.Stat(path); {
		case errors.Is(err, files.ErrOutside):
			return nil, c.Errorf(name.Line, "%s lies outside the repository", name.Value)
		case err != nil:
			return nil, c.Errorf(name.Line, "%s does not exist", name.Value)
		}
		paths = append(paths, path)
	}
	return paths, nil
}

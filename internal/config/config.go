// Package config reads .replicalint.yaml.
package config

import (
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"strings"

	yaml "go.yaml.in/yaml/v3"

	"github.com/replicalint/replicalint/loader/manifest"
)

// FileName is what a configuration file is called.
const FileName = ".replicalint.yaml"

// Config is the file's content. The doc tags become the JSON Schema's descriptions.
type Config struct {
	Version           Text       `yaml:"version" kind:"integer" enum:"1" doc:"The version of this format."`
	KubernetesVersion Text       `yaml:"kubernetesVersion" kind:"string,number" doc:"The cluster's version, such as \"1.34\". It decides what depends on feature gates."`
	FailOn            Text       `yaml:"failOn" enum:"error,warning,info,never" doc:"The least severity that makes the exit status 1."`
	Exclude           []string   `yaml:"exclude" doc:"Paths to leave out, written as in a .gitignore."`
	Rules             Severities `yaml:"rules" doc:"A severity, or off, for each rule id."`
	Overrides         []Override `yaml:"overrides" doc:"Severities for some paths. Later entries win."`
	Ignore            []Ignore   `yaml:"ignore" doc:"Findings to suppress by rule and object, for manifests that cannot be edited."`
	Baseline          Text       `yaml:"baseline" doc:"A file written by --write-baseline."`
	Charts            []Chart    `yaml:"charts" doc:"How to render charts. One with several entries is checked once for each."`
	Policy            Policy     `yaml:"policy" doc:"Your own Rego."`
	Workloads         []Workload `yaml:"workloads" doc:"Workload kinds of your own."`
	CapacityProviders []Provider `yaml:"capacityProviders" doc:"Cluster API machine templates, beyond or instead of the built-in list."`

	// File is nil if there is no configuration.
	File *manifest.File `yaml:"-"`
}

// Override is severities that hold for some paths.
type Override struct {
	Paths []string   `yaml:"paths" required:"true" doc:"Written as in a .gitignore."`
	Rules Severities `yaml:"rules" required:"true" doc:"A severity, or off, for each rule id."`
}

// Ignore suppresses one rule on some objects.
type Ignore struct {
	Rule      Text   `yaml:"rule" required:"true" doc:"A rule id."`
	Kind      string `yaml:"kind" doc:"The object's kind; any if left out."`
	Name      string `yaml:"name" doc:"The object's name, in which * matches anything; any if left out."`
	Namespace string `yaml:"namespace" doc:"The object's namespace, in which * matches anything; any if left out."`
	Reason    string `yaml:"reason" doc:"Why, for the next reader."`
}

// Chart is one way to render a chart.
type Chart struct {
	Path      Text   `yaml:"path" required:"true" doc:"The chart's folder."`
	Values    []Text `yaml:"values" doc:"Values files, the last one winning."`
	Release   string `yaml:"release" doc:"The release name; release-name if left out."`
	Namespace string `yaml:"namespace" doc:"The release's namespace; default if left out."`
}

// Policy is the settings of the --policy flags.
type Policy struct {
	Paths         []Text   `yaml:"paths" doc:"Folders or files of Rego."`
	Data          []Text   `yaml:"data" doc:"Folders or files of JSON and YAML data."`
	Namespaces    []string `yaml:"namespaces" doc:"The packages to run, as globs; main if left out."`
	AllNamespaces bool     `yaml:"allNamespaces" doc:"Run every package."`
	Combine       bool     `yaml:"combine" doc:"Give the policies all objects as one input."`
	RegoVersion   Text     `yaml:"regoVersion" enum:"v0,v1" doc:"The syntax of the policies."`
}

// Provider says whether a kind of machine template tells the autoscaler its capacity.
type Provider struct {
	Group            string `yaml:"group" doc:"The API group; infrastructure.cluster.x-k8s.io if left out."`
	Kind             string `yaml:"kind" required:"true" doc:"The template's kind."`
	SuppliesCapacity bool   `yaml:"suppliesCapacity" required:"true" doc:"Whether its controller fills status.capacity."`
}

// Text is a scalar as it was written, with its line. So 1.30 does not become 1.3, nor off false.
type Text struct {
	Value string
	Line  int
}

// UnmarshalYAML implements yaml.Unmarshaler.
func (t *Text) UnmarshalYAML(node *yaml.Node) error {
	*t = Text{Value: node.Value, Line: node.Line}
	return nil
}

// Severities maps rule ids to severities.
type Severities map[string]Text

// Find returns the nearest configuration file at or above a folder, up to the repository's root, or "".
func Find(folder string) string {
	root := manifest.RepositoryRoot(folder)
	for folder := range manifest.Ancestors(filepath.Join(folder, FileName)) {
		for _, name := range []string{FileName, ".replicalint.yml"} {
			if _, err := os.Lstat(filepath.Join(folder, name)); err == nil {
				return filepath.Join(folder, name)
			}
		}
		if folder == root {
			break
		}
	}
	return ""
}

// Load reads a configuration file. Any key or value that it does not know is an error.
func Load(name string) (*Config, error) {
	text, err := manifest.ReadText(name)
	if err != nil {
		return nil, fmt.Errorf("cannot read the configuration: %w", err)
	}
	c := &Config{File: manifest.FileAt(name)}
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
		return manifest.Resolve(".")
	}
	return filepath.Dir(c.File.Path)
}

// Paths returns files that the configuration names, as reached from the working folder. They must
// exist, and lie in the repository: the configuration may come with a change that nobody has reviewed.
func (c *Config) Paths(names ...Text) (paths []string, err error) {
	for _, name := range names {
		path := filepath.FromSlash(name.Value)
		if !filepath.IsAbs(path) {
			path = filepath.Join(filepath.Dir(filepath.FromSlash(c.File.Name)), path)
		}
		if !manifest.MayRead(path, manifest.Boundary(c.Folder()), c.Folder()) {
			return nil, c.Errorf(name.Line, "%s lies outside the repository", name.Value)
		}
		if _, err := os.Stat(path); err != nil {
			return nil, c.Errorf(name.Line, "%s does not exist", name.Value)
		}
		paths = append(paths, path)
	}
	return paths, nil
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
			paths[i] = manifest.Absolute(path)
		}
		releases = append(releases, manifest.Release{Chart: filepath.Dir(paths[0]), Values: paths[1:], Name: chart.Release, Namespace: chart.Namespace})
	}
	return releases, nil
}

// Package config reads .replicalint.yaml.
package config

import (
	yaml "go.yaml.in/yaml/v3"

	"github.com/replicalint/replicalint/loader/files"
	"github.com/replicalint/replicalint/loader/manifest"
)

// Config is the file's content. The doc tags become the JSON Schema's descriptions.
type Config struct {
	Version           Text            `yaml:"version" kind:"integer" enum:"1" doc:"The version of this format."`
	KubernetesVersion Text            `yaml:"kubernetesVersion" kind:"string,number" doc:"The cluster's version, such as \"1.34\". It decides what depends on feature gates."`
	FeatureGates      map[string]bool `yaml:"featureGates" doc:"Feature gates that differ from the defaults of that version."`
	FailOn            Text            `yaml:"failOn" enum:"error,warning,info,never" doc:"The least severity that makes the exit status 1."`
	Exclude           []string        `yaml:"exclude" doc:"Paths to leave out, written as in a .gitignore."`
	Rules             Severities      `yaml:"rules" doc:"A severity, or off, for each rule id."`
	Overrides         []Override      `yaml:"overrides" doc:"Severities for some paths. Later entries win."`
	Ignore            []Ignore        `yaml:"ignore" doc:"Findings to suppress by rule and object, for manifests that cannot be edited."`
	Baseline          Text            `yaml:"baseline" doc:"A file written by --write-baseline."`
	Charts            []Chart         `yaml:"charts" doc:"How to render charts. One with several entries is checked once for each."`
	Sources           []Source        `yaml:"sources" doc:"Folders that stand for remote repositories and charts."`
	Policy            Policy          `yaml:"policy" doc:"Your own Rego."`
	Workloads         []Workload      `yaml:"workloads" doc:"Workload kinds of your own."`
	CapacityProviders []Provider      `yaml:"capacityProviders" doc:"Cluster API machine templates, beyond or instead of the built-in list."`

	// File is nil if there is no configuration.
	File *manifest.File `yaml:"-"`
	// disk holds all that the file may name.
	disk *files.FS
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

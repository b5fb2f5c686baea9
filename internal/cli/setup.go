package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/spf13/pflag"

	"github.com/replicalint/replicalint/internal/config"
	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/policies"
	"github.com/replicalint/replicalint/rules"
	"github.com/replicalint/replicalint/rules/custom"
	"github.com/replicalint/replicalint/rules/fields"
	"github.com/replicalint/replicalint/rules/rego"
	"github.com/replicalint/replicalint/rules/systems"
)

// settings are the flags that decide which rules there are and how inputs are read.
type settings struct {
	env   *Env
	flags *pflag.FlagSet

	configFile, kubernetes string
	timeout                time.Duration

	context, exclude     []string
	forceExclude, render bool
	verbose              bool

	policy      rego.Options
	regoVersion string
}

func newSettings(env *Env, flags *pflag.FlagSet) *settings {
	s := &settings{env: env, flags: flags, timeout: time.Minute}
	flags.StringVar(&s.configFile, "config", "", "read this configuration `FILE`, not the nearest "+config.FileName)
	return s
}

func (s *settings) defineTimeout() {
	s.flags.DurationVar(&s.timeout, "timeout", s.timeout, "the most `TIME` for rendering one overlay or chart; a policy gets a sixth of it for each input")
}

func (s *settings) defineInputFlags() {
	s.flags.StringVar(&s.kubernetes, "kubernetes-version", "", "the cluster's `VERSION`, for feature gates (default "+fields.Newest.String()+")")
	s.flags.StringArrayVar(&s.context, "context", nil, "read this `PATH` too, without reporting on it (repeatable)")
	s.flags.StringArrayVar(&s.exclude, "exclude", nil, "leave out what this .gitignore-style `PATTERN` matches (repeatable)")
	s.flags.BoolVar(&s.forceExclude, "force-exclude", false, "apply exclusions to files that are named outright too")
	s.flags.BoolVar(&s.render, "render", true, "build kustomizations and charts; with =false, read all as plain files")
	s.defineTimeout()
	s.flags.BoolVarP(&s.verbose, "verbose", "v", false, "name everything that was skipped, and why")
}

func (s *settings) definePolicyFlags() {
	s.flags.StringArrayVarP(&s.policy.Policies, "policy", "p", nil, "run the Rego in this `PATH` too (repeatable)")
	s.flags.StringArrayVarP(&s.policy.Data, "data", "d", nil, "give the policies the JSON and YAML in this `PATH` (repeatable)")
	s.flags.StringSliceVarP(&s.policy.Namespaces, "namespace", "n", nil, "run the packages that this `GLOB` matches (repeatable; default main)")
	s.flags.BoolVar(&s.policy.AllNamespaces, "all-namespaces", false, "run every package")
	s.flags.BoolVar(&s.policy.Combine, "combine", false, "give the policies all objects as one input")
	s.flags.StringVar(&s.regoVersion, "rego-version", "", "the policies' `SYNTAX`: v1 or v0 (default v1)")
}

func (s *settings) loadConfig() (*config.Config, error) {
	name := s.configFile
	if name == "" {
		here := manifest.Resolve(".")
		if name = config.Find(here); name == "" {
			return &config.Config{}, nil
		}
		if relative, err := filepath.Rel(here, name); err == nil {
			name = relative
		}
		if !manifest.MayRead(name, manifest.Resolve(filepath.Dir(name)), manifest.Boundary(here)) {
			return nil, fmt.Errorf("%s links outside the repository", name)
		}
	}
	return config.Load(name)
}

// policyOptions joins the flags and the configuration: paths add up, and other flags win.
func (s *settings) policyOptions(c *config.Config) (rego.Options, error) {
	options, version := s.policy, cmp.Or(s.regoVersion, c.Policy.RegoVersion.Value, "v1")
	paths, policiesErr := c.Paths(c.Policy.Paths...)
	data, dataErr := c.Paths(c.Policy.Data...)
	options.Policies, options.Data = slices.Concat(paths, options.Policies), slices.Concat(data, options.Data)
	if !s.flags.Changed("namespace") && !s.flags.Changed("all-namespaces") {
		options.Namespaces, options.AllNamespaces = c.Policy.Namespaces, c.Policy.AllNamespaces
	}
	if !s.flags.Changed("combine") {
		options.Combine = c.Policy.Combine
	}
	options.OldSyntax, options.Timeout, options.Prints = version == "v0", s.timeout/6, &plainWriter{to: s.env.Stderr}
	return options, cmp.Or(policiesErr, dataErr, oneOf("rego-version", version, "v0", "v1"))
}

// newEngine assembles the built-in systems and policies, and the user's policies if the command takes them.
func (s *settings) newEngine(c *config.Config, withUserPolicies bool) (*rules.Engine, error) {
	version, err := s.kubernetesVersion(c)
	if err != nil {
		return nil, err
	}
	providers := map[string]bool{}
	for _, provider := range c.CapacityProviders {
		providers[cmp.Or(provider.Group, "infrastructure.cluster.x-k8s.io")+"/"+provider.Kind] = provider.SuppliesCapacity
	}
	regoPolicies, err := rego.NewEmbedded(policies.Files, rego.Settings{CapacityProviders: providers}, s.env.StrictRego)
	if err != nil {
		return nil, err
	}
	var user *rego.User
	if withUserPolicies {
		if user, err = s.userPolicy(c); err != nil {
			return nil, err
		} else if user != nil {
			regoPolicies = append(regoPolicies, user)
		}
	}
	engine := rules.NewEngine(version, append(systems.All(), custom.System(describedWorkloads(c))), regoPolicies)
	if user != nil && user.NamesRules() {
		_, err = engine.Catalogs() // it refuses an id that a built-in rule has
	}
	return engine, err
}

func (s *settings) kubernetesVersion(c *config.Config) (fields.Version, error) {
	switch written := c.KubernetesVersion; {
	case s.kubernetes != "":
		return fields.ParseVersion(s.kubernetes)
	case written.Value != "":
		version, err := fields.ParseVersion(written.Value)
		if err != nil {
			err = c.Errorf(written.Line, "%w", err)
		}
		return version, err
	}
	return fields.Newest, nil
}

func (s *settings) userPolicy(c *config.Config) (*rego.User, error) {
	options, err := s.policyOptions(c)
	if err != nil {
		return nil, err
	}
	if len(options.Policies) > 0 {
		return rego.NewUser(options)
	}
	for _, name := range []string{"data", "namespace", "all-namespaces", "combine", "rego-version"} {
		if s.flags.Changed(name) {
			return nil, fmt.Errorf("--%s is for your own policies, and none is given; add --policy", name)
		}
	}
	return nil, nil
}

func describedWorkloads(c *config.Config) (workloads []custom.Workload) {
	// A CustomResourceDefinition writes such paths with a leading dot.
	path := func(text string) manifest.Path { return manifest.Path(strings.TrimPrefix(text, ".")) }
	for _, w := range c.Workloads {
		group, _, _ := strings.Cut(w.Group, "/")
		workloads = append(workloads, custom.Workload{
			GroupKind: manifest.GroupKind{Group: group, Kind: w.Kind}, Replicas: path(w.Replicas), Selector: path(w.Selector), Template: path(w.Template),
		})
	}
	return workloads
}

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
		Excluded:     slices.Concat(manifest.NewPatterns(c.Folder(), c.Exclude), manifest.NewPatterns(manifest.Resolve("."), s.exclude)),
		ForceExclude: s.forceExclude, ExcludedInFolders: s.exclude,
	}, err
}

// sourceFor returns the loader as an engine wants it.
func sourceFor(engine *rules.Engine, options manifest.Options) manifest.Source {
	options.KubernetesVersion, options.Definitions = engine.Kubernetes.String(), engine.NeedsDefinitions()
	return func(_ context.Context, visit func(*manifest.Object, manifest.Value)) (*manifest.Result, error) {
		return manifest.Load(options, visit)
	}
}

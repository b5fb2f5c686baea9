package cli

import (
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/replicalint/replicalint/internal/config"
	"github.com/replicalint/replicalint/rules/fields"
	"github.com/replicalint/replicalint/rules/rego"
)

// settings are the flags that decide which rules there are and how inputs are read.
type settings struct {
	env   *Env
	cmd   *cobra.Command
	flags *pflag.FlagSet

	configFile, kubernetes string
	timeout                time.Duration

	context, exclude     []string
	values, set          []string
	store, stdinName     string
	forceExclude, render bool
	verbose              bool

	policy      rego.Options
	regoVersion string
}

func newSettings(env *Env, cmd *cobra.Command) *settings {
	s := &settings{env: env, cmd: cmd, flags: cmd.Flags(), timeout: time.Minute}
	s.flags.SortFlags = false
	s.flags.StringVar(&s.configFile, "config", "", "read this configuration `FILE`, not the nearest "+config.FileName)
	return s
}

func (s *settings) defineTimeout() {
	s.flags.DurationVar(&s.timeout, "timeout", s.timeout, "the most `TIME` for rendering one overlay or chart; a policy gets a sixth of it for each input")
}

func (s *settings) defineInputFlags() {
	s.flags.StringVar(&s.kubernetes, "kubernetes-version", "", "the cluster's `VERSION`, for feature gates, served APIs and charts (default "+fields.Newest.String()+")")
	s.flags.StringArrayVar(&s.context, "context", nil, "read this `PATH` too, without reporting on it (repeatable)")
	s.flags.StringVar(&s.stdinName, "stdin-filename", "", "read standard input in place of this `FILE`, for editors")
	s.flags.StringArrayVar(&s.exclude, "exclude", nil, "leave out what this .gitignore-style `PATTERN` matches (repeatable)")
	s.flags.BoolVar(&s.forceExclude, "force-exclude", false, "apply exclusions to files that are named outright too")
	s.flags.BoolVar(&s.render, "render", true, "build kustomizations and charts; with =false, read all as plain files")
	s.flags.StringSliceVar(&s.values, "values", nil, "render the charts among the paths with this values `FILE`, as helm does (repeatable)")
	s.flags.StringArrayVar(&s.set, "set", nil, "and with this `KEY=VALUE`, as helm does (repeatable)")
	s.flags.StringVar(&s.store, "store", "", "the `FOLDER` that pull fills (default "+storeVariable+", or one in the user's cache folder)")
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
	setChoices(s.cmd, "rego-version", "v0", "v1")
}

func (s *settings) loadConfig() (*config.Config, error) {
	if s.configFile == "" {
		return config.Find(s.env.Files)
	}
	return config.Load(s.env.Files, s.configFile)
}

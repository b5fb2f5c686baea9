package cli

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/replicalint/replicalint/internal/baseline"
	"github.com/replicalint/replicalint/internal/config"
	"github.com/replicalint/replicalint/internal/suppress"
	"github.com/replicalint/replicalint/loader"
	"github.com/replicalint/replicalint/report"
	"github.com/replicalint/replicalint/rules"
)

// check is the check command.
type check struct {
	*settings
	format, failOn, color   string
	outputFlags             []string
	enable, disable         []string
	baseline, writeBaseline string
	fix, diff               bool

	outputs []output
	engine  *rules.Engine
	options loader.Options
	filter  *suppress.Filter
	// known is the baseline, if there is one.
	known *baseline.Baseline
}

func formatNames() []string { return slices.Sorted(maps.Keys(report.Formats)) }

func newCheck(env *Env) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "check [PATH...]",
		Short: "Report counts that the cluster will refuse, ignore or hang on",
		Long:  "Report counts that the cluster will refuse, ignore or hang on.\n\n" + aboutPaths,
		Example: `  replicalint check
  replicalint check --fix k8s
  replicalint check --fail-on error --output sarif=replicalint.sarif
  kubectl get deployments,hpa,pdb -o yaml | replicalint check -`,
	}
	c := &check{settings: newSettings(env, cmd)}
	c.defineFlags()
	cmd.RunE = func(cmd *cobra.Command, paths []string) error {
		if err := c.prepare(cmd.Context(), paths); err != nil {
			return err
		}
		return c.run(cmd.Context())
	}
	return cmd
}

func (c *check) defineFlags() {
	flags := c.flags
	flags.StringVarP(&c.format, "format", "f", "", "the `FORMAT` of standard output: "+strings.Join(formatNames(), ", ")+" (default text, or github in an Action)")
	flags.StringArrayVarP(&c.outputFlags, "output", "o", nil, "also write `FORMAT=FILE` (repeatable)")
	flags.StringVar(&c.failOn, "fail-on", "", "the least `SEVERITY` that gives exit status 1: error, warning, info or never (default warning)")
	flags.StringVar(&c.color, "color", "auto", "`WHEN` to colour text: auto, always or never")
	c.defineInputFlags()
	flags.StringSliceVar(&c.enable, "enable", nil, "turn on these `RULES`, which the configuration turns off")
	flags.StringSliceVar(&c.disable, "disable", nil, "turn off these `RULES`")
	flags.StringVar(&c.baseline, "baseline", "", "do not report the findings recorded in this `FILE`")
	flags.StringVar(&c.writeBaseline, "write-baseline", "", "record the findings in this `FILE`, and exit 0")
	flags.BoolVar(&c.fix, "fix", false, "edit the files where a finding has one right answer")
	flags.BoolVar(&c.diff, "diff", false, "print those edits as a patch, and write nothing")
	c.definePolicyFlags()

	setChoices(c.cmd, "format", formatNames()...)
	setChoices(c.cmd, "fail-on", "error", "warning", "info", "never")
	setChoices(c.cmd, "color", "auto", "always", "never")
	setCompletion(c.cmd, "output", completeOutput)
	setCompletion(c.cmd, "enable", c.completeRules)
	setCompletion(c.cmd, "disable", c.completeRules)
}

// prepare finds all that is wrong with the flags and the configuration, before anything is written.
func (c *check) prepare(ctx context.Context, paths []string) error {
	conf, err := c.loadConfig()
	if err != nil {
		return err
	}
	if c.format == "" && c.env.onGitHub() {
		c.format = "github"
	}
	c.format = cmp.Or(c.format, "text")
	c.failOn = cmp.Or(c.failOn, conf.FailOn.Value, "warning")
	if c.writeBaseline != "" && (c.fix || c.diff) {
		return errors.New("--write-baseline does not go with --fix or --diff")
	}
	if c.fix && !c.diff && c.stdinName != "" {
		return errors.New("--fix cannot edit standard input; --diff prints the edits")
	}
	if c.outputs, err = c.parseOutputs(conf, paths); err != nil {
		return err
	}
	if c.engine, err = c.engineWithPolicies(ctx, conf); err != nil {
		return err
	}
	if c.options, err = c.loaderOptions(conf, paths); err != nil {
		return err
	}
	if c.filter, err = suppress.New(c.engine, conf, c.options.Excluded, c.enable, c.disable); err != nil {
		return err
	}
	return c.readBaseline(conf)
}

func (c *check) readBaseline(conf *config.Config) (err error) {
	if c.writeBaseline != "" {
		return nil
	}
	if c.baseline == "" && conf.Baseline.Value != "" {
		paths, err := conf.Paths(conf.Baseline)
		if err != nil {
			return err
		}
		c.baseline = paths[0]
	}
	if c.baseline != "" {
		c.known, err = baseline.Read(c.env.Files, c.baseline)
	}
	return err
}

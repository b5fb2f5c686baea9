package cli

import (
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

// checkFlags are the flags that only check has.
type checkFlags struct {
	format, failOn, color   string
	outputFlags             []string
	enable, disable         []string
	baseline, writeBaseline string
	baseName                string
	onlyNew, staged         bool
	fix, diff               bool
}

// check is the check command.
type check struct {
	*settings
	checkFlags

	config  *config.Config
	outputs []output
	engine  *rules.Engine
	options loader.Options
	filter  *suppress.Filter
	// Each of these is nil without its flag.
	known  *baseline.Baseline
	base   *loader.Options
	commit *commit
}

func formatNames() []string { return slices.Sorted(maps.Keys(report.Formats)) }

func newCheck(env *Env) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "check [PATH...]",
		Short: "Report counts that the cluster will refuse, ignore or hang on",
		Long:  "Report counts that the cluster will refuse, ignore or hang on.\n\n" + aboutPaths,
		Example: `  replicalint check
  replicalint check --fix k8s
  replicalint check --base origin/main --only-new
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
	flags.StringVar(&c.baseName, "base", "", "also judge the change from this `REF|DIR`, a commit or another checkout")
	flags.BoolVar(&c.onlyNew, "only-new", false, "leave out the findings that the base has too")
	flags.BoolVar(&c.staged, "staged", false, "check the working folder, and report what the staged changes and the paths touch or bring about")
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

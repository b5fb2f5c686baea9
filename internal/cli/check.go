package cli

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"github.com/replicalint/replicalint/internal/baseline"
	"github.com/replicalint/replicalint/internal/config"
	"github.com/replicalint/replicalint/internal/fix"
	"github.com/replicalint/replicalint/internal/suppress"
	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/report"
	"github.com/replicalint/replicalint/rules"
)

// check is the check command.
type check struct {
	*settings
	format, failOn, color   string
	outputs                 []string
	enable, disable         []string
	baseline, writeBaseline string
	fix, diff               bool

	engine  *rules.Engine
	options manifest.Options
	filter  *suppress.Filter
	// known is the baseline, if there is one.
	known *baseline.Baseline
}

func formatNames() []string { return slices.Sorted(maps.Keys(report.Formats)) }

func defineCheck(env *Env, flags *pflag.FlagSet) action {
	c := &check{settings: newSettings(env, flags)}
	flags.StringVarP(&c.format, "format", "f", "", "the `FORMAT` of standard output: "+strings.Join(formatNames(), ", ")+" (default text, or github in an Action)")
	flags.StringArrayVarP(&c.outputs, "output", "o", nil, "also write `FORMAT=FILE` (repeatable)")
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
	return c.run
}

func (c *check) prepare(paths []string) error {
	conf, err := c.loadConfig()
	if err != nil {
		return err
	}
	if c.format == "" && c.env.onGitHub() {
		c.format = "github"
	}
	c.format, c.failOn = cmp.Or(c.format, "text"), cmp.Or(c.failOn, conf.FailOn.Value, "warning")
	if err := c.checkFlags(); err != nil {
		return err
	}
	if c.engine, err = c.newEngine(conf, true); err != nil {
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

func (c *check) checkFlags() error {
	errs := []error{
		oneOf("format", c.format, formatNames()...), oneOf("color", c.color, "auto", "always", "never"),
		oneOf("fail-on", c.failOn, "error", "warning", "info", "never"),
	}
	for _, output := range c.outputs {
		if format, file, _ := strings.Cut(output, "="); file == "" || file == "-" {
			errs = append(errs, fmt.Errorf("--output is %q, but must be FORMAT=FILE; --format is for standard output", output))
		} else {
			errs = append(errs, oneOf("output", format, formatNames()...))
		}
	}
	if c.writeBaseline != "" && (c.fix || c.diff) {
		errs = append(errs, errors.New("--write-baseline does not go with --fix or --diff"))
	}
	return cmp.Or(errs...)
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
		c.known, err = baseline.Read(c.baseline)
	}
	return err
}

func (c *check) run(paths []string) (int, error) {
	if err := c.prepare(paths); err != nil {
		return Failure, err
	}
	// Fixing checks more than once, and standard input can be read only once.
	var piped []byte
	if (c.fix || c.diff) && slices.Contains(paths, "-") {
		var err error
		if piped, err = io.ReadAll(io.LimitReader(c.env.Stdin, manifest.MaxFileBytes+1)); err != nil {
			return Failure, err
		}
	}
	reports := map[*rules.Result]*report.Report{}
	checkOnce := func(edited map[string][]byte) (fix.Run, error) {
		options := c.options
		if options.Edited = edited; piped != nil {
			options.Stdin = bytes.NewReader(piped)
		}
		run, out, err := c.checkOnce(options)
		reports[run.Result] = out
		return run, err
	}
	stop := c.env.showProgress(&c.engine.Progress)
	run, err := checkOnce(nil)
	plan := &fix.Plan{Remaining: run}
	if err == nil && (c.fix || c.diff) {
		plan, err = fix.Prepare(run, checkOnce)
	}
	if stop(); err != nil {
		return Failure, err
	}
	if c.fix && !c.diff {
		if err := plan.Write(); err != nil {
			return Failure, err
		}
		run = plan.Remaining
		reports[run.Result].Fixed = plan.Fixed
	}
	fix.DropUnsafe(run)
	out := reports[run.Result]
	out.Findings = rules.Merge(run.Findings)
	if err := c.write(out, plan, run.Result); err != nil || !out.Fails() {
		return Clean, err
	}
	return Findings, nil
}

// checkOnce runs the rules, then the suppressions, then the baseline. The report lacks only its findings.
func (c *check) checkOnce(options manifest.Options) (fix.Run, *report.Report, error) {
	result, err := c.engine.Check(context.TODO(), sourceFor(c.engine, options))
	if err != nil {
		return fix.Run{}, nil, err
	}
	out := &report.Report{
		Skips: result.Skips, Files: len(result.Files), Objects: result.Objects,
		FailOn: rules.Error + 1, Root: c.ciRoot(), Version: Version, Verbose: c.verbose,
	}
	if severity, err := rules.ParseSeverity(c.failOn); err == nil {
		out.FailOn = severity
	}
	var findings []*rules.Finding
	findings, out.Suppressed = c.filter.Apply(result)
	if c.writeBaseline != "" {
		if c.known, err = baseline.Write(c.writeBaseline, findings, result.Result); err != nil {
			return fix.Run{}, nil, err
		}
	}
	if c.known != nil {
		fresh, known := c.known.Split(findings)
		findings, out.Baselined = slices.Concat(fresh, c.filter.Rate(c.known.Stale(findings, result.Result))), len(rules.Merge(known))
	}
	return fix.Run{Findings: findings, Result: result}, out, nil
}

// ciRoot returns the folder that annotations and CI reports give paths from.
func (c *check) ciRoot() string {
	here := manifest.Resolve(".")
	if root := manifest.RepositoryRoot(here); root != "" {
		return root
	}
	// A checkout that was unpacked from an archive has no .git.
	for _, name := range []string{"GITHUB_WORKSPACE", "CI_PROJECT_DIR"} {
		if folder := c.env.Getenv(name); folder != "" && manifest.Within(manifest.Resolve(folder), here) {
			return manifest.Resolve(folder)
		}
	}
	return here
}

package cli

import (
	"bytes"
	"context"
	"io"
	"slices"

	"github.com/replicalint/replicalint/internal/baseline"
	"github.com/replicalint/replicalint/internal/fix"
	"github.com/replicalint/replicalint/loader"
	"github.com/replicalint/replicalint/loader/files"
	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/report"
	"github.com/replicalint/replicalint/rules"
)

// outcome is one pass of the rules, the suppressions and the baseline.
type outcome struct {
	fix.Run
	// report lacks only its findings.
	report *report.Report
}

func (c *check) run(ctx context.Context) error {
	last, plan, err := c.checkAndPlan(ctx)
	if err != nil {
		return err
	}
	if c.fix && !c.diff {
		if err := plan.Write(ctx); err != nil {
			return err
		}
		last.report.Fixed = plan.Fixed
	}
	fix.DropUnsafe(last.Run)
	last.report.Findings = rules.Merge(last.Findings)
	if err := c.write(ctx, last.report, plan); err != nil || !last.report.Fails() {
		return err
	}
	return errFindings
}

// checkAndPlan returns what to report, which under --fix is what the plan leaves. It writes no manifest.
func (c *check) checkAndPlan(ctx context.Context) (outcome, *fix.Plan, error) {
	// Fixing checks more than once, and standard input can be read only once.
	var piped []byte
	if (c.fix || c.diff) && slices.Contains(c.options.Paths, "-") {
		var err error
		if piped, err = io.ReadAll(io.LimitReader(c.env.Stdin, files.MaxFileBytes+1)); err != nil {
			return outcome{}, nil, err
		}
	}
	defer c.env.showProgress(ctx, &c.engine.Progress, &c.options)()
	checkWith := func(edited map[string][]byte) (outcome, error) {
		options := c.options
		options.Files = options.Files.With(edited)
		if piped != nil {
			options.Stdin = bytes.NewReader(piped)
		}
		return c.checkOnce(ctx, options)
	}
	first, enough, err := c.checkReached(ctx)
	if err == nil && !enough {
		first, err = checkWith(nil)
	}
	if err != nil || (!c.fix && !c.diff) {
		return first, nil, err
	}
	outcomes := map[*rules.Result]outcome{first.Result: first}
	plan, err := fix.Prepare(first.Run, func(edited map[string][]byte) (fix.Run, error) {
		checked, err := checkWith(edited)
		outcomes[checked.Result] = checked
		return checked.Run, err
	})
	if err != nil || c.diff {
		return first, plan, err
	}
	return outcomes[plan.Remaining.Result], plan, nil
}

func (c *check) checkOnce(ctx context.Context, options loader.Options) (outcome, error) {
	var base manifest.Source
	if c.base != nil {
		earlier := *c.base
		earlier.Started = options.Started
		base = sourceFor(c.engine, earlier)
	}
	o, err := c.judge(ctx, sourceFor(c.engine, options), base)
	if err == nil {
		c.dropOlder(&o)
	}
	return o, err
}

// judge runs the rules, the suppressions and the baseline.
func (c *check) judge(ctx context.Context, head, base manifest.Source) (outcome, error) {
	result, err := c.engine.Check(ctx, head, base)
	if err != nil {
		return outcome{}, err
	}
	for _, output := range c.outputs {
		if err := output.refuseInput(result.Result); err != nil {
			return outcome{}, err
		}
	}
	o := outcome{Run: fix.Run{Result: result, Disk: c.options.Files}, report: c.newReport(result)}
	o.Findings, o.report.Suppressed = c.filter.Apply(result)
	if c.writeBaseline != "" {
		if c.known, err = baseline.Write(ctx, c.env.Files, c.writeBaseline, o.Findings, c.asRun(result)); err != nil {
			return outcome{}, err
		}
	}
	c.dropBaselined(&o)
	return o, nil
}

func (c *check) newReport(result *rules.Result) *report.Report {
	out := &report.Report{
		Skips: result.Skips, Units: result.Units, Unreached: result.Unreached, Files: len(result.Files), Objects: result.Objects,
		FailOn: rules.Error + 1, Root: c.env.ciRoot(), Resolve: c.env.Files.Resolve, Version: Version, Verbose: c.verbose,
	}
	if severity, err := rules.ParseSeverity(c.failOn); err == nil {
		out.FailOn = severity
	}
	return out
}

func (c *check) asRun(result *rules.Result) baseline.Run {
	return baseline.Run{Result: result.Result, Applied: func(rule string) bool { return c.filter.Applies(rule, result) }}
}

func (c *check) dropBaselined(o *outcome) {
	if c.known != nil {
		fresh, known := c.known.Split(o.Findings)
		o.report.Baselined = len(rules.Merge(known))
		o.Findings = slices.Concat(fresh, c.filter.Rate(c.known.Stale(o.Findings, c.asRun(o.Result))))
	}
}

// dropOlder leaves out what the base, or the last commit, had too.
func (c *check) dropOlder(o *outcome) {
	var inBase, committed []*rules.Finding
	if c.onlyNew {
		earlier, _ := c.filter.Apply(o.Base)
		o.Findings, inBase = baseline.SplitLoosely(o.Findings, earlier, c.options.Files.IsFile)
	}
	if c.commit != nil {
		o.Findings, committed = c.commit.split(o.Findings, c.commit.earlier)
	}
	o.report.Older = len(rules.Merge(slices.Concat(inBase, committed)))
}

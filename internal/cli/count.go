package cli

import (
	"context"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/replicalint/replicalint/report"
)

// count is the count command.
type count struct {
	*settings
	format, base string
	summary      bool
}

func newCount(env *Env) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "count [PATH...]",
		Short: "Show how many pods or machines each workload really runs",
		Long:  "Show how many pods or machines each workload really runs.\n\n" + aboutPaths,
		Example: `  replicalint count k8s
  replicalint count --base origin/main --format markdown`,
	}
	c := &count{settings: newSettings(env, cmd)}
	c.flags.StringVarP(&c.format, "format", "f", "text", "the `FORMAT` of standard output: text, markdown or json")
	setChoices(cmd, "format", slices.Sorted(maps.Keys(report.CountFormats))...)
	c.flags.StringVar(&c.base, "base", "", "show only what differs from this `REF|DIR`, a commit or another checkout")
	c.flags.BoolVar(&c.summary, "job-summary", false, "also add the result to the GitHub job summary")
	c.defineInputFlags()
	cmd.RunE = func(cmd *cobra.Command, paths []string) error {
		out, err := c.run(cmd.Context(), paths)
		if err != nil {
			return err
		}
		return c.write(cmd.Context(), out)
	}
	return cmd
}

// countReport is the counts, or their comparison with a base.
type countReport interface {
	Write(out io.Writer, format string) error
}

func (c *count) run(ctx context.Context, paths []string) (countReport, error) {
	in, err := c.openInputs(paths)
	if err != nil {
		return nil, err
	}
	defer c.env.showProgress(ctx, &in.engine.Progress, &in.options)()
	if c.base != "" {
		return c.compare(ctx, in)
	}
	counted, err := in.engine.Count(ctx, sourceFor(in.engine, in.options))
	return &report.Counts{CountResult: counted, Verbose: c.verbose}, err
}

func (c *count) compare(ctx context.Context, in *inputs) (countReport, error) {
	base, err := c.baseOptions(ctx, c.base, &in.options)
	if err != nil {
		return nil, err
	}
	before, err := in.engine.Count(ctx, sourceFor(in.engine, *base))
	if err != nil {
		return nil, fmt.Errorf("in the base: %w", err)
	}
	// A change may remove the last workload, or break its unit.
	in.options.MayBeEmpty = len(before.Rows) > 0
	after, err := in.engine.Count(ctx, sourceFor(in.engine, in.options))
	if err != nil {
		return nil, err
	}
	return report.Compare(before, after, c.verbose), nil
}

func (c *count) write(ctx context.Context, out countReport) error {
	if c.summary {
		var page strings.Builder
		if err := out.Write(&page, "markdown"); err != nil {
			return err
		}
		if err := c.env.addToJobSummary(ctx, page.String()); err != nil {
			return err
		}
	}
	return out.Write(c.env.Stdout, c.format)
}

package cli

import (
	"cmp"
	"context"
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
  replicalint count --base ../main --format markdown`,
	}
	c := &count{settings: newSettings(env, cmd)}
	c.flags.StringVarP(&c.format, "format", "f", "text", "the `FORMAT` of standard output: text, markdown or json")
	setChoices(cmd, "format", slices.Sorted(maps.Keys(report.CountFormats))...)
	c.flags.StringVar(&c.base, "base", "", "show only what differs from another checkout in `DIR`")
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

func (c *count) run(ctx context.Context, paths []string) (*report.Counts, error) {
	in, err := c.openInputs(paths)
	if err != nil {
		return nil, err
	}
	defer c.env.showProgress(ctx, &in.engine.Progress, &in.options)()
	out := &report.Counts{Verbose: c.verbose}
	if c.base != "" {
		return out, c.compare(ctx, in, out)
	}
	out.CountResult, err = in.engine.Count(ctx, sourceFor(in.engine, in.options))
	return out, err
}

func (c *count) write(ctx context.Context, out *report.Counts) error {
	if c.summary {
		var page strings.Builder
		if err := cmp.Or(out.Write(&page, "markdown"), c.env.addToJobSummary(ctx, page.String())); err != nil {
			return err
		}
	}
	return out.Write(c.env.Stdout, c.format)
}

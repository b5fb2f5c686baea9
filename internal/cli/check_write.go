package cli

import (
	"context"
	"io"

	"github.com/replicalint/replicalint/internal/fix"
	"github.com/replicalint/replicalint/report"
)

// write sends the report to each --output, to standard output, and in an Action to the job summary.
func (c *check) write(ctx context.Context, out *report.Report, plan *fix.Plan) error {
	for _, output := range c.outputs {
		if err := output.write(ctx, out); err != nil {
			return err
		}
	}
	if c.diff {
		return c.writeDiff(plan)
	}
	out.Color = c.env.wantsColor(c.color)
	if err := report.Formats[c.format].Write(c.env.Stdout, out); err != nil {
		return err
	}
	if c.format == "github" {
		return c.env.addToJobSummary(ctx, out.Markdown())
	}
	return nil
}

func (c *check) writeDiff(plan *fix.Plan) error {
	for _, change := range plan.Changes() {
		patch, err := change.Diff()
		if err != nil {
			return err
		}
		// A patch must stay exact to apply, so it is made safe only where it is certainly being shown.
		if isTerminal(c.env.Stdout) || c.env.onGitHub() {
			patch = report.PlainLines(patch)
		}
		if _, err := io.WriteString(c.env.Stdout, patch); err != nil {
			return err
		}
	}
	return nil
}

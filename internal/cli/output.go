package cli

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/replicalint/replicalint/internal/fix"
	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/report"
	"github.com/replicalint/replicalint/rules"
)

// write sends the report to standard output, to each --output, and in an Action to the job summary.
func (c *check) write(out *report.Report, plan *fix.Plan, result *rules.Result) error {
	for _, output := range c.outputs {
		format, name, _ := strings.Cut(output, "=")
		if err := writeFile(name, report.Formats[format], out, result); err != nil {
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
		return c.env.addToJobSummary(out.Markdown())
	}
	return nil
}

func writeFile(name string, format report.Format, out *report.Report, result *rules.Result) error {
	path := manifest.Resolve(name)
	if slices.ContainsFunc(result.Checked, func(file *manifest.File) bool { return file.Path == path }) {
		return fmt.Errorf("--output would overwrite the manifest %s", name)
	}
	if err := os.MkdirAll(filepath.Dir(name), 0o755); err != nil {
		return err
	}
	file, err := os.Create(name)
	if err != nil {
		return err
	}
	return errors.Join(format.Write(file, out), file.Close())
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

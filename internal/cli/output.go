package cli

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/replicalint/replicalint/internal/config"
	"github.com/replicalint/replicalint/loader/files"
	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/report"
)

// output is one --output FORMAT=FILE.
type output struct {
	format report.Format
	name   string
	// disk holds the file, wherever the user wants it.
	disk *files.FS
}

// parseOutputs refuses a file that cannot be written, or that the flags or the configuration name for another use.
func (c *check) parseOutputs(conf *config.Config, paths []string) (outputs []output, err error) {
	for _, flag := range c.outputFlags {
		o, err := parseOutput(c.env.Files, flag)
		if err != nil {
			return nil, err
		}
		if use := c.otherUse(o, conf, paths); use != "" {
			return nil, o.overwriteError(use)
		}
		if slices.ContainsFunc(outputs, func(earlier output) bool { return o.replaces(earlier.name) }) {
			return nil, fmt.Errorf("--output names %s twice", o.name)
		}
		outputs = append(outputs, o)
	}
	return outputs, nil
}

func parseOutput(disk *files.FS, flag string) (output, error) {
	format, name, _ := strings.Cut(flag, "=")
	if name == "" || name == "-" {
		return output{}, fmt.Errorf("--output is %q, but must be FORMAT=FILE; --format is for standard output", flag)
	}
	o := output{format: report.Formats[format], name: name, disk: disk.Named(name)}
	if err := o.disk.CheckWritable(name); err != nil {
		return output{}, fmt.Errorf("--output cannot %w", err)
	}
	return o, oneOf("output", format, formatNames()...)
}

// otherUse says what else a run takes an output's file for, or "".
func (c *check) otherUse(o output, conf *config.Config, paths []string) string {
	policies := slices.Concat(c.policy.Policies, c.policy.Data)
	for _, name := range slices.Concat(conf.Policy.Paths, conf.Policy.Data) {
		policies = append(policies, conf.Path(name))
	}
	switch {
	case conf.File != nil && o.replaces(conf.File.Path):
		return "configuration"
	case slices.ContainsFunc([]string{c.baseline, c.writeBaseline, conf.Path(conf.Baseline)}, o.replaces):
		return "baseline"
	case slices.ContainsFunc(policies, o.replaces) || slices.ContainsFunc(policies, o.replacesPolicyIn):
		return "policy file"
	case slices.ContainsFunc(slices.Concat(paths, c.context, c.values, []string{c.stdinName}), o.replaces):
		return "input"
	}
	return ""
}

// refuseInput fails if the file is one that a run has read. An earlier report is JSON that the run took nothing from.
func (o output) refuseInput(result *manifest.Result) error {
	if !o.disk.IsFile(o.name) {
		return nil
	}
	isOutput := func(file *manifest.File) bool { return o.replaces(file.Path) }
	switch {
	case slices.ContainsFunc(result.Checked, isOutput):
		return o.overwriteError("manifest")
	case slices.ContainsFunc(result.Used, isOutput):
		return o.overwriteError("input")
	case !strings.EqualFold(filepath.Ext(o.disk.Resolve(o.name)), ".json") && slices.ContainsFunc(result.Files, isOutput):
		return o.overwriteError("input")
	}
	return nil
}

// replaces reports whether writing the output would change what a name leads to. A device or a pipe loses nothing.
func (o output) replaces(name string) bool {
	if name == "" {
		return false
	}
	mine, err := o.disk.Stat(o.name)
	if err != nil {
		return o.disk.Resolve(o.name) == o.disk.Resolve(name)
	}
	other, err := o.disk.Stat(name)
	return err == nil && mine.Mode().IsRegular() && os.SameFile(mine, other)
}

// replacesPolicyIn reports whether the file is Rego or data that is read with a folder.
func (o output) replacesPolicyIn(folder string) bool {
	path := o.disk.Resolve(o.name)
	isRead := slices.Contains([]string{".rego", ".json", ".yaml", ".yml"}, strings.ToLower(filepath.Ext(path)))
	return isRead && folder != "" && files.Within(o.disk.Resolve(folder), path) && o.disk.IsFile(path)
}

func (o output) overwriteError(what string) error {
	return fmt.Errorf("--output would overwrite the %s %s", what, o.name)
}

func (o output) write(ctx context.Context, out *report.Report) error {
	var text bytes.Buffer
	if err := o.format.Write(&text, out); err != nil {
		return err
	}
	return o.disk.WriteFile(ctx, o.name, text.Bytes())
}

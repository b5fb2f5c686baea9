package cli

import (
	"context"

	"github.com/replicalint/replicalint/report"
)

// compare counts this checkout and the one that --base names.
func (c *count) compare(ctx context.Context, in *inputs, out *report.Counts) error {
	engine, options := in.engine, in.options
	base, err := c.otherCheckout(c.base, options.Paths)
	if err != nil {
		return err
	}
	options.Excluded = append(options.Excluded, base.exclusion()...)
	if out.CountResult, err = engine.Count(ctx, sourceFor(engine, options)); err != nil {
		return err
	}
	baseOptions, err := c.optionsIn(base, in.config, options.Paths)
	if err != nil {
		return err
	}
	baseOptions.Started = options.Started
	before, err := engine.Count(ctx, sourceFor(engine, baseOptions))
	if err != nil {
		return err
	}
	out.Changes = report.Compare(before.Rows, out.Rows, base.folder, base.copyOf)
	// What could not be read there would otherwise pass for an addition.
	out.Unread = append(out.Unread, before.Unread...)
	return nil
}

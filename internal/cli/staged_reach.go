package cli

import (
	"context"
	"path/filepath"
	"slices"

	"github.com/replicalint/replicalint/internal/config"
	"github.com/replicalint/replicalint/loader"
	"github.com/replicalint/replicalint/loader/files"
	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/rules"
)

// checkReached is the hook's quick way: it renders only the units that the commit reaches. That misses nothing,
// but what is out of view could have cleared a finding elsewhere. So unless it is enough, the whole tree is checked.
func (c *check) checkReached(ctx context.Context) (o outcome, enough bool, err error) {
	if c.commit == nil || len(c.commit.named) > 0 || c.base != nil {
		return o, false, nil
	}
	across, known := c.engine.Across()
	if !known || c.stagesSettings() {
		return o, false, nil
	}
	before, err := c.over(c.commit.before).loaderOptions(c.config, nil)
	if err != nil {
		return o, false, context.Cause(ctx) // the configuration names what the commit adds
	}
	before.MayBeEmpty, before.Started = true, c.options.Started
	change := loader.Change{Paths: c.commit.staged, Across: across}
	head, earlier, err := loader.Narrow(ctx, change, optionsOf(c.engine, c.options), optionsOf(c.engine, before))
	if err == nil {
		o, err = c.judge(ctx, head, nil)
	}
	if err != nil {
		return o, false, err
	}
	if o.Unreached == 0 {
		c.dropOlder(&o)
		return o, true, nil
	}
	// The older findings of a part of the tree are not counted.
	isOlder := func(finding *rules.Finding) bool {
		return finding.Object != nil && !slices.ContainsFunc(finding.Involved(), (*manifest.Object).Reached) && !c.commit.holds(c.commit.staged, finding.File)
	}
	o.Findings, _ = c.commit.split(slices.DeleteFunc(o.Findings, isOlder), func() []*rules.Finding {
		then, _ := c.judge(ctx, earlier, nil) // with no findings, nothing is hidden on its account
		return then.Findings
	})
	return o, !slices.ContainsFunc(o.Findings, c.needsWholeTree), nil
}

// These rules say that no unit uses a line, which one out of view may.
var aboutAllUnits = []string{"suppression-unused", "values-key-unread"}

// needsWholeTree is false for most findings in a staged file, since all that bears on their units is in view.
func (c *check) needsWholeTree(finding *rules.Finding) bool {
	fixes := (c.fix || c.diff) && finding.Fix != nil
	return fixes || !c.commit.holds(c.commit.staged, finding.File) || slices.Contains(aboutAllUnits, finding.Rule.ID)
}

// stagesSettings reports whether the commit changes the configuration, a policy, its data or the baseline.
func (c *check) stagesSettings() bool {
	policy, _ := c.policyOptions(c.config) // they have been loaded
	baseline, _ := c.baselineName(c.config)
	settings := slices.Concat(policy.Policies, policy.Data, []string{baseline})
	if c.config.File != nil {
		settings = append(settings, c.config.File.Path)
	}
	settings = slices.DeleteFunc(settings, func(name string) bool { return name == "" })
	for i, name := range settings {
		settings[i] = c.env.Files.Resolve(name)
	}
	for path := range c.commit.staged {
		resolved := c.env.Files.Resolve(path)
		holdsIt := func(setting string) bool { return files.Within(setting, resolved) }
		if slices.Contains(config.FileNames, filepath.Base(path)) || slices.ContainsFunc(settings, holdsIt) {
			return true
		}
	}
	return false
}

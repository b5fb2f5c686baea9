package cli

import (
	"cmp"
	"context"

	"github.com/spf13/cobra"

	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/loader/store"
	"github.com/replicalint/replicalint/report"
	"github.com/replicalint/replicalint/rules"
)

func newTree(env *Env) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "tree [PATH...]",
		Short: "Show what deploys what, and what could not be rendered",
		Long:  "Show each entry point, the units below it and their workloads, and why a unit is not rendered.\n\n" + aboutPaths,
		Example: `  replicalint tree
  replicalint tree --format json clusters/prod`,
	}
	s := newSettings(env, cmd)
	format := s.flags.StringP("format", "f", "text", "the `FORMAT`: text or json")
	setChoices(cmd, "format", "text", "json")
	s.defineInputFlags()
	cmd.RunE = func(cmd *cobra.Command, paths []string) error {
		tree, err := s.findTree(cmd.Context(), paths)
		switch {
		case err != nil:
			return err
		case *format == "json":
			return report.EncodeJSON(env.Stdout, tree)
		}
		return tree.WriteText(env.Stdout)
	}
	return cmd
}

func (s *settings) findTree(ctx context.Context, paths []string) (*report.Tree, error) {
	in, err := s.openInputs(paths)
	if err != nil {
		return nil, err
	}
	defer s.env.showProgress(ctx, &in.engine.Progress, &in.options)()
	in.options.MayBeEmpty = true // why nothing was rendered is just what it shows
	counted, err := in.engine.Count(ctx, sourceFor(in.engine, in.options))
	if err != nil {
		return nil, err
	}
	pulledFrom := func(string) (source, version string) { return "", "" }
	if pulled, open := in.options.Store.(*store.Store); open {
		pulledFrom = pulled.Origin
	}
	return report.NewTree(withRemedies(in.engine, counted.Loaded.Problems), counted, pulledFrom, s.verbose), nil
}

// withRemedies returns the problems that the user asked about, each with its own help or else its rule's.
func withRemedies(engine *rules.Engine, problems []manifest.Problem) (requested []manifest.Problem) {
	for _, problem := range problems {
		if rule, err := engine.Rule(string(problem.Kind)); err == nil && problem.Requested {
			problem.Help = cmp.Or(problem.Help, rule.Help)
			requested = append(requested, problem)
		}
	}
	return requested
}

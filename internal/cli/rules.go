package cli

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/replicalint/replicalint/report"
	"github.com/replicalint/replicalint/rules"
)

func newRules(env *Env) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "rules",
		Short: "List the rules",
		Example: `  replicalint rules
  replicalint rules --policy policy --format json`,
		Args:              noArguments,
		ValidArgsFunction: cobra.NoFileCompletions,
	}
	s := newSettings(env, cmd)
	format := cmd.Flags().StringP("format", "f", "text", "the `FORMAT`: text, markdown or json")
	setChoices(cmd, "format", "text", "markdown", "json")
	s.definePolicyFlags()
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		catalogs, err := s.catalogs(cmd.Context())
		switch {
		case err != nil:
			return err
		case *format == "markdown":
			return report.WriteRulesMarkdown(env.Stdout, catalogs)
		case *format == "json":
			return report.WriteRulesJSON(env.Stdout, catalogs)
		}
		return report.WriteRules(env.Stdout, catalogs)
	}
	return cmd
}

// catalogs returns the built-in rules and the user's.
func (s *settings) catalogs(ctx context.Context) ([]*rules.Catalog, error) {
	engine, err := s.fullEngine(ctx)
	if err != nil {
		return nil, err
	}
	return engine.Catalogs()
}

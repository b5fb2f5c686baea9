package cli

import (
	"github.com/spf13/cobra"

	"github.com/replicalint/replicalint/report"
	"github.com/replicalint/replicalint/rules/rego"
)

func newCapabilities(env *Env) *cobra.Command {
	return &cobra.Command{
		Use:   "capabilities",
		Short: "Print the Rego built-ins, for opa check --capabilities",
		Example: `  replicalint capabilities > capabilities.json
  opa check --strict --capabilities capabilities.json policy`,
		Args:              noArguments,
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(*cobra.Command, []string) error {
			return report.EncodeJSON(env.Stdout, rego.Capabilities())
		},
	}
}

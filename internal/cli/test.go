package cli

import (
	"context"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/replicalint/replicalint/report"
	"github.com/replicalint/replicalint/rules/rego"
)

func newTest(env *Env) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "test [POLICY-DIR...]",
		Short: "Run the _test.rego files of your own policies",
		Example: `  replicalint test
  replicalint test --verbose --data limits.yaml policy`,
	}
	s := newSettings(env, cmd)
	s.definePolicyFlags()
	for _, name := range []string{"namespace", "all-namespaces", "combine"} {
		s.flags.Lookup(name).Hidden = true // they choose among reporting rules, and every test runs
	}
	s.defineTimeout()
	s.flags.BoolVarP(&s.verbose, "verbose", "v", false, "name the tests that pass too")
	strict := s.flags.Bool("strict-builtin-errors", false, "fail a test in which a built-in fails, and does not just leave a rule undefined")
	cmd.RunE = func(cmd *cobra.Command, folders []string) error {
		results, err := s.runTests(cmd.Context(), folders, *strict)
		if err != nil {
			return err
		}
		return s.writeTestResults(results)
	}
	return cmd
}

func (s *settings) writeTestResults(results []rego.TestResult) error {
	var text strings.Builder
	outcomes := map[string]int{}
	for _, result := range results {
		outcomes[result.Outcome]++
		if result.Outcome != rego.Passed || s.verbose {
			fmt.Fprintf(&text, "%s: %s: %s\n", result.Place, result.Outcome, result.Name)
			for line := range strings.Lines(result.Detail) {
				fmt.Fprintln(&text, "  "+strings.TrimRight(line, "\n"))
			}
		}
	}
	fmt.Fprintf(&text, "%d passed, %d failed, %d skipped\n", outcomes[rego.Passed], outcomes[rego.Failed], outcomes[rego.Skipped])
	if _, err := io.WriteString(s.env.Stdout, report.PlainLines(text.String())); err != nil || outcomes[rego.Failed] == 0 {
		return err
	}
	return errFindings
}

func (s *settings) runTests(ctx context.Context, folders []string, strict bool) ([]rego.TestResult, error) {
	conf, err := s.loadConfig()
	if err != nil {
		return nil, err
	}
	options, err := s.policyOptions(conf)
	if err != nil {
		return nil, err
	}
	if len(folders) > 0 {
		options.Policies = slices.Concat(folders, s.policy.Policies)
		options.Files = options.Files.Named(folders...)
	} else if len(options.Policies) == 0 {
		options.Policies = []string{"policy"}
	}
	engine, err := s.newEngine(conf)
	if err != nil {
		return nil, err
	}
	return rego.RunTests(ctx, engine, options.Sources, options.Timeout, strict)
}

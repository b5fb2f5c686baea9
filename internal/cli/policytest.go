package cli

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"github.com/replicalint/replicalint/report"
	"github.com/replicalint/replicalint/rules/rego"
)

func defineTest(env *Env, flags *pflag.FlagSet) action {
	s := newSettings(env, flags)
	s.definePolicyFlags()
	for _, name := range []string{"namespace", "all-namespaces", "combine"} {
		flags.Lookup(name).Hidden = true // they choose among reporting rules, and every test runs
	}
	s.defineTimeout()
	flags.BoolVarP(&s.verbose, "verbose", "v", false, "name the tests that pass too")
	strict := flags.Bool("strict-builtin-errors", false, "fail a test in which a built-in fails, and does not just leave a rule undefined")
	return func(folders []string) (int, error) {
		results, err := s.runTests(folders, *strict)
		if err != nil {
			return Failure, err
		}
		var text strings.Builder
		outcomes := map[string]int{}
		for _, result := range results {
			if outcomes[result.Outcome]++; result.Outcome != rego.Passed || s.verbose {
				fmt.Fprintf(&text, "%s: %s: %s\n", result.Place, result.Outcome, result.Name)
				for line := range strings.Lines(result.Detail) {
					fmt.Fprintln(&text, "  "+strings.TrimRight(line, "\n"))
				}
			}
		}
		fmt.Fprintf(&text, "%d passed, %d failed, %d skipped\n", outcomes[rego.Passed], outcomes[rego.Failed], outcomes[rego.Skipped])
		_, err = io.WriteString(env.Stdout, report.PlainLines(text.String()))
		return min(outcomes[rego.Failed], Findings), err
	}
}

func (s *settings) runTests(folders []string, strict bool) ([]rego.TestResult, error) {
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
	} else if len(options.Policies) == 0 {
		options.Policies = []string{"policy"}
	}
	engine, err := s.newEngine(conf, false)
	if err != nil {
		return nil, err
	}
	return rego.RunTests(engine, options.Sources, options.Timeout, strict)
}

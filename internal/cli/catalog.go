package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"strings"

	"github.com/spf13/pflag"

	"github.com/replicalint/replicalint/internal/fixture"
	"github.com/replicalint/replicalint/report"
	"github.com/replicalint/replicalint/rules"
	"github.com/replicalint/replicalint/rules/fields"
	"github.com/replicalint/replicalint/rules/rego"
)

func (s *settings) fullEngine() (*rules.Engine, error) {
	conf, err := s.loadConfig()
	if err != nil {
		return nil, err
	}
	return s.newEngine(conf, true)
}

func defineRules(env *Env, flags *pflag.FlagSet) action {
	s := newSettings(env, flags)
	format := flags.StringP("format", "f", "text", "the `FORMAT`: text, markdown or json")
	s.definePolicyFlags()
	return func([]string) (int, error) {
		engine, err := s.fullEngine()
		if err = cmp.Or(oneOf("format", *format, "text", "markdown", "json"), err); err != nil {
			return Failure, err
		}
		catalogs, err := engine.Catalogs()
		switch {
		case err != nil:
			return Failure, err
		case *format == "markdown":
			return Clean, report.WriteRulesMarkdown(env.Stdout, catalogs)
		case *format == "json":
			return Clean, report.WriteRulesJSON(env.Stdout, catalogs)
		}
		return Clean, report.WriteRules(env.Stdout, catalogs)
	}
}

func defineExplain(env *Env, flags *pflag.FlagSet) action {
	s := newSettings(env, flags)
	s.definePolicyFlags()
	return func(ids []string) (int, error) {
		if len(ids) != 1 {
			return Failure, errors.New("explain takes one rule id; replicalint rules lists them")
		}
		engine, err := s.fullEngine()
		if err != nil {
			return Failure, err
		}
		rule, err := engine.Rule(ids[0])
		if err != nil {
			return Failure, err
		}
		var example fixture.Case
		if text, err := fs.ReadFile(env.Examples, rule.System+"/"+rule.ID+".yaml"); err == nil {
			example = fixture.Parse(string(text))[0]
		}
		wrong := example.Wrong.String()
		if len(example.Args) > 0 {
			wrong = "# with " + strings.Join(example.Args, " ") + "\n" + wrong
		}
		return Clean, report.WriteExplanation(env.Stdout, rule, wrong, example.Right.String())
	}
}

func defineCapabilities(env *Env, _ *pflag.FlagSet) action {
	return func([]string) (int, error) { return Clean, report.EncodeJSON(env.Stdout, rego.Capabilities()) }
}

func defineVersion(env *Env, _ *pflag.FlagSet) action {
	return func([]string) (int, error) {
		_, err := fmt.Fprintf(env.Stdout, "replicalint %s (Kubernetes %s to %s)\n", Version, fields.Oldest, fields.Newest)
		return Clean, err
	}
}

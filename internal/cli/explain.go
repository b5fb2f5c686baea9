package cli

import (
	"context"
	"errors"
	"io/fs"
	"strings"

	"github.com/spf13/cobra"

	"github.com/replicalint/replicalint/internal/fixture"
	"github.com/replicalint/replicalint/report"
)

func newExplain(env *Env) *cobra.Command {
	cmd := &cobra.Command{
		Use:     "explain RULE",
		Short:   "Say why a rule exists, with a wrong and a right example",
		Example: "  replicalint explain pdb-blocks-eviction",
	}
	s := newSettings(env, cmd)
	s.definePolicyFlags()
	cmd.ValidArgsFunction = s.completeRules
	cmd.RunE = func(cmd *cobra.Command, ids []string) error {
		if len(ids) != 1 {
			return errors.New("explain takes one rule id; replicalint rules lists them")
		}
		return s.explain(cmd.Context(), ids[0])
	}
	return cmd
}

func (s *settings) explain(ctx context.Context, id string) error {
	engine, err := s.fullEngine(ctx)
	if err != nil {
		return err
	}
	rule, err := engine.Rule(id)
	if err != nil {
		return err
	}
	var example fixture.Case
	if text, err := fs.ReadFile(s.env.Examples, rule.System+"/"+rule.ID+".yaml"); err == nil {
		example = fixture.Parse(string(text))[0]
	}
	wrong := example.Wrong.String()
	if len(example.Args) > 0 {
		wrong = "# with " + strings.Join(example.Args, " ") + "\n" + wrong
	}
	var base string
	if example.Changed {
		base = example.Base.String()
	}
	return report.WriteExplanation(s.env.Stdout, rule, base, wrong, example.Right.String())
}

package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/replicalint/replicalint/internal/suggest"
)

// choicesKey is the annotation that holds a flag's allowed values.
const choicesKey = "choices"

// setChoices limits a flag to some values, which the shell then offers.
func setChoices(cmd *cobra.Command, flag string, choices ...string) {
	cmd.Flags().Lookup(flag).Annotations = map[string][]string{choicesKey: choices}
	setCompletion(cmd, flag, cobra.FixedCompletions(choices, cobra.ShellCompDirectiveNoFileComp))
}

func setCompletion(cmd *cobra.Command, flag string, complete cobra.CompletionFunc) {
	if err := cmd.RegisterFlagCompletionFunc(flag, complete); err != nil {
		panic(err) // the flag does not exist, which every test shows
	}
}

// checkChoices refuses a value that setChoices does not allow.
func checkChoices(cmd *cobra.Command, _ []string) (err error) {
	cmd.Flags().Visit(func(flag *pflag.Flag) {
		if choices := flag.Annotations[choicesKey]; choices != nil && flag.Value.String() != flag.DefValue {
			err = cmp.Or(err, oneOf(flag.Name, flag.Value.String(), choices...))
		}
	})
	return err
}

// oneOf returns an error unless a flag's value is among those allowed.
func oneOf(flag, value string, allowed ...string) error {
	if slices.Contains(allowed, value) {
		return nil
	}
	return fmt.Errorf("--%s is %q, but must be one of %s", flag, value, strings.Join(allowed, ", "))
}

func suggestFlag(cmd *cobra.Command, err error) error {
	unknown, ok := errors.AsType[*pflag.NotExistError](err)
	if !ok {
		return err
	}
	var names []string
	cmd.Flags().VisitAll(func(flag *pflag.Flag) { names = append(names, "--"+flag.Name) })
	hint := cmp.Or(suggest.Hint("--"+unknown.GetSpecifiedName(), names), "; "+cmd.CommandPath()+" --help lists the flags")
	return fmt.Errorf("%w%s", err, hint)
}

func noArguments(cmd *cobra.Command, args []string) error {
	if len(args) > 0 {
		return fmt.Errorf("%s takes no arguments", cmd.Name())
	}
	return nil
}

// protectFileNames keeps a file called -x.yaml from being read as flags. pre-commit passes such names with no "--".
func (env *Env) protectFileNames(args []string) []string {
	args = slices.Clone(args)
	for i, arg := range args {
		if !strings.HasPrefix(arg, "-") || (filepath.Ext(arg) == "" && !strings.Contains(arg, "/")) {
			continue
		}
		if _, err := fs.Lstat(env.Files.Sub("."), arg); err == nil {
			args[i] = "./" + arg
		}
	}
	return args
}

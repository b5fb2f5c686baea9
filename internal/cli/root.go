package cli

import (
	"context"
	"fmt"
	"strings"

	"github.com/spf13/cobra"
)

func newRoot(env *Env) *cobra.Command {
	root := &cobra.Command{
		Use: "replicalint",
		Long: `replicalint checks the replica counts of Kubernetes manifests, offline.

Exit status: 0 clean, 1 findings, 2 the job could not be done.`,
		Example: `  replicalint check                        check the working folder
  replicalint count k8s                    show how many pods each workload runs
  replicalint explain pdb-blocks-eviction  say what a finding means`,
		SuggestionsMinimumDistance: 2,
		SilenceErrors:              true,
		SilenceUsage:               true,
		PersistentPreRunE:          checkChoices,
	}
	root.AddCommand(
		newCheck(env),
		newCount(env),
		newTree(env),
		newRender(env),
		newPull(env),
		newRules(env),
		newExplain(env),
		newTest(env),
		newCapabilities(env),
		newCompletion(env),
		newVersion(env),
	)
	root.SetHelpCommand(newHelp())
	root.SetFlagErrorFunc(suggestFlag)
	root.SetOut(env.Stdout)
	root.SetErr(env.Stderr)
	return root
}

func execute(ctx context.Context, args []string, env *Env) error {
	if args[0] == "--version" {
		args = []string{"version"}
	}
	root := newRoot(env)
	root.SetArgs(env.protectFileNames(args))
	ran, err := root.ExecuteContextC(ctx)
	if err != nil && ran == root && !strings.HasPrefix(args[0], "-") {
		return unknownCommand(root, args[0])
	}
	return err
}

func commandNames(root *cobra.Command) (names []string) {
	for _, command := range root.Commands() {
		if command.IsAvailableCommand() {
			names = append(names, command.Name())
		}
	}
	return names
}

func unknownCommand(root *cobra.Command, name string) error {
	if near := root.SuggestionsFor(name); len(near) > 0 {
		return fmt.Errorf("unknown command %q; did you mean %s?", name, strings.Join(near, " or "))
	}
	return fmt.Errorf("unknown command %q; to check a path, run replicalint check PATH", name)
}

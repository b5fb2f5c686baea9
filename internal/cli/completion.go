package cli

import (
	"errors"
	"strings"

	"github.com/spf13/cobra"

	"github.com/replicalint/replicalint/report"
)

func newCompletion(env *Env) *cobra.Command {
	return &cobra.Command{
		Use:   "completion bash|zsh|fish|powershell",
		Short: "Print a script that completes commands, flags, formats and rule ids",
		Example: `  source <(replicalint completion bash)
  replicalint completion zsh > "${fpath[1]}/_replicalint"
  replicalint completion fish > ~/.config/fish/completions/replicalint.fish
  replicalint completion powershell | Out-String | Invoke-Expression`,
		ValidArgs: []cobra.Completion{"bash", "zsh", "fish", "powershell"},
		RunE: func(cmd *cobra.Command, args []string) error {
			switch strings.Join(args, " ") {
			case "bash":
				return cmd.Root().GenBashCompletionV2(env.Stdout, true)
			case "zsh":
				return cmd.Root().GenZshCompletion(env.Stdout)
			case "fish":
				return cmd.Root().GenFishCompletion(env.Stdout, true)
			case "powershell":
				return cmd.Root().GenPowerShellCompletionWithDesc(env.Stdout)
			}
			return errors.New("completion takes one of bash, zsh, fish, powershell")
		},
	}
}

// completeRules offers the rule ids, the user's own too, for the last item of a list with commas.
func (s *settings) completeRules(cmd *cobra.Command, _ []string, typed string) (ids []cobra.Completion, _ cobra.ShellCompDirective) {
	catalogs, err := s.catalogs(cmd.Context())
	if err != nil {
		return nil, cobra.ShellCompDirectiveError
	}
	earlier := typed[:strings.LastIndexByte(typed, ',')+1]
	for _, catalog := range catalogs {
		for _, rule := range catalog.Rules {
			if id := earlier + rule.ID; strings.HasPrefix(id, typed) {
				ids = append(ids, cobra.CompletionWithDesc(report.Plain(id), report.Plain(rule.Summary)))
			}
		}
	}
	return ids, cobra.ShellCompDirectiveNoFileComp
}

// completeOutput offers FORMAT=, and then leaves the file to the shell.
func completeOutput(_ *cobra.Command, _ []string, typed string) (formats []cobra.Completion, _ cobra.ShellCompDirective) {
	if strings.Contains(typed, "=") {
		return nil, cobra.ShellCompDirectiveDefault
	}
	for _, format := range formatNames() {
		formats = append(formats, format+"=")
	}
	return formats, cobra.ShellCompDirectiveNoSpace | cobra.ShellCompDirectiveNoFileComp
}

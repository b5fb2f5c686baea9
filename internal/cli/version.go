package cli

import (
	"fmt"
	"runtime/debug"
	"strings"

	"github.com/spf13/cobra"

	"github.com/replicalint/replicalint/rules/fields"
)

// Version is kept in source, since pre-commit and go install pass no linker flags.
const Version = "0.3.0"

func newVersion(env *Env) *cobra.Command {
	return &cobra.Command{
		Use:               "version",
		Short:             "Print the version, and the commit where the build knows it",
		Args:              noArguments,
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(*cobra.Command, []string) error {
			line := fmt.Sprintf("replicalint %s (Kubernetes %s to %s)", Version, fields.Oldest, fields.Newest)
			if build, ok := debug.ReadBuildInfo(); ok {
				line += describeCommit(build)
			}
			_, err := fmt.Fprintln(env.Stdout, line)
			return err
		},
	}
}

// describeCommit reads what go build records in a checkout, or the pseudo-version of go install MODULE@COMMIT.
func describeCommit(build *debug.BuildInfo) string {
	const shortHash = 12
	settings := map[string]string{}
	for _, setting := range build.Settings {
		settings[setting.Key] = setting.Value
	}
	commit := settings["vcs.revision"]
	if parts := strings.Split(build.Main.Version, "-"); commit == "" && len(parts) >= 3 {
		commit = parts[len(parts)-1]
	}
	switch {
	case len(commit) < shortHash:
		return ""
	case settings["vcs.modified"] == "true":
		return ", commit " + commit[:shortHash] + " with changes"
	}
	return ", commit " + commit[:shortHash]
}

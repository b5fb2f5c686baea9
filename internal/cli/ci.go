package cli

import (
	"context"

	"github.com/replicalint/replicalint/loader/files"
	"github.com/replicalint/replicalint/report"
)

func (env *Env) onGitHub() bool { return env.Getenv("GITHUB_ACTIONS") == "true" }

// ciRoot returns the folder that annotations and CI reports give paths from.
func (env *Env) ciRoot() string {
	here := env.Files.WorkingFolder()
	if root := env.Files.RepositoryRoot(here); root != "" {
		return root
	}
	// A checkout that was unpacked from an archive has no .git.
	for _, name := range []string{"GITHUB_WORKSPACE", "CI_PROJECT_DIR"} {
		if folder := env.Getenv(name); folder != "" && files.Within(env.Files.Resolve(folder), here) {
			return env.Files.Resolve(folder)
		}
	}
	return here
}

// addToJobSummary adds a page to the GitHub job summary, if there is one.
func (env *Env) addToJobSummary(ctx context.Context, page string) error {
	name := env.Getenv("GITHUB_STEP_SUMMARY")
	if name == "" {
		return nil
	}
	disk, used := env.Files.Named(name), 0
	if info, err := disk.Stat(name); err == nil {
		used = int(info.Size())
	}
	return disk.Append(ctx, name, []byte(report.FitJobSummary(page, used)))
}

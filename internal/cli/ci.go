package cli

import (
	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/report"
)

func (env *Env) onGitHub() bool { return env.Getenv("GITHUB_ACTIONS") == "true" }

// ciRoot returns the folder that annotations and CI reports give paths from.
func (c *check) ciRoot() string {
	here := manifest.Resolve(".")
	if root := manifest.RepositoryRoot(here); root != "" {
		return root
	}
	// A checkout that was unpacked from an archive has no .git.
	for _, name := range []string{"GITHUB_WORKSPACE", "CI_PROJECT_DIR"} {
		if folder := c.env.Getenv(name); folder != "" && manifest.Within(manifest.Resolve(folder), here) {
			return manifest.Resolve(folder)
		}
	}
	return here
}

// addToJobSummary adds a page to the GitHub job summary, if there is one.
func (env *Env) addToJobSummary(page string) error {
	name := env.Getenv("GITHUB_STEP_SUMMARY")
	if name == "" {
		return nil
	}
	return report.AppendJobSummary(name, page)
}

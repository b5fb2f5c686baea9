//go:build integration

package integration

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	. "github.com/replicalint/replicalint/internal/clitest"
)

func TestPreCommit(t *testing.T) {
	Tool(t, "pre-commit")
	project := cloneOfProject(t)
	for hook, env := range map[string]string{
		// pre-commit gives the build a GOPATH of its own, into which it would download every module again.
		"replicalint":        "GOMODCACHE=" + project.run("go", "env", "GOMODCACHE"),
		"replicalint-system": "PATH=" + filepath.Dir(Binary(t)) + string(os.PathListSeparator) + os.Getenv("PATH"),
	} {
		t.Run(hook, func(t *testing.T) {
			s := newShell(t, env, "PRE_COMMIT_HOME="+t.TempDir())
			commit := func(files Files) (string, int) {
				files.Write(t, s.folder)
				s.run("git", "add", "--all")
				return s.try("git", "commit", "--message", "Change")
			}
			s.run("git", "init", "--quiet")
			commit(Files{
				".pre-commit-config.yaml": fmt.Sprintf("repos:\n- repo: file://%s\n  rev: %s\n  hooks: [{id: %s}]\n", project.folder, project.run("git", "rev-parse", "HEAD"), hook),
				"web/web.yaml":            Deployment("web", "3"), "web/pdb.yaml": Budget("web", "2"), "old/job.yaml": Job("old", "9", "4"),
			})
			s.run("pre-commit", "install")

			output, status := commit(Files{"web/web.yaml": Deployment("web", "2"), "-x.yaml": Job("x", "9", "4")})
			Contains(t, output, "web/pdb.yaml:6:3: error", "-x.yaml:6:3: warning")
			Lacks(t, output, "old/job.yaml")
			Equal(t, status, 1)

			output, status = commit(Files{"web/web.yaml": Deployment("web", "4"), "-x.yaml": Job("x", "4", "4"), "ci.yml": "on: push\n"})
			Contains(t, output, "Passed")
			Equal(t, fmt.Sprint(status, s.run("git", "rev-list", "--count", "HEAD")), "02")

			commit(Files{"web/web.yaml": Deployment("web", "2"), "web/spare.yaml": strings.Replace(Deployment("web", "1"), "name: web", "name: spare", 1)})
			Must(t, os.Remove(filepath.Join(s.folder, "web", "spare.yaml")))
			output, status = commit(nil)
			Contains(t, output, "web/pdb.yaml:6:3: error")
			Lacks(t, output, "old/job.yaml")
			Equal(t, status, 1)

			s.run("git", "reset", "--quiet", "--hard")
			output, status = s.try("pre-commit", "run", "--all-files")
			Contains(t, output, "old/job.yaml:6:3: warning")
			Equal(t, status, 1)
		})
	}
}

//go:build integration

package integration

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	. "github.com/replicalint/replicalint/internal/clitest"
)

func TestMain(m *testing.M) { Main(m) }

// shell runs programs in a folder, out of reach of the user's git settings and of any CI that runs the tests.
type shell struct {
	t      *testing.T
	folder string
	env    []string
}

func newShell(t *testing.T, env ...string) shell {
	t.Helper()
	SkipIfShort(t)
	inherited := slices.DeleteFunc(os.Environ(), func(entry string) bool { return strings.HasPrefix(entry, "GIT") })
	return shell{t: t, folder: t.TempDir(), env: slices.Concat(inherited, []string{
		"GIT_CONFIG_GLOBAL=" + os.DevNull, "GIT_AUTHOR_NAME=test", "GIT_AUTHOR_EMAIL=test@example.com", "GIT_COMMITTER_NAME=test", "GIT_COMMITTER_EMAIL=test@example.com",
	}, env)}
}

func (s shell) try(program string, args ...string) (output string, status int) {
	s.t.Helper()
	command := exec.Command(Tool(s.t, program), args...)
	command.Dir, command.Env = s.folder, s.env
	text, err := command.CombinedOutput()
	if command.ProcessState == nil {
		s.t.Fatal(err)
	}
	return string(text), command.ProcessState.ExitCode()
}

func (s shell) run(program string, args ...string) string {
	s.t.Helper()
	output, status := s.try(program, args...)
	if status != 0 {
		s.t.Fatalf("%s %q: status %d\n%s", program, args, status, output)
	}
	return strings.TrimSpace(output)
}

// cloneOfProject returns a shell in a repository whose one commit is the project as it stands.
func cloneOfProject(t *testing.T, env ...string) shell {
	t.Helper()
	s := newShell(t, env...)
	s.run("git", "init", "--quiet")
	s.run("git", "--work-tree", Root(), "add", "--all")
	s.run("git", "commit", "--quiet", "--message", "All")
	s.run("git", "checkout", "--quiet", ".")
	return s
}

// runsTheDemo fails the test unless a binary, far from the checkout, finds the demo's mistakes.
func runsTheDemo(t *testing.T, binary string) {
	t.Helper()
	s := newShell(t)
	Must(t, os.CopyFS(s.folder, os.DirFS(filepath.Join(Root(), "testdata", "demo"))))
	output, status := s.try(binary, "check")
	Contains(t, output, "[job-parallelism-above-completions]", "[ocm-max-failures-above-total]", "[capi-cannot-leave-zero]")
	Equal(t, status, 1)
	Contains(t, s.run(binary, "explain", "octal-count"), "Wrong:")
}

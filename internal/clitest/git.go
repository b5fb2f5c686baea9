package clitest

import (
	"os"
	"os/exec"
	"strings"
	"testing"
)

// Git runs git in the working folder, out of reach of the user's settings, and returns what it prints.
func Git(t testing.TB, args ...string) string {
	t.Helper()
	command := exec.Command(Tool(t, "git"), append([]string{"-c", "user.name=test", "-c", "user.email=test@example.com"}, args...)...)
	command.Env = append(os.Environ(), "GIT_CONFIG_GLOBAL="+os.DevNull)
	output, err := command.CombinedOutput()
	if err != nil {
		t.Fatalf("git %q: %v\n%s", args, err, output)
	}
	return strings.TrimSpace(string(output))
}

// Stage writes files in the working folder, removes those whose text is empty, and stages all that has changed.
func (files Files) Stage(t testing.TB) {
	t.Helper()
	for name, text := range files {
		if text == "" {
			Must(t, os.RemoveAll(name))
		}
	}
	for name, text := range files {
		if text != "" {
			Files{name: text}.Write(t, ".")
		}
	}
	Git(t, "add", "--all")
}

// Commit is Stage, and then a commit.
func (files Files) Commit(t testing.TB) {
	t.Helper()
	files.Stage(t)
	Git(t, "commit", "--quiet", "--allow-empty", "--message", "Change")
}

// EnterCommitted is Enter for a real git repository, whose branch main has the files.
func (files Files) EnterCommitted(t testing.TB) string {
	t.Helper()
	folder := Files{}.Enter(t)
	Git(t, "init", "--quiet", "--initial-branch=main")
	files.Commit(t)
	return folder
}

// Package clitest runs the whole command in process, for tests.
package clitest

import (
	"context"
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/replicalint/replicalint/internal/cli"
	"github.com/replicalint/replicalint/loader"
	"github.com/replicalint/replicalint/loader/files"
)

// A test's binary is also the worker that its renders run in.
func init() { loader.ServeIfWorker() }

// Tests start in their package's folder, and may leave it.
var startFolder, _ = os.Getwd()

// Root returns the module's folder.
func Root() string {
	for folder := range files.Ancestors(filepath.Join(startFolder, "go.mod")) {
		if _, err := os.Stat(filepath.Join(folder, "go.mod")); err == nil {
			return folder
		}
	}
	return startFolder
}

// Outcome is what a run printed and returned.
type Outcome struct {
	Status         int
	Stdout, Stderr string
}

// Command is a run's surroundings.
type Command struct {
	Stdin string
	Env   map[string]string
	// Files is a repository in memory, which cannot be written, for a test that runs in parallel. Without it the disk is used.
	Files Files
}

// getenv keeps a test from the store of the user who runs it.
func (c Command) getenv(name string) string {
	if value, set := c.Env[name]; set || name != "REPLICALINT_STORE" {
		return value
	}
	return filepath.Join(Root(), "testdata", "no-store")
}

func (c Command) fileSystem() (*files.FS, error) {
	if c.Files == nil {
		return files.Disk()
	}
	tree := fstest.MapFS{".git": {Mode: fs.ModeDir}}
	for name, text := range c.Files {
		tree[name] = &fstest.MapFile{Data: []byte(text)}
	}
	return files.Memory(tree), nil
}

// Run runs the command in the working folder.
func (c Command) Run(args ...string) Outcome {
	disk, err := c.fileSystem()
	if err != nil {
		return Outcome{Status: cli.Failure, Stderr: err.Error()}
	}
	var stdout, stderr strings.Builder
	status := cli.Run(context.Background(), args, cli.Env{
		Stdin: strings.NewReader(c.Stdin), Stdout: &stdout, Stderr: &stderr, Getenv: c.getenv,
		Files: disk, Examples: os.DirFS(filepath.Join(Root(), "testdata", "rules")), StrictRego: true,
	})
	return Outcome{Status: status, Stdout: stdout.String(), Stderr: stderr.String()}
}

// Run runs the command with no input and no environment.
func Run(args ...string) Outcome { return Command{}.Run(args...) }

// Finding is a finding as the JSON format has it.
type Finding struct {
	Rule, Severity, Effect, Message, Help, File, Field, Rendered string
	Line, Column                                                 int
	Overlays                                                     []string
	Object                                                       struct{ Kind, Namespace, Name string }
	Related                                                      []struct {
		File, Message string
		Line          int
	}
}

// Report is the JSON format.
type Report struct {
	Findings []Finding
	Summary  struct {
		Files, Objects, Suppressed, Baselined, Older, Fixed, Unreached int
		Skipped                                                        map[string]int
	}
	Skips  []struct{ File, Reason, Detail string }
	Status int
}

// Check runs check with the JSON format, and fails the test if it could not do its job.
func (c Command) Check(t testing.TB, args ...string) Report {
	t.Helper()
	outcome := c.Run(append([]string{"check", "--format=json"}, args...)...)
	report := Report{Status: outcome.Status}
	if err := json.Unmarshal([]byte(outcome.Stdout), &report); err != nil || outcome.Status == cli.Failure {
		t.Fatalf("check %q: status %d, %v\n%s", args, outcome.Status, err, outcome.Stderr)
	}
	return report
}

// Check is Command.Check with no input and no environment.
func Check(t testing.TB, args ...string) Report {
	t.Helper()
	return Command{}.Check(t, args...)
}

// Want fails the test unless the findings are exactly these, each as "file:line rule".
func (r Report) Want(t testing.TB, want ...string) Report {
	t.Helper()
	var got []string
	details := ""
	for _, f := range r.Findings {
		got = append(got, fmt.Sprintf("%s:%d %s", f.File, f.Line, f.Rule))
		details += fmt.Sprintf("\n  %s: %s", got[len(got)-1], f.Message)
	}
	if !slices.Equal(slices.Sorted(slices.Values(got)), slices.Sorted(slices.Values(want))) {
		t.Fatalf("want %q, got:%s\nskips: %v", want, details, r.Skips)
	}
	return r
}

// Rejections returns, for each file with an object that we say the cluster refuses, one of the reasons.
func (r Report) Rejections() map[string]string {
	said := map[string]string{}
	for _, finding := range r.Findings {
		if finding.Effect == "rejected" {
			said[finding.File] = finding.Message
		}
	}
	return said
}

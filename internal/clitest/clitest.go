// Package clitest runs the whole command in process, for tests.
package clitest

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/replicalint/replicalint/internal/cli"
	"github.com/replicalint/replicalint/loader"
)

// Tests start in their package's folder, and may leave it.
var startFolder = loader.Resolve(".")

// Root returns the module's folder.
func Root() string {
	for folder := range loader.Ancestors(filepath.Join(startFolder, "go.mod")) {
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
}

// Run runs the command in the working folder.
func (c Command) Run(args ...string) Outcome {
	var stdout, stderr strings.Builder
	status := cli.Run(args, cli.Env{
		Stdin: strings.NewReader(c.Stdin), Stdout: &stdout, Stderr: &stderr, Getenv: func(name string) string { return c.Env[name] },
		Examples: os.DirFS(filepath.Join(Root(), "testdata", "rules")), StrictRego: true,
	})
	return Outcome{status, stdout.String(), stderr.String()}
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
		Files, Objects, Suppressed, Baselined, Fixed int
		Skipped                                      map[string]int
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

// Files maps slash-separated names to their content.
type Files map[string]string

// Write puts files below a folder.
func (files Files) Write(t testing.TB, folder string) {
	t.Helper()
	for name, text := range files {
		path := filepath.Join(folder, filepath.FromSlash(name))
		Must(t, os.MkdirAll(filepath.Dir(path), 0o755))
		Must(t, os.WriteFile(path, []byte(text), 0o644))
	}
}

// Enter makes a repository of the files, and works in it for the rest of the test.
func (files Files) Enter(t testing.TB) string {
	t.Helper()
	folder := loader.Resolve(t.TempDir())
	files.Write(t, folder)
	Must(t, os.MkdirAll(filepath.Join(folder, ".git"), 0o755))
	t.Chdir(folder)
	return folder
}

// Must ends the test on an error.
func Must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// Read returns a file's content.
func Read(t testing.TB, name string) string {
	t.Helper()
	text, err := os.ReadFile(name)
	Must(t, err)
	return string(text)
}

// Contains fails the test unless text holds every part.
func Contains(t testing.TB, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("missing %q in:\n%s", part, text)
		}
	}
}

// Lacks fails the test if text holds any part.
func Lacks(t testing.TB, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if strings.Contains(text, part) {
			t.Errorf("unwanted %q in:\n%s", part, text)
		}
	}
}

// Equal fails the test unless two values are deeply equal.
func Equal[T any](t testing.TB, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got:\n%v\nwant:\n%v", got, want)
	}
}

// Tool returns the path of a program that a test needs. Without it the test is skipped, except in CI.
func Tool(t testing.TB, name string) string {
	t.Helper()
	path, err := exec.LookPath(name)
	if err != nil && os.Getenv("REPLICALINT_REQUIRE_TOOLS") != "" {
		t.Fatalf("%s is not installed", name)
	} else if err != nil {
		t.Skipf("%s is not on PATH; .ci/run installs it", name)
	}
	return path
}

// SkipIfShort skips a test that only drives other programs.
func SkipIfShort(t testing.TB) {
	t.Helper()
	if testing.Short() {
		t.Skip("-short leaves out the tests that only drive other programs")
	}
}

// Golden compares text with a file of the module. With UPDATE=1 it writes the file instead.
func Golden(t testing.TB, name, text string) {
	t.Helper()
	if os.Getenv("UPDATE") != "" {
		Files{name: text}.Write(t, Root())
	}
	if Read(t, filepath.Join(Root(), name)) != text {
		t.Errorf("%s is stale; run UPDATE=1 go test ./...", name)
	}
}

// Job is a manifest whose parallelism stands on line 6, and its completions on line 7.
func Job(name, parallelism, completions string) string {
	return fmt.Sprintf(`apiVersion: batch/v1
kind: Job
metadata:
  name: %s
spec:
  parallelism: %s
  completions: %s
  template:
    spec: {restartPolicy: Never, containers: [{name: app, image: app}]}
`, name, parallelism, completions)
}

// Deployment is a manifest whose replicas stand on line 6, and whose pods have the label app=NAME.
func Deployment(name, replicas string) string {
	return fmt.Sprintf(`apiVersion: apps/v1
kind: Deployment
metadata:
  name: %[1]s
spec:
  replicas: %[2]s
  selector: {matchLabels: {app: %[1]s}}
  template:
    metadata: {labels: {app: %[1]s}}
    spec:
      containers: [{name: app, image: app, resources: {requests: {cpu: 500m, memory: 1Gi}}}]
`, name, replicas)
}

// Budget is a manifest for the pods of Deployment(name), whose minAvailable stands on line 6.
func Budget(name, minAvailable string) string {
	return fmt.Sprintf(`apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: %[1]s
spec:
  minAvailable: %[2]s
  selector: {matchLabels: {app: %[1]s}}
`, name, minAvailable)
}

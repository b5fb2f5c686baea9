//go:build integration

package integration

import (
	"cmp"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"sigs.k8s.io/yaml"

	. "github.com/replicalint/replicalint/internal/clitest"
)

type action struct {
	Inputs  map[string]struct{ Default string }
	Outputs map[string]struct{ Value string }
	Runs    struct {
		Steps []struct {
			ID, Run string
			Folder  string `json:"working-directory"`
			Env     map[string]string
		}
	}
}

func readAction(t *testing.T) (a action, text string) {
	t.Helper()
	text = Read(t, filepath.Join(Root(), "action.yml"))
	Must(t, yaml.Unmarshal([]byte(text), &a))
	return a, text
}

var expression = regexp.MustCompile(`\$\{\{ (inputs\.)?([a-z_.-]+) \}\}`)

// runAction runs the Action's shell steps as a runner does, and returns their log, the last one's status and the outputs.
// with holds the inputs, the runner's variables in capitals, and the values of the github context.
func runAction(t *testing.T, workspace, temp string, with map[string]string) (log string, status int, outputs map[string]string) {
	t.Helper()
	a, _ := readAction(t)
	written := map[string]string{}
	expand := func(text string) string {
		return expression.ReplaceAllStringFunc(text, func(whole string) string {
			name := expression.FindStringSubmatch(whole)[2]
			return cmp.Or(with[name], a.Inputs[name].Default, written[whole])
		})
	}
	for _, step := range a.Runs.Steps {
		Lacks(t, step.Run, "${{")
		if step.Run == "" || status != 0 {
			continue
		}
		outputFile := filepath.Join(t.TempDir(), "output")
		s := newShell(t, "GITHUB_ACTIONS=true", "GITHUB_ACTION_PATH="+Root(), "GITHUB_WORKSPACE="+workspace, "GITHUB_OUTPUT="+outputFile,
			"GITHUB_STEP_SUMMARY="+filepath.Join(temp, "summary"), "RUNNER_TEMP="+temp, "RUNNER_OS=Linux", "RUNNER_ARCH=X64",
			"GITHUB_SHA="+with["GITHUB_SHA"], "GITHUB_REF="+with["GITHUB_REF"])
		s.folder = filepath.Join(workspace, expand(step.Folder))
		for name, value := range step.Env {
			s.env = append(s.env, name+"="+expand(value))
		}
		var printed string
		printed, status = s.try("bash", "--noprofile", "--norc", "-eo", "pipefail", "-c", step.Run)
		log += printed
		text, _ := os.ReadFile(outputFile) // not every step has outputs
		for line := range strings.Lines(string(text)) {
			name, value, _ := strings.Cut(strings.TrimSpace(line), "=")
			written["${{ steps."+step.ID+".outputs."+name+" }}"] = value
		}
	}
	if key := written["${{ steps.source.outputs.key }}"]; !regexp.MustCompile(`^replicalint-Linux-X64-\w{40,}$`).MatchString(key) {
		t.Errorf("the cache key is %q\n%s", key, log)
	}
	outputs = map[string]string{}
	for name, output := range a.Outputs {
		outputs[name] = written[output.Value]
	}
	return log, status, outputs
}

func TestActionSteps(t *testing.T) {
	temp, workspace := t.TempDir(), t.TempDir()
	Files{
		"deploy/my apps/job.yaml": Job("a", "9", "4"), "deploy/web/web.yaml": Deployment("web", "4"), "deploy/web/old one.yaml": Deployment("old", "-1"),
		"deploy/policy/p.rego": "package main\ndeny contains \"too many\" if input.spec.replicas > 3\n", "deploy/lint.yaml": "failOn: never\n",
		"base/deploy/web/web.yaml": Deployment("web", "2"),
	}.Write(t, workspace)
	Must(t, os.Mkdir(filepath.Join(workspace, ".git"), 0o755))

	log, status, outputs := runAction(t, workspace, temp, map[string]string{
		"working-directory": "deploy", "paths": "my apps\nweb\n", "policies": "policy", "config": "lint.yaml", "fail-on": "error", "sarif-file": "out/a.sarif",
		"args": `--exclude 'old one.yaml' --exclude "$(touch ran)"`, "count-base": "../base",
	})
	Contains(t, log, "::error file=deploy/web/web.yaml,line=1,", "::warning file=deploy/my apps/job.yaml,line=6,")
	Equal(t, status, 1)
	Equal(t, outputs, map[string]string{"errors": "1", "warnings": "1", "notes": "0", "findings": "2", "suppressed": "0"})
	Contains(t, Read(t, filepath.Join(temp, "summary")), "| error | deploy/web/web.yaml:1 | too many |", "web: 2 to 4 pods")
	Contains(t, Read(t, filepath.Join(workspace, "deploy", "out", "a.sarif")), `"uri": "deploy/my%20apps/job.yaml"`)
	if _, err := os.Stat(filepath.Join(workspace, "deploy", "ran")); err == nil {
		t.Error("an input was run as a command")
	}

	_, status, outputs = runAction(t, filepath.Join(workspace, "base"), temp, nil)
	Equal(t, []any{status, outputs["findings"]}, []any{0, "0"})

	_, status, outputs = runAction(t, workspace, temp, map[string]string{"paths": "deploy/m*/*.yaml  deploy/**/old*.yaml\n\n"})
	Equal(t, []any{status, outputs["findings"]}, []any{1, "2"})
	log, status, _ = runAction(t, workspace, temp, map[string]string{"paths": "deploy absent/*.yaml"})
	Contains(t, log, "absent/*.yaml")
	Equal(t, status, 2)
}

func TestActionFindsThePullRequestsBase(t *testing.T) {
	origin, temp := newShell(t), t.TempDir()
	commit := func(files Files) string {
		files.Write(t, origin.folder)
		origin.run("git", "add", "--all")
		origin.run("git", "commit", "--quiet", "--message", "Change")
		return origin.run("git", "rev-parse", "HEAD")
	}
	origin.run("git", "init", "--quiet", "--initial-branch=main")
	first := commit(Files{"web.yaml": Deployment("web", "2"), "api.yaml": Deployment("api", "1"), "old.yaml": Job("old", "9", "4")})
	origin.run("git", "switch", "--quiet", "--create", "topic")
	commit(Files{"web.yaml": Deployment("web", "4")})
	origin.run("git", "switch", "--quiet", "main")
	moved := commit(Files{"api.yaml": Deployment("api", "5")})
	origin.run("git", "switch", "--quiet", "--create", "merge")
	origin.run("git", "merge", "--quiet", "--no-edit", "topic")
	merge := origin.run("git", "rev-parse", "HEAD")

	for branch, eventBase := range map[string]string{"merge": first, "topic": moved} {
		clone := newShell(t)
		clone.run("git", "clone", "--quiet", "--depth=1", "--branch="+branch, "file://"+origin.folder, ".")
		event := map[string]string{"github.event.pull_request.base.sha": eventBase, "GITHUB_SHA": merge, "GITHUB_REF": "refs/pull/1/merge", "args": "--only-new"}
		log, status, _ := runAction(t, clone.folder, temp, event)
		Contains(t, log, "1 there before", "web: 2 to 4 pods", "1 changed, of 3 workloads")
		Equal(t, status, 0)
	}
	Contains(t, Read(t, filepath.Join(temp, "summary")), "net: +2 pods")

	origin.run("git", "switch", "--quiet", "topic")
	log, status, _ := runAction(t, origin.folder, temp, map[string]string{"github.event.pull_request.base.sha": strings.Repeat("1", 40), "pull": "true"})
	Contains(t, log, "::warning title=replicalint::The pull request's base cannot be fetched", "0 fetched, 0 failed", "::warning file=old.yaml")
	Equal(t, status, 1)
}

// actionlint reads only workflows, so the steps are given to it as one. So are the manual's recipes, with the Action beside them.
func TestActionlint(t *testing.T) {
	s := newShell(t)
	a, text := readAction(t)
	_, steps, _ := strings.Cut(text, "  steps:\n")
	workflow := "on:\n  workflow_call:\n    inputs:\n"
	for name := range a.Inputs {
		workflow += "      " + name + ": {type: string}\n"
	}
	files := Files{"action.yml": text, ".github/workflows/steps.yml": workflow + "jobs:\n  steps:\n    runs-on: ubuntu-latest\n    steps:\n" + steps}
	recipes := slices.DeleteFunc(blocksIn(t, "docs/integrations.md"), func(b block) bool { return !strings.HasPrefix(b.file(), ".github/") })
	for _, recipe := range recipes {
		files[recipe.file()] = regexp.MustCompile(`uses: OWNER/replicalint@\S+`).ReplaceAllString(recipe.text, "uses: ./")
	}
	files.Write(t, s.folder)
	s.run("git", "init", "--quiet")
	s.run("actionlint")
	Equal(t, len(recipes), 1)
}

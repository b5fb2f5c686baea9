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

var inputExpression = regexp.MustCompile(`\$\{\{ inputs\.([a-z-]+) \}\}`)

// runAction runs the Action's shell steps as a runner does, and returns the last one's log and status and the outputs.
func runAction(t *testing.T, workspace, temp string, with map[string]string) (log string, status int, outputs map[string]string) {
	t.Helper()
	a, _ := readAction(t)
	expand := func(text string) string {
		return inputExpression.ReplaceAllStringFunc(text, func(expression string) string {
			name := inputExpression.FindStringSubmatch(expression)[1]
			return cmp.Or(with[name], a.Inputs[name].Default)
		})
	}
	written := map[string]string{}
	for _, step := range a.Runs.Steps {
		Lacks(t, step.Run, "${{")
		if step.Run == "" || status != 0 {
			continue
		}
		outputFile := filepath.Join(t.TempDir(), "output")
		s := newShell(t, "GITHUB_ACTIONS=true", "GITHUB_ACTION_PATH="+Root(), "GITHUB_WORKSPACE="+workspace, "GITHUB_OUTPUT="+outputFile,
			"GITHUB_STEP_SUMMARY="+filepath.Join(temp, "summary"), "RUNNER_TEMP="+temp, "RUNNER_OS=Linux", "RUNNER_ARCH=X64")
		s.folder = filepath.Join(workspace, expand(step.Folder))
		for name, value := range step.Env {
			s.env = append(s.env, name+"="+expand(value))
		}
		log, status = s.try("bash", "--noprofile", "--norc", "-eo", "pipefail", "-c", step.Run)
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

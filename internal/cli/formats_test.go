package cli_test

import (
	"encoding/xml"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	. "github.com/replicalint/replicalint/internal/clitest"
	"github.com/replicalint/replicalint/report"
)

var blockedBudget = Files{"web/deployment.yaml": Deployment("web", "3"), "web/pdb.yaml": Budget("web", "70%")}

func TestText(t *testing.T) {
	blockedBudget.Enter(t)
	const want = `web/pdb.yaml:6:3: error: minAvailable 70% of 3 replicas rounds up to 3, so no pod can be evicted and node drains hang [pdb-blocks-eviction]
   6 |   minAvailable: 70%
     |   ^^^^^^^^^^^^^^^^^
  web/deployment.yaml:6:3: Deployment web has 3 replicas
  help: use maxUnavailable: 1, or run at least 4 replicas

1 error, 0 warnings in 2 objects from 2 files
`
	Equal(t, Run("check").Stdout, want)
	coloured := Run("check", "--color=always").Stdout
	Contains(t, coloured, "\x1b[31;1merror")
	Equal(t, regexp.MustCompile("\x1b\\[[0-9;]*m").ReplaceAllString(coloured, ""), want)
}

func TestGitHubAnnotations(t *testing.T) {
	folder := Files{"k8s/a,b: 100%.yaml": faultyJob, "k8s/z.yaml": Deployment("web", "-1")}.Enter(t)
	t.Chdir("k8s")
	summary := filepath.Join(folder, "summary.md")
	lines := strings.Split(Command{Env: map[string]string{"GITHUB_ACTIONS": "true", "GITHUB_STEP_SUMMARY": summary}}.Run("check").Stdout, "\n")
	Equal(t, lines[:2], []string{
		"::error file=k8s/z.yaml,line=6,endLine=6,col=3,endColumn=14,title=out-of-range::replicas is -1, but must be at least 0%0Ahelp: write a number that is at least 0",
		"::warning file=k8s/a%2Cb%3A 100%25.yaml,line=6,endLine=6,col=3,endColumn=16,title=" + tooParallel +
			"::parallelism 9 is above completions 4, so a Job never runs more than 4 pods%0Ahelp: set parallelism to 4, or raise completions to 9",
	})
	Contains(t, Read(t, summary), "| error | k8s/z.yaml:6 |", "| warning |")
}

func TestJobSummaryStaysWithinItsLimit(t *testing.T) {
	summary := filepath.Join(t.TempDir(), "summary.md")
	Command{Stdin: strings.Repeat(faultyJob+"---\n", 7000), Env: map[string]string{"GITHUB_STEP_SUMMARY": summary}}.Run("check", "--format=github", "-")
	page := Read(t, summary)
	if len(page) > 1<<20 || len(page) < 1<<19 {
		t.Errorf("the summary has %d bytes", len(page))
	}
	Contains(t, page, "more lines did not fit")
}

type codeQuality []struct {
	CheckName             string `json:"check_name"`
	Fingerprint, Severity string
	Location              struct {
		Path  string
		Lines struct{ Begin int }
	}
}

func TestGitLabFingerprintsAreUniqueAndSurviveMovedLines(t *testing.T) {
	twice := faultyJob + "---\n" + faultyJob
	folder := Files{"k8s/a.yaml": twice, "clean.yaml": soundJob}.Enter(t)
	Equal(t, Run("check", "--format=gitlab", "clean.yaml").Stdout, "[]\n")
	before := decode[codeQuality](t, Run("check", "--format=gitlab", "./k8s").Stdout)
	Files{"k8s/a.yaml": "# moved\n" + twice}.Write(t, folder)
	t.Chdir("k8s")
	after := decode[codeQuality](t, Run("check", "--format=gitlab").Stdout)
	Equal(t, fmt.Sprint(after[0].CheckName, " ", after[0].Severity, after[0].Location), tooParallel+" major{k8s/a.yaml {7}}")
	if before[0].Fingerprint != after[0].Fingerprint || before[1].Fingerprint != after[1].Fingerprint || after[0].Fingerprint == after[1].Fingerprint {
		t.Errorf("before %v, after %v", before, after)
	}
}

func TestOneRunFeedsSeveralOutputs(t *testing.T) {
	blockedBudget.Enter(t)
	outcome := Run("check", "--output", "junit=out/report.xml", "-o", "markdown=out/report.md", "-o", "dotenv=out/counts")
	Contains(t, outcome.Stdout, "^^^")
	var suites struct {
		Failures int `xml:"failures,attr"`
		Cases    []struct {
			File    string `xml:"file,attr"`
			Failure string `xml:"failure"`
		} `xml:"testsuite>testcase"`
	}
	Must(t, xml.Unmarshal([]byte(Read(t, "out/report.xml")), &suites))
	Equal(t, fmt.Sprint(suites.Failures, suites.Cases[0].File), "1web/pdb.yaml")
	Contains(t, suites.Cases[0].Failure, "rounds up to 3")
	Contains(t, Read(t, "out/report.md"), "| error | web/pdb.yaml:6 |")
	Contains(t, Read(t, "out/counts"), "errors=1\nwarnings=0\n")

	Equal(t, Run("check", "--output", "json=web/pdb.yaml").Status, 2)
	Equal(t, Read(t, "web/pdb.yaml"), blockedBudget["web/pdb.yaml"])
}

func everyOutput(args ...string) (all string) {
	for format := range report.Formats {
		outcome := Run(append([]string{"check", "--verbose", "--format", format}, args...)...)
		if format == "github" {
			outcome.Stdout = regexp.MustCompile(`(?m)^::(error|warning|notice) file=`).ReplaceAllString(outcome.Stdout, "")
		}
		all += outcome.Stdout + outcome.Stderr
	}
	for format := range report.CountFormats {
		all += Run(append([]string{"count", "--verbose", "--format", format}, args...)...).Stdout
	}
	return all
}

func TestManifestTextStaysText(t *testing.T) {
	const name = `"\e[2J\a\u009b\u202e\n::stop-commands::x\r##[error]y <img src=x> @team"`
	Files{
		"::error::\x1b[31m.yaml": Deployment(name, name) + "---\n" + strings.Replace(Job(name, "9", "4"), "9\n", "9 # ##[group] \u202e\n", 1),
		"\n::warning::.yaml":     "a: 1\n",
	}.Enter(t)
	all := everyOutput()
	Contains(t, all, "stop-commands")
	Lacks(t, all, "\x1b", "\a", "\r", "\u009b", "\u202e", "##[")
	if command := regexp.MustCompile(`(?m)^\s*::.*`).FindString(all); command != "" {
		t.Errorf("a workflow command: %s", command)
	}
	Lacks(t, Run("check", "--format=markdown").Stdout+Run("count", "--format=markdown").Stdout, "<img", "@team")
}

func TestNothingOfASecretIsPrinted(t *testing.T) {
	const secret = "apiVersion: v1\nkind: Secret\nmetadata: {name: s}\nstringData:\n"
	files := Files{
		"list.json":                  `{"apiVersion": "v1", "kind": "List", "items": [{"apiVersion": "v1", "kind": "Secret", "data": {"k": "hunter2"}}, {"apiVersion": "apps/v1", "kind": "Deployment", "spec": {"replicas": "3"}, "x": "hunter2"}]}`,
		"broken.json":                `{"apiVersion": "v1", "kind": "Secret", "data": {"k": hunter2}}`,
		"beside.yaml":                secret + "  k: hunter2\n---\n" + `{apiVersion: batch/v1, kind: Job, spec: {parallelism: 9, completions: 4}}` + "\n",
		"overlay/kustomization.yaml": "resources: [s.yaml]\npatches: [{path: p.yaml}]\nsecretGenerator: [{name: g, literals: [hunter2]}]\n",
		"overlay/s.yaml":             secret + "  k: hunter2\n", "overlay/p.yaml": "stringData: {k: hunter2}\n",
		"policy/p.rego": "package main\ndeny contains {\"msg\": \"no\", \"field\": f} if {\ninput.kind == \"Secret\"\nsome f in [\"\", \"data.k\", \"stringData.k\", \"metadata.name\"]\n}\n",
	}
	for i, body := range []string{"  k: *hunter2", "  k: 'hunter2", "  k: !!int hunter2", "  k: hunter2: x", "\tk: hunter2", "  k: a\n---\nhunter2: [", "  [hunter2]: x"} {
		files[fmt.Sprintf("broken%d.yaml", i)] = secret + body + "\n"
	}
	files.Enter(t)
	all := everyOutput() + Run("check", "--diff").Stdout + Run("check", "--policy", "policy").Stdout
	Contains(t, all, "broken0.yaml", "broken5.yaml", "broken.json", "list.json:1", "kustomization-broken", "main.deny")
	Lacks(t, all, "hunter2")
}

func TestExplain(t *testing.T) {
	Lacks(t, Run("explain", tooParallel).Stdout, "In the base")
	Contains(t, Run("explain", tooParallel).Stdout, "(warning, ignored)", "Why:", "Wrong:", "Right:", "job_controller.go")
	Contains(t, Run("explain", "capi-cannot-leave-zero").Stdout, "(error, stalls)", "capacity.cluster-autoscaler.kubernetes.io/cpu: \"8\"")
	Contains(t, Run("explain", "pdb-blocks-evicton").Stderr, "did you mean pdb-blocks-eviction?")
}

func TestAnUnwritableOutputIsAFailure(t *testing.T) {
	blockedBudget.Enter(t)
	Must(t, os.Mkdir("taken", 0o755))
	Equal(t, Run("check", "--output", "json=taken").Status, 2)
}

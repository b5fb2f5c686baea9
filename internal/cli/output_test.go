package cli_test

import (
	"encoding/xml"
	"os"
	"path/filepath"
	"strings"
	"testing"

	. "github.com/replicalint/replicalint/internal/clitest"
)

func TestOutputReplacesNothingThatARunReads(t *testing.T) {
	tree := Files{
		".replicalint.yaml": "baseline: known.json\npolicy: {paths: [policy], data: [data]}\n", "known.json": `{"version": 1, "findings": []}`,
		"policy/p.rego": "package main\ndeny contains \"no\" if input.no\n", "data/limits.json": "{}", "other.json": `{"version": 1, "findings": []}`,
		"k8s/a.yaml": faultyJob, "k8s/broken.yaml": soundJob + "\tx: 1\n", "k8s/ci.yml": "on: push\n", "named.txt": soundJob,
	}
	tree.Enter(t)
	Must(t, os.Symlink("k8s/a.yaml", "link.sarif"))
	for _, line := range []string{
		"-o json=.replicalint.yaml k8s", "-o json=known.json k8s", "--baseline other.json -o json=./other.json k8s",
		"-o json=policy/p.rego k8s", "-o json=data/limits.json k8s", "-o json=k8s/a.yaml", "-o json=k8s/broken.yaml", "-o json=k8s/ci.yml",
		"-o json=named.txt named.txt", "-o sarif=link.sarif", "-o json=new -o junit=./new", "-o json=k8s", "-o json=.git/config", "-o xml=new",
	} {
		for _, writing := range []string{"--fix", "--write-baseline=fresh.json"} {
			outcome := Run(append([]string{"check", writing}, strings.Fields(line)...)...)
			if outcome.Status != 2 || !strings.Contains(outcome.Stderr, "--output") {
				t.Errorf("%s %s: status %d\n%s", writing, line, outcome.Status, outcome.Stderr)
			}
		}
	}
	Equal(t, Run("check", "--write-baseline=fresh.json", "-o", "json=fresh.json").Status, 2)
	for name, text := range tree {
		Equal(t, Read(t, name), text)
	}
	written, err := filepath.Glob("[fn][re][ew]*")
	Must(t, err)
	Equal(t, len(written), 0)
}

func TestOutputReplacesAnEarlierReportAnywhere(t *testing.T) {
	elsewhere := filepath.Join(t.TempDir(), "new", "report.xml")
	Files{"a.yaml": faultyJob}.Enter(t)
	for range 2 {
		Equal(t, Run("check", "-o", "json=report.json", "-o", "junit="+elsewhere, "-o", "text="+os.DevNull, "-o", "sarif="+os.DevNull).Status, 1)
	}
	Equal(t, len(decode[Report](t, Read(t, "report.json")).Findings), 1)
	Contains(t, Read(t, elsewhere), tooParallel)
}

func TestNothingIsWrittenThroughALinkToTheOutside(t *testing.T) {
	outside, kept := t.TempDir(), Files{"job.yaml": faultyJob, "notes.txt": "keep\n", "empty": ""}
	kept.Write(t, outside)
	other := Files{}.Enter(t)
	Must(t, os.Symlink(outside, "out"))
	folder := Files{"a.yaml": soundJob}.Enter(t)
	for link, target := range map[string]string{"out": "", "job.yaml": "job.yaml", "report": "notes.txt", "base": "empty", "dangling": "absent"} {
		Must(t, os.Symlink(filepath.Join(outside, target), link))
	}
	try := func() {
		for _, name := range []string{"report", "dangling", "out/notes.txt", "out/new/report", filepath.Join(other, "out", "notes.txt")} {
			Contains(t, Run("check", "-o", "json="+name, "a.yaml").Stderr, "outside the repository")
		}
		Equal(t, Run("check", "--write-baseline", "base", "a.yaml").Status, 2)
		for _, name := range []string{"job.yaml", "out/job.yaml", "out", filepath.Join(other, "out", "job.yaml")} {
			Run("check", "--fix", name)
		}
	}
	try()
	Must(t, os.Remove(filepath.Join(folder, ".git")))
	try()
	entries, err := os.ReadDir(outside)
	Must(t, err)
	Equal(t, len(entries), len(kept))
	for name, text := range kept {
		Equal(t, Read(t, filepath.Join(outside, name)), text)
	}
}

func TestJUnitNamesAreUnique(t *testing.T) {
	Files{"a.yaml": soundJob, "policy/p.rego": "package main\ndeny contains m if { some m in [\"one\", \"two\", \"three\"] }\n"}.Enter(t)
	var suites struct {
		Cases []struct {
			Name string `xml:"name,attr"`
		} `xml:"testsuite>testcase"`
	}
	Must(t, xml.Unmarshal([]byte(Run("check", "--policy=policy", "--format=junit").Stdout), &suites))
	var names []string
	for _, test := range suites.Cases {
		names = append(names, test.Name)
	}
	Equal(t, names, []string{"main.deny at line 1:1", "main.deny at line 1:1 (2)", "main.deny at line 1:1 (3)"})
}

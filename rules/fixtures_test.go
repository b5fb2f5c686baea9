package rules_test

import (
	"encoding/json"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/replicalint/replicalint/internal/clitest"
	"github.com/replicalint/replicalint/internal/fixture"
)

func allRules(t *testing.T) []struct{ ID, System, Summary, Why, Help, Source string } {
	t.Helper()
	var page struct {
		Rules []struct{ ID, System, Summary, Why, Help, Source string }
	}
	clitest.Must(t, json.Unmarshal([]byte(clitest.Run("rules", "--format=json").Stdout), &page))
	if len(page.Rules) == 0 {
		t.Fatal("no rules")
	}
	return page.Rules
}

func fixturesIn(t *testing.T) map[string][]fixture.Case {
	t.Helper()
	names, err := filepath.Glob(filepath.Join(clitest.Root(), "testdata", "rules", "*", "*.yaml"))
	clitest.Must(t, err)
	fixtures := map[string][]fixture.Case{}
	for _, name := range names {
		fixtures[filepath.Base(filepath.Dir(name))+"/"+strings.TrimSuffix(filepath.Base(name), ".yaml")] = fixture.Parse(clitest.Read(t, name))
	}
	return fixtures
}

// checkCase fails the test unless the files have exactly the wanted findings.
func checkCase(t *testing.T, c fixture.Case, files fixture.Files, want []fixture.Finding) {
	t.Helper()
	t.Parallel()
	tree := clitest.Files{}
	for _, file := range files {
		tree[file.Name] = file.Text
	}
	args := c.Args
	if c.Changed {
		args = append(slices.Clip(args), "--base=before")
		for _, file := range c.Base {
			tree["before/"+file.Name] = file.Text
		}
	}
	report := clitest.Command{Files: tree}.Check(t, args...)
	var got []fixture.Finding
	for _, f := range report.Findings {
		got = append(got, fixture.Finding{File: f.File, Line: f.Line, Rule: f.Rule, Message: f.Message})
	}
	missing, surplus := fixture.Compare(want, got)
	for _, mark := range missing {
		t.Errorf("missing %s\nskips: %v", mark, report.Skips)
	}
	for _, finding := range surplus {
		t.Errorf("surplus %s", finding)
	}
}

func TestFixtures(t *testing.T) {
	for name, cases := range fixturesIn(t) {
		for _, c := range cases {
			t.Run(name+"/"+c.Name, func(t *testing.T) { checkCase(t, c, c.Wrong, c.Want) })
			if c.Mended {
				t.Run(name+"/"+c.Name+", mended", func(t *testing.T) { checkCase(t, c, c.Right, nil) })
			}
		}
	}
}

func TestExplainShowsNoMark(t *testing.T) {
	explained := clitest.Run("explain", "pdb-blocks-eviction").Stdout
	clitest.Contains(t, explained, "kind: PodDisruptionBudget")
	clitest.Lacks(t, explained, "# want", "# right", "# case")
}

func TestEveryRuleIsExplainedAndFires(t *testing.T) {
	fixtures, id := fixturesIn(t), regexp.MustCompile(`^[a-z]+(-[a-z]+)+$`)
	for _, rule := range allRules(t) {
		if !id.MatchString(rule.ID) || rule.Summary == "" || rule.Why == "" || rule.Help == "" || rule.Source == "" {
			t.Errorf("%s needs a kebab-case id, a summary, a why, help and a source", rule.ID)
		}
		cases := fixtures[rule.System+"/"+rule.ID]
		delete(fixtures, rule.System+"/"+rule.ID)
		fires := func(want fixture.Finding) bool { return want.Rule == rule.ID }
		if len(cases) == 0 || !cases[0].Mended || !slices.ContainsFunc(cases[0].Want, fires) {
			t.Errorf("testdata/rules/%s/%s.yaml must start with a case that wants the rule and has a mended form", rule.System, rule.ID)
		}
	}
	for name := range fixtures {
		t.Errorf("the fixture %s has no rule", name)
	}
}

func TestRulesPageIsCurrent(t *testing.T) {
	clitest.Golden(t, "docs/rules.md", clitest.Run("rules", "--format=markdown").Stdout)
}

// The verdicts in testdata/admission were recorded from a real API server, with each system's schema and webhooks.
func TestRecordedAdmission(t *testing.T) {
	names, err := filepath.Glob(filepath.Join(clitest.Root(), "testdata", "admission", "*.jsonl"))
	if err != nil || len(names) == 0 {
		t.Fatalf("no recorded cases: %v", err)
	}
	for _, name := range names {
		t.Run(filepath.Base(name), func(t *testing.T) {
			t.Parallel()
			files, refused := clitest.Files{}, map[string]bool{}
			for line := range strings.Lines(clitest.Read(t, name)) {
				var recorded struct{ ID, Verdict, YAML string }
				clitest.Must(t, json.Unmarshal([]byte(line), &recorded))
				file := recorded.ID + "/alone/case.yaml"
				files[file], refused[file] = recorded.YAML, recorded.Verdict == "rejected"
			}
			said := clitest.Command{Files: files}.Check(t, "--kubernetes-version=1.34").Rejections()
			for file, want := range refused {
				if want != (said[file] != "") {
					t.Errorf("%s: refused by the server: %t; we say %q\n%s", file, want, said[file], files[file])
				}
			}
		})
	}
}

package rules_test

import (
	"slices"
	"testing"

	"github.com/replicalint/replicalint/internal/clitest"
	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/rules"
)

// Two equal quotas give one workload the same message twice.
func TestWhichRepeatIsKeptDoesNotDependOnTheirOrder(t *testing.T) {
	file := &manifest.File{Name: "app.yaml"}
	var findings []*rules.Finding
	for _, line := range []int{30, 20, 40} {
		finding := rules.NewFinding(&rules.Rule{ID: "quota-blocks-rollout"}, manifest.LineOf(file, 5), "it hangs")
		finding.Related = []rules.Related{{Location: manifest.LineOf(file, line), Message: "allows 2 pods"}}
		findings = append(findings, finding)
	}
	for range findings {
		merged := rules.Merge(slices.Clone(findings))
		clitest.Equal(t, []int{len(merged), merged[0].Related[0].Line}, []int{1, 20})
		findings = append(findings[1:], findings[0])
	}
}

func TestEachObjectKeepsItsFinding(t *testing.T) {
	file := &manifest.File{Name: "jobs.yaml"}
	var findings []*rules.Finding
	for i, name := range []string{"a", "b", "a"} {
		finding := rules.NewFinding(&rules.Rule{ID: "wrong-type"}, manifest.LineOf(file, 5), "it is refused")
		finding.Object, _ = manifest.Standalone([]byte(`{"apiVersion": "batch/v1", "kind": "Job", "metadata": {"name": "` + name + `"}}`))
		finding.Scopes = []*manifest.Scope{{Kind: manifest.KustomizeScope, Name: []string{"dev", "prod", "test"}[i]}}
		findings = append(findings, finding)
	}
	var got []string
	for _, finding := range rules.Merge(findings) {
		got = append(got, finding.ID().Name+": "+finding.Message)
	}
	clitest.Equal(t, got, []string{"a: it is refused (in overlays dev, test)", "b: it is refused (in overlay prod)"})
}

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

package cli_test

import (
	"testing"

	. "github.com/replicalint/replicalint/internal/clitest"
)

func TestAPolicyReachesTheEarlierObject(t *testing.T) {
	t.Parallel()
	files := Files{
		"policy/p.rego": `package main
deny contains {"msg": msg, "object": earlier, "field": "spec.replicas"} if {
	earlier := replicalint.before(input)
	input.spec.replicas > 2 * earlier.spec.replicas
	budget := replicalint.related(earlier).budgets[0]
	msg := sprintf("from %d, with minAvailable %d", [replicalint.workloads(earlier)[0].min, budget.spec.minAvailable])
}
`,
		"before/k8s/old.yaml": Deployment("web", "3"), "before/k8s/pdb.yaml": Budget("web", "1"),
		"k8s/web.yaml": Deployment("web", "7"), "k8s/pdb.yaml": Budget("web", "2"), "k8s/new.yaml": Deployment("new", "9"),
	}
	findings := Command{Files: files}.Check(t, "--policy=policy", "--base=before", "k8s").Findings
	if len(findings) != 1 {
		t.Fatalf("got %v", findings)
	}
	Equal(t, []string{findings[0].File, findings[0].Message}, []string{"k8s/web.yaml", "from 3, with minAvailable 1"})
	Command{Files: files}.Check(t, "--policy=policy", "k8s").Want(t)
}

package cli_test

import (
	"fmt"
	"strings"
	"testing"

	. "github.com/replicalint/replicalint/internal/clitest"
)

const grid = `apiVersion: example.com/v1
kind: Grid
metadata: {name: render}
spec:
  pools:
    - replicas: 3
      template: {metadata: {labels: {app: web}}, spec: {containers: [{name: a, resources: {requests: {cpu: 1}}}]}}
    - replicas: 2
      template: {metadata: {labels: {app: other}}, spec: {containers: [{name: a, resources: {requests: {cpu: 2}}}]}}
`

func TestAKindThatIsNotModelledIsNamedWithItsEntry(t *testing.T) {
	folder := Files{
		"grid.yaml": grid, "web.yaml": Deployment("web", "2"),
		"topic.yaml": "apiVersion: example.com/v1\nkind: Topic\nmetadata: {name: orders}\nspec: {replicas: 3}\n",
	}.Enter(t)
	Equal(t, totalsOf(t), "min >=2, max >=2, peak >=3, cpu >=1.5, gpus >=0")
	text := Run("count").Stdout
	Lacks(t, text, "Topic")
	_, entries, _ := strings.Cut(text, ".replicalint.yaml:\n")
	entries, _, _ = strings.Cut(entries, "\n\n")
	Files{".replicalint.yaml": entries}.Write(t, folder)
	Equal(t, totalsOf(t), "min 7, max 7, peak >=8, cpu >=8.5, gpus 0")
}

func TestABudgetThatMayCoverUncountedPodsIsNotJudged(t *testing.T) {
	for labels, want := range map[string][]string{"app: web": nil, "tier: back": nil, "app: grid": {"budget.yaml:6 pdb-blocks-eviction"}} {
		Files{"grid.yaml": strings.Replace(grid, "app: web", labels, 1), "web.yaml": Deployment("web", "2"), "budget.yaml": Budget("web", "2")}.Enter(t)
		Check(t).Want(t, want...)
	}
}

const gridEntry = "workloads:\n- group: example.com\n  kind: Grid\n  template: spec.pools[*].template\n  replicas: %q\n"

func TestABudgetCountsOnlyThePartsThatItSelects(t *testing.T) {
	config := fmt.Sprintf(gridEntry, ".spec.pools[*].replicas")
	Files{".replicalint.yaml": config, "grid.yaml": grid, "budget.yaml": Budget("web", "3")}.Enter(t)
	Check(t).Want(t, "budget.yaml:6 pdb-blocks-eviction")
	Contains(t, strings.Join(strings.Fields(Run("count").Stdout), " "), "(pools[0]) 3 pods 3 3 >=3 ? 0", "(pools[1]) 2 pods 2 2 >=2 ? -")
}

func TestAPathThatCannotBeReadIsRefused(t *testing.T) {
	for _, path := range []string{
		"spec..replicas", "spec.replicas.", "/spec/replicas", "{.spec.replicas}", "$.spec.replicas", "spec.pools[].replicas", "spec.pools[*.replicas",
		"spec.pools.*.replicas", "spec.pools[-1].replicas", "spec.pools[0:2].replicas", "spec.pools[?(@.name=='a')].replicas", "spec replicas", ".",
	} {
		Files{".replicalint.yaml": fmt.Sprintf(gridEntry, path), "grid.yaml": grid}.Enter(t)
		outcome := Run("count")
		Equal(t, outcome.Status, 2)
		Contains(t, outcome.Stderr, ".replicalint.yaml:5: cannot read the path")
	}
	for config, want := range map[string]string{
		fmt.Sprintf(gridEntry, "spec.sets[*].size"):                             "spec.sets[*] and spec.pools[*] are different lists",
		fmt.Sprintf(gridEntry, ""):                                              "needs replicas",
		fmt.Sprintf(gridEntry, "spec.size") + "  defaults: {replicas: -1}\n":    ":6: a default must be a whole number",
		fmt.Sprintf(gridEntry, "spec.size") + "  labels: {a: '{spec..name}'}\n": "cannot read the path",
	} {
		Files{".replicalint.yaml": config, "grid.yaml": grid}.Enter(t)
		Contains(t, Run("count").Stderr, want)
	}
}

func TestAnEntryForABuiltInKindStillOpens(t *testing.T) {
	Files{
		".replicalint.yaml": "workloads:\n- {group: monitoring.coreos.com, kind: Prometheus, replicas: spec.replicas}\n",
		"a.yaml":            "apiVersion: monitoring.coreos.com/v1\nkind: Prometheus\nmetadata: {name: a}\nspec: {replicas: 2, shards: 3}\n",
	}.Enter(t)
	Contains(t, totalsOf(t), "min 6, max 6, peak 6")
}

package cli_test

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	. "github.com/replicalint/replicalint/internal/clitest"
)

// countsOf returns each workload's "unit min max peak available evictions gpus".
func countsOf(t *testing.T, args ...string) map[string]string {
	t.Helper()
	type page struct {
		Workloads []struct {
			Object                               struct{ Name string }
			Unit                                 string
			Min, Max, Peak, Available, Evictions *int
			Requests                             struct{ GPUs *int }
		}
	}
	rows := map[string]string{}
	for _, row := range decode[page](t, Run(append([]string{"count", "--format=json"}, args...)...).Stdout).Workloads {
		text := row.Unit
		for _, n := range []*int{row.Min, row.Max, row.Peak, row.Available, row.Evictions, row.Requests.GPUs} {
			if n == nil {
				text += " null"
			} else {
				text += fmt.Sprint(" ", *n)
			}
		}
		rows[row.Object.Name] = text
	}
	return rows
}

func TestCountsOfTheDemo(t *testing.T) {
	Equal(t, countsOf(t, filepath.Join(Root(), "testdata", "demo")), map[string]string{
		"reindex": "pods 4 4 4 4 null 0", "web": "pods 3 10 13 3 0 0", "llm": "pods 12 12 20 8 null 160", "gpu": "machines 0 6 7 0 null 0",
		"api": "pods 3 3 4 3 2 0",
	})
}

func TestUnknownIsNeverZero(t *testing.T) {
	Files{
		"a.yaml": Deployment("known", "4"), "b.yaml": Deployment("unknown", "${N}"), "broken.yaml": soundJob + "\tx: 1\n",
		"c.yaml": "apiVersion: serving.knative.dev/v1\nkind: Service\nmetadata: {name: open}\nspec: {template: {spec: {containers: [{image: a}]}}}\n",
	}.Enter(t)
	Equal(t, countsOf(t)["unknown"], "pods null null null null null 0")
	table := strings.Join(strings.Fields(Run("count").Stdout), " ")
	Contains(t, table, "Deployment unknown - ? ? ?", "Service open - 0 unbounded", "total pods >=4 >=4 >=5 >=2.5 >=5Gi", "broken.yaml:10: skipped: broken")
}

func TestOverlaysAreNeverAddedTogether(t *testing.T) {
	overlay := func(count string) string {
		return "resources: [../base]\nreplicas: [{name: web, count: " + count + "}]\n"
	}
	Files{
		"base/kustomization.yaml": "resources: [web.yaml]\n", "base/web.yaml": Deployment("web", "1"),
		"dev/kustomization.yaml": overlay("2"), "prod/kustomization.yaml": overlay("8"),
	}.Enter(t)
	page := Run("count", "--format=markdown").Stdout
	Contains(t, page, "#### dev", "| total pods |  | 2 | 2 | 3 |", "#### prod", "| total pods |  | 8 | 8 | 10 |")
	Lacks(t, page, "#### base")
}

func TestKarmadaSharesAndStatus(t *testing.T) {
	Files{
		"web.yaml": Deployment("web", "9"),
		"policy.yaml": `apiVersion: policy.karmada.io/v1alpha1
kind: PropagationPolicy
metadata: {name: web}
spec:
  resourceSelectors: [{apiVersion: apps/v1, kind: Deployment, name: web}]
  placement:
    clusterAffinity: {clusterNames: [east, west]}
    replicaScheduling:
      replicaSchedulingType: Divided
      replicaDivisionPreference: Weighted
      weightPreference:
        staticWeightList:
        - {targetCluster: {clusterNames: [east]}, weight: 2}
        - {targetCluster: {clusterNames: [west]}, weight: 1}
`,
		"revision.yaml": "apiVersion: serving.knative.dev/v1\nkind: Revision\nmetadata: {name: r}\nspec: {containers: [{image: a}]}\nstatus: {actualReplicas: 2, desiredReplicas: 5}\n",
	}.Enter(t)
	Contains(t, Run("count").Stdout, "east 6, west 3", "actual 2, desired 5")
}

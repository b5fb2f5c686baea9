package cli_test

import (
	"fmt"
	"maps"
	"strings"
	"testing"

	. "github.com/replicalint/replicalint/internal/clitest"
)

// jobChart has a Job whose parallelism, on line 6 of the template, comes from line 1 of the values.
func jobChart(more Files) Files {
	chart := Files{
		"chart/Chart.yaml": "apiVersion: v2\nname: chart\nversion: 1.0.0\n", "chart/values.yaml": "workers: 9\n",
		"chart/templates/job.yaml": Job("load", "{{ .Values.workers }}", "4"),
	}
	maps.Copy(chart, more)
	return chart
}

// twoUnrendered has one overlay that renders, and two that need the same remote base.
var twoUnrendered = Files{
	"local/kustomization.yaml": "resources: [web.yaml]\n", "local/web.yaml": Deployment("web", "3"),
	"east/kustomization.yaml": "resources:\n- https://git.example.com/acme/base.git//app?ref=v1\n",
	"west/kustomization.yaml": "resources:\n- https://git.example.com/acme/base.git//app?ref=v1\n",
}

func TestNotRenderedIsAFindingInEveryFormat(t *testing.T) {
	t.Parallel()
	command := Command{Files: twoUnrendered}
	command.Check(t).Want(t, "east/kustomization.yaml:2 not-rendered", "west/kustomization.yaml:2 not-rendered")
	for _, format := range []string{"github", "sarif", "gitlab", "junit", "markdown"} {
		Contains(t, command.Run("check", "--format", format).Stdout, "not-rendered", "east/kustomization.yaml", "west/kustomization.yaml")
	}
	text := command.Run("check").Stdout
	Equal(t, strings.Count(text, "\n"), 2)
	Contains(t, text, "east/kustomization.yaml:2:3: info: not rendered in 2 units (east, west): ", "2 notes in 1 object from 4 files; 1 of 3 units rendered\n")
	Equal(t, strings.Count(command.Run("check", "--verbose").Stdout, "[not-rendered]"), 2)
	Equal(t, command.Run("check", "--fail-on=info").Status, 1)
	Lacks(t, command.Run("check", "--disable=not-rendered").Stdout, "east")
}

func TestTextFoldsTheObjectsOfOneLine(t *testing.T) {
	t.Parallel()
	command := Command{Files: Files{
		"base/kustomization.yaml": "resources: [job.yaml]\n", "base/job.yaml": faultyJob,
		"dev/kustomization.yaml": "resources: [../base]\nnamespace: dev\n", "prod/kustomization.yaml": "resources: [../base]\nnamePrefix: p-\n",
	}}
	Equal(t, len(command.Check(t).Findings), 2)
	text := command.Run("check").Stdout
	Equal(t, strings.Count(text, "["+tooParallel+"]"), 1)
	Contains(t, text, "more than 4 pods (2 objects in overlays dev, prod) [", "  objects: Job dev/a, Job p-a\n", "0 errors, 2 warnings")
}

func TestTree(t *testing.T) {
	t.Parallel()
	tree := jobChart(Files{"plain/web.yaml": Deployment("web", "1"), "plain/broken.yaml": soundJob + "\tx: 1\n"})
	maps.Copy(tree, twoUnrendered)
	outcome := Command{Files: tree}.Run("tree")
	Equal(t, outcome.Status, 0)
	Contains(t, outcome.Stdout, "chart (chart)\n└── Job load: 4 pods\n", "east (overlay): not rendered\n└── east/kustomization.yaml:2:3: ", "\n    help: ",
		"plain (files)\n├── plain/broken.yaml:10:", "└── Deployment web: 1 pod\n", "3 workloads; 2 of 4 units rendered\n")

	type node struct {
		Name, Kind, Status string
		Problems           []struct{ Rule string }
		Workloads          []struct{ Min, Max int }
	}
	Equal(t, fmt.Sprint(decode[struct{ Entries []node }](t, Command{Files: tree}.Run("tree", "--format=json").Stdout).Entries),
		"[{chart chart rendered [] [{4 4}]} {east overlay not-rendered [{not-rendered}] []} {local overlay rendered [] [{3 3}]} "+
			"{plain files plain [{syntax-error}] [{1 1}]} {west overlay not-rendered [{not-rendered}] []}]")
}

func TestStdinStandsInForAFile(t *testing.T) {
	t.Parallel()
	command := Command{Stdin: Deployment("web", "2"), Files: Files{
		"web/web.yaml": Deployment("web", "3"), "web/pdb.yaml": Budget("web", "2"), ".replicalint.yaml": "exclude: [old/]\n",
	}}
	command.Check(t, "--stdin-filename=web/web.yaml", "--context=.", "-").Want(t, "web/pdb.yaml:6 pdb-blocks-eviction")
	command.Stdin = faultyJob
	command.Check(t, "--stdin-filename=new/job.yaml").Want(t, "new/job.yaml:6 "+tooParallel)
	command.Check(t, "--stdin-filename=old/job.yaml", "--force-exclude").Want(t)
	Contains(t, command.Run("check", "--stdin-filename=web/web.yaml", "--fix").Stderr, "--fix cannot edit standard input")
	Contains(t, command.Run("check", "--stdin-filename=a.yaml", "web").Stderr, "not among the paths")
}

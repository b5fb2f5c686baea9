package cli_test

import (
	"os"
	"path/filepath"
	"testing"

	. "github.com/replicalint/replicalint/internal/clitest"
)

func TestHelmfileIsFoundHoweverItIsWritten(t *testing.T) {
	runHelmfileCases(t, map[string]helmfileCase{
		"indented": {want: []string{"helmfile.yaml:4"}, files: Files{"helmfile.yaml": argoIndented(batchRelease+"  values: [{run: {atOnce: 7}}]\n", 2)}},
		"as JSON": {want: []string{"helmfile.yaml:2"}, files: Files{
			"helmfile.yaml": `{"releases": [{"name": "a", "chart": "./charts/batch",` + "\n" + `"values": [{"run": {"atOnce": 7}}]}]}`,
		}},
		"printed by a template": {files: Files{
			"helmfile.yaml.gotmpl": `{{ readFile "list.txt" }}`, "list.txt": batchRelease + "  values: [{run: {atOnce: 1}}]\n",
		}},
		"broken before its releases": {want: []string{"helmfile.yaml:1 syntax-error"}, files: Files{"helmfile.yaml": "\t" + batchRelease}},
		"a workflow is none": {want: []string{"charts/batch/values.yaml:2"}, files: Files{
			".github/workflows/helmfile.yaml": "on: push\njobs:\n  releases:\n    runs-on: ${{ matrix.os }}\n",
		}},
	})
}

func TestHelmfileJudgesTheEnvironmentsOfNestedFiles(t *testing.T) {
	const nested = "environments:\n  test: {values: [{width: 1}]}\n  prod: {values: [{width: 7}]}\n---\n" +
		"releases: [{name: a, chart: ./charts/batch, values: [{run: {atOnce: {{ .Values.width }} }}]}]\n"
	runHelmfileCases(t, map[string]helmfileCase{
		"one that the parent lacks": {want: []string{"jobs.yaml.gotmpl:3"}, says: "(prod)", files: Files{
			"helmfile.yaml": "environments: {test: {}}\n---\nhelmfiles: [jobs.yaml.gotmpl]\n", "jobs.yaml.gotmpl": nested,
		}},
		"one that a file between them lacks": {want: []string{"jobs.yaml.gotmpl:3"}, files: Files{
			"helmfile.yaml": "helmfiles: [mid.yaml]\n", "mid.yaml": "environments: {test: {}}\n---\nhelmfiles: [jobs.yaml.gotmpl]\n", "jobs.yaml.gotmpl": nested,
		}},
		"not by itself where another file leads to it": {files: Files{
			"helmfile.d/a.yaml": "environments: {test: {}}\n---\nhelmfiles: [../jobs.yaml.gotmpl]\n", "jobs.yaml.gotmpl": nested,
			"helmfile.d/b.yaml": "environments: {prod: {}}\n---\nhelmfiles: [{path: ../jobs.yaml.gotmpl, values: [{width: 2}]}]\n",
		}},
	})
}

func TestHelmfileArgumentsOfHelmSetValues(t *testing.T) {
	runHelmfileCases(t, map[string]helmfileCase{
		"set":         {want: []string{"helmfile.yaml:5"}, says: "parallelism 7", files: Files{"helmfile.yaml": batchRelease + "helmDefaults:\n  args: [--wait, --set, run.atOnce=7]\n"}},
		"in one word": {files: Files{"helmfile.yaml": batchRelease + "helmDefaults: {args: ['--timeout 5m --set=run.atOnce=2']}\n"}},
		"a file":      {want: []string{"helmfile.yaml:3 not-rendered"}, files: Files{"helmfile.yaml": batchRelease + "helmDefaults: {args: [-f, more.yaml]}\n"}},
	})
}

func TestHelmfileReportsACountLostToADuplicateKey(t *testing.T) {
	runHelmfileCases(t, map[string]helmfileCase{
		"in a template": {want: []string{"v.yaml.gotmpl:3 duplicate-key"}, says: "run.inAll: 9", files: Files{
			"helmfile.yaml": batchRelease + "  values: [v.yaml.gotmpl]\n", "v.yaml.gotmpl": "run:\n  inAll: {{ 9 }}\nrun:\n  atOnce: 1\n",
		}},
		"a particular count after a general one": {files: Files{
			"helmfile.yaml": batchRelease + "  values: [v.yaml.gotmpl]\n", "v.yaml.gotmpl": "run:\n  atOnce: 3\n{{- if true }}\n  atOnce: 1\n{{- end }}\n",
		}},
	})
}

func TestHelmfileNamesWhatShouldBeAList(t *testing.T) {
	runHelmfileCases(t, map[string]helmfileCase{
		"releases": {want: []string{"helmfile.yaml:1 not-rendered"}, says: "releases is not a list", files: Files{"helmfile.yaml": "releases:\n  name: a\n  chart: ./charts/batch\n"}},
		"values":   {want: []string{"helmfile.yaml:4 not-rendered"}, files: Files{"helmfile.yaml": batchRelease + "  values: small.yaml\n"}},
		"set":      {want: []string{"helmfile.yaml:4 not-rendered"}, files: Files{"helmfile.yaml": batchRelease + "  set: {run.atOnce: 1}\n"}},
		"an environment's values": {want: []string{"helmfile.yaml:2 not-rendered"}, files: Files{
			"helmfile.yaml": "environments:\n  prod: {values: {width: 1}}\n---\n" + batchRelease,
		}},
	})
}

func TestHelmfileJudgesALinkedFolderOnlyAsDeployed(t *testing.T) {
	Files{"helmfile.yaml": "releases: [{name: a, chart: ./link}]\n", "jobs/a.yaml": Job("a", "5", "2")}.Enter(t)
	Must(t, os.Symlink("jobs", "link"))
	Check(t).Want(t, "jobs/a.yaml:6"+wide)
}

func TestHelmfilePullsTheLockedVersion(t *testing.T) {
	run, _ := pulling(t)
	server := serveCharts(t, "", map[string][]byte{"1.0.0": packedChart(t, "1.0.0", "2", nil), "1.1.0": packedChart(t, "1.1.0", "9", nil)})
	Files{
		"helmfile.yaml": "repositories: [{name: jobs, url: '" + server.URL + "'}]\nreleases:\n- {name: a, chart: jobs/task, version: 1.x}\n",
		"helmfile.lock": "dependencies: [{name: task, repository: '" + server.URL + "', version: 1.0.0}]\n",
	}.Enter(t)
	Contains(t, run.Run("pull").Stdout, "/task 1.0.0", "1 fetched")
	run.Check(t).Want(t, "helmfile.yaml:3"+wide)

	Must(t, os.Remove("helmfile.lock"))
	Contains(t, run.Run("pull", "--update").Stdout, "/task 1.x (1.1.0)")
	run.Check(t).Want(t)
}

func TestAPulledHelmfileReportsOnTheLineThatNamesIt(t *testing.T) {
	run, _ := pulling(t)
	upstream := helmfileRepository(Files{"helmfile.yaml": batchRelease + "  values: [{run: {atOnce: 7}}]\n"}).Files.EnterCommitted(t)
	const url = "https://git.example.com/team/jobs.git"
	Must(t, os.WriteFile(os.Getenv("GIT_CONFIG_GLOBAL"), []byte("[url \""+filepath.ToSlash(upstream)+"\"]\n\tinsteadOf = "+url+"\n"), 0o644))
	Files{"helmfile.yaml": "helmfiles:\n- git::" + url + "@helmfile.yaml?ref=main\n", "plain.yaml": Job("plain", "1", "1")}.Enter(t)
	run.Check(t).Want(t, "helmfile.yaml:2 not-rendered")
	Contains(t, run.Run("pull").Stdout, "1 fetched, 0 failed")
	Contains(t, run.Check(t).Want(t, "helmfile.yaml:2"+wide).Findings[0].Message, "parallelism 7")
}

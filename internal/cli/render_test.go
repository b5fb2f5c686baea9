package cli_test

import (
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	. "github.com/replicalint/replicalint/internal/clitest"
)

const replicasPatch = "apiVersion: apps/v1\nkind: Deployment\nmetadata: {name: web}\nspec:\n  replicas: -2\n"

func withBase(files Files) Files {
	files["base/kustomization.yaml"], files["base/web.yaml"], files["base/pdb.yaml"] = "resources: [web.yaml, pdb.yaml]\n", Deployment("web", "3"), Budget("web", "2")
	return files
}

func TestAFindingSitsWhereTheValueWasGiven(t *testing.T) {
	for want, files := range map[string]Files{
		"prod/patch.yaml:5": {"prod/kustomization.yaml": "namePrefix: p-\nnamespace: prod\npatches: [{path: patch.yaml}]\n", "prod/patch.yaml": replicasPatch},
		"prod/ops.yaml:3": {
			"prod/kustomization.yaml": "patches: [{path: ops.yaml, target: {kind: Deployment}}]\n", "prod/ops.yaml": "- op: replace\n  path: /spec/replicas\n  value: -2\n",
		},
		"prod/kustomization.yaml:8": {"prod/kustomization.yaml": "patches:\n- patch: |\n    " + strings.ReplaceAll(replicasPatch, "\n", "\n    ") + "\n"},
		"prod/kustomization.yaml:4": {"prod/kustomization.yaml": "replicas:\n- name: web\n  count: -2\n"},
		"small/patch.yaml:5": {
			"prod/kustomization.yaml": "components: [../small]\n", "small/patch.yaml": replicasPatch,
			"small/kustomization.yaml": "apiVersion: kustomize.config.k8s.io/v1alpha1\nkind: Component\npatches: [{path: patch.yaml}]\n",
		},
	} {
		files["prod/kustomization.yaml"] = "resources: [../base]\n" + files["prod/kustomization.yaml"]
		withBase(files).Enter(t)
		Equal(t, Check(t).Want(t, want+" out-of-range").Findings[0].Overlays, []string{"prod"})
	}
}

func TestABaseIsJudgedThroughItsOverlays(t *testing.T) {
	two := "resources: [../base]\nreplicas: [{name: web, count: 2}]\n"
	folder := withBase(Files{
		"dev/kustomization.yaml": two, "test/kustomization.yaml": two, "prod/kustomization.yaml": "resources: [../base]\n", "prod/unlisted.yaml": faultyJob,
	}).Enter(t)
	finding := Check(t).Want(t, "base/pdb.yaml:6 pdb-blocks-eviction", "prod/unlisted.yaml:6 "+tooParallel).Findings[0]
	Contains(t, finding.Message, "(in overlays dev, test)")
	Equal(t, Check(t, "--context", ".", "dev/kustomization.yaml").Want(t, "base/pdb.yaml:6 pdb-blocks-eviction").Findings[0].Overlays, []string{"dev"})
	Check(t, "--context", ".", "prod/kustomization.yaml").Want(t)
	Check(t, "--render=false", "base", "dev").Want(t)

	Files{"base/pdb.yaml": Budget("web", "2 # replicalint:ignore pdb-blocks-eviction small on purpose")}.Write(t, folder)
	Check(t, "base", "dev").Want(t)
}

var chart = Files{
	"web/Chart.yaml": "apiVersion: v2\nname: web\nversion: 1.0.0\n", "web/values.yaml": "replicas: 3\nleast: 2\n", "prod.yaml": "least: 3\n",
	"web/templates/web.yaml": Deployment("web", "{{ .Values.replicas }}"),
	"web/templates/pdb.yaml": "{{- if .Values.least }}\n" + Budget("web", "{{ .Values.least }}") + "{{- end }}\n",
}

func TestCharts(t *testing.T) {
	helm := Tool(t, "helm")
	folder := chart.Enter(t)
	Equal(t, Check(t).Want(t).Summary.Objects, 2)

	const blocked = "web/templates/pdb.yaml:7 pdb-blocks-eviction"
	piped, err := exec.Command(helm, "template", "web", "--values", "prod.yaml").Output()
	Must(t, err)
	Command{Stdin: string(piped)}.Check(t, "-").Want(t, blocked)

	Files{".replicalint.yaml": "charts:\n- {path: web, values: [prod.yaml]}\n"}.Write(t, folder)
	Equal(t, Check(t).Want(t, blocked).Findings[0].Rendered, "minAvailable: 3")
	for _, named := range []string{"prod.yaml", "web/values.yaml", "web/templates/web.yaml"} {
		Check(t, named).Want(t, blocked)
	}

	Files{"web/templates/more.yaml": `{{ required "give a host" .Values.host }}`}.Write(t, folder)
	Contains(t, Run("check").Stdout, "not rendered", "give a host")
}

func TestWithoutHelmOrTime(t *testing.T) {
	chart.Enter(t)
	programs := t.TempDir()
	sleep := Tool(t, "sleep")
	t.Setenv("PATH", programs)
	Contains(t, Run("check").Stdout, "web: not rendered: helm is not installed")
	Must(t, os.WriteFile(filepath.Join(programs, "helm"), []byte("#!/bin/sh\nexec "+sleep+" 60\n"), 0o755))
	Contains(t, Run("check", "--timeout=50ms").Stdout, "web: not rendered: helm did not finish in 50ms")
}

// listen returns an address on loopback, and fails the test if anything connects to it.
func listen(t *testing.T) string {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	Must(t, err)
	var connections atomic.Int32
	go func() {
		for connection, err := listener.Accept(); err == nil; connection, err = listener.Accept() {
			connections.Add(1)
			_ = connection.Close()
		}
	}()
	t.Cleanup(func() {
		Must(t, listener.Close())
		Equal(t, connections.Load(), 0)
	})
	return listener.Addr().String()
}

func TestRenderingOpensNoConnectionAndRunsNoCode(t *testing.T) {
	url, files := "http://"+listen(t), Files{}
	kustomizations := []string{
		"components: ['" + url + "/repo.git//base?ref=main']", "bases: [git::" + url + "/repo]", "transformers: [" + url + "/t.yaml]",
		"patches: [{path: " + url + "/p.yaml}]", "configMapGenerator: [{name: c, files: [" + url + "/c]}]", "openapi: {path: " + url + "/s.json}",
		"helmCharts: [{name: c, repo: " + url + "}]", "generators: [function.yaml]",
	}
	var want []string
	for i, text := range kustomizations {
		folder := fmt.Sprint("k", i, "/")
		files[folder+"kustomization.yaml"], files[folder+"job.yaml"] = "resources: [job.yaml]\n"+text+"\n", faultyJob
		files[folder+"function.yaml"] = "apiVersion: example.com/v1\nkind: F\nmetadata:\n  name: f\n  annotations:\n    config.kubernetes.io/function: 'exec: {path: ../run.sh}'\n"
		want = append(want, folder+"job.yaml:6 "+tooParallel)
	}
	folder := files.Enter(t)
	Must(t, os.WriteFile("run.sh", []byte("#!/bin/sh\ntouch "+folder+"/ran\n"), 0o755))
	Equal(t, Check(t).Want(t, want...).Summary.Skipped["not-rendered"], len(kustomizations))
	if _, err := os.Stat("ran"); err == nil {
		t.Error("the function ran")
	}
}

func TestHelmOpensNoConnection(t *testing.T) {
	Tool(t, "helm")
	url := "http://" + listen(t)
	Files{
		"kubeconfig":   "apiVersion: v1\nkind: Config\ncurrent-context: c\ncontexts: [{name: c, context: {cluster: c}}]\nclusters: [{name: c, cluster: {server: " + url + "}}]\n",
		"a/Chart.yaml": "apiVersion: v2\nname: a\nversion: 1.0.0\ndependencies: [{name: d, version: 1.0.0, repository: " + url + "}]\n",
		"b/Chart.yaml": "apiVersion: v2\nname: b\nversion: 1.0.0\n", "b/values.schema.json": `{"$ref": "` + url + `/schema.json"}`,
		"b/templates/job.yaml": faultyJob + `# {{ lookup "v1" "Namespace" "" "" }}` + "\n",
	}.Enter(t)
	t.Setenv("KUBECONFIG", "kubeconfig")
	Equal(t, Check(t).Want(t, "b/templates/job.yaml:6 "+tooParallel).Skips[0].File, "a")
}

func TestAnUnappliedPatchMakesItsFieldsUnknown(t *testing.T) {
	withBase(Files{
		"prod/kustomization.yaml": "resources: [../base, http://" + listen(t) + "/more.yaml]\npatches: [{path: patch.yaml}]\n",
		"prod/patch.yaml":         strings.Replace(replicasPatch, "-2", "5", 1),
	}).Enter(t)
	Files{"base/web.yaml": Deployment("web", "1")}.Write(t, ".")
	Contains(t, Check(t).Want(t).Skips[0].Detail, "remote")
}

func TestRenderingReadsNothingOutsideTheRepository(t *testing.T) {
	elsewhere := t.TempDir()
	Files{"job.yaml": faultyJob}.Write(t, elsewhere)
	Files{"kustomization.yaml": "resources: [" + filepath.Join(elsewhere, "job.yaml") + "]\n"}.Enter(t)
	Contains(t, Check(t).Want(t).Skips[0].Detail, "outside the repository")

	// With no repository, the folder that was named is the limit.
	Files{"overlay/kustomization.yaml": "resources: [../job.yaml]\n"}.Write(t, elsewhere)
	Equal(t, len(Check(t, elsewhere).Findings[0].Overlays), 1)
}

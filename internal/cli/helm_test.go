package cli_test

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"maps"
	"net"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	. "github.com/replicalint/replicalint/internal/clitest"
)

func chartYAML(name, more string) string {
	return "apiVersion: v2\nname: " + name + "\nversion: 1.2.0\n" + more
}

// batchChart is a chart in a folder, whose Job takes its counts from job.width and job.total.
func batchChart(folder string) Files {
	return Files{
		folder + "/Chart.yaml":         chartYAML("batch", ""),
		folder + "/values.yaml":        "job:\n  width: 2\n  total: 4\n",
		folder + "/templates/job.yaml": Job("{{ .Chart.Name }}", "{{ .Values.job.width }}", "{{ .Values.job.total }}"),
	}
}

func joinFiles(all ...Files) Files {
	joined := Files{}
	for _, files := range all {
		maps.Copy(joined, files)
	}
	return joined
}

func packChart(t *testing.T, files Files) string {
	t.Helper()
	var packed bytes.Buffer
	zipped := gzip.NewWriter(&packed)
	archive := tar.NewWriter(zipped)
	for name, text := range files {
		Must(t, archive.WriteHeader(&tar.Header{Name: name, Mode: 0o644, Size: int64(len(text))}))
		_, err := archive.Write([]byte(text))
		Must(t, err)
	}
	Must(t, archive.Close())
	Must(t, zipped.Close())
	return packed.String()
}

func TestHelmFindsTheLineThatGaveACount(t *testing.T) {
	const total = "{{ .Values.job.total }}"
	for name, c := range map[string]struct {
		files Files
		want  string
	}{
		"a default":        {files: Files{"c/values.yaml": "job:\n  total: 4\n  width: 9\n"}, want: "c/values.yaml:3"},
		"an equal value":   {files: Files{"c/values-a.yaml": "other: {width: 9}\njob:\n  depth: 9\n  width: 9\n"}, want: "c/values-a.yaml:4"},
		"a later document": {files: Files{"c/values.a.yaml": "job: {width: 8}\n---\njob:\n  width: 9\n"}, want: "c/values.a.yaml:4"},
		"a quoted number":  {files: Files{"c/values-a.yaml": "job:\n  width: '9'\n"}, want: "c/values-a.yaml:2"},
		"a literal":        {files: Files{"c/values-a.yaml": "job: {width: 9}\n", "c/templates/job.yaml": Job("a", "9", total)}, want: "c/templates/job.yaml:6"},
		"a sum":            {files: Files{"c/templates/job.yaml": Job("a", "{{ add 7 .Values.job.width }}", total)}, want: "c/templates/job.yaml:6"},
		"a guarded value": {files: Files{
			"c/values-a.yaml": "job:\n  width: 5\n", "c/templates/guard.yaml": `{{ if gt (int .Values.job.width) 5 }}{{ fail "too wide" }}{{ end }}`,
		}, want: "c/values-a.yaml:2"},
		"an item of a list": {files: Files{
			"c/values.yaml":        "jobs:\n- {name: a, width: 1}\n- {name: b, width: 9}\n",
			"c/templates/job.yaml": "{{ range .Values.jobs }}\n---\n" + Job("{{ .name }}", "{{ .width }}", "4") + "{{ end }}",
		}, want: "c/values.yaml:3"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			Command{Files: joinFiles(batchChart("c"), c.files)}.Check(t).Want(t, c.want+" "+tooParallel)
		})
	}
}

func TestHelmBlamesTheTemplateForWhatItDoes(t *testing.T) {
	t.Parallel()
	files := joinFiles(batchChart("c"), Files{"c/templates/job.yaml": Job("a", "{{ .Values.job.width | quote }}", "4")})
	Command{Files: files}.Check(t).Want(t, "c/templates/job.yaml:6 wrong-type")
	files["c/templates/job.yaml"] = strings.Replace(Job("a", "{{ .Values.job.width }}", "4"), "parallelism", "paralelism", 1)
	Command{Files: files}.Check(t).Want(t, "c/templates/job.yaml:6 unknown-field")
}

func TestHelmJudgesAChartOnceForEachValuesFile(t *testing.T) {
	t.Parallel()
	files := joinFiles(batchChart("c"), Files{"c/values.yaml": "job: {width: 9, total: 4}\n", "c/values-a.yaml": "job: {total: 9}\n", "c/values.b.yaml": "job: {width: 1}\n"})
	Equal(t, Command{Files: files}.Check(t).Want(t).Summary.Objects, 2)
}

func TestHelmLeavesOutWhatHelmignoreNames(t *testing.T) {
	t.Parallel()
	files := joinFiles(batchChart("c"), Files{"c/.helmignore": "*.bak\nsamples/\n", "c/templates/samples/job.yaml": faultyJob, "c/templates/old.bak": "{{ broken"})
	Equal(t, Command{Files: files}.Check(t).Want(t).Summary.Objects, 1)
}

func TestHelmFindsDependencies(t *testing.T) {
	for name, c := range map[string]struct {
		repository string
		files      Files
	}{
		"unpacked": {files: batchChart("shop/charts/batch")},
		"packed":   {repository: "https://charts.example.com", files: Files{"shop/charts/batch-1.2.0.tgz": packChart(t, batchChart("batch"))}},
		"beside":   {repository: "file://../batch", files: batchChart("batch")},
		"mapped": {repository: "https://charts.example.com", files: joinFiles(batchChart("mirror/batch"), Files{
			".replicalint.yaml": "sources: [{url: 'https://charts.example.com', path: mirror}]\n", "mirror/batch/Chart.yaml": "apiVersion: v2\nname: batch\nversion: 1.7.0\n",
		})},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			entry := "- {name: batch, version: 1.2.0, repository: '" + c.repository + "', "
			report := Command{Files: joinFiles(c.files, Files{
				"shop/Chart.yaml":    chartYAML("shop", "dependencies:\n"+entry+"alias: a}\n"+entry+"alias: b}\n"+entry+"alias: c, condition: c.enabled}\n"),
				"shop/values-x.yaml": "a: {job: {width: 3}}\nb: {job: {width: 9}}\nc: {enabled: false, job: {width: 9}}\n",
			})}.Check(t).Want(t, "shop/values-x.yaml:2 "+tooParallel)
			Equal(t, report.Summary.Objects, 2)
			Equal(t, report.Findings[0].Object.Name, "b")
		})
	}
}

func TestHelmPutsAPackedChartsOwnFindingOnItsEntry(t *testing.T) {
	t.Parallel()
	packed := packChart(t, joinFiles(batchChart("batch"), Files{"batch/values.yaml": "job: {width: 9, total: 4}\n"}))
	files := Files{"shop/Chart.yaml": chartYAML("shop", "dependencies:\n- {name: batch, version: 1.2.0}\n"), "shop/charts/batch-1.2.0.tgz": packed}
	Contains(t, Command{Files: files}.Check(t).Want(t, "shop/Chart.yaml:5 "+tooParallel).Findings[0].Rendered, "parallelism: 9", "charts/batch/templates/job.yaml")
}

func TestHelmNamesAMissingDependencyAndJudgesTheRest(t *testing.T) {
	for entry, cause := range map[string]string{
		"{name: db, version: 1.0.0, repository: 'https://charts.example.com'}": "charts.example.com",
		"{name: db, version: 1.0.0}":                                "is not in the charts folder",
		"{name: db, version: 1.0.0, repository: 'file://../../db'}": "outside the repository",
		"{name: db, version: 2.0.0, repository: 'file://../db'}":    "wanted in version 2.0.0",
		"{name: batch, version: 1.2.0, repository: 'file://.'}":     "depends on itself",
	} {
		t.Run(cause, func(t *testing.T) {
			t.Parallel()
			files := joinFiles(batchChart("c"), Files{
				"c/Chart.yaml": chartYAML("batch", "dependencies:\n- "+entry+"\n"), "c/values.yaml": "job: {width: 9, total: 4}\n",
				"c/templates/url.yaml": `{{ include "db.url" . }}`, "db/Chart.yaml": chartYAML("db", "type: library\n"),
			})
			report := Command{Files: files}.Check(t).Want(t, "c/Chart.yaml:5 not-rendered", "c/values.yaml:1 "+tooParallel)
			Contains(t, report.Findings[0].Message+report.Findings[1].Message, cause, "templates that need it are left out")
		})
	}
}

func TestHelmDoesNotMissADependencyThatIsSwitchedOff(t *testing.T) {
	t.Parallel()
	Command{Files: joinFiles(batchChart("c"), Files{
		"c/Chart.yaml":    chartYAML("batch", "dependencies:\n- {name: db, version: 1.0.0, repository: 'https://charts.example.com', condition: db.enabled}\n"),
		"c/values-a.yaml": "db: {enabled: false}\n",
	})}.Check(t).Want(t)
}

func TestHelmJudgesAPublishedSiblingByItselfToo(t *testing.T) {
	t.Parallel()
	Command{Files: joinFiles(batchChart("all/batch"), Files{
		".replicalint.yaml":     "sources: [{url: 'oci://charts.example.com', path: all}]\n",
		"all/batch/values.yaml": "job: {width: 9, total: 4}\n", "all/shop/values.yaml": "batch: {job: {total: 9}}\n",
		"all/shop/Chart.yaml": chartYAML("shop", "dependencies:\n- {name: batch, version: 1.x, repository: 'oci://charts.example.com'}\n"),
	})}.Check(t).Want(t, "all/batch/values.yaml:1 "+tooParallel)
}

func TestHelmTellsABrokenChartFromOneThatLacksValues(t *testing.T) {
	const lacking = "c/Chart.yaml:1 not-rendered"
	for name, c := range map[string]struct{ file, text, want, says string }{
		"required":           {file: "templates/x.yaml", text: `{{ required "give a host" .Values.host }}`, want: lacking, says: "give a host"},
		"nil pointer":        {file: "templates/x.yaml", text: "{{ .Values.a.b }}", want: lacking, says: "nil pointer"},
		"another's helper":   {file: "templates/x.yaml", text: `{{ include "umbrella.name" . }}`, want: lacking, says: "umbrella.name"},
		"two absent values":  {file: "templates/x.yaml", text: "a: b\nimage: {{ .Values.image }}:{{ .Values.tag }}\n", want: lacking, says: "invalid YAML"},
		"a version to fill":  {file: "Chart.yaml", text: "apiVersion: v2\nname: c\nversion: __VERSION__\n", want: lacking, says: "is a template"},
		"no version":         {file: "Chart.yaml", text: "apiVersion: v2\nname: c\n", want: "c/Chart.yaml:1 chart-broken", says: "version is required"},
		"an unclosed action": {file: "templates/_x.tpl", text: "\n{{ if }}\n", want: "c/templates/_x.tpl:2 chart-broken", says: "missing value for if"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			files := joinFiles(batchChart("c"), Files{"c/" + c.file: c.text, "job.yaml": Job("a", "1", "1")})
			Contains(t, Command{Files: files}.Check(t).Want(t, c.want).Findings[0].Message, c.says)
		})
	}
}

func TestHelmQuotesNoSecretOfABrokenChart(t *testing.T) {
	t.Parallel()
	for _, line := range []string{"hunter2: x", "hunter2 {{ nothing }}", `{{ tpl "hunter2 {{ .a.b.c }}" . }}`} {
		files := joinFiles(batchChart("c"), Files{"c/templates/s.yaml": "apiVersion: v1\nkind: Secret\nstringData:\n  word: " + line + "\n", "job.yaml": Job("a", "1", "1")})
		said := Command{Files: files}.Run("check", "--verbose").Stdout
		Contains(t, said, "s.yaml")
		Lacks(t, said, "hunter2")
	}
}

func TestHelmGivesUpOnARunawayChart(t *testing.T) {
	t.Parallel()
	for text, cause := range map[string]string{
		"{{ range until 90000 }}{{ range until 90000 }}{{ end }}{{ end }}":         "did not finish",
		`{{ define "a" }}{{ include "a" . }}{{ end }}{{ include "a" . }}`:          "helm",
		`{{ $_ := set .Values "a" "{{ tpl .Values.a . }}" }}{{ tpl .Values.a . }}`: "helm",
	} {
		files := joinFiles(batchChart("c"), Files{"c/templates/x.yaml": text, "job.yaml": faultyJob})
		Contains(t, Command{Files: files}.Check(t, "--timeout=300ms").Want(t, "c/Chart.yaml:1 not-rendered", "job.yaml:6 "+tooParallel).Findings[0].Message, cause)
	}
}

func TestHelmCapabilities(t *testing.T) {
	t.Parallel()
	files := joinFiles(batchChart("c"), Files{
		"crd.yaml": "apiVersion: apiextensions.k8s.io/v1\nkind: CustomResourceDefinition\nmetadata: {name: as.example.com}\n" +
			"spec:\n  group: example.com\n  names: {kind: A}\n  versions: [{name: v1, served: true}, {name: v0, served: false}]\n",
		"job.yaml": Job("a", "1", "1"),
		"c/templates/x.yaml": `{{ $has := list .Capabilities.KubeVersion.Version }}
{{ range list "v1/Pod" "policy/v1/PodDisruptionBudget" "policy/v1beta1" "autoscaling/v2beta2" "resource.k8s.io/v1beta1" "example.com/v0" "example.com/v1/A" }}
{{ if $.Capabilities.APIVersions.Has . }}{{ $has = append $has . }}{{ end }}{{ end }}{{ fail (toString $has) }}`,
	})
	for version, want := range map[string]string{
		"1.34": "[v1.34.0 v1/Pod policy/v1/PodDisruptionBudget example.com/v1/A]",
		"1.25": "[v1.25.0 v1/Pod policy/v1/PodDisruptionBudget autoscaling/v2beta2 example.com/v1/A]",
	} {
		Contains(t, Command{Files: files}.Check(t, "--kubernetes-version="+version).Want(t, "c/Chart.yaml:1 not-rendered").Findings[0].Message, want)
	}
}

func TestHelmAttributesPipedOutput(t *testing.T) {
	t.Parallel()
	piped := "---\n# Source: batch/templates/job.yaml\n" + Job("batch", "9", "4")
	Command{Files: batchChart("batch"), Stdin: piped}.Check(t, "-").Want(t, "batch/templates/job.yaml:6 "+tooParallel)
}

func TestHelmReadsNothingOutsideTheRepository(t *testing.T) {
	elsewhere := t.TempDir()
	Files{"note.txt": "hunter2"}.Write(t, elsewhere)
	joinFiles(batchChart("c"), Files{"c/templates/x.yaml": `{{ fail (.Files.Get "note.txt") }}`, "job.yaml": Job("a", "1", "1")}).Enter(t)
	Must(t, os.Symlink(filepath.Join(elsewhere, "note.txt"), "c/note.txt"))
	Contains(t, Check(t).Want(t, "c/Chart.yaml:1 not-rendered").Findings[0].Message, "c/note.txt links outside the repository")

	Must(t, os.Remove("c/note.txt"))
	Must(t, os.Symlink("..", "c/templates/up"))
	Contains(t, Check(t).Want(t, "c/Chart.yaml:1 not-rendered").Findings[0].Message, "links to a folder that holds it")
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

func TestHelmOpensNoConnection(t *testing.T) {
	url := "http://" + listen(t)
	Files{
		"kubeconfig":   "apiVersion: v1\nkind: Config\ncurrent-context: c\ncontexts: [{name: c, context: {cluster: c}}]\nclusters: [{name: c, cluster: {server: " + url + "}}]\n",
		"a/Chart.yaml": chartYAML("a", "dependencies: [{name: d, version: 1.0.0, repository: "+url+"}]\n"),
		"b/Chart.yaml": chartYAML("b", ""), "b/values.schema.json": `{"$ref": "` + url + `/schema.json"}`,
		"b/templates/job.yaml": faultyJob + `# {{ lookup "v1" "Namespace" "" "" }}` + "\n",
	}.Enter(t)
	t.Setenv("KUBECONFIG", "kubeconfig")
	t.Setenv("PATH", t.TempDir())
	Check(t).Want(t, "a/Chart.yaml:4 not-rendered", "b/templates/job.yaml:6 "+tooParallel)
}

func TestHelmFixesALineOfValuesThatOneUnitReads(t *testing.T) {
	const wrong, template = "size: '3'\n", "{{ toJson .Values.size }}"
	folder := Files{"c/Chart.yaml": chartYAML("c", ""), "c/values.yaml": wrong, "c/templates/web.yaml": Deployment("web", template)}.Enter(t)
	Check(t, "--fix").Want(t)
	Equal(t, Read(t, "c/values.yaml"), "size: 3\n")

	Files{"c/values.yaml": wrong, "c/values-a.yaml": "{}\n", "c/values-b.yaml": "size: 2\n"}.Write(t, folder)
	Check(t, "--fix").Want(t, "c/values.yaml:1 wrong-type")
	Equal(t, Read(t, "c/values.yaml"), wrong)
}

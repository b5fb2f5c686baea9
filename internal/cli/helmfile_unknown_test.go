package cli_test

import (
	"strings"
	"testing"

	"github.com/replicalint/replicalint/internal/clitest"
)

func TestHelmfileJudgesOnlyWhatIsKnown(t *testing.T) {
	values := func(text string) clitest.Files {
		return clitest.Files{"helmfile.yaml": batchRelease + "  values: [v.yaml.gotmpl]\n", "v.yaml.gotmpl": text}
	}
	state := func(rest string) clitest.Files {
		return clitest.Files{"helmfile.yaml.gotmpl": batchRelease + rest, "wide.yaml": "run: {atOnce: 7}\n", "sound.yaml": "run: {inAll: 50}\n"}
	}
	const sops = "run:\n  inAll: ENC[AES256_GCM,data:AA==,type:int]\nsops: {version: 3.9.0}\n"
	runHelmfileCases(t, map[string]helmfileCase{
		"a default after env":   {files: values(`run: {atOnce: {{ env "N" | default 7 }} }`)},
		"a reference":           {files: values(`run: {inAll: "ref+vault://a#/b"}`)},
		"under a branch":        {files: values("run:\n  atOnce: 7\n{{- if env \"BIG\" }}\n  inAll: 50\n{{- end }}\n")},
		"beside a branch":       {files: values("run:\n  atOnce: 7\n{{- if env \"BIG\" }}\n  other: 50\n{{- end }}\n"), want: []string{"v.yaml.gotmpl:2"}},
		"entries from exec":     {files: values("run:\n  atOnce: 7\n  {{- exec \"a\" list | nindent 2 }}\n")},
		"entries elsewhere":     {files: values("run:\n  atOnce: 7\nother:\n  a: b\n  {{- exec \"a\" list | nindent 2 }}\n"), want: []string{"v.yaml.gotmpl:2"}},
		"a path":                {files: state("  values: [wide.yaml, '{{ env \"SIZE\" }}.yaml']\n"), want: []string{"helmfile.yaml.gotmpl:3 not-rendered"}},
		"after a path":          {files: state("  values:\n  - '{{ env \"SIZE\" }}.yaml'\n  - run: {atOnce: 7, inAll: 2}\n"), want: []string{"helmfile.yaml.gotmpl:6", "helmfile.yaml.gotmpl:3 not-rendered"}},
		"a file under a branch": {files: state("  values:\n  - wide.yaml\n{{- if env \"BIG\" }}\n  - sound.yaml\n{{- end }}\n")},
		"set":                   {files: state("  set: [{name: run.inAll, value: {{ env \"N\" }} }]\n")},
		"a patch's value":       {files: state("  strategicMergePatches:\n  - {apiVersion: batch/v1, kind: Job, metadata: {name: nightly}, spec: {completions: {{ env \"N\" }} }}\n")},
		"a name and a namespace": {want: []string{"wide.yaml:1"}, files: clitest.Files{
			"helmfile.yaml": "releases: [{name: 'a-{{ env \"ID\" }}', namespace: '{{ env \"ID\" }}', chart: charts/batch, values: [wide.yaml]}]\n",
			"wide.yaml":     "run: {atOnce: 7}\n",
		}},
		"a release's secrets": {files: clitest.Files{"helmfile.yaml": batchRelease + "  secrets: [s.yaml]\n", "s.yaml": sops}},
		"secrets of other keys": {want: []string{"charts/batch/values.yaml:2"}, files: clitest.Files{
			"helmfile.yaml": batchRelease + "  secrets: [s.yaml]\n", "s.yaml": "token: ENC[AES256_GCM,data:AA==,type:str]\nsops: {}\n",
		}},
		"an environment's secrets": {files: clitest.Files{
			"helmfile.yaml": "environments: {default: {values: [{run: {inAll: 1}}], secrets: [s.yaml]}}\n---\n" + batchRelease + "  values: [v.yaml.gotmpl]\n",
			"s.yaml":        sops, "v.yaml.gotmpl": "{{ toYaml .Values }}",
		}},
		"an optional file of the host": {want: []string{"helmfile.yaml.gotmpl:7"}, files: clitest.Files{
			"helmfile.yaml.gotmpl": "environments: {default: {values: [/srv/host.yaml], missingFileHandler: Warn}}\n---\nhelmBinary: {{ .Values.helm }}\n" +
				batchRelease + "  values: [{run: {atOnce: 7}}]\n",
		}},
		"a release under a branch": {
			files: state("  values: [wide.yaml]\n{{- if env \"MORE\" }}\n- {name: more, chart: charts/batch}\n{{- end }}\n"),
			want:  []string{"wide.yaml:1", "helmfile.yaml.gotmpl:6 not-rendered"}, says: "whether the release is installed depends on an environment variable",
		},
	})
}

// The chart's faulty defaults are judged in none of these.
func TestHelmfileSaysWhatItCannotRender(t *testing.T) {
	unrendered := func(line, says, text string) helmfileCase {
		return helmfileCase{files: clitest.Files{"helmfile.yaml": text}, want: []string{"helmfile.yaml:" + line + " not-rendered"}, says: says}
	}
	const off = "  installed: false\n"
	runHelmfileCases(t, map[string]helmfileCase{
		"a missing file":    unrendered("4", "gone.yaml does not exist", batchRelease+"  values: [gone.yaml]\n"),
		"a file outside":    unrendered("4", `sources: [{url: "/srv/site"`, batchRelease+"  values: [/srv/site/v.yaml]\n"),
		"a missing key":     unrendered("4", "no value is set for size", batchRelease+"  namespace: {{ .Values.size }}\n"),
		"a broken template": unrendered("4", "missing value for if", batchRelease+"{{ if }}\n"),
		"a post-renderer":   unrendered("4", "post-renderer", batchRelease+"  postRenderer: ./edit.sh\n"),
		"a condition":       unrendered("4", "no value is set for a", batchRelease+"  condition: a.enabled\n"),
		"a chart's path":    unrendered("3", "an environment variable", "releases:\n- name: a\n  chart: ./charts/{{ env \"CHART\" }}\n"),
		"an unknown alias":  unrendered("5", `url: "other"`, batchRelease+off+"- {name: a, chart: other/a}\n"),
		"a remote chart": unrendered("5", "the chart a of https://charts.example.com",
			batchRelease+off+"- {name: a, chart: other/a}\nrepositories: [{name: other, url: 'https://me:{{ env \"P\" }}@charts.example.com'}]\n"),
		"a remote base":      unrendered("5", "https://git.example.com/a.git is not", batchRelease+off+"bases: ['git::https://git.example.com/a.git@b.yaml']\n"),
		"a cycle":            unrendered("5", "includes itself", batchRelease+off+"helmfiles: [helmfile.yaml]\n"),
		"a cycle of inherit": unrendered("5", "over and over", batchRelease+"  inherit: [{template: a}]\ntemplates: {a: {inherit: [{template: a}]}}\n"),
		"below a helmfile that does not load": {want: []string{"helmfile.yaml.gotmpl:1 not-rendered"}, files: clitest.Files{
			"helmfile.yaml.gotmpl": "{{ div 1 0 }}\nhelmfiles:\n- path: apps/{{ .Values.app }}/helmfile.yaml\n",
			"apps/a/helmfile.yaml": "releases: [{name: a, chart: ../../charts/batch}]\n",
		}},
		"broken YAML": {want: []string{"helmfile.yaml:4 syntax-error"}, files: clitest.Files{"helmfile.yaml": batchRelease + "  values: a: b\n"}},
	})
}

func TestHelmfileTemplateThatLoopsIsStopped(t *testing.T) {
	t.Parallel()
	command := helmfileRepository(clitest.Files{
		"helmfile.yaml": batchRelease + "  values: [v.yaml.gotmpl]\n",
		"v.yaml.gotmpl": "{{ range until 100000 }}{{ range until 100000 }}{{ end }}{{ end }}",
	})
	command.Check(t, "--timeout", "2s", ".").Want(t, "v.yaml.gotmpl:1 input-too-large")
}

func TestHelmfileShowsNoSecretAndReadsNoVariable(t *testing.T) {
	t.Parallel()
	command := helmfileRepository(clitest.Files{
		"helmfile.yaml.gotmpl":             batchRelease + "  secrets: [s.yaml]\n  values: [{home: {{ env \"HOME\" }} }]\n",
		"s.yaml":                           "token: left-in-the-clear\n",
		"charts/batch/templates/seen.yaml": "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: seen}\ndata: {seen: '{{ .Values.token }} {{ .Values.home }}'}\n",
	})
	command.Env = map[string]string{"HOME": "/home/someone"}
	outcome := command.Run("render", ".")
	clitest.Contains(t, outcome.Stdout, "name: seen")
	clitest.Lacks(t, outcome.Stdout+outcome.Stderr, "left-in-the-clear", "/home/someone")
}

func TestHelmfileOfAnyShapeEndsInAReport(t *testing.T) {
	t.Parallel()
	shapes := []string{"~", "x", "[~]", "[x]", "[[x]]", "{a: ~}", "[{a: [b]}]", `{{ env "A" }}`, `[{{ env "A" }}]`, `{{ if env "A" }}[{name: x}]{{ else }}y{{ end }}`}
	for _, shape := range shapes {
		files := clitest.Files{}
		for _, key := range strings.Fields("releases helmfiles bases values environments templates repositories defaultInherit commonLabels chart helmDefaults") {
			files["top/helmfile-"+key+".yaml.gotmpl"] = "releases: [{name: a, chart: a/b}]\n---\n" + key + ": " + shape + "\n"
		}
		for _, key := range strings.Fields("name chart version labels inherit values valuesTemplate secrets set setTemplate env condition " +
			"installedTemplate jsonPatches strategicMergePatches transformers forceNamespace dependencies apiVersions kubeVersion <<") {
			files["helmfile-"+key+".yaml.gotmpl"] = batchRelease + "  " + key + ": " + shape + "\n"
		}
		if report := helmfileRepository(files).Check(t, "."); len(report.Findings) == 0 {
			t.Errorf("%s gives no finding", shape)
		}
	}
}

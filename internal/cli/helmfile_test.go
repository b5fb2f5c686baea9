package cli_test

import (
	"maps"
	"strings"
	"testing"

	"github.com/replicalint/replicalint/internal/clitest"
)

// helmfileCase is a repository beside the chart of helmfileRepository, and its findings.
type helmfileCase struct {
	files clitest.Files
	// want are "file:line", for too much parallelism, or "file:line rule".
	want []string
	says string
}

// helmfileRepository has a chart whose defaults are faulty: 6 at once of 4 in all. One plain object is always checked.
func helmfileRepository(files clitest.Files) clitest.Command {
	all := clitest.Files{
		"charts/batch/Chart.yaml":         "apiVersion: v2\nname: batch\nversion: 1.0.0\n",
		"charts/batch/values.yaml":        "run:\n  atOnce: 6\n  inAll: 4\n",
		"charts/batch/templates/job.yaml": clitest.Job("{{ .Release.Name }}", "{{ .Values.run.atOnce }}", "{{ .Values.run.inAll }}"),
		"plain.yaml":                      clitest.Job("plain", "1", "1"),
	}
	maps.Copy(all, files)
	return clitest.Command{Files: all}
}

// batchRelease takes three lines.
const batchRelease = "releases:\n- name: nightly\n  chart: ./charts/batch\n"

func runHelmfileCases(t *testing.T, cases map[string]helmfileCase) {
	t.Helper()
	for name, c := range cases {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			var want []string
			for _, finding := range c.want {
				if !strings.Contains(finding, " ") {
					finding += " job-parallelism-above-completions"
				}
				want = append(want, finding)
			}
			said := ""
			for _, finding := range helmfileRepository(c.files).Check(t, ".").Want(t, want...).Findings {
				said += finding.Message + "\n" + finding.Help + "\n"
			}
			clitest.Contains(t, said, c.says)
		})
	}
}

func TestHelmfileValuesApplyInOrder(t *testing.T) {
	runHelmfileCases(t, map[string]helmfileCase{
		"a release mends the defaults": {files: clitest.Files{"helmfile.yaml": batchRelease + "  values: [{run: {atOnce: 2}}]\n"}},
		"the last file": {want: []string{"b.yaml:2"}, files: clitest.Files{
			"helmfile.yaml": batchRelease + "  values: [a.yaml, b.yaml]\n", "a.yaml": "run: {atOnce: 2}\n", "b.yaml": "run:\n  atOnce: 7\n",
		}},
		"set over setTemplate over values": {want: []string{"helmfile.yaml:4"}, says: "parallelism 8 is above completions 7", files: clitest.Files{
			"helmfile.yaml": batchRelease + `  set: [{name: run.atOnce, value: 8}]
  setTemplate: [{name: run.atOnce, value: 1}, {name: run.inAll, value: '{{ len .Release.Name }}'}]
  values: [{run: {atOnce: 2, inAll: 20}}]
`}},
		"values over valuesTemplate": {want: []string{"helmfile.yaml:6"}, says: "parallelism 7 is above completions 3", files: clitest.Files{
			"helmfile.yaml": batchRelease + "  values: [{run: {inAll: 3}}]\n  valuesTemplate:\n  - run: {inAll: 50, atOnce: '{{ len .Release.Name }}'}\n",
		}},
		"a path is a template": {want: []string{"big/nightly.yaml:1"}, files: clitest.Files{
			"helmfile.yaml":    batchRelease + "  labels: {size: big}\n  missingFileHandler: Info\n  values: ['{{ .Release.Labels.size }}/{{ .Release.Name }}.yaml', gone.yaml]\n",
			"big/nightly.yaml": "run: {atOnce: 7}\n",
		}},
		"inherited lists come first": {want: []string{"helmfile.yaml:4"}, says: "completions 5", files: clitest.Files{"helmfile.yaml": `defaultInherit: job
templates:
  job: {chart: ./charts/batch, values: [{run: {inAll: 50}}]}
  wide: {values: [{run: {atOnce: 7}}], set: [{name: run.atOnce, value: 1}]}
releases:
- {name: nightly, inherit: [{template: wide, except: [set]}], values: [{run: {inAll: 5}}]}
`}},
		"own keys beat a later merge key": {want: []string{"helmfile.yaml:5"}, files: clitest.Files{"helmfile.yaml": `templates:
  job: &job {chart: ./charts/batch, values: [{run: {atOnce: 1, inAll: 50}}]}
releases:
- name: nightly
  values: [{run: {atOnce: 7}}]
  <<: *job
`}},
	})
}

func TestHelmfileStateIsLoadedAsHelmfileDoes(t *testing.T) {
	const fromState = "  values:\n  - run:\n      atOnce: {{ .Values.width }}\n"
	runHelmfileCases(t, map[string]helmfileCase{
		"a state value is the line to edit": {want: []string{"prod.yaml:2"}, says: "(prod)", files: clitest.Files{
			"helmfile.yaml": "values: [{width: 1}]\nenvironments:\n  test:\n  prod: {values: [prod.yaml]}\n---\n" + batchRelease + "  values: [v.yaml.gotmpl]\n",
			"prod.yaml":     "other: 7\nwidth: 7\n", "v.yaml.gotmpl": "run:\n  atOnce: {{ .Values.width }}\n",
		}},
		"a literal in a template": {want: []string{"v.yaml.gotmpl:6"}, files: clitest.Files{
			"helmfile.yaml": batchRelease + "  values: [v.yaml.gotmpl]\n",
			"v.yaml.gotmpl": "{{- if false }}\na: b\n{{- end }}\nrun:\n  {{- dict \"x\" 1 \"z\" 2 | toYaml | nindent 2 }}\n  atOnce: 7\n",
		}},
		"a computed value": {want: []string{"helmfile.yaml.gotmpl:6"}, files: clitest.Files{
			"helmfile.yaml.gotmpl": batchRelease + "  values:\n  - run:\n      atOnce: {{ add 3 4 }}\n",
		}},
		"fallback": {want: []string{"helmfile.yaml.gotmpl:5"}, files: clitest.Files{"helmfile.yaml.gotmpl": `environments:
  prod:
    mergeStrategy: fallback
    values:
    - width: 7
    - width: 1
---
` + batchRelease + fromState}},
		"a later part replaces releases": {files: clitest.Files{
			"helmfile.yaml": batchRelease + "---\n" + batchRelease + "  values: [{run: {atOnce: 2}}]\n",
		}},
		"a base adds releases and environments": {want: []string{"lib/base.yaml:4"}, says: "(prod)", files: clitest.Files{
			"helmfile.yaml": "bases: [lib/envs.yaml]\n---\nbases: [lib/base.yaml]\nreleases: [{name: b, chart: charts/batch, values: [{run: {atOnce: 1}}]}]\n",
			"lib/envs.yaml": "environments: {prod: {}}\n", "lib/base.yaml": batchRelease + "  values: [{run: {atOnce: 7}}]\n",
		}},
		"before 1.0": {want: []string{"helmfile.yaml:1"}, files: clitest.Files{
			"helmfile.yaml": "environments: {default: {values: [{width: 7}]}}\n" + batchRelease + fromState,
		}},
		"an environment under a condition": {want: []string{"helmfile.yaml.gotmpl:5"}, files: clitest.Files{"helmfile.yaml.gotmpl": `environments:
{{- if eq .Environment.Name "default" }}
  default: {values: [{width: 1}]}
{{- else }}
  prod: {values: [{width: 7}]}
{{- end }}
---
` + batchRelease + fromState}},
		"a parent's values and selectors": {want: []string{"helmfile.yaml:3"}, files: clitest.Files{
			"helmfile.yaml": "helmfiles:\n- path: apps/*/helmfile.yaml.gotmpl\n  values: [{width: 7}]\n  selectors: [name!=other]\n",
			"apps/a/helmfile.yaml.gotmpl": `values: [{width: 9}]
---
releases:
- {name: other, chart: ../../charts/batch}
- {name: nightly, chart: ../../charts/batch, values: [{run: {atOnce: {{ .Values.width }} }}]}
`}},
		"helmfile.d": {want: []string{"helmfile.d/20-b.yml:1"}, files: clitest.Files{
			"helmfile.d/10-a.yaml": "releases: [{name: a, chart: ../charts/batch, values: [{run: {atOnce: 1}}]}]\n",
			"helmfile.d/20-b.yml":  "releases: [{name: b, chart: ../charts/batch, values: [{run: {atOnce: 7}}]}]\n",
		}},
		"not installed": {files: clitest.Files{"helmfile.yaml": `values: [{a: {enabled: "true"}}]
releases:
- {name: a, chart: charts/batch, condition: a.enabled}
- {name: b, chart: charts/batch, installed: false}
- {name: c, chart: charts/batch, installedTemplate: '{{ eq .Release.Name "b" }}'}
`}},
		"in a branch that is never taken": {files: clitest.Files{"helmfile.yaml.gotmpl": "{{ if false }}\n" + batchRelease + "{{ end }}\n"}},
		"a workflow is no helmfile":       {want: []string{"charts/batch/values.yaml:2"}, files: clitest.Files{"ci/helmfile.yaml": "jobs: {}\n"}},
	})
}

func TestHelmfileFindsChartsAndPatchesThem(t *testing.T) {
	const sound, wide = "  values: [{run: {atOnce: 2}}]\n", "  values: [{run: {atOnce: 7}}]\n"
	remote := func(chart string) string { return "releases:\n- name: nightly\n  chart: " + chart + "\n" + wide }
	mapping := func(url, path string) string { return "sources: [{url: '" + url + "', path: " + path + "}]\n" }
	runHelmfileCases(t, map[string]helmfileCase{
		"by alias": {want: []string{"helmfile.yaml:4"}, files: clitest.Files{"helmfile.yaml": remote("own/batch"), ".replicalint.yaml": mapping("own", "charts")}},
		"an OCI repository": {want: []string{"helmfile.yaml:4"}, files: clitest.Files{
			"helmfile.yaml":     remote("own/batch") + "repositories: [{name: own, url: oci.example.com/c, oci: true}]\n",
			".replicalint.yaml": mapping("oci://oci.example.com/c", "charts"),
		}},
		"an OCI chart": {want: []string{"helmfile.yaml:4"}, files: clitest.Files{
			"helmfile.yaml": remote("oci://oci.example.com/c/batch:1.0.0"), ".replicalint.yaml": mapping("oci://oci.example.com/c", "charts"),
		}},
		"a path in Git": {want: []string{"helmfile.yaml:4"}, files: clitest.Files{
			"helmfile.yaml": remote("git::ssh://git@git.example.com/a/b.git@batch?ref=v1"), ".replicalint.yaml": mapping("https://git.example.com/a/b", "charts"),
		}},
		"an absolute folder": {want: []string{"site/a/v.yaml:1"}, files: clitest.Files{
			"helmfile.yaml": batchRelease + "  values: [/srv/site/a/v.yaml]\n", ".replicalint.yaml": mapping("/srv/site", "site"), "site/a/v.yaml": "run: {atOnce: 7}\n",
		}},
		"the helmfile's own folder": {want: []string{"charts/batch/helmfile.yaml:4"}, files: clitest.Files{"charts/batch/helmfile.yaml": remote(".")}},
		"a transformer": {want: []string{"helmfile.yaml:4"}, says: "parallelism 7", files: clitest.Files{"helmfile.yaml": batchRelease + wide +
			"  forceNamespace: shop\n  transformers: [{apiVersion: builtin, kind: PrefixTransformer, metadata: {name: p}, prefix: a-, fieldSpecs: [{path: metadata/name}]}]\n",
		}},
		"a merge patch": {want: []string{"p.yaml.gotmpl:4"}, files: clitest.Files{
			"helmfile.yaml": batchRelease + sound + "  strategicMergePatches: [p.yaml.gotmpl]\n",
			"p.yaml.gotmpl": "apiVersion: batch/v1\nkind: Job\nmetadata: {name: {{ .Release.Name }} }\nspec: {parallelism: 7}\n",
		}},
		"a JSON patch": {want: []string{"helmfile.yaml:8"}, files: clitest.Files{"helmfile.yaml": batchRelease + sound + `  jsonPatches:
  - target: {group: batch, version: v1, kind: Job, name: nightly}
    patch:
    - {op: replace, path: /spec/parallelism, value: 7}
`}},
		"a folder of manifests": {want: []string{"raw/sub/b.yaml:6"}, says: "release raw", files: clitest.Files{
			"helmfile.yaml": batchRelease + sound + `- name: raw
  chart: ./raw
  strategicMergePatches: [{apiVersion: batch/v1, kind: Job, metadata: {name: a}, spec: {parallelism: 1}}]
`, "raw/a.yaml": clitest.Job("a", "7", "2"), "raw/sub/b.yaml": clitest.Job("b", "7", "2")}},
		"a kustomization": {want: []string{"k/a.yaml:6"}, says: "release k", files: clitest.Files{
			"helmfile.yaml": batchRelease + sound + "- {name: k, chart: ./k}\n", "k/kustomization.yaml": "resources: [a.yaml]\n", "k/a.yaml": clitest.Job("a", "7", "2"),
		}},
	})
}

func TestHelmfileEnvironmentsAreAlternatives(t *testing.T) {
	t.Parallel()
	command := clitest.Command{Files: clitest.Files{
		"helmfile.yaml": `environments:
  test: {values: [{budget: {enabled: false}}]}
  prod: {values: [{budget: {enabled: true}}]}
---
releases:
- {name: web, namespace: shop, chart: web, values: ['{{ .Environment.Name }}.yaml']}
- {name: budget, namespace: shop, chart: budget, condition: budget.enabled}
`,
		"web/Chart.yaml": "apiVersion: v2\nname: web\nversion: 1.0.0\n", "web/templates/web.yaml": clitest.Deployment("web", "{{ .Values.size }}"),
		"budget/budget.yaml": clitest.Budget("web", "2"), "test.yaml": "size: 1\n", "prod.yaml": "size: 3\n",
	}}
	command.Check(t, ".").Want(t)
	command.Files["prod.yaml"] = "size: 2\n"
	command.Check(t, ".").Want(t, "budget/budget.yaml:6 pdb-blocks-eviction")
}

func TestHelmfileIsCheckedThroughAnyFileThatItReads(t *testing.T) {
	t.Parallel()
	command := helmfileRepository(clitest.Files{
		"helmfile.yaml": "bases: [base.yaml]\n---\n" + batchRelease + "  values: [v.yaml.gotmpl]\n", "base.yaml": "values: [state.yaml]\n",
		"state.yaml": "width: 7\n", "v.yaml.gotmpl": "run: {atOnce: {{ .Values.width }}, inAll: {{ readFile \"all.txt\" }} }\n", "all.txt": "2",
	})
	for _, name := range []string{"helmfile.yaml", "base.yaml", "state.yaml", "v.yaml.gotmpl", "all.txt", "charts/batch/templates/job.yaml"} {
		command.Check(t, name).Want(t, "state.yaml:1 job-parallelism-above-completions")
	}
}

func TestAHelmfileOfAnyNameIsKnownByItsKeys(t *testing.T) {
	const faulty = batchRelease + "  values: [{run: {atOnce: 9}}]\n"
	runHelmfileCases(t, map[string]helmfileCase{
		"beside other YAML with releases": {
			files: clitest.Files{"east.yaml": "helmDefaults: {wait: true}\n" + faulty, "catalog.yaml": "title: other\n" + faulty},
			want:  []string{"east.yaml:5"},
		},
	})
}

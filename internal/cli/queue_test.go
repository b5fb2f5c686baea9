package cli_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	. "github.com/replicalint/replicalint/internal/clitest"
)

const wide = " job-parallelism-above-completions"

// queued has the chart task, whose default is faulty, and a remote that Applications can name.
func queued(files Files) Command {
	all := Files{
		".git/config":             "[remote \"origin\"]\n\turl = " + argoRepository + "\n",
		"task/Chart.yaml":         "apiVersion: v2\nname: task\nversion: 1.0.0\n",
		"task/values.yaml":        "workers: 3\n",
		"task/templates/job.yaml": Job("{{ .Release.Name }}", "{{ .Values.workers }}", "2"),
	}
	maps.Copy(all, files)
	return Command{Files: all}
}

// queuedRelease is a HelmRelease whose spec goes on at line 6.
func queuedRelease(name, chart string, spec ...string) string {
	return "apiVersion: helm.toolkit.fluxcd.io/v2\nkind: HelmRelease\nmetadata: {name: " + name + ", namespace: flux-system}\nspec:\n" +
		"  chart: {spec: {chart: " + chart + ", sourceRef: " + bootstrapSource + "}}\n" + specLines(spec)
}

// queuedApplication has its Helm values on line 9.
func queuedApplication(name, path, values string) string {
	if values != "" {
		values = "helm: {valuesObject: " + values + "}"
	}
	return argoApplication(name, argoSource(path, values))
}

func chartOf(folder, values, template string) Files {
	return Files{
		folder + "/Chart.yaml": "apiVersion: v2\nname: " + folder + "\nversion: 1.0.0\n", folder + "/values.yaml": values,
		folder + "/templates/all.yaml": template,
	}
}

func merge(sets ...Files) Files {
	all := Files{}
	for _, set := range sets {
		maps.Copy(all, set)
	}
	return all
}

// bootstrapped is a cluster that deploys itself, and a release whose values stand on line 6.
var bootstrapped = Files{
	"prod/kustomization.yaml": "resources: [sync.yaml, apps.yaml, job.yaml]\n",
	"prod/sync.yaml":          fluxKustomization("flux-system", "./prod"),
	"prod/apps.yaml":          fluxKustomization("apps", "./apps"),
	"prod/job.yaml":           Job("own", "5", "2"),
	"apps/task.yaml":          queuedRelease("task", "task", "values: {workers: 4}"),
}

// substituted takes its count from the ConfigMap vars.
var substituted = Files{
	"prod/apps.yaml": fluxKustomization("apps", "./apps", "postBuild: {substituteFrom: [{kind: ConfigMap, name: vars}]}"),
	"apps/task.yaml": Job("own", "${WORKERS}", "2"), "task/values.yaml": "workers: 1\n",
}

var rawChart = chartOf("raw", "resources: []\n", "{{- range .Values.resources }}\n---\n{{ toYaml . }}\n{{- end }}\n")

// queueCases are repositories, their findings, and the closing line of tree.
var queueCases = map[string]struct {
	files Files
	want  []string
	total string
}{
	"a root that lists itself": {
		files: bootstrapped, want: []string{"prod/job.yaml:6" + wide, "apps/task.yaml:6" + wide}, total: "2 workloads; 3 of 3 units",
	},
	"two roots that deploy each other": {
		want: []string{"a/job.yaml:6" + wide, "b/task.yaml:6" + wide}, total: "2 workloads; 3 of 3 units",
		files: Files{
			"a/kustomization.yaml": "resources: [b.yaml, job.yaml]\n", "a/b.yaml": fluxKustomization("b", "./b"), "a/job.yaml": Job("a", "5", "2"),
			"b/kustomization.yaml": "resources: [a.yaml, task.yaml]\n", "b/a.yaml": fluxKustomization("a", "./a"),
			"b/task.yaml": queuedRelease("task", "task", "values: {workers: 4}"),
		},
	},
	"a ring of Flux and Argo CD": {
		want: []string{"c/task.yaml:9" + wide}, total: "1 workload; 4 of 4 units",
		files: Files{
			"a/next.yaml": fluxKustomization("b", "./b"), "b/next.yaml": queuedApplication("c", "c", ""), "c/next.yaml": fluxKustomization("a", "./a"),
			"c/task.yaml": queuedApplication("task", "task", "{workers: 4}"),
		},
	},
	"a root is judged as it patches itself": {
		want: []string{"apps/task.yaml:6" + wide}, total: "2 workloads; 3 of 3 units",
		files: merge(bootstrapped, Files{"prod/sync.yaml": fluxKustomization("flux-system", "./prod",
			`patches: [{target: {kind: Job}, patch: '[{"op": "replace", "path": "/spec/parallelism", "value": 1}]'}]`)}),
	},
	"a root that reaches itself through another unit": {
		want: []string{"mid/root.yaml:7" + wide}, total: "1 workload; 3 of 3 units",
		files: Files{
			"root/kustomization.yaml": "resources: [mid.yaml, task.yaml]\n", "root/mid.yaml": fluxKustomization("mid", "./mid"),
			"root/task.yaml": queuedRelease("task", "task", "values:", "  workers: ${WORKERS}"),
			"mid/root.yaml":  fluxKustomization("root", "./root", `postBuild: {substitute: {WORKERS: "4"}}`),
		},
	},
	"a root stands if the unit that deploys it fails": {
		want: []string{"prod/job.yaml:6" + wide, "apps/task.yaml:6" + wide, "prod/sync.yaml:7 kustomization-broken"}, total: "2 workloads; 3 of 4 units",
		files: merge(bootstrapped, Files{"prod/sync.yaml": fluxKustomization("flux-system", "./prod", "components: [../gone]")}),
	},
	"a chart of Applications that is used again below itself": {
		want: []string{"list/values.yaml:2" + wide}, total: "2 workloads; 4 of 4 units",
		files: chartOf("list", "apps:\n- {name: first, path: task, values: {workers: 4}}\n"+
			"- {name: team, path: list, values: {apps: [{name: second, path: task, values: {workers: 1}}]}}\n",
			"{{- range .Values.apps }}\n---\n"+queuedApplication("{{ .name }}", "{{ .path }}", "{{ toJson .values }}")+"{{- end }}\n"),
	},
	"a claim drops an entry point and all that it declared": {
		want: []string{"top.yaml:7" + wide}, total: "1 workload; 2 of 2 units",
		files: Files{
			"top.yaml":       fluxKustomization("apps", "./apps", `postBuild: {substitute: {WORKERS: "4"}}`),
			"apps/task.yaml": queuedRelease("task", "task", "values:", "  workers: ${WORKERS:=9}"),
		},
	},
	"two objects of one name are both judged": {
		want: []string{"b/task.yaml:9" + wide}, total: "2 workloads; 5 of 5 units",
		files: Files{
			"top.yaml": queuedApplication("top", "envs", ""), "envs/a.yaml": queuedApplication("a", "a", ""), "envs/b.yaml": queuedApplication("b", "b", ""),
			"a/task.yaml": queuedApplication("task", "task", "{workers: 1}"), "b/task.yaml": queuedApplication("task", "task", "{workers: 4}"),
		},
	},
	"values that a later round brings into view": {
		want: []string{"deep/values.txt:1" + wide}, total: "1 workload; 5 of 5 units",
		files: Files{
			"prod/kustomization.yaml": "resources: [infra.yaml, task.yaml]\n", "prod/infra.yaml": fluxKustomization("infra", "./infra"),
			"prod/task.yaml":  queuedRelease("task", "task", "valuesFrom: [{kind: ConfigMap, name: sizes}]"),
			"infra/next.yaml": fluxKustomization("mid", "./mid"), "mid/next.yaml": fluxKustomization("deep", "./deep", "namePrefix: siz"),
			"deep/values.txt":         "workers: 4\n",
			"deep/kustomization.yaml": "namespace: flux-system\nconfigMapGenerator: [{name: es, files: [values.yaml=values.txt], options: {disableNameSuffixHash: true}}]\n",
		},
	},
	"another cluster's variables are not in view": {
		want: []string{"test/vars.yaml:4" + wide}, total: "3 workloads; 3 of 3 units",
		files: merge(substituted, Files{"test/apps.yaml": substituted["prod/apps.yaml"], "test/vars.yaml": fluxData("ConfigMap", "vars", `data: {WORKERS: "4"}`)}),
	},
	"nor are those of a root beside it that has the same units": {
		want: []string{"test/vars.yaml:4" + wide}, total: "3 workloads; 5 of 5 units",
		files: merge(substituted, Files{
			"roots/all.yaml": fluxKustomization("prod", "./prod") + "---\n" + fluxKustomization("test", "./test"),
			"test/apps.yaml": substituted["prod/apps.yaml"], "test/vars.yaml": fluxData("ConfigMap", "vars", `data: {WORKERS: "4"}`),
		}),
	},
	"nor are those that a unit sends to another cluster": {
		total: "2 workloads; 3 of 3 units",
		files: merge(substituted, Files{
			"prod/far.yaml": fluxKustomization("far", "./far", "kubeConfig: {secretRef: {name: far}}"),
			"far/vars.yaml": fluxData("ConfigMap", "vars", `data: {WORKERS: "4"}`),
		}),
	},
	"the objects of a failed overlay still declare theirs": {
		want: []string{"apps/kustomization.yaml:1 not-rendered", "apps/job.yaml:6" + wide, "apps/task.yaml:6" + wide}, total: "2 workloads; 1 of 2 units",
		files: Files{
			"apps/kustomization.yaml": "resources: [task.yaml, job.yaml, gone.yaml]\n",
			"apps/job.yaml":           Job("own", "5", "2"), "apps/task.yaml": queuedRelease("task", "task", "values: {workers: 4}"),
		},
	},
	"a release in the values of another": {
		want: []string{"raw.yaml:13" + wide}, total: "1 workload; 2 of 2 units",
		files: merge(rawChart, Files{"raw.yaml": queuedRelease("raw", "raw", "values:", "  resources:") +
			"    - " + strings.TrimSpace(argoIndented(queuedRelease("task", "task", "values: {workers: 4}"), 6)) + "\n"}),
	},
	"a helmfile that installs a HelmRelease, beside Flux": {
		want: []string{"helmfile.yaml:4" + wide, "apps/task.yaml:6" + wide}, total: "2 workloads; 4 of 4 units",
		files: merge(chartOf("outer", "count: 1\n", queuedRelease("inner", "task", "values: {workers: {{ .Values.count }}}")), Files{
			"helmfile.yaml":  "releases:\n- name: outer\n  chart: ./outer\n  values: [{count: 5}]\n",
			"apps/task.yaml": queuedRelease("task", "task", "values: {workers: 4}"),
		}),
	},
}

func TestEachDeploymentIsJudgedOnce(t *testing.T) {
	for name, c := range queueCases {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			run := queued(c.files)
			for _, finding := range run.Check(t).Want(t, c.want...).Findings {
				if len(finding.Overlays) > 1 {
					t.Errorf("%s:%d is found in %q", finding.File, finding.Line, finding.Overlays)
				}
			}
			Contains(t, run.Run("tree").Stdout, c.total)
			for _, command := range []string{"check", "render"} {
				Equal(t, run.Run(command), run.Run(command))
			}
		})
	}
}

func TestOneFileWithContextAgreesWithAFullRun(t *testing.T) {
	for name, c := range queueCases {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			run := queued(c.files)
			for _, file := range append(slices.Sorted(maps.Keys(c.files)), "task/templates/job.yaml") {
				var got []string
				for _, finding := range run.Check(t, file, "--context", ".").Findings {
					got = append(got, fmt.Sprintf("%s:%d %s", finding.File, finding.Line, finding.Rule))
				}
				for _, finding := range slices.Concat(got, c.want) {
					if !slices.Contains(c.want, finding) || (strings.HasPrefix(finding, file+":") && !slices.Contains(got, finding)) {
						t.Errorf("%s alone and a full run differ on %s", file, finding)
					}
				}
			}
		})
	}
}

func TestTwoObjectsOfOneNameAreNotDeployedTogether(t *testing.T) {
	t.Parallel()
	files := Files{
		"top.yaml": queuedApplication("top", "envs", ""), "envs/a.yaml": queuedApplication("a", "a", ""), "envs/b.yaml": queuedApplication("b", "b", ""),
		"a/web.yaml": queuedApplication("web", "web", ""), "web/web.yaml": Deployment("web", "1"), "task/values.yaml": "workers: 1\n",
		"b/budget.yaml": queuedApplication("budget", "budget", ""), "budget/budget.yaml": Budget("web", "1"),
	}
	queued(files).Check(t).Want(t, "budget/budget.yaml:6 pdb-blocks-eviction")
	files["b/budget.yaml"] = queuedApplication("web", "budget", "")
	queued(files).Check(t).Want(t)
	Contains(t, queued(files).Run("render").Stdout, "Application shop/web of top.yaml below Application shop/b")
}

func TestUnitsWithoutEndAreFindings(t *testing.T) {
	again := func(suffix string) string {
		return "---\n" + queuedApplication("{{ .Release.Name }}"+suffix, "loop", "")
	}
	for says, template := range map[string]string{"nested more than 20 deep": again("a"), "multiply at each level": again("a") + again("b")} {
		t.Run(says, func(t *testing.T) {
			t.Parallel()
			outcome := queued(chartOf("loop", "", template)).Run("check")
			Contains(t, outcome.Stdout, "loop/templates/all.yaml:", says, "[input-too-large]", "task/values.yaml:1")
			Equal(t, outcome.Status, 1)
		})
	}
}

func TestAUnitOnStandardInputUsesTheCheckout(t *testing.T) {
	t.Parallel()
	run := queued(Files{"apps/task.yaml": bootstrapped["apps/task.yaml"]})
	run.Stdin = fluxKustomization("apps", "./apps") + "---\n" + queuedApplication("other", "task", "{workers: 5}")
	run.Check(t, "-").Want(t, "apps/task.yaml:6"+wide, "<stdin>:16"+wide)
}

func TestAWorkTreeKnowsItsRemoteFromAnyFolder(t *testing.T) {
	files := queued(Files{"apps/task.yaml": queuedApplication("task", "task", "{workers: 4}")}).Files
	delete(files, ".git/config")
	files.EnterCommitted(t)
	Git(t, "remote", "add", "origin", argoRepository)
	tree := t.TempDir()
	Git(t, "worktree", "add", "--quiet", tree)
	Check(t, tree).Want(t, tree+"/apps/task.yaml:9"+wide)
	t.Chdir(tree + "/apps")
	Check(t).Want(t, "task.yaml:9"+wide)
}

func TestAnExcerptShowsNoPassword(t *testing.T) {
	t.Parallel()
	outcome := queued(Files{
		"task.yaml":  queuedRelease("task", "task", "values: {password: correct-horse, workers: 4, key: battery-staple}"),
		"other.yaml": strings.Replace(queuedApplication("other", "x", ""), "fleet.git", "other.git?private_token=troubadour", 1),
	}).Run("check", "--verbose")
	Contains(t, outcome.Stdout, "…workers: 4…", "private_token=***")
	Lacks(t, outcome.Stdout, "correct-horse", "battery-staple", "troubadour")
}

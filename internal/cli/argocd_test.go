package cli_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	. "github.com/replicalint/replicalint/internal/clitest"
)

const argoRepository = "https://git.example.com/team/fleet.git"

// argoFiles adds a remote and a chart, whose Deployment is named after its release and has a faulty default.
func argoFiles(files Files) Files {
	all := Files{
		".git/config":              "[remote \"origin\"]\n\turl = " + argoRepository + "\n",
		"chart/Chart.yaml":         "apiVersion: v2\nname: web\nversion: 1.0.0\n",
		"chart/values.yaml":        "size: -1\n",
		"chart/templates/web.yaml": Deployment("{{ .Release.Name }}", "{{ .Values.size }}"),
	}
	maps.Copy(all, files)
	return all
}

// argoApplication is an Application whose spec goes on at line 6.
func argoApplication(name, spec string) string {
	return "apiVersion: argoproj.io/v1alpha1\nkind: Application\nmetadata: {name: " + name + "}\nspec:\n" +
		"  destination: {name: in-cluster, namespace: shop}\n" + argoIndented(spec, 2)
}

// argoSource is a source in this checkout. In an argoApplication its path is on line 8, and its settings start on line 9.
func argoSource(path, settings string) string {
	return "source:\n  repoURL: " + argoRepository + "\n  path: " + path + "\n" + argoIndented(settings, 2)
}

func argoIndented(text string, by int) (indented string) {
	for line := range strings.Lines(text) {
		indented += strings.Repeat(" ", by) + strings.TrimSuffix(line, "\n") + "\n"
	}
	return indented
}

// argoCounts returns each workload as NAME=WRITTEN, sorted.
func argoCounts(t *testing.T, args ...string) string {
	t.Helper()
	var counted struct {
		Workloads []struct {
			Object  struct{ Name string }
			Written any
		}
	}
	Must(t, json.Unmarshal([]byte(Run(append([]string{"count", "--format=json"}, args...)...).Stdout), &counted))
	var rows []string
	for _, row := range counted.Workloads {
		rows = append(rows, fmt.Sprintf("%s=%v", row.Object.Name, row.Written))
	}
	return strings.Join(slices.Sorted(slices.Values(rows)), " ")
}

func TestArgoCDLayersHelmValues(t *testing.T) {
	for settings, want := range map[string]string{
		"valueFiles: [two.yaml, ../sizes/three.yaml]":                                         "web=3",
		"valueFiles: [/sizes/three.yaml, two.yaml, /sizes/three.yaml]":                        "web=2",
		"valueFiles: [/sizes/*.yaml]":                                                         "web=4",
		"valueFiles: [/sizes/web.yaml, /sizes/**/*.yaml]":                                     "web=3",
		"valueFiles: [/sizes/$ARGOCD_APP_NAME$OTHER.yaml]":                                    "web=4",
		"valueFiles: [two.yaml, gone.yaml, gone/*], ignoreMissingValueFiles: true":            "web=2",
		"valueFiles: [two.yaml], values: 'size: 5', releaseName: shop":                        "shop=5",
		"valueFiles: [two.yaml], values: 'size: 5', valuesObject: {other: 1}":                 "web=2",
		"valuesObject: {size: 5}, parameters: [{name: size, value: '6'}]":                     "web=6",
		"parameters: [{name: size, value: '6'}, {name: note, value: 'a,size=7'}]":             "web=6",
		"parameters: [{name: size, value: '6', forceString: true}, {name: size, value: 7}]":   "web=6",
		"parameters: [{name: size, value: '6'}], fileParameters: [{name: size, path: count}]": "web=8",
	} {
		t.Run(settings, func(t *testing.T) {
			argoFiles(Files{
				"app.yaml": argoApplication("web", argoSource("chart", "helm: {"+settings+"}")), "chart/count": "8",
				"chart/two.yaml": "size: 2\n", "sizes/three.yaml": "size: 3\n", "sizes/web.yaml": "size: 4\n",
			}).Enter(t)
			Equal(t, argoCounts(t), want)
		})
	}
}

func TestAnArgoCDFindingSitsOnTheLineThatGaveTheValue(t *testing.T) {
	overlay := Files{"web/kustomization.yaml": "resources: [web.yaml]\n", "web/web.yaml": Deployment("web", "2"), "chart/values.yaml": "size: 1\n"}
	for _, test := range []struct {
		path, settings, want string
		files                Files
	}{
		{path: "chart", settings: "helm:\n  valuesObject:\n    size: -2", want: "app.yaml:11"},
		{path: "chart", settings: "helm:\n  values: |\n    other: 1\n    size: -2", want: "app.yaml:12"},
		{path: "chart", settings: "helm:\n  parameters:\n  - name: size\n    value: '-2'", want: "app.yaml:12"},
		{path: "chart", settings: "helm: {valueFiles: [/big.yaml]}", files: Files{"big.yaml": "\nsize: -2\n"}, want: "big.yaml:2"},
		{path: "chart", settings: "helm: {valuesObject: {size: 2}}", want: "chart/.argocd-source-web.yaml:2", files: Files{
			"chart/.argocd-source.yaml": "helm: {valuesObject: {size: 3}}\n", "chart/.argocd-source-web.yaml": "helm:\n  valuesObject: {size: -2}\n",
		}},
		{path: "web", settings: "kustomize:\n  namePrefix: a-\n  replicas:\n  - {name: web, count: '-2'}", files: overlay, want: "app.yaml:12"},
		{
			path: "web", files: overlay, want: "app.yaml:13",
			settings: "kustomize:\n  patches:\n  - target: {kind: Deployment}\n    patch: |\n      - {op: replace, path: /spec/replicas, value: -2}",
		},
	} {
		t.Run(test.settings, func(t *testing.T) {
			files := argoFiles(test.files)
			files["app.yaml"] = argoApplication("web", argoSource(test.path, test.settings))
			files.Enter(t)
			Check(t).Want(t, test.want+" out-of-range")
		})
	}
}

func TestArgoCDNamesWhatItCannotRenderAndJudgesNoDefaults(t *testing.T) {
	elsewhere := "sources:\n- {repoURL: " + argoRepository + ", path: chart, helm: {valueFiles: [$other/v.yaml]}}\n" +
		"- {repoURL: 'https://bot:hunter2@git.example.com/team/other.git', ref: other}"
	for _, test := range []struct{ spec, line, cause string }{
		{spec: argoSource("chart", "helm:\n  valueFiles:\n  - gone.yaml"), line: "11", cause: "gone.yaml is missing"},
		{spec: argoSource("chart", "helm:\n  valueFiles: [../../v.yaml]"), line: "10", cause: "lies outside"},
		{spec: argoSource("chart", "helm:\n  valueFiles: ['https://example.com/v.yaml']"), line: "10", cause: "https://example.com/v.yaml"},
		{spec: argoSource("chart", "helm:\n  valueFiles: [$ARGOCD_APP_REVISION.yaml]"), line: "10", cause: "filled in later"},
		{spec: argoSource("chart", "plugin: {}"), line: "9", cause: "plugin"},
		{spec: argoSource("chart", "helm: {releaseName: a}\ndirectory: {recurse: true}"), line: "10", cause: "both helm and directory"},
		{spec: "sourceHydrator:\n  drySource: {repoURL: " + argoRepository + ", path: chart}", line: "6", cause: "sourceHydrator"},
		{spec: elsewhere, line: "8", cause: "git.example.com/team/other.git is not in this checkout"},
	} {
		t.Run(test.cause, func(t *testing.T) {
			argoFiles(Files{"app.yaml": argoApplication("web", test.spec)}).Enter(t)
			finding := Check(t).Want(t, "app.yaml:"+test.line+" not-rendered").Findings[0]
			Contains(t, finding.Message, test.cause)
			Lacks(t, finding.Message+finding.Help, "hunter2")
		})
	}
}

func TestArgoCDJoinsTheSourcesOfAnApplication(t *testing.T) {
	here := "- {repoURL: " + argoRepository + ", "
	argoFiles(Files{
		"app.yaml": argoApplication("web", "sources:\n"+here+"path: chart, helm: {valueFiles: [$sizes/one.yaml]}}\n"+here+"ref: sizes}\n"+
			here+"path: first}\n"+here+"path: second}\n"+here+"path: gone}\n- {repoURL: registry.example.com/charts, chart: cache, targetRevision: 1.0.0}"),
		"one.yaml": "size: 1\n", "first/pdb.yaml": Budget("web", "1"), "first/api.yaml": Deployment("api", "-1"), "second/api.yaml": Deployment("api", "2"),
	}).Enter(t)
	Check(t).Want(t, "first/pdb.yaml:6 pdb-blocks-eviction", "app.yaml:11 not-rendered", "app.yaml:12 not-rendered")
	Equal(t, argoCounts(t), "api=2 web=1")
	Equal(t, argoCounts(t, "--context", ".", "one.yaml"), "api=2 web=1")
}

func TestArgoCDSelectsTheFilesOfADirectory(t *testing.T) {
	for settings, covered := range map[string]bool{
		"":                               false,
		"directory: {recurse: true}":     true,
		"directory: {include: 'deep/*'}": false,
		"directory: {recurse: true, exclude: '*/pdb.yml'}":           false,
		"directory: {recurse: true, include: '{web.yaml,*pdb.yml}'}": true,
	} {
		t.Run(settings, func(t *testing.T) {
			argoFiles(Files{
				"app.yaml": argoApplication("web", argoSource("web", settings)), "chart/values.yaml": "size: 1\n", "web/web.yaml": Deployment("web", "1"),
				"web/deep/er/pdb.yml": Budget("web", "1"), "web/z.yaml": "# +argocd:skip-file-rendering\n" + Deployment("web", "5"),
			}).Enter(t)
			Equal(t, strings.Contains(Run("check").Stdout, "pdb-blocks-eviction"), covered)
		})
	}
}

func TestNothingInAnArgoCDDirectoryPassesUnread(t *testing.T) {
	argoFiles(Files{
		"app.yaml": argoApplication("web", argoSource("web", "")), "chart/values.yaml": "size: 1\n",
		"web/web.yaml": Deployment("web", "-1"), "web/broken.yaml": "apiVersion: v1\nkind: Service\nspec: a: b\n", "web/more.jsonnet": "{}",
	}).Enter(t)
	Check(t).Want(t, "web/web.yaml:6 out-of-range", "web/broken.yaml:3 syntax-error", "app.yaml:8 not-rendered")
}

func TestArgoCDLabelsReachSelectorsUnlessItIsToldOtherwise(t *testing.T) {
	budget := strings.ReplaceAll(Budget("web", "1"), "app: web", "team: guard")
	for settings, covered := range map[string]bool{
		"commonLabels: {team: $ARGOCD_APP_NAME}":                             true,
		"commonLabels: {team: $ARGOCD_APP_NAME}, labelWithoutSelector: true": false,
	} {
		argoFiles(Files{
			"app.yaml": argoApplication("guard", argoSource("web", "kustomize: {"+settings+"}")), "chart/values.yaml": "size: 1\n",
			"web/kustomization.yaml": "resources: [web.yaml, pdb.yaml]\n", "web/web.yaml": Deployment("web", "1"), "web/pdb.yaml": budget,
		}).Enter(t)
		Equal(t, strings.Contains(Run("check").Stdout, "pdb-blocks-eviction"), covered)
	}
}

func TestArgoCDLeavesReplicasAloneOnlyIfASyncRespectsIt(t *testing.T) {
	const respected = "\nsyncPolicy: {syncOptions: [RespectIgnoreDifferences=true]}"
	autoscaler := "apiVersion: autoscaling/v2\nkind: HorizontalPodAutoscaler\nmetadata: {name: web}\nspec:\n" +
		"  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web}\n  minReplicas: 3\n  maxReplicas: 5\n"
	for entry, silent := range map[string]bool{
		"[{group: apps, kind: Deployment, jsonPointers: [/spec/replicas]}]":                               false,
		"[{group: apps, kind: Deployment, jsonPointers: [/spec/replicas]}]" + respected:                   true,
		"[{group: apps, kind: Deployment, namespace: shop, jsonPointers: [/spec]}]" + respected:           true,
		"[{group: '*', kind: 'Dep*', jqPathExpressions: ['.spec.replicas | select(. > 0)']}]" + respected: true,
		"[{group: apps, kind: '*', managedFieldsManagers: [kube-controller-manager]}]" + respected:        true,
		"[{kind: Deployment, jsonPointers: [/spec/replicas]}]" + respected:                                false,
		"[{group: apps, kind: Deployment, name: api, jsonPointers: [/spec/replicas]}]" + respected:        false,
		"[{group: apps, kind: Deployment, jqPathExpressions: [.spec.template.spec]}]" + respected:         false,
	} {
		t.Run(entry, func(t *testing.T) {
			argoFiles(Files{
				"app.yaml": argoApplication("web", argoSource("web", "")+"ignoreDifferences: "+entry), "chart/values.yaml": "size: 1\n",
				"web/web.yaml": Deployment("web", "1"), "web/hpa.yaml": autoscaler,
			}).Enter(t)
			Equal(t, strings.Contains(Run("check").Stdout, "replicas-outside-autoscaler-range"), !silent)
		})
	}
}

func TestApplicationsOfOneRootMeetOnlyInOneCluster(t *testing.T) {
	for destination, meet := range map[string]bool{"server: 'https://kubernetes.default.svc'": true, "name: east": false} {
		argoFiles(Files{
			"apps/root.yaml":  argoApplication("root", argoSource("apps", "")),
			"apps/web.yaml":   argoApplication("web", argoSource("chart", "helm: {valuesObject: {size: 1}}")),
			"apps/guard.yaml": strings.Replace(argoApplication("guard", argoSource("guard", "")), "name: in-cluster", destination, 1),
			"guard/pdb.yaml":  Budget("web", "1"),
		}).Enter(t)
		Equal(t, strings.Contains(Run("check").Stdout, "pdb-blocks-eviction"), meet)
		Equal(t, argoCounts(t), "web=1")
	}
}

func TestAChartWhoseEnvironmentOnlyAnInstallerNamesIsJudgedInEach(t *testing.T) {
	argoFiles(Files{
		"boot/Chart.yaml":         "apiVersion: v2\nname: boot\nversion: 1.0.0\n",
		"boot/templates/app.yaml": argoApplication("web", argoSource("chart", "helm: {valueFiles: ['values-{{ .Values.env }}.yaml']}")),
		"chart/values-east.yaml":  "size: 2\n", "chart/values-west.yaml": "size: 3\n",
	}).Enter(t)
	Check(t).Want(t, "boot/templates/app.yaml:9 not-rendered")
	Equal(t, argoCounts(t), "release-name=2 release-name=3")
}

func TestArgoCDSetsImagesAsKustomizeEditDoes(t *testing.T) {
	pod := "apiVersion: v1\nkind: Pod\nmetadata: {name: web}\nspec:\n  containers: [{name: a, image: 'host:5000/a'}, {name: b, image: 'b:1'}]\n"
	argoFiles(Files{
		"app.yaml":               argoApplication("web", argoSource("web", "kustomize: {images: ['host:5000/a:2', 'b=$ARGOCD_APP_NAME/c@sha256:ab']}")),
		"web/kustomization.yaml": "resources: [pod.yaml]\n", "web/pod.yaml": pod,
	}).Enter(t)
	Contains(t, Run("render").Stdout, "host:5000/a:2", "web/c@sha256:ab")
}

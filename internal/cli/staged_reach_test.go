package cli_test

import (
	"flag"
	"maps"
	"strings"
	"testing"

	. "github.com/replicalint/replicalint/internal/clitest"
)

// releaseIn is a HelmRelease of a chart in this checkout, whose values stand on line 6.
func releaseIn(namespace, name, chart, values string, spec ...string) string {
	return "apiVersion: helm.toolkit.fluxcd.io/v2\nkind: HelmRelease\nmetadata: {name: " + name + ", namespace: " + namespace + "}\nspec:\n" +
		"  chart: {spec: {chart: charts/" + chart + ", sourceRef: {kind: GitRepository, name: flux-system, namespace: flux-system}}}\n" +
		"  values: {" + values + "}\n" + specLines(spec)
}

const claimed = `      volumes: [{name: data, persistentVolumeClaim: {claimName: data}}]
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: data}
spec: {storageClassName: fast, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
`

const idleService = `apiVersion: serving.knative.dev/v1
kind: Service
metadata: {name: idle}
spec:
  template:
    metadata: {annotations: {autoscaling.knative.dev/initial-scale: "0"}}
    spec: {containers: [{image: app}]}
`

var budgetTemplate = Budget("web", "{{ .Values.least }}")

// Each chart has one template.
var fleetCharts = map[string]string{
	"web":       labelled("{{ .Release.Name }}", "web", "{{ .Values.size }}"),
	"counted":   Deployment("counted", "{{ .Values.replicas }}"),
	"budget":    budgetTemplate,
	"elsewhere": strings.Replace(budgetTemplate, "  name: web\n", "  name: far\n  namespace: {{ .Values.prefix }}-{{ .Values.team }}\n", 1),
	"printer":   "{{ toYaml .Values.object }}\n",
	"disk":      Deployment("disk", "3") + claimed,
	"class":     "apiVersion: storage.k8s.io/v1\nkind: StorageClass\nmetadata: {name: fast}\nprovisioner: {{ .Values.driver }}\n",
	"sizes":     "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: made}\ndata: {values.yaml: 'size: {{ .Values.size }}'}\n",
	"idle":      idleService,
	"knative":   "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: config-autoscaler}\ndata: {allow-zero-initial-scale: '{{ .Values.zero }}'}\n",
}

func sizesIn(namespace, size string) string {
	return "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: sizes, namespace: " + namespace + "}\ndata: {values.yaml: 'size: " + size + "'}\n"
}

func helmfileOf(size string) string {
	return "releases:\n- {name: web, namespace: a, chart: ../charts/web, values: [size.yaml]}\n" +
		"- {name: budget, namespace: a, chart: ../charts/budget, values: [{least: " + size + "}]}\n" +
		"- {name: other, namespace: b, chart: ../charts/web, values: [{size: 1}]}\n"
}

// fleetStates is hookStates for releases whose objects meet in every way that the hook must foresee.
func fleetStates() map[string][]string {
	web := func(namespace, name string) []string {
		return []string{
			releaseIn(namespace, name, "web", "size: 2"), releaseIn(namespace, name, "web", "size: 1"), releaseIn(namespace, name, "web", "size: 3"),
			"# moved\n" + releaseIn(namespace, name, "web", "size: 2"), releaseIn("away", name, "web", "size: 2"), "",
		}
	}
	const sharedValues = "valuesFrom: [{kind: ConfigMap, name: shared}]"
	const toTeamD = "postRenderers: [{kustomize: {patches: [{target: {name: web}, patch: '- {op: add, path: /metadata/namespace, value: team-d}'}]}}]"
	const printed = "object: {apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {name: p, namespace: team-c}, " +
		"spec: {minAvailable: 1, selector: {matchLabels: {app: web}}}}"
	states := map[string][]string{
		"prod/apps.yaml":    {fluxKustomization("apps", "./apps") + "---\n" + fluxKustomization("tools", "./tools")},
		"prod/flux.yaml":    {fluxKustomization("flux-system", "./prod")},
		"prod/serving.yaml": {"", fluxKustomization("serving", "./serving"), "", ""},
		"apps/a-one.yaml":   web("team-a", "one"), "apps/a-two.yaml": web("team-a", "two"),
		"apps/b.yaml": web("team-b", "bee"), "apps/c.yaml": web("team-c", "sea"), "apps/d.yaml": web("team-d", "dee"),
		"apps/e.yaml":       {releaseIn("team-e", "fed", "web", "", "valuesFrom: [{kind: ConfigMap, name: sizes}]")},
		"apps/shared.yaml":  {releaseIn("team-e", "shared", "web", "", "targetNamespace: team-i", sharedValues)},
		"apps/reader.yaml":  {releaseIn("team-e", "reader", "counted", "", "targetNamespace: team-j", sharedValues), releaseIn("team-e", "reader", "counted", "replicas: 2"), ""},
		"tools/shared.yaml": {"apiVersion: v1\nkind: ConfigMap\nmetadata: {name: shared, namespace: team-e}\ndata:\n  values.yaml: |\n    replicas: 5\n"},
		"apps/f.yaml":       {releaseIn("maker", "late", "web", "", "targetNamespace: team-f", "valuesFrom: [{kind: ConfigMap, name: made}]")},
		"apps/disk.yaml":    {releaseIn("team-g", "disk", "disk", "")},
		"tools/sizes.yaml":  {sizesIn("team-e", "2"), sizesIn("team-e", "1"), ""},
		"tools/maker.yaml":  {releaseIn("maker", "maker", "sizes", "size: 2"), releaseIn("maker", "maker", "sizes", "size: 1")},
		"tools/a.yaml":      {releaseIn("team-a", "budget", "budget", "least: 2"), releaseIn("team-a", "budget", "budget", "least: 3"), ""},
		"tools/b.yaml":      {releaseIn("guard", "b", "elsewhere", "least: 1, prefix: team, team: b"), releaseIn("guard", "b", "elsewhere", "least: 1, prefix: team, team: g")},
		"tools/c.yaml":      {releaseIn("guard", "c", "printer", printed)},
		"tools/d.yaml":      {releaseIn("guard", "d", "budget", "least: 1", toTeamD)},
		"tools/e.yaml":      {releaseIn("team-e", "budget", "budget", "least: 1")},
		"tools/f.yaml":      {releaseIn("team-f", "budget", "budget", "least: 1"), releaseIn("team-f", "budget", "budget", "least: 2")},
		"tools/class.yaml":  {releaseIn("storage", "class", "class", "driver: efs.csi.aws.com"), releaseIn("storage", "class", "class", "driver: ebs.csi.aws.com"), ""},
		"serving/idle.yaml": {releaseIn("team-h", "idle", "idle", "")},
		"serving/conf.yaml": {releaseIn("knative-serving", "conf", "knative", "zero: true"), releaseIn("knative-serving", "conf", "knative", "zero: false")},

		"other/helmfile.yaml": {helmfileOf("1"), helmfileOf("2")}, "other/size.yaml": {"size: 2\n", "size: 1\n", "size: 3\n"},
		"o/kustomization.yaml": {"resources: [web.yaml, pdb.yaml]\n"}, "o/pdb.yaml": {Budget("web", "1")},
		"o/web.yaml":             {Deployment("web", "2"), Deployment("web", "1"), Deployment("web", "3"), ""},
		"charts/web/values.yaml": {"size: 2\n", "size: 1\n"},
		"README.md":              {"one\n", "two\n"},
	}
	for name, template := range fleetCharts {
		states["charts/"+name+"/Chart.yaml"] = []string{"apiVersion: v2\nname: " + name + "\nversion: 1.0.0\n"}
		states["charts/"+name+"/templates/all.yaml"] = []string{template}
	}
	return states
}

var hookCommits = flag.Int("commits", 80, "how many random commits the hook is held to a full run on")

func TestTheHookAgreesWithAFullRunOnReleases(t *testing.T) {
	states := fleetStates()
	enterHookTree(t, states)
	maps.DeleteFunc(states, func(_ string, texts []string) bool { return len(texts) == 1 })
	if narrowed := commitAtRandom(t, states, *hookCommits); narrowed < *hookCommits/5 {
		t.Errorf("only %d commits left a unit out", narrowed)
	}
}

func TestTheHookFollowsAChangeToOtherUnits(t *testing.T) {
	const blocks = " pdb-blocks-eviction"
	states := fleetStates()
	enterHookTree(t, states)
	for name, c := range map[string]struct {
		change Files
		want   string
	}{
		"a release that goes":                       {Files{"apps/a-two.yaml": ""}, "tools/a.yaml:6" + blocks},
		"a release that leaves its namespace":       {Files{"apps/a-two.yaml": states["apps/a-two.yaml"][4]}, "tools/a.yaml:6" + blocks},
		"a chart that computes a namespace":         {Files{"apps/b.yaml": states["apps/b.yaml"][1]}, "tools/b.yaml:6" + blocks},
		"an object in values":                       {Files{"apps/c.yaml": states["apps/c.yaml"][1]}, "tools/c.yaml:6" + blocks},
		"values that another chart no longer reads": {Files{"apps/reader.yaml": states["apps/reader.yaml"][1]}, "tools/shared.yaml:6 values-key-unread"},
		"a post-renderer":                           {Files{"apps/d.yaml": states["apps/d.yaml"][1]}, "tools/d.yaml:6" + blocks},
		"values in a ConfigMap":                     {Files{"tools/sizes.yaml": states["tools/sizes.yaml"][1]}, "tools/e.yaml:6" + blocks},
		"values that another chart makes":           {Files{"tools/maker.yaml": states["tools/maker.yaml"][1]}, "tools/f.yaml:6" + blocks},
		"a neighbour whose values a chart makes":    {Files{"tools/f.yaml": states["tools/f.yaml"][1]}, "tools/f.yaml:6" + blocks},
		"a StorageClass":                            {Files{"tools/class.yaml": states["tools/class.yaml"][1]}, "charts/disk/templates/all.yaml:12 claim-disk-across-nodes"},
		"the values file of a helmfile release":     {Files{"other/size.yaml": "size: 1\n"}, "other/helmfile.yaml:3" + blocks},
	} {
		t.Run(name, func(t *testing.T) {
			defer Git(t, "reset", "--quiet", "--hard")
			c.change.Stage(t)
			Check(t, "--staged").Want(t, c.want)
		})
	}
}

func TestTheHookFollowsKnativesConfiguration(t *testing.T) {
	states := fleetStates()
	states["prod/serving.yaml"] = states["prod/serving.yaml"][1:]
	enterHookTree(t, states)
	Files{"serving/idle.yaml": "# moved\n" + states["serving/idle.yaml"][0]}.Stage(t)
	Check(t, "--staged").Want(t)
	Files{"serving/conf.yaml": states["serving/conf.yaml"][1]}.Stage(t)
	Check(t, "--staged").Want(t, "charts/idle/templates/all.yaml:6 knative-refused-by-config")
}

func TestTheHookSeesAPlainFileThatAUnitClaims(t *testing.T) {
	states := fleetStates()
	states["tools/class.yaml"] = []string{""}
	states["o/class.yaml"] = []string{strings.Replace(fleetCharts["class"], "{{ .Values.driver }}", "efs.csi.aws.com", 1)}
	enterHookTree(t, states)
	Files{"o/kustomization.yaml": "resources: [web.yaml, pdb.yaml, class.yaml]\n"}.Stage(t)
	Check(t, "--staged").Want(t, "charts/disk/templates/all.yaml:12 claim-shared-across-nodes")
}

func TestTheHookTakesNoSharedValueForUnread(t *testing.T) {
	states := fleetStates()
	added := states["apps/shared.yaml"][0]
	delete(states, "apps/shared.yaml")
	enterHookTree(t, states)
	Files{"apps/shared.yaml": added}.Stage(t)
	Check(t, "--staged").Want(t)
}

func TestTheHookLeavesOutOtherEnvironmentsOfAChart(t *testing.T) {
	for count, unreached := range map[string]int{".Values.size": 1, `(.Files.Get "values-b.yaml" | fromYaml).size`: 0} {
		Files{
			"web/Chart.yaml": "apiVersion: v2\nname: web\nversion: 1.0.0\n", "web/templates/web.yaml": Deployment("web", "{{ "+count+" }}"),
			"web/values-a.yaml": "size: 1\n", "web/values-b.yaml": "size: 2\n",
		}.EnterCommitted(t)
		Files{"web/values-b.yaml": "size: 3\n"}.Stage(t)
		Equal(t, Check(t, "--staged").Want(t).Summary.Unreached, unreached)
	}
}

func TestTheHookFollowsAFileThatAChartOfReleasesReads(t *testing.T) {
	release := func(name string) string {
		return releaseIn(name, name, "web", `size: {{ .Files.Get "sizes/`+name+`" | trim }}`)
	}
	Files{
		"apps/Chart.yaml": "apiVersion: v2\nname: apps\nversion: 1.0.0\n", "apps/templates/all.yaml": release("a") + "---\n" + release("b"),
		"apps/sizes/a": "1\n", "apps/sizes/b": "1\n",
		"charts/web/Chart.yaml": "apiVersion: v2\nname: web\nversion: 1.0.0\n", "charts/web/templates/web.yaml": fleetCharts["web"],
	}.EnterCommitted(t)
	Files{"apps/sizes/a": "2\n"}.Stage(t)
	Equal(t, Check(t, "--staged").Want(t).Summary.Unreached, 1)
	Files{"apps/sizes/a": "-2\n"}.Stage(t)
	Check(t, "--staged").Want(t, "apps/templates/all.yaml:6 out-of-range")
}

func TestTheHookShowsAnOlderFindingInAStagedPatch(t *testing.T) {
	const patch = "patches: [{target: {kind: HelmRelease, namespace: team-b}, patch: '- {op: add, path: /spec/values/size, value: -1}'}]"
	states := fleetStates()
	states["prod/apps.yaml"] = []string{fluxKustomization("apps", "./apps", patch)}
	enterHookTree(t, states)
	Files{"prod/apps.yaml": "# moved\n" + states["prod/apps.yaml"][0]}.Stage(t)
	Check(t, "--staged").Want(t, "prod/apps.yaml:8 out-of-range")
}

func TestTheHookSeesWhatADefinitionTurnsOn(t *testing.T) {
	const definition = "apiVersion: apiextensions.k8s.io/v1\nkind: CustomResourceDefinition\nmetadata: {name: disks.example.com}\n" +
		"spec: {group: example.com, names: {kind: Disk}, versions: [{name: v1, served: true}]}\n"
	Files{
		"web/Chart.yaml":         "apiVersion: v2\nname: web\nversion: 1.0.0\n",
		"web/templates/job.yaml": `{{ if .Capabilities.APIVersions.Has "example.com/v2" }}` + "\n" + faultyJob + "{{ end }}\n",
		"o/kustomization.yaml":   "resources: [crd.yaml]\n", "o/crd.yaml": definition,
	}.EnterCommitted(t)
	Files{"o/crd.yaml": strings.Replace(definition, "name: v1", "name: v2", 1)}.Stage(t)
	Check(t, "--staged").Want(t, "web/templates/job.yaml:7 "+tooParallel)
}

func TestTheHookLeavesOutWhatACommitDoesNotReach(t *testing.T) {
	states := fleetStates()
	enterHookTree(t, states)
	Files{"apps/a-one.yaml": releaseIn("team-a", "one", "web", "size: -1")}.Stage(t)
	report := Check(t, "--staged").Want(t, "apps/a-one.yaml:6 out-of-range")
	Equal(t, report.Summary.Unreached, 17)
	Contains(t, Run("check", "--staged").Stdout, "17 units out of the commit's reach")

	Files{"policy/p.rego": "package main\ndeny contains \"alone\" if replicalint.related(input).none\n"}.Write(t, ".")
	Equal(t, Check(t, "--staged", "--policy=policy").Summary.Unreached, 0)
	Files{".replicalint.yaml": "failOn: error\n"}.Stage(t)
	Equal(t, Check(t, "--staged").Summary.Unreached, 0)
}

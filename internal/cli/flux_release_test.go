package cli_test

import (
	"encoding/base64"
	"strings"
	"testing"

	. "github.com/replicalint/replicalint/internal/clitest"
)

// withJobChart adds a chart whose Job runs "workers" pods for "shards" completions, by default 2 for 4.
func withJobChart(folder string, files Files) Files {
	files[folder+"/Chart.yaml"], files[folder+"/values.yaml"] = "apiVersion: v2\nname: load\nversion: 1.0.0\n", "workers: 2\nshards: 4\njob: {}\n"
	files[folder+"/templates/job.yaml"] = Job("{{ .Release.Name }}", "{{ (.Values.job).workers | default .Values.workers }}", "{{ .Values.shards | default 1 }}")
	return files
}

// helmRelease is an object whose spec starts on line 5.
func helmRelease(spec ...string) string {
	return "apiVersion: helm.toolkit.fluxcd.io/v2\nkind: HelmRelease\nmetadata: {name: load, namespace: flux-system}\nspec:\n" + specLines(spec)
}

const localChart = "chart: {spec: {chart: charts/load, sourceRef: " + bootstrapSource + "}}"

// releaseWith is a release of the local chart, whose other lines start at 6.
func releaseWith(spec ...string) Files {
	return Files{"prod/load.yaml": helmRelease(append([]string{localChart}, spec...)...)}
}

func TestFluxLayersValues(t *testing.T) {
	const many, few, absent = "{kind: ConfigMap, name: many}", "{kind: ConfigMap, name: many, valuesKey: few}", "{kind: Secret, name: absent}"
	const atPath = "{kind: ConfigMap, name: many, valuesKey: nine, targetPath: "
	inMany, unknown := tooParallelAt("prod/many.yaml:7"), "prod/load.yaml:6 not-rendered"
	runFlux(t, withJobChart("charts/load", Files{
		"prod/many.yaml": fluxData("ConfigMap", "many", "data:\n  values.yaml: |\n    shards: 4\n    workers: 9\n  few: 'workers: 1'\n  nine: '9'"),
	}), map[string]fluxCase{
		"inline":                        {files: releaseWith("values: {workers: 9}"), want: tooParallelAt("prod/load.yaml:6")},
		"a later entry wins":            {files: releaseWith("valuesFrom: [" + few + ", " + many + "]"), want: inMany},
		"an earlier entry loses":        {files: releaseWith("valuesFrom: [" + many + ", " + few + "]")},
		"inline beats valuesFrom":       {files: releaseWith("valuesFrom: ["+many+"]", "values: {workers: 1}")},
		"a missing key":                 {files: releaseWith("valuesFrom: [{kind: ConfigMap, name: many, valuesKey: gone}]"), want: []string{unknown}},
		"an optional key":               {files: releaseWith("valuesFrom: [" + many + ", {kind: ConfigMap, name: many, valuesKey: gone, optional: true}]"), want: inMany},
		"what is unknown may mend":      {files: releaseWith("valuesFrom: [" + many + ", " + absent + "]"), want: []string{unknown}},
		"what comes after it is known":  {files: releaseWith("valuesFrom: ["+absent+"]", "values: {workers: 9, shards: 4, job: null}"), want: append(tooParallelAt("prod/load.yaml:7"), unknown)},
		"a targetPath":                  {files: releaseWith("valuesFrom: [" + atPath + "workers}]"), want: tooParallelAt("prod/many.yaml:9")},
		"a nested one beats inline":     {files: releaseWith("valuesFrom: ["+atPath+"job.workers}]", "values: {job: {workers: 1}}"), want: tooParallelAt("prod/many.yaml:9")},
		"a top-level one is in dispute": {files: releaseWith("valuesFrom: ["+atPath+"workers}]", "values: {workers: 8}")},
		"an unknown one":                {files: releaseWith("valuesFrom: [{kind: Secret, name: absent, targetPath: shards}]", "values: {workers: 9}")},
	})
}

func TestFluxTracesAGeneratedConfigMap(t *testing.T) {
	files := withJobChart("charts/load", releaseWith("valuesFrom: [{kind: ConfigMap, name: sizes}]"))
	files["prod/kustomization.yaml"] = "namespace: flux-system\nresources: [load.yaml]\nconfigurations: [names.yaml]\nconfigMapGenerator: [{name: sizes, files: [values.yaml=sizes.yaml]}]\n"
	files["prod/names.yaml"] = "nameReference: [{kind: ConfigMap, fieldSpecs: [{kind: HelmRelease, path: spec/valuesFrom/name}]}]\n"
	files["prod/sizes.yaml"] = "# for the night\nworkers: 9\nworkersLabel: night\n"
	Command{Files: files}.Check(t).Want(t, tooParallelAt("prod/sizes.yaml:2")...)
}

func TestFluxShowsNothingOfASecret(t *testing.T) {
	const values = "workers: 7391\ntoken: swordfish\n"
	for _, body := range []string{
		"stringData:\n  values.yaml: |\n    " + strings.ReplaceAll(values, "\n", "\n    "),
		"stringData: {values.yaml: '{workers: 7391, token: swordfish'}",
		"data: {values.yaml: " + base64.StdEncoding.EncodeToString([]byte(values)) + "}",
	} {
		command := Command{Files: withJobChart("charts/load", releaseWith("valuesFrom: [{kind: Secret, name: keys}]"))}
		command.Files["prod/keys.yaml"] = fluxData("Secret", "keys", body)
		for _, name := range []string{"check", "count", "tree", "render"} {
			Lacks(t, command.Run(name).Stdout, "7391", "7,391", "swordfish")
		}
	}
}

func TestFluxFindsAChart(t *testing.T) {
	faulty, inline := "values: {workers: 9}", tooParallelAt("prod/load.yaml:6")
	withFiles := func(spec string) Files {
		return Files{"prod/load.yaml": helmRelease(strings.Replace(localChart, "chart: charts", spec+", chart: charts", 1))}
	}
	fromRepository := helmRelease("chart: {spec: {chart: load, sourceRef: {kind: HelmRepository, name: team}}}", faulty) + "---\n" + fluxSource("HelmRepository", "team", "{url: https://charts.example.com}")
	fromRegistry := helmRelease("chartRef: {kind: OCIRepository, name: load}", faulty) + "---\n" + fluxSource("OCIRepository", "load", "{url: oci://registry.example.com/team/load}")
	runFlux(t, withJobChart("charts/load", Files{"sizes/many.yaml": "workers: 9\n", "sizes/two.yaml": "workers: 2\n"}), map[string]fluxCase{
		"a HelmChart": {files: Files{
			"prod/load.yaml": helmRelease("chartRef: {kind: HelmChart, name: load}", faulty), "prod/chart.yaml": fluxSource("HelmChart", "load", "{chart: charts/load, sourceRef: "+bootstrapSource+"}"),
		}, want: inline},
		"a repository":        {files: Files{"prod/load.yaml": fromRepository}, want: []string{"prod/load.yaml:5 not-rendered"}},
		"a mapped repository": {files: Files{"prod/load.yaml": fromRepository, ".replicalint.yaml": "sources: [{url: https://charts.example.com, path: charts}]\n"}, want: inline},
		"a mapped registry":   {files: Files{"prod/load.yaml": fromRegistry, ".replicalint.yaml": "sources: [{url: oci://registry.example.com/team, path: charts}]\n"}, want: inline},
		"a mapped OCI chart":  {files: Files{"prod/load.yaml": fromRegistry, ".replicalint.yaml": "sources: [{url: oci://registry.example.com/team/load, path: charts/load}]\n"}, want: inline},
		"an artifact with merged values": {files: Files{
			"prod/load.yaml": helmRelease("chartRef: {kind: ExternalArtifact, name: load}"),
			"prod/split.yaml": artifactGenerator("artifacts: [{name: load, copy: [{from: '@repo/charts/load', to: '@artifact/'}, " +
				"{from: '@repo/sizes/many.yaml', to: '@artifact/load/values.yaml', strategy: Merge}]}]"),
		}, want: tooParallelAt("sizes/many.yaml:1")},
		"valuesFiles replace the defaults": {files: withFiles("valuesFiles: [sizes/two.yaml]"), want: tooParallelAt("sizes/two.yaml:1")},
		"unless those are listed":          {files: withFiles("valuesFiles: [charts/load/values.yaml, sizes/two.yaml]")},
		"a missing values file":            {files: withFiles("valuesFiles: [gone.yaml]"), want: []string{"prod/load.yaml:5 not-rendered"}},
		"one that may be missing":          {files: withFiles("valuesFiles: [gone.yaml, sizes/many.yaml], ignoreMissingValuesFiles: true"), want: tooParallelAt("sizes/many.yaml:1")},
	})
}

func TestFluxNamesARelease(t *testing.T) {
	long := strings.Repeat("a", 50)
	for spec, want := range map[string]string{
		"interval: 1h": "load", "targetNamespace: shop": "shop-load", "releaseName: own": "own", "targetNamespace: " + long: long[:40] + "-00e8e9ddac67",
	} {
		report := Command{Files: withJobChart("charts/load", releaseWith("values: {workers: 9}", spec))}.Check(t)
		Equal(t, report.Want(t, tooParallelAt("prod/load.yaml:6")...).Findings[0].Object.Name, want)
	}
}

func TestFluxPostRenders(t *testing.T) {
	const raise = "{kustomize: {" + raiseParallelism + "}}"
	const rename = "{kustomize: {patches: [{target: {kind: Job}, patch: '- {op: add, path: /metadata/labels, value: {a: b}}'}]}}"
	lower, unknown := strings.Replace(raise, "value: 7", "value: 1", 1), "valuesFrom: [{kind: Secret, name: absent, targetPath: "
	runFlux(t, withJobChart("charts/load", Files{}), map[string]fluxCase{
		"a patch":                      {files: releaseWith("postRenderers: [" + raise + "]"), want: tooParallelAt("prod/load.yaml:6")},
		"in order":                     {files: releaseWith("postRenderers: [" + raise + ", " + lower + "]")},
		"values are still traced":      {files: releaseWith("postRenderers: ["+rename+"]", "values: {workers: 9}"), want: tooParallelAt("prod/load.yaml:7")},
		"what is unknown stays so":     {files: releaseWith("postRenderers: ["+raise+"]", unknown+"shards}]")},
		"until a patch makes it known": {files: releaseWith("postRenderers: ["+raise+"]", unknown+"workers}]"), want: tooParallelAt("prod/load.yaml:6")},
	})
}

func TestFluxChecksTheUnitsThatReadANamedFile(t *testing.T) {
	files := withJobChart("charts/load", Files{
		"prod/root.yaml": fluxKustomization("root", "./units"), ".sourceignore": "*.md\n",
		"units/all.yaml": fluxKustomization("apps", "./apps") + "---\n" + fluxKustomization("settings", "./settings"),
		"apps/load.yaml": helmRelease(localChart, "valuesFrom: [{kind: ConfigMap, name: many}]"), "other/web.yaml": Deployment("web", "2"),
		"settings/many.yaml": fluxData("ConfigMap", "many", "data: {values.yaml: 'workers: 9'}"),
	})
	for _, name := range []string{"apps/load.yaml", "settings/many.yaml", "charts/load/values.yaml", "charts/load/templates/job.yaml", "units/all.yaml", ".sourceignore"} {
		Command{Files: files}.Check(t, "--context", ".", name).Want(t, tooParallelAt("settings/many.yaml:4")...)
	}
	Command{Files: files}.Check(t, "--context", ".", "other/web.yaml").Want(t)
}

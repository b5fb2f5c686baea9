package cli_test

import (
	"maps"
	"strings"
	"testing"

	. "github.com/replicalint/replicalint/internal/clitest"
)

const bootstrapSource = "{kind: GitRepository, name: flux-system}"

// fluxKustomization is an object whose path stands on line 5, its source on line 6, and the rest of its spec from line 7.
func fluxKustomization(name, path string, spec ...string) string {
	return "apiVersion: kustomize.toolkit.fluxcd.io/v1\nkind: Kustomization\nmetadata: {name: " + name + ", namespace: flux-system}\nspec:\n  path: " + path +
		"\n  sourceRef: " + bootstrapSource + "\n" + specLines(spec)
}

func specLines(lines []string) (text string) {
	for _, line := range lines {
		text += "  " + line + "\n"
	}
	return text
}

// fluxSource is a source of one line's spec, in four lines.
func fluxSource(kind, name, spec string) string {
	return "apiVersion: source.toolkit.fluxcd.io/v1\nkind: " + kind + "\nmetadata: {name: " + name + ", namespace: flux-system}\nspec: " + spec + "\n"
}

// fluxData is a ConfigMap or Secret whose body starts on line 4.
func fluxData(kind, name, body string) string {
	return "apiVersion: v1\nkind: " + kind + "\nmetadata: {name: " + name + ", namespace: flux-system}\n" + body + "\n"
}

type fluxCase struct {
	files Files
	want  []string
}

// runFlux checks each case's files, laid over common ones.
func runFlux(t *testing.T, common Files, cases map[string]fluxCase) {
	t.Helper()
	for name, c := range cases {
		t.Run(name, func(t *testing.T) {
			files := maps.Clone(common)
			maps.Copy(files, c.files)
			Command{Files: files}.Check(t).Want(t, c.want...)
		})
	}
}

func tooParallelAt(place string) []string { return []string{place + " " + tooParallel} }

const raiseParallelism = "patches: [{target: {kind: Job}, patch: '- {op: replace, path: /spec/parallelism, value: 7}'}]"

func TestFluxBuildsAFolder(t *testing.T) {
	faulty := Job("other", "9", "4")
	runFlux(t, Files{"apps/load.yaml": Job("load", "2", "4"), "prod/apps.yaml": fluxKustomization("apps", "./apps")}, map[string]fluxCase{
		"a patch": {files: Files{"prod/apps.yaml": fluxKustomization("apps", "./apps", raiseParallelism)}, want: tooParallelAt("prod/apps.yaml:7")},
		"a suspended one": {
			files: Files{"prod/apps.yaml": fluxKustomization("apps", "./apps", raiseParallelism, "suspend: true")}, want: tooParallelAt("prod/apps.yaml:7"),
		},
		"the file's replicas come after the patches": {files: Files{
			"apps/kustomization.yaml": "resources: [web.yaml]\nreplicas: [{name: web, count: 2}]\n", "apps/web.yaml": Deployment("web", "1"),
			"prod/apps.yaml": fluxKustomization("apps", "./apps", "patches: [{target: {name: web}, patch: '- {op: add, path: /spec/replicas, value: -1}'}]"),
		}},
		"a component, and one that may be missing": {files: Files{
			"wide/kustomization.yaml": "apiVersion: kustomize.config.k8s.io/v1alpha1\nkind: Component\n" + raiseParallelism + "\n",
			"prod/apps.yaml":          fluxKustomization("apps", "./apps", "components: [../wide, ../gone]", "ignoreMissingComponents: true"),
		}, want: tooParallelAt("wide/kustomization.yaml:3")},
		"a missing component": {files: Files{"prod/apps.yaml": fluxKustomization("apps", "./apps", "components: [../gone]")}, want: []string{"prod/apps.yaml:7 kustomization-broken"}},
		"a patch that fails": {
			files: Files{"prod/apps.yaml": fluxKustomization("apps", "./apps", strings.Replace(raiseParallelism, "/spec/", "/spek/", 1))},
			want:  []string{"prod/apps.yaml:7 kustomization-broken"},
		},
		"a patch that does not parse": {files: Files{"prod/apps.yaml": fluxKustomization("apps", "./apps", "patches: [{patch: '[{op: add}]'}]")}, want: []string{"prod/apps.yaml:7 kustomization-broken"}},
		"a file that is no manifest":  {files: Files{"apps/notes.yaml": "owner: shop\n"}, want: []string{"prod/apps.yaml:5 kustomization-broken"}},
		"a deep file":                 {files: Files{"apps/a/b/other.yml": faulty}, want: tooParallelAt("apps/a/b/other.yml:6")},
		"a kustomization of no bytes": {files: Files{"apps/kustomization.yaml": ""}},
		"helmCharts":                  {files: Files{"apps/kustomization.yaml": "resources: [load.yaml]\nhelmCharts: [{name: x}]\n"}, want: []string{"apps/kustomization.yaml:2 kustomization-broken"}},
		"a missing path":              {files: Files{"prod/apps.yaml": fluxKustomization("apps", "./gone")}, want: []string{"prod/apps.yaml:5 not-rendered"}},
		"a path cannot leave the source": {
			files: Files{"prod/apps.yaml": fluxKustomization("apps", "../../apps", raiseParallelism)}, want: tooParallelAt("prod/apps.yaml:7"),
		},
		"a parent patches and substitutes its child": {files: Files{
			"teams/apps.yaml": fluxKustomization("apps", "./${FOLDER}"),
			"prod/apps.yaml": fluxKustomization("teams", "./teams", "postBuild: {substitute: {FOLDER: apps}}", "patches:", "- target: {kind: Kustomization}", "  patch: |",
				"    kind: Kustomization", "    metadata: {name: any}", "    spec:", "      "+raiseParallelism),
		}, want: tooParallelAt("prod/apps.yaml:14")},
		"the bootstrap deploys itself": {files: Files{
			"prod/flux-system/kustomization.yaml": "resources: [sync.yaml]\n", "prod/flux-system/sync.yaml": fluxKustomization("flux-system", "./prod"),
			"prod/apps.yaml": fluxKustomization("apps", "./apps", raiseParallelism),
		}, want: tooParallelAt("prod/apps.yaml:7")},
		"a ResourceSet": {
			files: Files{"prod/set.yaml": "apiVersion: fluxcd.controlplane.io/v1\nkind: ResourceSet\nmetadata: {name: set}\n"}, want: []string{"prod/set.yaml:2 not-rendered"},
		},
	})
}

func TestFluxSources(t *testing.T) {
	from := func(kind string) string {
		return strings.Replace(fluxKustomization("apps", "./apps", raiseParallelism), bootstrapSource, "{kind: "+kind+", name: fleet}", 1)
	}
	const url = "{url: 'https://git.example.com/team/fleet'"
	mapped, patched, unrendered := "sources: [{url: 'git@git.example.com:team/fleet.git', path: .}]\n", tooParallelAt("prod/apps.yaml:7"), []string{"prod/apps.yaml:6 not-rendered"}
	runFlux(t, Files{"apps/load.yaml": Job("load", "2", "4"), "prod/apps.yaml": from("GitRepository")}, map[string]fluxCase{
		"out of view":         {want: unrendered},
		"mapped by its name":  {files: Files{".replicalint.yaml": "sources: [{url: fleet, path: .}]\n"}, want: patched},
		"another repository":  {files: Files{"prod/source.yaml": fluxSource("GitRepository", "fleet", url+"}")}, want: unrendered},
		"mapped by its URL":   {files: Files{"prod/source.yaml": fluxSource("GitRepository", "fleet", url+"}"), ".replicalint.yaml": mapped}, want: patched},
		"with an ignore list": {files: Files{"prod/source.yaml": fluxSource("GitRepository", "fleet", url+", ignore: load.yaml}"), ".replicalint.yaml": mapped}},
		"with an include": {
			files: Files{"prod/source.yaml": fluxSource("GitRepository", "fleet", url+", include: [{repository: {name: x}}]}"), ".replicalint.yaml": mapped}, want: unrendered,
		},
		"a bucket":            {files: Files{"prod/apps.yaml": from("Bucket"), "prod/source.yaml": fluxSource("Bucket", "fleet", "{bucketName: b}")}, want: unrendered},
		"sourceignore":        {files: Files{"prod/apps.yaml": fluxKustomization("apps", "./apps", raiseParallelism), "apps/.sourceignore": "# not yet\nload.yaml\n"}},
		"brought back":        {files: Files{"prod/apps.yaml": fluxKustomization("apps", "./apps", raiseParallelism), ".sourceignore": "/*\n!/apps/\n", "apps/.sops.yaml": ""}, want: patched},
		"left out by default": {files: Files{"prod/apps.yaml": fluxKustomization("apps", "./apps", raiseParallelism), "apps/.sops.yaml": "creation_rules: []\n"}, want: patched},
	})
}

func artifactGenerator(spec ...string) string {
	return "apiVersion: source.extensions.fluxcd.io/v1beta1\nkind: ArtifactGenerator\nmetadata: {name: split, namespace: flux-system}\nspec:\n" +
		"  sources: [{alias: repo, kind: GitRepository, name: flux-system}]\n" + specLines(spec)
}

func TestFluxFollowsAnArtifactsCopies(t *testing.T) {
	patched := tooParallelAt("prod/apps.yaml:7")
	cases := map[string]fluxCase{}
	for copies, want := range map[string][]string{
		"{from: '@repo/src/jobs/**', to: '@artifact/out/'}":                                                                       patched,
		"{from: '@repo/src/jobs', to: '@artifact/out/'}":                                                                          patched,
		"{from: '@repo/src/*/*.yaml', to: '@artifact/out/'}":                                                                      patched,
		"{from: '@repo/src/jobs/load.yaml', to: '@artifact/out/renamed.yaml'}":                                                    patched,
		"{from: '@repo/src/**', to: '@artifact/out/', exclude: ['jobs/*.yaml']}":                                                  nil,
		"{from: '@repo/src/jobs/**', to: '@artifact/elsewhere/'}":                                                                 {"prod/apps.yaml:5 not-rendered"},
		"{from: '@repo/src/all.tgz', to: '@artifact/out/', strategy: Extract}":                                                    {"prod/apps.yaml:6 not-rendered"},
		"{from: '@repo/src/jobs/**', to: '@artifact/base/'}, {from: '@repo/overlay.txt', to: '@artifact/out/kustomization.yaml'}": patched,
	} {
		cases[copies] = fluxCase{files: Files{"prod/split.yaml": artifactGenerator("artifacts: [{name: jobs, copy: [" + copies + "]}]")}, want: want}
	}
	cases["pathPattern"] = fluxCase{
		files: Files{"prod/split.yaml": artifactGenerator("pathPattern: '@repo/src/{app}'", "artifacts: [{name: '{app}', copy: [{from: '@repo/src/{app}/**', to: '@artifact/out/'}]}]")},
		want:  patched,
	}
	runFlux(t, Files{
		"src/jobs/load.yaml": Job("load", "2", "4"), "src/jobs/kustomization.yaml": "resources: [load.yaml]\n", "overlay.txt": "resources: [../base]\n",
		"src/web.yaml":   Deployment("web", "2"),
		"prod/apps.yaml": strings.Replace(fluxKustomization("apps", "./out", raiseParallelism), bootstrapSource, "{kind: ExternalArtifact, name: jobs}", 1),
	}, cases)
}

func TestFluxSubstitutes(t *testing.T) {
	with := func(parallelism, postBuild string) Files {
		return Files{"apps/load.yaml": Job("load", parallelism, "4"), "prod/apps.yaml": fluxKustomization("apps", "./apps", "postBuild: "+postBuild)}
	}
	const site, absent, plain = "{kind: ConfigMap, name: site}", "{kind: Secret, name: absent}", "{kind: Secret, name: plain}"
	exempt := with("${M}", "{substitute: {M: '9'}}")
	exempt["apps/load.yaml"] = strings.Replace(exempt["apps/load.yaml"], "name: load", "{name: load, labels: {kustomize.toolkit.fluxcd.io/substitute: disabled}}", 1)
	inSpec, inJob, inSite := tooParallelAt("prod/apps.yaml:7"), tooParallelAt("apps/load.yaml:6"), tooParallelAt("prod/site.yaml:4")
	runFlux(t, Files{
		"prod/site.yaml": fluxData("ConfigMap", "site", "data: {M: '9'}"), "prod/plain.yaml": fluxData("Secret", "plain", "stringData: {S: '77'}"),
		"prod/sealed.yaml": fluxData("Secret", "sealed", "stringData: {S: 'ENC[AES256_GCM,data:x,type:str]'}\nsops: {}"),
	}, map[string]fluxCase{
		"a variable":                        {files: with("${M}", "{substitute: {M: '9'}}"), want: inSpec},
		"quotes do not survive the build":   {files: with(`"${M}"`, "{substitute: {M: '9'}}"), want: inSpec},
		"a string function":                 {files: with("${M:0:1}", "{substitute: {M: '9x'}}"), want: inSpec},
		"a default":                         {files: with("${M:=9}", "{substitute: {OTHER: x}}"), want: inJob},
		"a default, with no variable":       {files: with("${M:=9}", "{}")},
		"a default, always":                 {files: with("${M:=9}", "{substituteStrategy: Always}"), want: inJob},
		"a nested default":                  {files: with("${A:=${M:-9}}", "{substitute: {OTHER: x}}"), want: inJob},
		"an unset variable":                 {files: with("${M}", "{substitute: {OTHER: x}}")},
		"an escaped variable":               {files: with("$${M}", "{substitute: {M: '9'}}")},
		"an exempt object":                  {files: exempt},
		"a ConfigMap":                       {files: with("${M}", "{substituteFrom: ["+site+"]}"), want: inSite},
		"substitute wins":                   {files: with("${M}", "{substituteFrom: ["+site+"], substitute: {M: '2'}}")},
		"a ConfigMap after what is unknown": {files: with("${M}", "{substituteFrom: ["+absent+", "+site+"]}"), want: inSite},
		"what is unknown after a ConfigMap": {files: with("${M:=9}", "{substituteFrom: ["+site+", "+absent+"]}")},
		"the length of what is unknown":     {files: with("${#LONG_NAME}", "{substituteFrom: ["+absent+"]}")},
		"an encrypted Secret":               {files: with("${M:=9}", "{substituteFrom: [{kind: Secret, name: sealed}]}")},
		"a Secret's variable":               {files: with("${S:=9}", "{substituteFrom: ["+plain+"]}")},
		"what a Secret does not set":        {files: with("${M:=9}", "{substituteFrom: ["+plain+"]}"), want: inJob},
		"a variable that is not closed":     {files: with("'${M'", "{substitute: {M: '9'}}"), want: []string{"apps/load.yaml:1 not-rendered"}},
		"an encrypted count":                {files: Files{"apps/load.yaml": Job("load", "ENC[AES256_GCM,data:x,type:int]", "4") + "sops: {mac: x}\n", "prod/apps.yaml": fluxKustomization("apps", "./apps")}},
	})
}

func TestFluxLeavesReplicasAloneWhereItIsTold(t *testing.T) {
	with := func(spec string) Files { return Files{"prod/apps.yaml": fluxKustomization("apps", "./apps", spec)} }
	fights := []string{"apps/web.yaml:6 replicas-outside-autoscaler-range"}
	runFlux(t, Files{
		"apps/web.yaml": Deployment("web", "1"),
		"apps/hpa.yaml": "apiVersion: autoscaling/v2\nkind: HorizontalPodAutoscaler\nmetadata: {name: web}\n" +
			"spec: {scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web}, minReplicas: 3, maxReplicas: 6}\n",
	}, map[string]fluxCase{
		"not told":      {files: with("prune: true"), want: fights},
		"every object":  {files: with("ignore: [{paths: [/spec/replicas]}]")},
		"this object":   {files: with("ignore: [{paths: [/spec], target: {group: apps, name: 'w.*'}}]")},
		"another group": {files: with("ignore: [{paths: [/spec/replicas], target: {group: batch}}]"), want: fights},
		"another field": {files: with("ignore: [{paths: [/spec/rep]}]"), want: fights},
		"created once":  {files: with("commonMetadata: {annotations: {kustomize.toolkit.fluxcd.io/ssa: IfNotPresent}}")},
	})
}

func TestFluxJoinsOnlyTheUnitsOfOneCluster(t *testing.T) {
	with := func(spec string) Files {
		return Files{"prod/units.yaml": fluxKustomization("web", "./web", "targetNamespace: shop") + "---\n" + fluxKustomization("pdb", "./pdb", "targetNamespace: shop", spec)}
	}
	runFlux(t, Files{"web/web.yaml": Deployment("web", "2"), "pdb/pdb.yaml": Budget("web", "2"), "root.yaml": fluxKustomization("root", "./prod")}, map[string]fluxCase{
		"one cluster":  {files: with("prune: true"), want: []string{"pdb/pdb.yaml:6 pdb-blocks-eviction"}},
		"two clusters": {files: with("kubeConfig: {secretRef: {name: edge}}")},
	})
}

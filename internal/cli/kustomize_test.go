package cli_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	. "github.com/replicalint/replicalint/internal/clitest"
)

const negativePatch = "apiVersion: apps/v1\nkind: Deployment\nmetadata: {name: web}\nspec:\n  replicas: -2\n"

func overBase(files Files) Files {
	files["base/kustomization.yaml"], files["base/web.yaml"], files["base/pdb.yaml"] = "resources: [web.yaml, pdb.yaml]\n", Deployment("web", "3"), Budget("web", "2")
	return files
}

func TestKustomizeFindingsSitWhereTheValueWasGiven(t *testing.T) {
	for want, files := range map[string]Files{
		"prod/patch.yaml:5": {"prod/kustomization.yaml": "namePrefix: p-\nnamespace: prod\npatches: [{path: patch.yaml}]\n", "prod/patch.yaml": negativePatch},
		"prod/ops.yaml:3": {
			"prod/kustomization.yaml": "patches: [{path: ops.yaml, target: {kind: Deployment}}]\n", "prod/ops.yaml": "- op: replace\n  path: /spec/replicas\n  value: -2\n",
		},
		"prod/kustomization.yaml:8": {"prod/kustomization.yaml": "patches:\n- patch: |\n    " + strings.ReplaceAll(negativePatch, "\n", "\n    ") + "\n"},
		"prod/kustomization.yaml:4": {"prod/kustomization.yaml": "replicas:\n- name: web\n  count: -2\n"},
		"small/patch.yaml:5": {
			"prod/kustomization.yaml": "components: [../small]\n", "small/patch.yaml": negativePatch,
			"small/kustomization.yaml": "apiVersion: kustomize.config.k8s.io/v1alpha1\nkind: Component\npatches: [{path: patch.yaml}]\n",
		},
	} {
		files["prod/kustomization.yaml"] = "resources: [../base]\n" + files["prod/kustomization.yaml"]
		overBase(files).Enter(t)
		Equal(t, Check(t).Want(t, want+" out-of-range").Findings[0].Overlays, []string{"prod"})
	}
}

func TestKustomizeJudgesABaseThroughItsOverlays(t *testing.T) {
	two := "resources: [../base]\nreplicas: [{name: web, count: 2}]\n"
	folder := overBase(Files{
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

func TestKustomizeOpensNoConnectionAndRunsNoCode(t *testing.T) {
	url, files := "http://"+listen(t), Files{}
	kustomizations := []string{
		"components: ['" + url + "/repo.git//base?ref=main']", "bases: [git::" + url + "/repo]", "transformers: [" + url + "/t.yaml]",
		"patches: [{path: " + url + "/p.yaml}]", "configMapGenerator: [{name: c, files: [" + url + "/c]}]", "openapi: {path: " + url + "/s.json}",
		"helmCharts: [{name: c, repo: " + url + "}]", "generators: [function.yaml]",
	}
	var want []string
	for i, text := range kustomizations {
		folder, line := fmt.Sprint("k", i, "/"), 2
		if strings.Contains(text, "function") {
			line = 1
		}
		files[folder+"kustomization.yaml"], files[folder+"job.yaml"] = "resources: [job.yaml]\n"+text+"\n", faultyJob
		files[folder+"function.yaml"] = "apiVersion: example.com/v1\nkind: F\nmetadata:\n  name: f\n  annotations:\n    config.kubernetes.io/function: 'exec: {path: ../run.sh}'\n"
		want = append(want, folder+"job.yaml:6 "+tooParallel, fmt.Sprint(folder, "kustomization.yaml:", line, " not-rendered"))
	}
	folder := files.Enter(t)
	Must(t, os.WriteFile("run.sh", []byte("#!/bin/sh\ntouch "+folder+"/ran\n"), 0o755))
	Check(t).Want(t, want...)
	if _, err := os.Stat("ran"); err == nil {
		t.Error("the function ran")
	}
}

func TestKustomizeReadsNothingOutsideTheRepository(t *testing.T) {
	elsewhere := t.TempDir()
	Files{"job.yaml": faultyJob}.Write(t, elsewhere)
	Files{"kustomization.yaml": "resources: [" + filepath.Join(elsewhere, "job.yaml") + "]\n", "web.yaml": Deployment("web", "2")}.Enter(t)
	Contains(t, Check(t).Want(t, "kustomization.yaml:1 not-rendered").Findings[0].Message, "outside the repository")

	// With no repository, the folder that was named is the limit.
	Files{"overlay/kustomization.yaml": "resources: [../job.yaml]\n"}.Write(t, elsewhere)
	Equal(t, len(Check(t, elsewhere).Findings[0].Overlays), 1)
}

func TestKustomizeLeavesOutOnlyWhatIsRemote(t *testing.T) {
	const remote = "https://git.example.com/team/platform.git//"
	patch := strings.Replace(negativePatch, "-2", "2", 1)
	for name, c := range map[string]struct {
		kustomization, patch string
		want                 []string
	}{
		"a resource cannot change the others": {kustomization: "resources:\n- " + remote + "db\n- ../base\n", patch: patch, want: []string{"base/pdb.yaml:6 pdb-blocks-eviction"}},
		"a component can":                     {kustomization: "components:\n- " + remote + "big\nresources: [../base]\n", patch: patch},
		"a patch needs the resource":          {kustomization: "resources:\n- " + remote + "db\n- ../base\n", patch: patch + "---\n" + strings.Replace(patch, "web", "db", 1)},
	} {
		t.Run(name, func(t *testing.T) {
			files := overBase(Files{"prod/kustomization.yaml": c.kustomization + "patches: [{path: patch.yaml}]\n", "prod/patch.yaml": c.patch})
			Command{Files: files}.Check(t).Want(t, append(c.want, "prod/kustomization.yaml:2 not-rendered")...)
		})
	}
}

func TestKustomizeFindsARemoteBaseHoweverItIsSpelt(t *testing.T) {
	for _, entry := range []string{
		"https://github.com/team/platform//jobs?ref=v1", "github.com/team/platform/jobs", "git@github.com:team/platform.git/jobs",
		"git::https://github.com/team/platform.git//jobs?version=v1&timeout=5", "ssh://git@github.com/team/platform//jobs",
		"https://raw.githubusercontent.com/team/platform/refs/heads/main/jobs/job.yaml", "https://files.example.com/v1/job.yaml",
	} {
		report := Command{Files: Files{
			".replicalint.yaml":              "sources: [{url: https://github.com/team/platform, path: vendor}, {url: https://files.example.com/v1, path: vendor/jobs}]\n",
			"vendor/jobs/kustomization.yaml": "resources: [job.yaml]\n", "vendor/jobs/job.yaml": Job("load", "9", "4"),
			"prod/kustomization.yaml": "namePrefix: prod-\nresources: ['" + entry + "']\n",
		}}.Check(t, "prod")
		Equal(t, report.Want(t, "vendor/jobs/job.yaml:6 "+tooParallel).Findings[0].Object.Name, "prod-load")
	}
}

func TestKustomizeShowsNoPasswordOfARemoteBase(t *testing.T) {
	files := Files{"kustomization.yaml": "resources:\n- https://bot:hunter2@git.example.com/a/b.git//c\n- web.yaml\n", "web.yaml": Deployment("web", "2")}
	out := Command{Files: files}.Run("check", "--verbose").Stdout
	Contains(t, out, "git.example.com/a/b.git is not in this checkout")
	Lacks(t, out, "hunter2")
}

func TestKustomizeHelmCharts(t *testing.T) {
	const sound, faulty = "{workers: 2}", "{workers: 9}"
	for entry, want := range map[string][]string{
		"valuesInline: " + faulty:                                                                 {"app/kustomization.yaml:3 " + tooParallel},
		"valuesFile: faulty.yaml":                                                                 {"app/faulty.yaml:1 " + tooParallel},
		"valuesFile: faulty.yaml\n  valuesInline: " + sound:                                       nil,
		"valuesFile: faulty.yaml\n  valuesMerge: merge\n  valuesInline: " + sound:                 {"app/faulty.yaml:1 " + tooParallel},
		"valuesFile: faulty.yaml\n  valuesMerge: replace\n  valuesInline: {other: 1}":             nil,
		"valuesMerge: merge\n  valuesInline: " + faulty:                                           nil,
		"additionalValuesFiles: [faulty.yaml]\n  valuesInline: " + sound:                          {"app/faulty.yaml:1 " + tooParallel},
		"valuesInline: " + sound + "\npatches:\n- {path: ops.yaml, target: {name: release-name}}": {"app/ops.yaml:1 " + tooParallel},
	} {
		Command{Files: withJobChart("app/charts/load", Files{
			"app/kustomization.yaml": "helmCharts:\n- name: load\n  " + entry + "\n", "app/faulty.yaml": "workers: 9\n",
			"app/ops.yaml": "- {op: replace, path: /spec/parallelism, value: 7}\n",
		})}.Check(t).Want(t, want...)
	}
}

func TestKustomizePassesItsNamespaceToAChart(t *testing.T) {
	files := withJobChart("base/charts/load", Files{
		"base/kustomization.yaml": "helmCharts: [{name: load}]\n", "prod/kustomization.yaml": "namespace: shop\nresources: [../base]\n",
	})
	files["base/charts/load/templates/job.yaml"] = Job("in-{{ .Release.Namespace }}", "9", "4")
	object := Command{Files: files}.Check(t).Want(t, "base/charts/load/templates/job.yaml:6 "+tooParallel).Findings[0].Object
	Equal(t, object.Namespace+"/"+object.Name, "/in-shop")
}

func TestKustomizeNamesThePatchBesideACount(t *testing.T) {
	finding := Command{Files: Files{
		"job.yaml": Job("load", "4", "8"), "kustomization.yaml": "resources: [job.yaml]\npatches: [{path: ops.yaml, target: {kind: Job}}]\n",
		"ops.yaml": "- op: replace\n  path: /spec/completions\n  value: 2\n",
	}}.Check(t).Want(t, "job.yaml:6 "+tooParallel).Findings[0]
	Equal(t, fmt.Sprint(finding.Related[0].File, ":", finding.Related[0].Line), "ops.yaml:3")
}

func TestKustomizeShowsNothingThatItCopiesFromASecret(t *testing.T) {
	const source = "resources: [web.yaml, keys.yaml]\nreplacements:\n- source: {kind: Secret, name: keys, fieldPath: stringData.word}\n"
	for kustomization, want := range map[string][]string{
		source + "  targets: [{select: {kind: Deployment}, fieldPaths: [spec.strategy.type], options: {create: true}}]\n":                                      {"rejected"},
		source + "  targets: [{select: {kind: Deployment}, fieldPaths: [spec.replicas]}]\n":                                                                    nil,
		source + "  targets: [{select: {kind: Deployment}, fieldPaths: ['spec.template.spec.containers.[name=app].image']}]\n":                                 nil,
		"resources: [web.yaml, keys.yaml]\nvars: [{name: WORD, objref: {apiVersion: v1, kind: Secret, name: keys}, fieldref: {fieldPath: stringData.word}}]\n": nil,
	} {
		command := Command{Files: Files{
			"kustomization.yaml": kustomization, "web.yaml": strings.Replace(Deployment("web", "'2'"), "image: app", "image: app, args: ['$(WORD)']", 1),
			"keys.yaml": "apiVersion: v1\nkind: Secret\nmetadata: {name: keys}\nstringData: {word: k-9}\n",
		}}
		if !strings.Contains(kustomization, "spec.replicas") {
			command.Files["web.yaml"] = strings.Replace(command.Files["web.yaml"], "'2'", "2", 1)
		}
		var effects []string
		for _, finding := range command.Check(t).Findings {
			effects = append(effects, finding.Effect)
		}
		Equal(t, effects, want)
		Lacks(t, command.Run("check").Stdout+command.Run("render").Stdout, "k-9")
	}
}

func TestKustomizeIsKeptFromAnAnchorThatContainsItself(t *testing.T) {
	loop := "apiVersion: apps/v1\nkind: Deployment\nmetadata: {name: web}\nspec: &a\n  again: *a\n"
	inline := "resources: [web.yaml]\npatches:\n- patch: |\n    " + strings.ReplaceAll(loop, "\n", "\n    ")
	for _, files := range []Files{
		{"kustomization.yaml": "resources: [web.yaml]\n", "web.yaml": loop},
		{"kustomization.yaml": inline, "web.yaml": Deployment("web", "2")},
	} {
		outcome := Command{Files: files}.Run("check")
		Contains(t, outcome.Stdout, "[syntax-error]")
		Lacks(t, outcome.Stdout, "memory")
	}
}

func TestKustomizeStillPatchesASchema(t *testing.T) {
	files := Files{
		"crd.yaml": "apiVersion: apiextensions.k8s.io/v1\nkind: CustomResourceDefinition\nmetadata: {name: ws.example.com}\nspec:\n  versions:\n  - name: v1\n" +
			"    schema:\n      openAPIV3Schema:\n        description: a widget\n\n        type: object\n    served: true\n---\n" + Job("load", "9", "4"),
	}
	for _, path := range []string{"served", "schema/openAPIV3Schema/type"} {
		files["kustomization.yaml"] = "resources: [crd.yaml]\npatches:\n- target: {kind: CustomResourceDefinition}\n  patch: '- {op: remove, path: /spec/versions/0/" + path + "}'\n"
		Command{Files: files}.Check(t).Want(t, "crd.yaml:19 "+tooParallel)
		Contains(t, Command{Files: files}.Run("render").Stdout, "description: a widget")
	}
}

func TestKustomizeDoesNotJudgeAPatchByAKindThatItsTargetOverrides(t *testing.T) {
	Command{Files: Files{
		"kustomization.yaml": "resources: [https://example.com/all.yaml]\npatches: [{path: patch.yaml, target: {kind: StatefulSet}}]\n",
		"patch.yaml":         "apiVersion: apps/v1\nkind: Deployment\nmetadata: {name: any}\nspec:\n  podManagementPolicy: Parallel\n", "web.yaml": Deployment("web", "2"),
	}}.Check(t).Want(t, "kustomization.yaml:1 not-rendered")
}

func TestKustomizeGivesUpAPatchThatDoublesAnObject(t *testing.T) {
	operations := ""
	for i := range 40 {
		operations += fmt.Sprintf("- {op: copy, from: /spec, path: /spec/copy%d}\n", i)
	}
	report := Command{Files: Files{
		"kustomization.yaml": "resources: [map.yaml]\npatches: [{path: ops.yaml, target: {name: big}}]\n", "ops.yaml": operations,
		"map.yaml": "apiVersion: example.com/v1\nkind: Big\nmetadata: {name: big}\nspec: {text: " + strings.Repeat("x", 1000) + "}\n",
	}}.Check(t)
	Contains(t, report.Want(t, "kustomization.yaml:1 not-rendered").Findings[0].Message, "a patch copies more")
}

func TestAMergePatchDoesNotGiveTheHeader(t *testing.T) {
	const removed = "apiVersion: policy/v1beta1\nkind: PodDisruptionBudget\nmetadata: {name: web}\nspec: "
	files := Files{
		"kustomization.yaml": "resources: [pdb.yaml]\npatches: [{path: patch.yaml}]\n",
		"pdb.yaml":           removed + "{maxUnavailable: 1, selector: {matchLabels: {app: web}}}\n", "patch.yaml": removed + "{maxUnavailable: 2}\n",
	}
	report := Command{Files: files}.Check(t).Want(t, "pdb.yaml:1 api-version-not-served")
	Equal(t, report.Findings[0].Related[0].File, "patch.yaml")
	files["patch.yaml"] = "# replicalint:ignore api-version-not-served\n" + files["patch.yaml"]
	Command{Files: files}.Check(t).Want(t)
	delete(files, "patch.yaml")
	files["pdb.yaml"] = Budget("web", "1")
	files["kustomization.yaml"] = "resources: [pdb.yaml]\npatches:\n- target: {name: web}\n  patch: '- {op: replace, path: /apiVersion, value: policy/v1beta1}'\n"
	Command{Files: files}.Check(t).Want(t, "kustomization.yaml:4 api-version-not-served")
}

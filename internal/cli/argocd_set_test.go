package cli_test

import (
	"strings"
	"testing"

	. "github.com/replicalint/replicalint/internal/clitest"
)

// argoSet is an ApplicationSet of the chart. Its name is on line 6, its size on line 14, and the rest starts on line 15.
func argoSet(name, size, rest string) string {
	return "apiVersion: argoproj.io/v1alpha1\nkind: ApplicationSet\nmetadata: {name: sites}\nspec:\n  template:\n" +
		"    metadata: {name: '" + name + "'}\n    spec:\n      destination: {name: '" + name + "', namespace: shop}\n" +
		argoIndented(argoSource("chart", "helm:\n  values: |\n    size: "+size), 6) + argoIndented(rest, 2)
}

func argoGit(rest string) string { return "{git: {repoURL: '" + argoRepository + "', " + rest + "}}" }

func TestApplicationSetGenerators(t *testing.T) {
	const goTemplate = "\ngoTemplate: true"
	list := func(elements string) string { return "{list: {elements: [" + elements + "]}}" }
	for title, test := range map[string]struct{ name, size, generators, want string }{
		"list": {
			name: "{{id}}", size: "{{ values.s }}", want: "a=2 b=3",
			generators: "[{list: {elements: [{id: a, values: {s: '2'}}], elementsYaml: '[{id: b, values.s: \"3\"}]'}}]",
		},
		"functions": {
			name: "{{ normalize .id }}-{{ slugify 7 .id }}", size: "{{ add1 .s.t | default 9 }}", want: "big-shop.eu-big=3",
			generators: "[" + list("{id: Big_Shop.eu, s: {t: 2}}") + "]" + goTemplate,
		},
		"selector": {
			name: "{{ .id }}", size: "2", want: "a=2",
			generators: "[{list: {elements: [{id: a, tier: {is: 1}}, {id: b, tier: {is: 2}}, {id: c, tier: {is: 1}, old: true}]}, " +
				"selector: {matchLabels: {tier.is: '1'}, matchExpressions: [{key: old, operator: DoesNotExist}]}}]" + goTemplate,
		},
		"directories": {
			name: "{{at.path[0]}}-{{values.id}}", size: "2", want: "sites-east=2",
			generators: "[" + argoGit("pathParamPrefix: at, values: {id: '{{at.path.basename}}'}, directories: [{path: sites/west, exclude: true}, {path: sites/*}]") + "]",
		},
		"files": {
			name: "{{path.basename}}-{{id}}", size: "{{pods.0}}", want: "east-a=2 north-b=3 north-c=4",
			generators: "[" + argoGit("files: [{path: sites/*/site.*}, {path: '*/.old', exclude: true}, {path: sites/.old, exclude: true}]") + "]",
		},
		"matrix": {
			name: "{{ .id }}-{{ .values.file }}", size: "{{ index .pods 0 }}", want: "mine-east-site.json=2",
			generators: "[{matrix: {generators: [" + list("{id: mine, site: east}") + ", " +
				argoGit("files: [{path: 'sites/{{ .site }}/*'}], values: {file: '{{ .path.basename }}-{{ .path.filename }}'}") + "]}}]" + goTemplate,
		},
		"merge": {
			name: "{{ .id }}{{ .s.suffix }}", size: "{{ .s.pods }}", want: "a1=5 b2=3",
			generators: "[{merge: {mergeKeys: [id], generators: [" + list("{id: a, s: {pods: 2, suffix: 1}}, {id: b, s: {pods: 3, suffix: 2}}") + ", " +
				list("{id: a, s: {pods: 5}}, {id: c, s: {pods: 6}}") + "]}}]" + goTemplate,
		},
		"a generator's template": {
			name: "{{id}}", size: "2", want: "a=7 b=2",
			generators: "[{list: {elements: [{id: a}], template: {metadata: {}, spec: {source: {path: '', helm: {values: 'size: 7'}}}}}}, " + list("{id: b}") + "]",
		},
	} {
		t.Run(title, func(t *testing.T) {
			argoFiles(Files{
				"set.yaml":             argoSet(test.name, test.size, "generators: "+test.generators),
				"sites/east/site.json": `{"id": "a", "pods": [2]}`, "sites/.old/site.json": `{"id": "d", "pods": [9]}`,
				"sites/west/north/site.yaml": "- {id: b, pods: [3]}\n- {id: c, pods: [4]}\n",
			}).Enter(t)
			Check(t).Want(t)
			Equal(t, argoCounts(t), test.want)
		})
	}
}

func TestAFindingOfAGeneratedApplicationSitsInItsSet(t *testing.T) {
	const generators = "goTemplate: true\ngenerators: [{list: {elements: [{id: a, s: -2}, {id: b, s: 2}]}}]\n"
	argoFiles(Files{"set.yaml": argoSet("{{ .id }}", "{{ .s }}", generators)}).Enter(t)
	Check(t).Want(t, "set.yaml:14 out-of-range")
	patch := "templatePatch: |\n  {{- if eq .id \"b\" }}\n  spec:\n    source:\n      helm:\n        valuesObject:\n" +
		"          {{- if .big }}\n          size: 9\n          {{- else }}\n          size: -{{ .s }}\n          {{- end }}\n  {{- end }}\n"
	argoFiles(Files{"set.yaml": argoSet("{{ .id }}", "3", generators+patch)}).Enter(t)
	Check(t).Want(t, "set.yaml:26 out-of-range")
	Contains(t, argoCounts(t), "a=3")
}

func TestAnApplicationSetNamesWhatItCannotGenerate(t *testing.T) {
	const one = "{list: {elements: [{id: a}]}}"
	for _, test := range []struct{ rest, line, cause string }{
		{rest: "generators:\n- clusters:", line: "16", cause: "holds no generator"},
		{rest: "generators:\n- clusters: {}", line: "16", cause: "the clusters generator needs"},
		{rest: "generators:\n- matrix:\n    generators:\n    - " + one + "\n    - pullRequest: {}", line: "19", cause: "pull requests"},
		{rest: "generators:\n- merge:\n    mergeKeys: [id]\n    generators:\n    - " + one + "\n    - plugin: {}", line: "20", cause: "the plugin generator"},
		{rest: "generators:\n- git:\n    repoURL: https://git.example.com/other\n    directories: [{path: '*'}]", line: "17", cause: "not in this checkout"},
		{rest: "generators:\n- matrix: {generators: [" + one + "]}", line: "16", cause: "takes two generators"},
		{rest: "generators:\n- matrix: {generators: [" + one + ", {list: {elements: [{id: b}]}}]}", line: "16", cause: "different values"},
		{rest: "generators:\n- list:\n    elements:\n    - id: 1", line: "18", cause: "id must be a string"},
		{rest: "goTemplate: true\ngenerators: [" + one + "]", line: "6", cause: `function "id" not defined`},
	} {
		t.Run(test.cause, func(t *testing.T) {
			argoFiles(Files{"set.yaml": argoSet("{{id}}", "-3", test.rest)}).Enter(t)
			Contains(t, Check(t).Want(t, "set.yaml:"+test.line+" not-rendered").Findings[0].Message, test.cause)
		})
	}
}

func TestAnApplicationSetFollowsTheGeneratorsBesideOneThatItCannotRun(t *testing.T) {
	argoFiles(Files{"set.yaml": argoSet("{{id}}", "2", "generators:\n- clusters: {}\n- list: {elements: [{id: a}]}")}).Enter(t)
	Check(t).Want(t, "set.yaml:16 not-rendered")
	Equal(t, argoCounts(t), "a=2")
}

func TestAnOverlayThatAClusterGeneratorLeavesAloneIsStillJudged(t *testing.T) {
	for settings, want := range map[string][]string{
		"namePrefix: '{{name}}-'":                     {"set.yaml:14 not-rendered", "sites/east/web.yaml:6 out-of-range"},
		"replicas: [{name: web, count: '{{count}}'}]": {"set.yaml:14 not-rendered"},
	} {
		set := strings.NewReplacer("path: chart", "path: 'sites/{{name}}'", "helm:\n          values: |\n            size: 2", "kustomize:\n          "+settings).
			Replace(argoSet("{{name}}", "2", "generators: [{clusters: {}}]"))
		argoFiles(Files{
			"set.yaml": set, "chart/values.yaml": "size: 1\n",
			"sites/east/kustomization.yaml": "resources: [web.yaml]\n", "sites/east/web.yaml": Deployment("web", "-1"),
		}).Enter(t)
		Check(t).Want(t, want...)
	}
}

func TestAnApplicationSetCannotLoopOrReadTheEnvironment(t *testing.T) {
	const generators = "goTemplate: true\ngenerators: [{list: {elements: [{id: a}]}}]"
	argoFiles(Files{"set.yaml": argoSet("a", `{{ env "HOME" }}`, generators)}).Enter(t)
	Contains(t, Check(t).Want(t, "set.yaml:13 not-rendered").Findings[0].Message, `"env" not defined`)
	argoFiles(Files{"set.yaml": argoSet("a", "{{ range 99999999999 }}{{ end }}", generators), "chart/values.yaml": "size: 1\n"}).Enter(t)
	Contains(t, Run("check", "--timeout=300ms").Stdout, "set.yaml:1:", "did not finish")
}

func TestABrokenOverlayThatAClusterGeneratorDeploysIsAnError(t *testing.T) {
	set := strings.NewReplacer("path: chart", "path: old", "helm:\n          values: |\n            size: 2", "kustomize: {}").
		Replace(argoSet("{{name}}", "2", "generators: [{clusters: {}}]"))
	argoFiles(Files{
		"set.yaml": set, "old/kustomization.yaml": "resources: [gone.yaml]\n",
		"app.yaml": argoApplication("web", argoSource("chart", "helm: {valuesObject: {size: 1}}")),
	}).Enter(t)
	Check(t).Want(t, "set.yaml:13 not-rendered", "old/kustomization.yaml:1 kustomization-broken")
}

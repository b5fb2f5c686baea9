package cli_test

import (
	"testing"

	. "github.com/replicalint/replicalint/internal/clitest"
)

func TestANullInAnArgoCDSourceFileLeavesTheChartsDefault(t *testing.T) {
	for override, want := range map[string]string{
		"helm: {valuesObject: {web: {size: null}}}":    "web=4",
		"helm: {valuesObject: {web: null}}":            "web=4",
		"helm: {valuesObject: {web: {other: null}}}":   "web=2",
		"helm: {valuesObject: {web: {size: 3, a: ~}}}": "web=3",
		"helm: {valuesObject: null}":                   "web=2",
		"helm: null":                                   "web=2",
	} {
		argoFiles(Files{
			"app.yaml":          argoApplication("web", argoSource("chart", "helm: {valuesObject: {web: {size: 2, other: 1}}}")),
			"chart/values.yaml": "web: {size: 4}\n", "chart/templates/web.yaml": Deployment("web", "{{ .Values.web.size }}"),
			"chart/.argocd-source.yaml": override + "\n",
		}).Enter(t)
		if got := argoCounts(t); got != want {
			t.Errorf("%s: got %s, want %s", override, got, want)
		}
	}
	argoFiles(Files{
		"app.yaml":                  argoApplication("web", argoSource("chart", "helm:\n  valuesObject:\n    other: 1\n    size: -2")),
		"chart/.argocd-source.yaml": "helm: {valuesObject: {other: null}}\n",
	}).Enter(t)
	Check(t).Want(t, "app.yaml:12 out-of-range")
}

func TestATemplatePatchHonoursDirectives(t *testing.T) {
	for helm, want := range map[string]string{
		"{releaseName: b}":                             "b=3",
		"{$patch: replace, releaseName: b}":            "b=4",
		"{$patch: delete}":                             "a=4",
		"{$retainKeys: [releaseName], releaseName: b}": "b=4",
		"{values: null}":                               "a=4",
		"{valuesObject: {size: 5}}":                    "a=5",
	} {
		rest := "goTemplate: true\ngenerators: [{list: {elements: [{id: a}]}}]\ntemplatePatch: 'spec: {source: {helm: " + helm + "}}'\n"
		argoFiles(Files{"set.yaml": argoSet("{{ .id }}", "3", rest), "chart/values.yaml": "size: 4\n"}).Enter(t)
		if got := argoCounts(t); got != want {
			t.Errorf("%s: got %s, want %s", helm, got, want)
		}
	}
}

package loader

import (
	"cmp"

	"github.com/replicalint/replicalint/loader/helm"
	"github.com/replicalint/replicalint/loader/kustomize"
	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/loader/render"
)

// inflateWith returns what renders a kustomization's helmCharts, as the helm template that kustomize would run.
func inflateWith(charts *helm.Renderer) func(kustomize.Chart) *render.Unit {
	return func(chart kustomize.Chart) *render.Unit {
		entry := chart.Entry
		request := helm.Request{
			Chart: charts.Chart(chart.Folder, chart.From), At: entry.Get("name").Locate, KubeVersion: entry.Get("kubeVersion").Text(),
			Name: cmp.Or(entry.Get("releaseName").Text(), manifest.StandInRelease), Namespace: chart.Namespace,
		}
		for _, version := range entry.Get("apiVersions").Items() {
			request.APIVersions = append(request.APIVersions, version.Text())
		}
		for _, values := range chart.Values {
			if values.File != nil {
				request.Values = append(request.Values, charts.File(values.File))
			} else {
				request.Values = append(request.Values, helm.Values(values.Inline))
			}
		}
		return request.Unit()
	}
}

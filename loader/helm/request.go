package helm

import (
	"cmp"
	"context"
	"slices"

	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/loader/render"
)

// Request asks for one release of a chart.
type Request struct {
	Chart *Chart
	// Name and Namespace are empty if they are not known.
	Name, Namespace string
	// Values lie over the chart's defaults, the last one winning.
	Values []Layer
	// Defaults, unless it is nil, stands in place of the chart's values.yaml.
	Defaults []Layer
	// KubeVersion replaces the run's Kubernetes version, and APIVersions adds to those that it serves.
	KubeVersion string
	APIVersions []string
	// At returns the place that names the chart, for what has no line of its own. If it is nil, that is Chart.yaml.
	At func() manifest.Location
}

func (r *Request) at() manifest.Location {
	if r.At == nil {
		return manifest.LineOf(r.Chart.head, 1)
	}
	return r.At().Unfixable()
}

// What helm template takes if it is told nothing else.
const (
	standInName      = manifest.StandInRelease
	standInNamespace = "default"
)

// Claims returns the chart's claims and the values files.
func (r Request) Claims() []*manifest.File { return r.withValuesFiles(r.Chart.Claims()) }

// Sources returns the chart's sources and the values files. A pulled chart or dependency has its Chart.yaml stand for it.
func (r Request) Sources() []*manifest.File {
	sources := r.Chart.Sources()
	for member := range r.Chart.all() {
		if member.renderer.inputs.IsPulled(member.head) && !slices.Contains(sources, member.head) {
			sources = append(sources, member.head)
		}
	}
	return r.withValuesFiles(sources)
}

func (r *Request) withValuesFiles(files []*manifest.File) []*manifest.File {
	for _, layer := range slices.Concat(r.Defaults, r.Values) {
		if layer.file != nil && !slices.Contains(files, layer.file) {
			files = append(files, layer.file)
		}
	}
	return slices.Clip(files)
}

// Unit returns the release as a unit. The caller gives its scope a Label, and adds the sources that declare it.
func (r Request) Unit() *render.Unit {
	scope := &manifest.Scope{
		Kind: manifest.ChartScope, Namespace: cmp.Or(r.Namespace, standInNamespace), Sources: r.Sources(),
		StandInName: r.Name == "", StandInNamespace: r.Namespace == "",
	}
	return &render.Unit{Scope: scope, Claims: r.Claims(), MayPrint: r.mayPrint, UseOf: r.useOf, Render: r.Render}
}

// Render renders the release. It fails with a *manifest.Problem if there is no output; any other error ends the run.
func (r Request) Render(ctx context.Context) (render.Output, error) {
	rel := newRelease(ctx, &r)
	if problem := rel.prepare(); problem != nil {
		return render.Output{}, rel.placed(problem)
	}
	return rel.output(ctx)
}

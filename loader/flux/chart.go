package flux

import (
	"cmp"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/replicalint/replicalint/loader/helm"
	"github.com/replicalint/replicalint/loader/kustomize"
	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/loader/render"
)

// chart is a chart as source-controller packs it.
type chart struct {
	*helm.Chart
	// defaults replace its values.yaml, unless they are nil.
	defaults []helm.Layer
	version  string
	// at is the line of the HelmRelease that names it.
	at manifest.Field
}

// chart finds a HelmRelease's chart. With a problem it still returns the chart if that is here.
func (d *declared) chart() (chart, *manifest.Problem) {
	if !d.spec.Get("chartRef").Set() {
		spec := d.spec.Get("chart", "spec")
		if spec.Absent() {
			return chart{}, notRendered(d.spec, "it names no chart", "if it is a patch, list it in a kustomization")
		}
		return d.chartOf(spec, d.namespace, spec.Get("chart"))
	}
	ref := readReference(d.spec.Get("chartRef"), d.namespace)
	if ref.kind == externalArtifact {
		return d.chartInArtifact(ref)
	}
	spec, inView := d.specOf(ref)
	if ref.kind == helmChart && inView {
		return d.chartOf(spec, ref.namespace, ref.at)
	}
	repository, name := path.Split(strings.TrimRight(spec.Get("url").Text(), "/"))
	version := cmp.Or(spec.Get("ref", "digest").Text(), spec.Get("ref", "semver").Text(), strings.ReplaceAll(spec.Get("ref", "tag").Text(), "_", "+"))
	location, problem := d.locateChart(ref, strings.TrimSuffix(repository, "/"), name, strings.TrimPrefix(version, "latest"))
	if problem != nil {
		return chart{}, problem
	}
	return chart{Chart: d.charts.Chart(location.Folder, d.File()), version: location.Version, at: ref.at}, nil
}

func (d *declared) locateChart(ref reference, url, name, version string) (render.Source, *manifest.Problem) {
	if folder, mapped := d.mapped(ref, url, name); mapped {
		return render.Source{Folder: folder}, nil
	}
	if url == "" {
		return render.Source{}, outOfView(ref)
	}
	return d.inputs.Find(manifest.Remote{Kind: manifest.ChartRemote, URL: url, Chart: name, Version: version}, d.File(), ref.at.Locate)
}

// chartOf follows the spec of a HelmChart, or that of a HelmRelease's template for one.
func (d *declared) chartOf(spec manifest.Field, namespace string, at manifest.Field) (chart, *manifest.Problem) {
	ref, name := readReference(spec.Get("sourceRef"), namespace), spec.Get("chart").Text()
	ref.at = at
	if manifest.IsPlaceholder(name) {
		return chart{}, filledInLater(at)
	}
	// Values files start at the root of a Git repository or bucket, and at the chart's in a Helm repository.
	if ref.kind == helmRepository {
		repository, _ := d.specOf(ref)
		location, problem := d.locateChart(ref, repository.Get("url").Text(), name, spec.Get("version").Text())
		if problem != nil {
			return chart{}, problem
		}
		defaults, problem := d.valuesFiles(spec, location.Folder)
		return chart{Chart: d.charts.Chart(location.Folder, d.File()), defaults: defaults, version: location.Version, at: at}, problem
	}
	from, problem := d.source(ref)
	if from.source == nil {
		return chart{}, problem
	}
	defaults, missing := d.valuesFiles(spec, from.root)
	return chart{Chart: d.charts.Chart(below(from.root, name), d.File()), defaults: defaults, version: from.version, at: at}, cmp.Or(problem, missing)
}

func (d *declared) valuesFiles(spec manifest.Field, root string) ([]helm.Layer, *manifest.Problem) {
	names := kustomize.List(spec.Get("valuesFiles"))
	if older := spec.Get("valuesFile"); older.Text() != "" {
		names = slices.Insert(names, 0, older)
	}
	if !spec.Get("valuesFiles").Whole() {
		return nil, filledInLater(spec.Get("valuesFiles"))
	}
	if len(names) == 0 {
		return nil, nil
	}
	layers := []helm.Layer{}
	ignoreMissing, _ := spec.Get("ignoreMissingValuesFiles").BoolOr(false)
	for _, name := range names {
		switch file := below(root, name.Text()); {
		case name.Placeholder():
			return nil, filledInLater(name)
		case d.inputs.Files.IsFile(file):
			layers = append(layers, d.charts.File(d.inputs.File(file, d.File())))
		case !ignoreMissing:
			return nil, notRendered(name, "the values file "+manifest.Shorten(name.Text(), 200)+" is not in its source",
				"correct the path: it starts at the root of a Git repository, or at that of a chart from a Helm repository")
		}
	}
	return layers, nil
}

// chartInArtifact takes an artifact that is one chart's folder, whose values.yaml may be replaced or merged with others.
func (d *declared) chartInArtifact(ref reference) (chart, *manifest.Problem) {
	from, problem := d.artifact(ref)
	if problem != nil {
		return chart{}, problem
	}
	heads := append(from.glob("Chart.yaml"), from.glob("*/Chart.yaml")...)
	if len(heads) == 0 {
		return chart{}, notRendered(ref.at, ref.label()+" has no Chart.yaml", "correct the copy list of its ArtifactGenerator")
	}
	folder, onDisk := filepath.Dir(heads[0].path), filepath.Dir(from.tree.OnDisk(heads[0].path))
	found, values := chart{Chart: d.charts.Chart(onDisk, d.File()), defaults: []helm.Layer{}, at: ref.at}, filepath.Join(folder, "values.yaml")
	parts := from.merged[values]
	if only := from.tree.OnDisk(values); parts == nil && d.inputs.Files.IsFile(only) {
		parts = []string{only}
	}
	for _, part := range parts {
		found.defaults = append(found.defaults, d.charts.File(d.inputs.File(part, d.File())))
	}
	if !slices.Equal(from.filesIn(filepath.Join(folder, "templates")), d.archive(onDisk, "").filesIn(filepath.Join(onDisk, "templates"))) {
		problem = notRendered(ref.at, ref.label()+" changes the chart's templates", "pipe what helm template prints into replicalint check -")
	}
	return found, problem
}

// filesIn returns the files on disk that those below a folder stand for.
func (s *source) filesIn(folder string) (paths []string) {
	for _, inside := range s.list(folder) {
		if inside.isFolder {
			paths = append(paths, s.filesIn(inside.path)...)
		} else {
			paths = append(paths, s.tree.OnDisk(inside.path))
		}
	}
	return paths
}

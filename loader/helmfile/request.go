package helmfile

import (
	"cmp"
	"context"
	"io/fs"
	"path/filepath"
	"slices"

	"github.com/replicalint/replicalint/loader/helm"
	"github.com/replicalint/replicalint/loader/helmfile/gotmpl"
	"github.com/replicalint/replicalint/loader/kustomize"
	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/loader/render"
)

// request returns the unit of a release that is installed.
func (r *release) request() (*render.Unit, error) {
	layers, unread := r.layers()
	source, err := r.findChart()
	if err = cmp.Or(err, unread, r.postRendererProblem()); err != nil {
		return nil, err
	}
	edits, err := r.edits()
	if err != nil {
		return nil, err
	}
	request := helm.Request{
		Name: ifKnown(r.name), Namespace: ifKnown(r.namespace), Values: layers, At: r.chartField().locate,
		KubeVersion: ifKnown(cmp.Or(r.spec.text("kubeVersion"), r.fields.text("kubeVersion"))), APIVersions: r.spec.texts("apiVersions"),
	}
	if len(request.APIVersions) == 0 {
		request.APIVersions = r.fields.texts("apiVersions")
	}
	unit := r.unitOf(source, request)
	unit.Cluster = r.kubeContext()
	unit.Scope.Version = source.Version
	unit.Claims = render.Distinct(slices.Concat(unit.Claims, r.files))
	unit.Scope.Sources = render.Distinct(slices.Concat(unit.Scope.Sources, r.files))
	if edits != nil {
		unit.MayPrint = render.PrintsAnything
	}
	unit.Render = r.finishing(unit.Render, edits)
	return unit, nil
}

func ifKnown(text string) string {
	if gotmpl.UnknownIn(text) != gotmpl.Known || manifest.IsPlaceholder(text) {
		return ""
	}
	return text
}

func (r *release) postRendererProblem() error {
	for _, program := range []value{r.spec.last("postRenderer"), r.fields.below("helmDefaults").last("postRenderer")} {
		if program.isSet() {
			return notRendered(program, "a post-renderer may change anything, and is not run", "check the output of helmfile template")
		}
	}
	return nil
}

// unitOf asks Helm for a chart, and Kustomize for a kustomization or a folder of manifests that stands as one.
func (r *release) unitOf(source chartSource, request helm.Request) *render.Unit {
	request.Chart = r.charts.Chart(source.Folder, r.file)
	if request.Chart.Exists() || source.packaged || !r.inputs.Files.IsFolder(source.Folder) {
		return request.Unit()
	}
	var unit *render.Unit
	if r.overlays.HasKustomization(nil, source.Folder) {
		unit = r.kustomization(source.Folder)
	} else {
		unit = r.manifests(source.Folder)
	}
	unit.Scope.Namespace = request.Namespace
	return unit
}

// finishing adds to a render what Helmfile does after it.
func (r *release) finishing(base render.Func, edits *kustomize.Request) render.Func {
	return func(ctx context.Context) (render.Output, error) {
		output, err := base(ctx)
		output.Uncertain = output.Uncertain || r.uncertain
		for _, dependency := range r.spec.items("dependencies") {
			output.Problems = append(output.Problems, manifest.NewNotRendered(dependency.locate(),
				"a dependency that a release adds to its chart is not rendered", "make it a release, or a dependency in Chart.yaml"))
		}
		r.inputs.Relocate(&output, r.chartField().locate)
		if err != nil || edits == nil {
			return output, err
		}
		patched, err := r.overlays.PostRender(ctx, output.Documents, *edits)
		output.Documents = nil
		output.Add(patched)
		return output, err
	}
}

// manifests returns the unit of a folder whose YAML files, at any depth, are deployed as they stand.
func (r *release) manifests(folder string) *render.Unit {
	var files []*manifest.File
	_ = fs.WalkDir(r.inputs.Files.Sub(folder), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && stateName().MatchString(name) {
			files = append(files, r.folder.file(filepath.Join(folder, name)))
		}
		return nil // what cannot be listed is out of view
	})
	files = slices.DeleteFunc(files, isState)
	return &render.Unit{Scope: &manifest.Scope{Sources: files}, Claims: files, Render: func(context.Context) (output render.Output, err error) {
		for _, file := range files {
			if isTemplateFile(file) {
				output.Problems = append(output.Problems, manifest.NewNotRendered(manifest.LineOf(file, 1),
					"a template in a folder of manifests is not rendered", "give the folder a Chart.yaml, and move the file to its templates"))
				continue
			}
			for _, document := range file.Documents() {
				if _, problem := document.Decode(); problem != nil {
					output.Problems = append(output.Problems, unparsed(file, problem))
				} else {
					output.Documents = append(output.Documents, document.Rewritten(document.Text()))
				}
			}
		}
		return output, nil
	}}
}

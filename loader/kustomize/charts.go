package kustomize

import (
	"cmp"
	"context"
	"errors"
	"path/filepath"
	"slices"

	"sigs.k8s.io/kustomize/api/konfig"

	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/loader/render"
)

// Kustomize's own generator runs helm, and may pull a chart into the tree. So the entries of helmCharts
// are rendered here, and kustomize is given their output as a resource.

// Chart is an entry of helmCharts, with its files found.
type Chart struct {
	// Folder is absolute, and From says how names are spelt.
	Folder string
	From   *manifest.File
	Entry  manifest.Field
	// Namespace is the entry's, or that of the nearest kustomization that has one.
	Namespace string
	// Values are in order, the last one winning.
	Values []Values
}

// Values are a file or, if that is nil, a mapping.
type Values struct {
	File   *manifest.File
	Inline manifest.Field
}

func (k *kustomization) readCharts() {
	for _, entry := range k.entries("helmCharts") {
		folder, problem := k.chartFolder(entry)
		values := k.chartValues(entry, folder)
		if problem != nil {
			k.absent = append(k.absent, absence{Problem: problem, onlyAdds: true})
		} else {
			k.charts = append(k.charts, Chart{Folder: folder, From: k.file, Entry: entry, Values: values})
		}
	}
}

func (k *kustomization) chartFolder(entry manifest.Field) (string, *manifest.Problem) {
	name, repository, version := entry.Get("name"), entry.Get("repo").Text(), entry.Get("version").Text()
	home := k.pathOf(cmp.Or(k.spec.Get("helmGlobals", "chartHome").Text(), "charts"))
	if repository != "" && version != "" {
		home = filepath.Join(home, name.Text()+"-"+version)
	}
	if folder := filepath.Join(home, name.Text()); repository == "" || k.renderer.inputs.Files.IsFolder(folder) {
		return folder, nil
	}
	source, problem := k.renderer.inputs.Find(manifest.Remote{Kind: manifest.ChartRemote, URL: repository, Chart: name.Text(), Version: version}, k.file, name.Locate)
	return source.Folder, problem
}

func (k *kustomization) chartValues(entry manifest.Field, folder string) (values []Values) {
	addFile := func(name manifest.Field) {
		if file := k.addData(name, name.Text()); file != nil {
			values = append(values, Values{File: file})
		}
	}
	file, inline, mode := entry.Get("valuesFile"), Values{Inline: entry.Get("valuesInline")}, entry.Get("valuesMerge")
	switch own := filepath.Join(folder, "values.yaml"); {
	case mode.Is("replace") && inline.Inline.Len() > 0:
		values = append(values, inline)
	case mode.Is("merge") && !file.Set() && folder != "" && k.renderer.inputs.Files.IsFile(own):
		values = append(values, inline, Values{File: k.renderer.inputs.File(own, k.file)})
	case mode.Is("merge"):
		values = append(values, inline)
		addFile(file)
	default:
		addFile(file)
		values = append(values, inline)
	}
	for _, name := range entry.Get("additionalValuesFiles").Items() {
		addFile(name)
	}
	return values
}

// rendered are the documents that each kustomization of a build takes as resources, and that are in no file.
type rendered map[*kustomization][]*manifest.Document

// inflation renders the charts below one root.
type inflation struct {
	documents rendered
	// namespaces are those that the kustomizations were reached with.
	namespaces map[*kustomization]string
	output     render.Output
}

// inflate returns the documents, and the rest of what the charts gave.
func (k *kustomization) inflate(ctx context.Context) (rendered, render.Output, error) {
	in := &inflation{documents: rendered{}, namespaces: map[*kustomization]string{}}
	if len(k.given) > 0 {
		in.documents[k] = k.given
	}
	err := in.visit(ctx, k, "")
	return in.documents, in.output, err
}

func (in *inflation) visit(ctx context.Context, k *kustomization, namespace string) error {
	namespace = cmp.Or(k.setting("namespace"), namespace)
	if earlier, visited := in.namespaces[k]; visited {
		if earlier != namespace && slices.ContainsFunc(k.withBases(), func(below *kustomization) bool { return len(below.charts) > 0 }) {
			return k.notRendered(k.spec, k.file.Name+" inflates a chart for several namespaces in one build", remedyForOnline)
		}
		return nil
	}
	in.namespaces[k] = namespace
	for _, entry := range k.charts {
		if err := in.render(ctx, k, entry, namespace); err != nil {
			return err
		}
	}
	for _, member := range k.members() {
		if member.child != nil {
			if err := in.visit(ctx, member.child, namespace); err != nil {
				return err
			}
		}
	}
	return nil
}

func (in *inflation) render(ctx context.Context, k *kustomization, entry Chart, namespace string) error {
	entry.Namespace = cmp.Or(entry.Entry.Get("namespace").Text(), namespace)
	output, err := k.renderer.Inflate(entry).Render(ctx)
	if problem, is := errors.AsType[*manifest.Problem](err); is && problem.Kind == manifest.NotRenderedProblem {
		in.output.Problems = append(in.output.Problems, problem)
		return nil
	}
	k.renderer.inputs.Relocate(&output, entry.Entry.Get("name").Locate)
	skipHooks, _ := entry.Entry.Get("skipHooks").BoolOr(false)
	for _, document := range output.Documents {
		if content := document.Value(); content.Set() && (!skipHooks || !content.Get("metadata", "annotations").Has("helm.sh/hook")) {
			in.documents[k] = append(in.documents[k], asInflated(document))
		}
	}
	output.Documents = nil
	in.output.Add(output)
	return err
}

// asInflated marks a chart's object as kustomize does, so that the kustomization's namespace is not written into it.
func asInflated(document *manifest.Document) *manifest.Document {
	object, _ := document.Value().Plain().(map[string]any)
	metadata, named := object["metadata"].(map[string]any)
	if !named {
		return document
	}
	annotations := texts(document.Root().Get("metadata", "annotations"))
	annotations[konfig.HelmGeneratedAnnotation] = "true"
	metadata["annotations"] = annotations
	return document.Rewritten([]byte(asJSON(object)))
}

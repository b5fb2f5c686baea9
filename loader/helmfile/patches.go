package helmfile

import (
	"cmp"

	"github.com/replicalint/replicalint/loader/helmfile/gotmpl"
	"github.com/replicalint/replicalint/loader/kustomize"
	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/loader/render"
)

var patchKeys = []string{"strategicMergePatches", "jsonPatches", "transformers"}

// edits returns what Kustomize is to do with the chart's output, or nil.
func (r *release) edits() (*kustomize.Request, error) {
	request := &kustomize.Request{From: r.file}
	for i, into := range []*[]manifest.Field{&request.MergePatches, &request.Patches, &request.Transformers} {
		for _, entry := range r.spec.items(patchKeys[i]) {
			patches, err := r.patchesOf(entry)
			if err != nil {
				return nil, err
			}
			*into, request.At = append(*into, patches...), entry.written()
		}
	}
	if forced := r.spec.last("forceNamespace"); ifKnown(forced.text()) != "" {
		request.Namespace = forced.written()
		request.At = forced.written()
	}
	if request.At.In == nil {
		return nil, nil
	}
	return request, nil
}

func (r *release) patchesOf(entry value) (patches []manifest.Field, err error) {
	documents := []value{entry}
	if unknown := gotmpl.UnknownIn(entry.text()); unknown != gotmpl.Known {
		return nil, unknownProblem(entry, "the patch", unknown)
	}
	if !entry.isMapping() {
		file, err := r.fileOf(entry.text(), entry)
		if file == nil {
			return nil, err
		}
		documents, err = r.documents(file, r.data())
		if err != nil {
			return nil, err
		}
		addDoubt(documents, entry.doubt)
	}
	for _, document := range documents {
		if unknown := cmp.Or(document.doubt, unknownShape(document)); unknown != gotmpl.Known {
			return nil, unknownProblem(entry, "the patch", unknown)
		}
		if document.isSet() {
			patches = append(patches, document.field())
		}
	}
	return patches, nil
}

// unknownShape says whether it is unknown what a patch selects or which fields it sets. A mere value may be unknown.
func unknownShape(patch value) gotmpl.Unknown {
	content := patch.mapping()
	if _, open := splitUnknown(content, nil); open != nil {
		return gotmpl.UnknownWithin(content)
	}
	selects := []any{content["kind"], content["target"], asMapping(content["metadata"])["name"]}
	if _, isList := content["patch"].([]any); !isList {
		selects = append(selects, content["patch"])
	}
	return gotmpl.UnknownWithin(selects)
}

// kustomization returns the unit of one that stands as a chart. Helmfile edits it with some of the release's values.
func (r *release) kustomization(folder string) *render.Unit {
	request := kustomize.Request{Folder: folder, From: r.file, At: r.chartField().written()}
	values := fields{}
	for _, entry := range r.spec.items("values") {
		values = values.replacedBy(fieldsOf(r.kustomizeValues(entry)...))
	}
	request.Namespace = values.last("namespace").field()
	request.NamePrefix = values.last("namePrefix").field()
	request.NameSuffix = values.last("nameSuffix").field()
	return r.overlays.Unit(request)
}

func (r *release) kustomizeValues(entry value) []value {
	if entry.isMapping() {
		return []value{entry}
	}
	for _, file := range r.folder.filesLike(r.pathOf(entry)) {
		documents, _ := r.documents(file, r.data()) // it has been read once already
		return documents
	}
	return nil
}

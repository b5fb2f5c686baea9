package flux

import (
	"cmp"
	"context"
	"crypto/sha256"
	"fmt"

	"github.com/replicalint/replicalint/loader/helm"
	"github.com/replicalint/replicalint/loader/kustomize"
	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/loader/render"
)

func (d *declared) release() *render.Unit {
	found, problem := d.chart()
	namespace := cmp.Or(d.spec.Get("targetNamespace").Text(), d.namespace)
	if found.Chart == nil {
		unit := render.FailedUnit(problem)
		unit.Scope.Namespace = namespace
		return unit
	}
	given := d.values()
	request := helm.Request{
		Chart: found.Chart, Defaults: found.defaults, Values: given.layers, At: found.at.Locate,
		Name: ifKnown(d.releaseName()), Namespace: ifKnown(namespace),
	}
	unit := request.Unit()
	unit.Scope.Version = found.version
	if !d.spec.Get("postRenderers").Empty() {
		unit.MayPrint = render.PrintsAnything
	}
	unit.Render = func(ctx context.Context) (render.Output, error) {
		if problem := cmp.Or(problem, given.failure); problem != nil {
			return render.Output{}, problem
		}
		output, err := request.Render(ctx)
		if err != nil {
			return output, err
		}
		return d.postRender(ctx, output)
	}
	unit.Render = d.inputs.Relocating(unit.Render, found.at.Locate)
	return unit
}

func ifKnown(text string) string {
	if manifest.IsPlaceholder(text) {
		return ""
	}
	return text
}

// helm's limit on the name of a release.
const longestName = 53

func (d *declared) releaseName() string {
	name := d.Object.Name
	if namespace := d.spec.Get("targetNamespace").Text(); namespace != "" {
		name = namespace + "-" + name
	}
	name = cmp.Or(d.spec.Get("releaseName").Text(), name)
	if len(name) <= longestName || manifest.IsPlaceholder(name) {
		return name
	}
	hash := sha256.Sum256([]byte(name))
	return fmt.Sprintf("%s-%x", name[:40], hash[:6])
}

func (d *declared) postRender(ctx context.Context, output render.Output) (render.Output, error) {
	if renderers := d.spec.Get("postRenderers"); !renderers.Whole() {
		return render.Output{}, filledInLater(renderers)
	}
	for _, renderer := range d.spec.Get("postRenderers").Items() {
		at := renderer.Get("kustomize")
		patched, err := d.overlays.PostRender(ctx, output.Documents, kustomize.Request{From: d.File(), At: at, Edits: edits(at)})
		if output.Uncertain || len(output.Problems) > 0 || holdsVariable(at.Get("patches")) {
			err = asNotRendered(err, "its post-renderer fails on the part of the release that is in view")
		}
		if err != nil {
			return render.Output{}, err
		}
		output.Documents = patched.Documents
	}
	for i, document := range output.Documents {
		output.Documents[i] = withMetadata(document, d.spec.Get("commonMetadata"))
	}
	return output, nil
}

// Package argocd turns Argo CD's Applications and ApplicationSets into units.
package argocd

import (
	"context"

	"github.com/replicalint/replicalint/internal/parallel"
	"github.com/replicalint/replicalint/loader/helm"
	"github.com/replicalint/replicalint/loader/kustomize"
	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/loader/render"
)

var (
	applicationKind = manifest.GroupKind{Group: "argoproj.io", Kind: "Application"}
	setKind         = manifest.GroupKind{Group: "argoproj.io", Kind: "ApplicationSet"}
)

// Deployer is a render.Deployer.
type Deployer struct {
	inputs   *render.Inputs
	overlays *kustomize.Renderer
	charts   *helm.Renderer
	// listings are by a repository's root.
	listings parallel.Memo[string, *listing]
}

// New returns the deployer of a run.
func New(inputs *render.Inputs, overlays *kustomize.Renderer, charts *helm.Renderer) *Deployer {
	return &Deployer{inputs: inputs, overlays: overlays, charts: charts}
}

// Kinds implements render.Deployer.
func (*Deployer) Kinds() []manifest.GroupKind { return []manifest.GroupKind{applicationKind, setKind} }

// ParentKinds implements render.Deployer.
func (d *Deployer) ParentKinds() []manifest.GroupKind { return d.Kinds() }

// Declared implements render.Deployer. An Application with all its sources is one unit.
// An ApplicationSet is one whose output is its Applications.
func (d *Deployer) Declared(ctx context.Context, declaration *render.Declaration) []*render.Unit {
	object := declaration.Object
	var unit *render.Unit
	if object.GroupKind() == setKind {
		unit = (&applicationSet{Deployer: d, object: object, from: declaration.File()}).unit()
	} else {
		unit = d.application(declaration.Root(), declaration.File()).unit(ctx)
	}
	unit.Scope.Label = manifest.ID{Kind: object.Kind, Namespace: namespaceOf(object), Name: object.Name}.Label()
	return []*render.Unit{unit}
}

// namespaceOf is empty if nothing says where the object goes.
func namespaceOf(object *manifest.Object) string {
	if object.Scope != nil && object.Scope.StandInNamespace {
		return object.Namespace
	}
	return object.DeployedNamespace()
}

// filledLater returns the problem of the first field that is a placeholder, or that a patch out of view may change.
func filledLater(fields ...manifest.Field) *manifest.Problem {
	for _, field := range fields {
		if !field.Whole() {
			return manifest.NewNotRendered(field.Locate(), "its "+field.Key()+" is filled in later", "check the Application as it is applied")
		}
	}
	return nil
}

func isTrue(field manifest.Field) bool {
	value, _ := field.BoolOr(false)
	return value
}

func texts(list manifest.Field) (items []string) {
	for _, item := range list.Items() {
		items = append(items, item.Text())
	}
	return items
}

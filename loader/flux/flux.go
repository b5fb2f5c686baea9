// Package flux turns Flux's Kustomizations and HelmReleases into requests for kustomize and helm.
package flux

import (
	"context"
	"path/filepath"

	"github.com/replicalint/replicalint/internal/parallel"
	"github.com/replicalint/replicalint/loader/helm"
	"github.com/replicalint/replicalint/loader/kustomize"
	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/loader/render"
)

const sourceGroup = "source.toolkit.fluxcd.io"

var (
	kustomizationKind     = manifest.GroupKind{Group: "kustomize.toolkit.fluxcd.io", Kind: "Kustomization"}
	helmReleaseKind       = manifest.GroupKind{Group: "helm.toolkit.fluxcd.io", Kind: "HelmRelease"}
	resourceSetKind       = manifest.GroupKind{Group: "fluxcd.controlplane.io", Kind: "ResourceSet"}
	artifactGeneratorKind = manifest.GroupKind{Group: "source.extensions.fluxcd.io", Kind: "ArtifactGenerator"}
)

// The kinds of source.
const (
	gitRepository    = "GitRepository"
	ociRepository    = "OCIRepository"
	helmRepository   = "HelmRepository"
	helmChart        = "HelmChart"
	bucket           = "Bucket"
	externalArtifact = "ExternalArtifact"
)

// Deployer is a render.Deployer for Flux.
type Deployer struct {
	inputs   *render.Inputs
	overlays *kustomize.Renderer
	charts   *helm.Renderer

	archives  parallel.Memo[archiveKey, *source]
	artifacts parallel.Memo[string, *source]
}

// New returns a deployer that renders with the run's renderers.
func New(inputs *render.Inputs, overlays *kustomize.Renderer, charts *helm.Renderer) *Deployer {
	return &Deployer{inputs: inputs, overlays: overlays, charts: charts}
}

// Kinds implements render.Deployer.
func (*Deployer) Kinds() []manifest.GroupKind {
	kinds := []manifest.GroupKind{kustomizationKind, helmReleaseKind, resourceSetKind, artifactGeneratorKind}
	for _, kind := range []string{gitRepository, ociRepository, helmRepository, helmChart, bucket} {
		kinds = append(kinds, manifest.GroupKind{Group: sourceGroup, Kind: kind})
	}
	return kinds
}

// declared is an object that declares a unit.
type declared struct {
	*Deployer
	*render.Declaration
	spec manifest.Field
	// namespace is the object's own, where its references start.
	namespace string
}

// Declared implements render.Deployer. A suspended object is judged as it will be applied once it is resumed.
func (f *Deployer) Declared(_ context.Context, declaration *render.Declaration) []*render.Unit {
	object := declaration.Object
	d := &declared{Deployer: f, Declaration: declaration, spec: declaration.Root().Get("spec"), namespace: object.DeployedNamespace()}
	var unit *render.Unit
	switch object.GroupKind() {
	case kustomizationKind:
		unit = d.kustomization()
		if forced, known := d.spec.Get("force").BoolOr(false); forced || !known {
			unit.Scope.Apply = manifest.Force
		}
	case helmReleaseKind:
		unit = d.release()
		if forced, _ := d.spec.Get("upgrade", "force").BoolOr(false); forced {
			unit.Scope.Apply = manifest.Replace
		}
	case resourceSetKind:
		unit = render.FailedUnit(notRendered(d.Root().Get("kind"), "the Flux Operator fills in a ResourceSet's templates",
			"pipe what flux-operator build resourceset prints into replicalint check -"))
	default:
		return nil
	}
	unit.Scope.Label = label(object.Kind, d.namespace, object.Name)
	unit.Cluster = d.cluster()
	return []*render.Unit{unit}
}

// cluster names the remote cluster that the unit is applied to, if any.
func (d *declared) cluster() string {
	for _, key := range []string{"secretRef", "configMapRef"} {
		if name := d.spec.Get("kubeConfig", key, "name").Text(); name != "" {
			return d.namespace + "/" + name
		}
	}
	return ""
}

func label(kind, namespace, name string) string {
	return manifest.ID{Kind: kind, Namespace: namespace, Name: name}.Label()
}

func notRendered(at manifest.Field, cause, remedy string) *manifest.Problem {
	return manifest.NewNotRendered(at.Locate(), cause, remedy)
}

func filledInLater(at manifest.Field) *manifest.Problem {
	return notRendered(at, "its "+at.Key()+" holds a variable whose value is not in view",
		"set the variable in postBuild.substitute, or in a ConfigMap that is in the repository")
}

// below joins a path to a folder as Flux does: it cannot lead out of it.
func below(folder, path string) string {
	return filepath.Join(folder, filepath.Join(string(filepath.Separator), path))
}

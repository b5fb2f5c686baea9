package argocd

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/loader/render"
)

type application struct {
	*Deployer
	name string
	spec manifest.Field
	// from tells the checkout, and how names are spelt.
	from *manifest.File
}

func (d *Deployer) application(root manifest.Field, from *manifest.File) *application {
	return &application{Deployer: d, name: root.Get("metadata", "name").Text(), spec: root.Get("spec"), from: from}
}

func (a *application) namespace() string {
	namespace, _ := a.spec.Get("destination", "namespace").Str()
	return namespace
}

// cluster is empty for the one that Argo CD runs in.
func (a *application) cluster() string {
	destination := a.spec.Get("destination")
	cluster := cmp.Or(render.NormalURL(destination.Get("server").Text()), destination.Get("name").Text())
	if cluster == "kubernetes.default.svc" || cluster == "in-cluster" {
		return ""
	}
	return cluster
}

// sources returns those that give objects. Of several, one with no path or chart is only referred to.
func (a *application) sources() (sources []*source) {
	if hydrator := a.spec.Get("sourceHydrator"); hydrator.Set() {
		return []*source{a.source(hydrator.Get("drySource"))}
	}
	if a.spec.Get("sources").Len() == 0 {
		return []*source{a.source(a.spec.Get("source"))}
	}
	for _, written := range a.spec.Get("sources").Items() {
		if s := a.source(written); s.path().Text() != "" || s.remote().Kind == manifest.ChartRemote || !written.Whole() {
			sources = append(sources, s)
		}
	}
	return sources
}

func (a *application) unit(ctx context.Context) *render.Unit {
	if problem := filledLater(a.spec.Get("sources")); problem != nil {
		return render.FailedUnit(problem)
	}
	var parts sourceUnits
	for _, s := range a.sources() {
		parts = append(parts, s.unit(ctx))
	}
	unit := parts.joined(a.namespace())
	unit.Cluster = a.cluster()
	unit.Scope.IgnoresField = a.ignored().cover
	unit.Scope.Apply = a.applyMode()
	return unit
}

// sourceUnits are the sources of one Application, each as a unit of its own.
type sourceUnits []*render.Unit

func (parts sourceUnits) joined(namespace string) *render.Unit {
	scope := &manifest.Scope{Namespace: namespace, Varies: parts.varies}
	unit := &render.Unit{Scope: scope, Unknown: parts.unknown}
	for _, part := range parts {
		unit.Claims = append(unit.Claims, part.Claims...)
		unit.Fallback = append(unit.Fallback, part.Fallback...)
		unit.MayDeclare = unit.MayDeclare || part.MayDeclare
		if part.MayPrint != nil {
			unit.MayPrint = render.PrintsAnything
		}
		scope.Sources = append(scope.Sources, part.Scope.Sources...)
		scope.Version = cmp.Or(scope.Version, part.Scope.Version)
		scope.StandInName = scope.StandInName || part.Scope.StandInName
		scope.StandInNamespace = scope.StandInNamespace || part.Scope.StandInNamespace
	}
	if len(parts) == 1 && parts[0].Scope.Namespace == namespace {
		unit.MayPrint, unit.UseOf = parts[0].MayPrint, parts[0].UseOf
	}
	scope.Sources = render.Distinct(scope.Sources)
	unit.Render = func(ctx context.Context) (render.Output, error) { return parts.render(ctx, namespace) }
	return unit
}

func (parts sourceUnits) unknown(object *manifest.Object, content manifest.Value) (paths []manifest.Path) {
	for _, part := range parts {
		if part.Unknown != nil {
			paths = append(paths, part.Unknown(object, content)...)
		}
	}
	return paths
}

func (parts sourceUnits) varies(object *manifest.Object) bool {
	return slices.ContainsFunc(parts, func(part *render.Unit) bool { return part.Scope.Varies != nil && part.Scope.Varies(object) })
}

// render fails only if every source does.
func (parts sourceUnits) render(ctx context.Context, namespace string) (output render.Output, _ error) {
	var failures []*manifest.Problem
	for _, part := range parts {
		rendered, err := part.Render(ctx)
		if problem, is := errors.AsType[*manifest.Problem](err); is {
			failures = append(failures, problem)
			rendered.Documents = nil
		} else if err != nil {
			return output, err
		}
		output.Add(rendered)
	}
	if len(failures) > 0 && len(failures) == len(parts) {
		output.Problems = append(output.Problems, failures[1:]...)
		return output, failures[0]
	}
	output.Problems = append(output.Problems, failures...)
	output.Documents = lastOfEach(output.Documents, namespace)
	return output, nil
}

type objectKey struct {
	kind            manifest.GroupKind
	namespace, name string
}

// lastOfEach drops an object that comes again later, as Argo CD does.
func lastOfEach(documents []*manifest.Document, namespace string) (kept []*manifest.Document) {
	seen := map[objectKey]bool{}
	for _, document := range slices.Backward(documents) {
		key := keyOf(document, namespace)
		if key.name == "" || !seen[key] {
			kept = append(kept, document)
		}
		seen[key] = true
	}
	slices.Reverse(kept)
	return kept
}

func keyOf(document *manifest.Document, namespace string) objectKey {
	if document.IsDefinition() {
		return objectKey{}
	}
	root, _ := document.Decode() // one that does not parse has no name
	name, _ := root.Get("metadata", "name").Str()
	return objectKey{
		kind:      manifest.NewGroupKind(root.Get("apiVersion").Text(), root.Get("kind").Text()),
		namespace: cmp.Or(root.Get("metadata", "namespace").Text(), namespace), name: name,
	}
}

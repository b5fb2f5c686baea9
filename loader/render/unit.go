package render

import (
	"context"

	"github.com/replicalint/replicalint/loader/manifest"
)

// Renderer finds the units that files declare, such as kustomization roots and charts.
type Renderer interface {
	Roots(context.Context) ([]*Unit, error)
}

// Deployer finds the units that objects declare. The objects are in plain files or in another unit's output.
type Deployer interface {
	// Kinds are those that declare units, and the deployer's own kinds that they refer to.
	Kinds() []manifest.GroupKind
	// ParentKinds are those among them whose units deploy folders of manifests.
	ParentKinds() []manifest.GroupKind
	// Declared is called from several goroutines, and again if what it looked up has changed. It renders nothing.
	Declared(context.Context, *Declaration) []*Unit
}

// Unit is what is rendered and applied as one.
type Unit struct {
	// Scope has the kind, label, namespace and sources, so that a run renders only the units that it must.
	// A root comes with its Name, and a declared unit with its Label. The queue fills in the rest.
	Scope *manifest.Scope
	// Head is the file that makes a root: a kustomization, a Chart.yaml, a helmfile. The root is dropped if another
	// unit claims it, unless it is Pinned, as a release in the configuration is. A declared unit has none.
	Head   *manifest.File
	Pinned bool
	// Claims are the files that are judged through this unit, and not as plain files or as a root.
	// A unit that cannot be rendered still claims the Chart.yaml or kustomization that it names.
	Claims []*manifest.File
	// Fallback are the claimed files that are read as they stand if the unit gives no output.
	// Unknown, which may be nil, then tells what its patches would have changed.
	Fallback []*manifest.File
	Unknown  manifest.UnknownFields
	// Cluster names where the unit's objects go, if not where its parent's do.
	Cluster string
	// MayDeclare marks a unit whose output is needed to find or resolve other units, whatever its sources mention.
	MayDeclare bool
	// MayPrint reports whether a search finds anything in all the text that a release renders from. If that names
	// no namespace, the objects are in the Scope's. It is nil for a unit that reads nothing but its sources.
	MayPrint func(*Search) bool
	// UseOf says what a source is to the output. If it is nil, all are Traced.
	UseOf func(*manifest.File) Use
	// Render fails with a *manifest.Problem if there is no output. Any other error ends the run.
	Render Func
}

// Use is what a source is to a unit's output.
type Use int

// The uses.
const (
	// Traced is a source in which a finding about the output may sit.
	Traced Use = iota
	// Untraced is one that only bears on it, as a file that a template reads.
	Untraced
	// Unread is one that has no bearing on it, as another environment's values.
	Unread
)

// Func renders a unit.
type Func = func(context.Context) (Output, error)

// Output is what a unit renders to.
type Output struct {
	Documents []*manifest.Document
	// Units are those that it declares by other means than objects, as a helmfile does its releases.
	Units []*Unit
	// Problems are the parts that are missing, such as a dependency or one of several sources.
	Problems []*manifest.Problem
	// Claims and Sources add to the unit's those that only rendering shows.
	Claims, Sources []*manifest.File
	// Deploys are the heads of the roots that the unit deploys just as they stand, and so leaves to be judged as roots.
	Deploys []*manifest.File
	// Uncertain is true if values out of view may add objects.
	Uncertain bool
	// Varies each tell objects that rest on the cluster, the clock or chance.
	Varies []func(*manifest.Object) bool
	// Warnings look for mistakes in the unit's inputs.
	Warnings []func(context.Context) []manifest.Problem
}

// Add joins another output to this one.
func (o *Output) Add(other Output) {
	o.Documents = append(o.Documents, other.Documents...)
	o.Units = append(o.Units, other.Units...)
	o.Claims = append(o.Claims, other.Claims...)
	o.Sources = append(o.Sources, other.Sources...)
	o.Problems = append(o.Problems, other.Problems...)
	o.Warnings = append(o.Warnings, other.Warnings...)
	o.Deploys = append(o.Deploys, other.Deploys...)
	o.Varies = append(o.Varies, other.Varies...)
	o.Uncertain = o.Uncertain || other.Uncertain
}

// Failing returns a Render for a unit that is known not to render.
func Failing(problem *manifest.Problem) Func {
	return func(context.Context) (Output, error) { return Output{}, problem }
}

// FailedUnit returns a unit of which nothing is known but why it does not render.
func FailedUnit(problem *manifest.Problem) *Unit {
	return &Unit{Scope: &manifest.Scope{}, Render: Failing(problem)}
}

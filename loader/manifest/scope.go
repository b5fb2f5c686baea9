package manifest

// ScopeKind says what makes a set of objects belong together.
type ScopeKind int

// The kinds of scope. Plain files have none: their folders relate them.
const (
	StreamScope ScopeKind = iota
	KustomizeScope
	ChartScope
	EmbeddedScope
	// DeployerScope is a unit of Flux, Argo CD or Helmfile. Its Name says which kind.
	DeployerScope
)

// StandInRelease is the name of a release that nothing names, as in helm template.
const StandInRelease = "release-name"

// Scope is a set of objects that are applied as one.
type Scope struct {
	Kind ScopeKind
	// Name is the folder of an overlay or chart, as the user would spell it. A deployer's unit is named by
	// its Label and its entry point: "HelmRelease shop/web of clusters/prod".
	Name string
	// Label is the Name without the entry point.
	Label string
	// Namespace is where objects that name none go, if that is known.
	Namespace string
	// Sources are the files that the scope was rendered from.
	Sources []*File
	// Version is that of the chart or revision taken from the store.
	Version string

	// Parent is the unit that declares this one.
	Parent *Scope
	// Rendered is true if the unit gave output, and Complete if no part of that is missing or unknown.
	Rendered, Complete bool
	// StandInName and StandInNamespace mark a release that nothing names or places. No finding may rest on either.
	StandInName, StandInNamespace bool
	// IgnoresField reports whether the deployer is told to leave a field of the live object alone. It may be nil.
	IgnoresField func(*Object, Path) bool
	// Apply is how the deployer updates an object that exists.
	Apply ApplyMode
	// Varies reports whether an object may render otherwise in a real upgrade than it does offline. It may be nil.
	Varies func(*Object) bool
	// Reached reports whether a change reaches a namespace of the unit's objects. It is nil where all are reached.
	Reached func(namespace string) bool
	// JoinedTo is the first of the units below one entry point that go to the same cluster as this one. It may be nil.
	JoinedTo *Scope
}

// ApplyMode is how a deployer updates an object that exists.
type ApplyMode int

// The modes. The zero value is either kind of apply.
const (
	AnyApply ApplyMode = iota
	ClientSideApply
	// Replace sends the whole object, so that its old defaults go.
	Replace
	// Force deletes and creates an object whose update is refused.
	Force
)

// Cluster returns the scope that stands for all that are deployed together with this one. That of nil is nil.
func (s *Scope) Cluster() *Scope {
	if s == nil || s.JoinedTo == nil {
		return s
	}
	return s.JoinedTo
}

// KeepsReplicas reports whether applying the object again leaves its live spec.replicas alone. The scope may be nil.
func (s *Scope) KeepsReplicas(object *Object) bool {
	return s.Keeps(object, "spec.replicas")
}

// Keeps reports whether applying the object again leaves a field of the live one alone. The scope may be nil.
func (s *Scope) Keeps(object *Object, field Path) bool {
	return s != nil && s.IgnoresField != nil && s.IgnoresField(object, field)
}

// Across names the objects that bear on those of other namespaces.
type Across struct {
	// Kinds are read by rules from any namespace.
	Kinds []GroupKind
	// Domains have only a Group, which is the end of the groups whose objects look into other namespaces.
	Domains []GroupKind
}

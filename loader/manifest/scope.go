package manifest

// ScopeKind says what makes a set of objects a world of its own.
type ScopeKind int

// The kinds of scope. Plain files have none: their folders relate them.
const (
	StreamScope ScopeKind = iota
	KustomizeScope
	ChartScope
	EmbeddedScope
)

// Scope is a set of objects that reach a cluster together and meet no others.
type Scope struct {
	Kind ScopeKind
	// Name is the folder of the overlay or chart, as the user would spell it.
	Name string
	// Namespace is where objects that name none go, if that is known.
	Namespace string
	// Sources are the files that the scope was rendered from.
	Sources []*File
}

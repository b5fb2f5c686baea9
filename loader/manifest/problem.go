package manifest

// ProblemKind says what is wrong with an input. It is the id of the rule that reports it.
type ProblemKind string

// The kinds of problem that leave an input unread.
const (
	SyntaxProblem        ProblemKind = "syntax-error"
	HeaderProblem        ProblemKind = "missing-kind"
	LimitProblem         ProblemKind = "input-too-large"
	KustomizationProblem ProblemKind = "kustomization-broken"
	ChartProblem         ProblemKind = "chart-broken"
	// NotRenderedProblem is a unit, or a part of one, that may be sound but cannot be rendered here.
	NotRenderedProblem ProblemKind = "not-rendered"
)

// Problem is a mistake in an input that is no object, or not yet one.
type Problem struct {
	Kind    ProblemKind
	Message string
	// Help replaces the rule's general advice, if it is set.
	Help string
	Location
	// Requested is true if the user asked about the input, or about something rendered with it.
	Requested bool
	// Scope is the unit that has the problem, if any.
	Scope *Scope
	// Cause is shared by the units that are not rendered for one reason, and names none of them.
	Cause string
	// Remote is the source for want of which a unit is not rendered.
	Remote *Remote
}

// Error implements error, which is how a renderer returns a problem.
func (p *Problem) Error() string { return p.Message }

// NewNotRendered returns the problem of something that cannot be rendered, on the line that names it.
func NewNotRendered(at Location, cause, remedy string) *Problem {
	return &Problem{Kind: NotRenderedProblem, Message: cause, Cause: cause, Help: remedy, Location: at.Unfixable()}
}

// RemoteKind says how a Remote is fetched.
type RemoteKind string

// The kinds of remote source.
const (
	GitRemote RemoteKind = "git"
	// ChartRemote is a chart in a Helm or OCI repository.
	ChartRemote RemoteKind = "chart"
)

// Remote is a source that a unit names by URL.
type Remote struct {
	Kind RemoteKind
	// URL is that of the repository, without the chart. It may hold a password.
	URL   string
	Chart string
	// Version is a chart's version or range, or a Git branch, tag or commit. It is empty for the newest.
	Version string
}

package kubernetes

import (
	"fmt"

	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/rules"
	"github.com/replicalint/replicalint/rules/fields"
	"github.com/replicalint/replicalint/rules/model"
)

func budgetFields(string) fields.Field {
	amount := fields.IntOrPercent().UpTo100Percent()
	return fields.Manifest(fields.Object(fields.Keys{
		"minAvailable": amount, "maxUnavailable": amount,
		"unhealthyPodEvictionPolicy": fields.Enum("IfHealthyBudget", "AlwaysAllow").Gated(unhealthyPodsGate),
	}))
}

var budgetChecks = rules.NewChecks[manifest.Value](catalog)

func readBudget(p *rules.Pass) {
	spec := p.Root.Get("spec")
	budgetChecks.Run(p, spec)
	// In v1beta1 an empty selector selects nothing.
	if budget := model.ReadBudget(spec); p.Version() != "v1beta1" || len(budget.Selector.Requirements) > 0 {
		p.Model = &model.Model{Budget: budget}
	}
}

var _ = budgetChecks.Add(rules.Rule{
	ID: "pdb-both-bounds", Effect: rules.Rejected, Source: "kubernetes/kubernetes pkg/apis/policy/validation/validation.go",
	Summary: "A budget has both minAvailable and maxUnavailable",
	Why:     "Only one is allowed. A chart's default for one often survives beside a user's value for the other.",
	Help:    "keep one; in Helm values, set the other to null",
}, func(p *rules.Pass, spec manifest.Value) {
	// A placeholder may be filled in with nothing.
	least, most := spec.Get("minAvailable"), spec.Get("maxUnavailable")
	if least.Set() && most.Set() && !least.Placeholder() && !most.Placeholder() {
		p.Report(most.Path(), "minAvailable %s and maxUnavailable %s are both set, and only one may be", least, most)
	}
})

// coverage is a budget and the pods in view that it covers.
type coverage struct {
	*model.Budget
	selection *rules.Selection
	*rules.PodTotals
}

const (
	disruptionSource = "kubernetes/kubernetes pkg/controller/disruption/disruption.go:getExpectedPodCount"
	drainsHang       = "so no pod can be evicted and node drains hang"
)

func (c coverage) cite(finding *rules.Finding) *rules.Finding { return c.Citations.Cite(finding) }

// drained reports whether a drain may meet one of the pods.
func (c coverage) drained() bool { return !c.ScaledToZero && !c.OnlyPerNode }

// keepsAll reports whether the budget wants every expected pod to stay, however many they are.
func (c coverage) keepsAll() bool {
	return c.MaxUnavailable.Zero() || c.MinAvailable == model.Percent(100)
}

var _ = coverageChecks.Add(rules.Rule{
	ID: "pdb-blocks-eviction", Effect: rules.Stalls, Source: disruptionSource,
	Summary: "A budget allows no eviction",
	Why:     "The pods that must stay are counted over every selected workload, and percentages round up. When that is all of them, each eviction is refused, and node drains and upgrades hang. Under an autoscaler the count at its floor decides.",
	Help:    "use maxUnavailable: 1",
}, func(p *rules.Pass, c coverage) {
	switch {
	case !c.drained(), c.NeedsScale() && c.Unscaled == nil && !c.Unmanaged.Is(0):
	case c.MaxUnavailable.Zero():
		c.cite(p.Report(c.Path(), "maxUnavailable is %s, %s", c.MaxUnavailable, drainsHang))
	case c.MinAvailable == model.Percent(100):
		c.cite(p.Report(c.Path(), "minAvailable is 100%%, %s", drainsHang))
	case c.NeedsScale() && c.Unscaled != nil: // pdb-needs-scale says why
	case c.MinAvailable.Known && c.Floor.N > 0 && c.Budget.Evictions(c.Floor).Is(0):
		finding := c.cite(p.Report(c.Path(), "%s", c.arithmetic()))
		if enough := c.enough(); enough.Known {
			finding.Helpf("use maxUnavailable: 1, or run at least %s", c.describe(enough))
		}
	}
})

func (c coverage) describe(pods model.Count) string {
	if len(c.LongRunning) == 1 && c.LongRunning[0].Unit == model.Pods {
		return model.Unit("replicas").Of(pods)
	}
	return model.Pods.Of(pods)
}

func (c coverage) arithmetic() string {
	total, outcome := c.describe(c.Floor), drainsHang
	if c.Floor != c.Ceiling {
		total = "the floor of " + total
		if !c.Budget.Evictions(c.Ceiling).Is(0) {
			outcome = "so at that size no pod can be evicted and node drains hang"
		}
	}
	if c.Transient != nil {
		outcome += ", except while " + c.Transient.Entry.Label() + " runs"
	}
	if c.MinAvailable.Percent {
		return fmt.Sprintf("minAvailable %s of %s rounds up to %s, %s", c.MinAvailable, total, c.MinAvailable.Of(c.Floor, model.Up), outcome)
	}
	return fmt.Sprintf("minAvailable %s leaves none of %s to spare, %s", c.MinAvailable, total, outcome)
}

// enough returns the fewest pods of which the budget lets one go. Any percentage below 100 does by 100 pods.
func (c coverage) enough() model.Count {
	if !c.MinAvailable.Percent {
		return model.Exactly(int64(c.MinAvailable.N) + 1)
	}
	for pods := c.Floor.N; pods <= 100; pods++ {
		if !c.Budget.Evictions(model.Exactly(pods)).Is(0) {
			return model.Exactly(pods)
		}
	}
	return model.Count{}
}

var _ = coverageChecks.Add(rules.Rule{
	ID: "pdb-without-bound", Effect: rules.Stalls, Source: disruptionSource,
	Summary: "A budget has neither minAvailable nor maxUnavailable",
	Why:     "It is accepted, expects 0 pods, and for that reason allows no eviction. A template that renders an empty value gives this.",
	Help:    "set maxUnavailable: 1",
}, func(p *rules.Pass, c coverage) {
	if c.Empty && c.drained() {
		c.cite(p.Report(c.Path(), "neither minAvailable nor maxUnavailable is set, %s", drainsHang))
	}
})

var _ = coverageChecks.Add(rules.Rule{
	ID: "pdb-needs-scale", Effect: rules.Stalls, Source: "kubernetes/kubernetes pkg/controller/disruption/disruption.go:getExpectedScale",
	Summary: "A budget needs a total, but covers pods that have no replica count",
	Why:     "maxUnavailable and percentages are worked out from the scale of each pod's controller. A Job or DaemonSet has none, and a bare pod has no controller, so the budget allows nothing. Over DaemonSets alone it is not reported, since drains pass over their pods.",
	Help:    "use an integer minAvailable, or narrow the selector",
}, func(p *rules.Pass, c coverage) {
	if c.Unscaled != nil && c.NeedsScale() && !c.keepsAll() && c.drained() {
		p.Report(c.Path(), "this %s needs a replica count, which the pods of a %s lack, so while they exist no pod can be evicted", c.Path().Last(), c.Unscaled.Entry.Kind).
			AddRelated(c.Unscaled.Entry, c.Unscaled.Path.Join("metadata.labels"), "has labels that the budget selects")
	}
})

var _ = coverageChecks.Add(rules.Rule{
	ID: "pdb-overlap", Effect: rules.Stalls, Source: "kubernetes/kubernetes pkg/registry/core/pod/storage/eviction.go",
	Summary: "Two budgets select the same pod",
	Why:     "The eviction API refuses any pod that has more than one budget, however loose both are.",
	Help:    "keep one budget, or make the selectors exclude each other",
}, func(p *rules.Pass, c coverage) {
	// The later of two budgets is the one reported.
	rival := func(other *rules.Entry) bool {
		return other.Name != p.Name && rules.DeployedTogether(p.Entry, other) && manifest.Compare(other.Object, p.Object) < 0
	}
	for _, member := range c.selection.Members {
		for _, selection := range member.Entry.Budgeted() {
			other := selection.Budgets[0]
			if rival(other) && other.Budget.Selector.Match(member.Labels) == model.Yes && !member.Entry.Hook.Deleted && !p.SizingOf(member.Entry, member.Workload).Max.Is(0) {
				p.Report("spec.selector", "another budget selects the same pods, and a pod with two budgets cannot be evicted").
					AddRelated(other, "spec.selector", "selects them too").AddRelated(p.PodHolder(member.Entry), member.Path.Join("metadata.labels"), "has the pods")
				return
			}
		}
	}
})

var _ = coverageChecks.Add(rules.Rule{
	ID: "pdb-allows-everything", Source: disruptionSource,
	Summary: "A budget lets all of several pods go at once",
	Why:     "It protects nothing. That can be meant, to satisfy a policy that asks for a budget.",
	Help:    "use maxUnavailable: 1",
}, func(p *rules.Pass, c coverage) {
	if c.Ceiling.Above(model.Exactly(1)) && c.EvictionsOf(c.Budget, c.Ceiling) == c.Ceiling {
		p.Report(c.Path(), "the budget lets all %s be evicted at once", c.describe(c.Ceiling))
	}
})

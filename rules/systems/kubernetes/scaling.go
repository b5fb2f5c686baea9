package kubernetes

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/replicalint/replicalint/rules"
	"github.com/replicalint/replicalint/rules/model"
)

// scaling is an autoscaler of any kind, and its target if that is in view.
type scaling struct {
	*model.Autoscaler
	target *rules.Entry
}

const horizontalSource = "kubernetes/kubernetes pkg/controller/podautoscaler/horizontal.go"

var _ = scalingChecks.Add(rules.Rule{
	ID: "autoscaler-target-not-scalable", Effect: rules.Stalls, Source: horizontalSource + ":reconcileAutoscaler",
	Summary: "An autoscaler points at a kind with no scale subresource",
	Why:     "The autoscaler is accepted, then fails with FailedGetScale for ever. A CustomResourceDefinition among the inputs says whether its kind has one.",
	Help:    "point it at a kind that can be scaled, or remove it",
}, func(p *rules.Pass, s scaling) {
	if s.Target.Kind == "" {
		return
	}
	if answer, definition := p.HasScale(s.Target.GroupKind); answer == model.No {
		finding := p.Report(s.TargetPath.Key("kind"), "a %s has no scale subresource, so it is never scaled", s.Target.Kind)
		if definition != nil {
			finding.AddRelated(definition, "spec.versions", "has no subresources.scale")
		}
	}
})

// The scalable kinds of the groups in which nobody can define more.
var builtinGroups = map[string][]string{
	"": {"replicationcontroller"}, "apps": {"deployment", "statefulset", "replicaset"}, "batch": nil, "extensions": nil,
}

var _ = scalingChecks.Add(rules.Rule{
	ID: "autoscaler-target-wrong-group", Effect: rules.Stalls, Source: horizontalSource + ":reconcileAutoscaler",
	Summary: "An autoscaler names its target's kind under the wrong API group",
	Why:     "The target is looked up by group and kind, so it is never found.",
	Help:    "copy the apiVersion from the target",
}, func(p *rules.Pass, s scaling) {
	if answer, _ := p.HasScale(s.Target.GroupKind); s.Target.Kind == "" || s.target != nil || answer != model.Maybe {
		return
	}
	served, builtin := builtinGroups[s.Target.Group]
	if slices.Contains(served, strings.ToLower(s.Target.Kind)) {
		return
	}
	for _, kind := range p.KindsCalled(s.Target.Kind) {
		if kind.Scalable && (builtin || slices.Contains(kind.MistakenGroups, s.Target.Group)) {
			p.Report(s.TargetPath.Key("apiVersion"), "the API group %q has no kind %s, so the target is never found", s.Target.Group, s.Target.Kind).
				Helpf("write apiVersion: %s", path.Join(kind.Group, kind.PreferredVersion()))
			return
		}
	}
})

// measuredPods returns the pods whose usage the autoscaler reads.
func (s scaling) measuredPods() (pods []*model.Pod) {
	if workload := s.target.Workload(); workload != nil {
		for _, set := range workload.Pods {
			if !set.Unmeasured {
				pods = append(pods, set.Pod)
			}
		}
	}
	return pods
}

func (s scaling) outcome(broken int) string {
	if broken < s.Metrics {
		return "so the count can grow on other metrics but never shrinks"
	}
	return "so it never scales"
}

const calculatorSource = "kubernetes/kubernetes pkg/controller/podautoscaler/replica_calculator.go:calculatePodRequests"

var _ = scalingChecks.Add(rules.Rule{
	ID: "autoscaler-missing-request", Effect: rules.Stalls, Source: calculatorSource,
	Summary: "An autoscaler uses utilization, but a container has no request to divide by",
	Why:     "One container or sidecar without the request fails the whole metric. A limit, a pod-level request or a LimitRange default serves too; if a LimitRange is kept elsewhere, pass it with --context.",
	Help:    "give every container a request, or use averageValue",
}, func(p *rules.Pass, s scaling) {
	type gap struct {
		model.Utilization
		pod       *model.Pod
		container model.Container
	}
	var gaps []gap
	for _, metric := range s.Utilizations {
		for _, pod := range s.measuredPods() {
			container, lacks := pod.Lacking(metric.Resource, model.Requests, func(c model.Container) bool {
				return (c.Role == model.Main || (c.Role == model.Sidecar && !metric.Absolute)) && (metric.Container == "" || metric.Container == c.Name)
			})
			_, podLevel := model.Effective(pod.Resources, metric.Resource, model.Requests, nil)
			if lacks && (!podLevel || metric.Container != "") && !mayDefault(p, metric.Resource, model.Requests) {
				gaps = append(gaps, gap{Utilization: metric, pod: pod, container: container})
				break
			}
		}
	}
	for _, gap := range gaps {
		metric := gap.Resource + " utilization"
		if gap.Default {
			metric = "the default metric, " + metric + ","
		}
		finding := p.Report(gap.Path, "%s needs a %s request that container %q lacks, %s", metric, gap.Resource, gap.container.Name, s.outcome(len(gaps))).
			AddRelated(p.PodHolder(s.target), gap.pod.PathOf(gap.container), "has no %s request or limit in this container", gap.Resource)
		if gap.Demanded && gap.container.Role == model.Main {
			finding.Effect = rules.Rejected
			finding.Help = "give every container a request"
			finding.Message = fmt.Sprintf("container %q has no %s request, so the %s is refused", gap.container.Name, gap.Resource, p.Kind)
		}
	}
})

var _ = scalingChecks.Add(rules.Rule{
	ID: "autoscaler-missing-container", Effect: rules.Stalls, Source: calculatorSource,
	Summary: "An autoscaler measures a container that only unmeasured pods have",
	Why:     "A LeaderWorkerSet's autoscaler sees only leader pods, so a metric on a worker's container has no data.",
	Help:    "name a container of the measured pods",
}, func(p *rules.Pass, s scaling) {
	for _, metric := range s.Utilizations {
		has := func(pod *model.Pod) bool {
			return !pod.Whole || slices.ContainsFunc(pod.Containers, func(c model.Container) bool { return c.Name == metric.Container })
		}
		// A name that no template has may be a sidecar that a webhook injects.
		if measured := s.measuredPods(); metric.Container != "" && len(measured) > 0 && !slices.ContainsFunc(measured, has) &&
			slices.ContainsFunc(s.target.Workload().Pods, func(set model.PodSet) bool { return set.Whole && has(set.Pod) }) {
			p.Report(metric.Path, "container %q is not in the pods that the autoscaler measures, %s", metric.Container, s.outcome(1)).
				AddRelated(s.target, measured[0].Path, "is measured on these pods only")
		}
	}
})

type scalersKey struct{}

// AutoscalersInNamespace groups the autoscalers that are deployed with this object by what they point at.
func AutoscalersInNamespace(p *rules.Pass) map[model.Ref][]*rules.Entry {
	return rules.FromModelsInNamespace(p, scalersKey{}, func(models []*rules.Entry) map[model.Ref][]*rules.Entry {
		byTarget := map[model.Ref][]*rules.Entry{}
		for _, entry := range models {
			if entry.Autoscaler != nil {
				byTarget[entry.Autoscaler.Target] = append(byTarget[entry.Autoscaler.Target], entry)
			}
		}
		return byTarget
	})
}

// rivals reports whether two autoscalers would both be active.
func rivals(a, b *rules.Entry) bool {
	adopts := func(a, b *rules.Entry) bool {
		return a.Autoscaler.Exclusive && !b.Autoscaler.Exclusive && (b.Autoscaler.Adopted || a.Autoscaler.Adopts == b.Name)
	}
	copies := a.Kind == b.Kind && a.Name == b.Name
	return !copies && a.Autoscaler.Federated == b.Autoscaler.Federated && !adopts(a, b) && !adopts(b, a)
}

var _ = scalingChecks.Add(rules.Rule{
	ID: "autoscalers-overlap", Effect: rules.Stalls, Source: horizontalSource + ":validateAndParseSelector",
	Summary: "Two autoscalers control the same pods",
	Why:     "Both stop scaling on metrics with AmbiguousSelector, while each still enforces its own bounds. It also happens when one target's selector takes in another's pods. KEDA refuses a ScaledObject whose target has an autoscaler already.",
	Help:    "keep one autoscaler, and give it all the metrics",
}, func(p *rules.Pass, s scaling) {
	if s.Target.Kind == "" {
		return
	}
	byTarget := AutoscalersInNamespace(p)
	for _, other := range byTarget[s.Target] {
		if other == p.Entry {
			break // the later of two is the one reported
		}
		// Files of their own, away from any target, are as likely a choice of examples.
		if rivals(p.Entry, other) && (s.target != nil || other.File() == p.File()) {
			finding := p.Report(s.TargetPath, "another autoscaler has the same target, so neither scales on its metrics").AddRelated(other, other.Autoscaler.TargetPath, "scales it too")
			if s.Exclusive && other.Autoscaler.Exclusive {
				finding.Effect = rules.Rejected
				finding.Message = "another " + p.Kind + " has the same target, so whichever is applied second is refused"
			}
			return
		}
	}
	workload := s.target.Workload()
	if workload == nil || len(byTarget) < 2 || !rules.DeployedTogether(p.Entry, s.target) {
		return
	}
	for _, member := range p.Select(workload.Selector).Members {
		for _, other := range member.Entry.Autoscalers() {
			if member.Entry != s.target && p.PodHolder(member.Entry) != p.PodHolder(s.target) && rules.DeployedTogether(p.Entry, other) && rivals(p.Entry, other) &&
				!p.SizingOf(member.Entry, member.Workload).Max.Is(0) {
				p.Report(s.TargetPath, "the target's selector takes in pods that another autoscaler controls, so it never scales on its metrics").
					AddRelated(other, other.Autoscaler.TargetPath, "scales %s", member.Entry.Label()).Helpf("give each workload a selector that matches only its own pods")
				return
			}
		}
	}
})

// scalersOf returns the autoscalers that a workload's written count competes with.
func scalersOf(x rules.Sizing) []*rules.Entry {
	if !x.Written.Known || !x.Entry.Scalable() || x.Fixed {
		return nil
	}
	return x.Entry.Autoscalers()
}

func outside(written model.Count, a *model.Autoscaler) bool {
	return (a.Min.Above(written) && written != a.Idle) || written.Above(a.Max)
}

func switchesOff(written model.Count, a *model.Autoscaler) bool {
	return written.Is(0) && !a.WakesFromZero && a.Min.Known
}

var _ = workloadChecks.Add(rules.Rule{
	ID: "replicas-zero-disables-autoscaler", Effect: rules.Stalls, Source: horizontalSource + ":reconcileAutoscaler",
	Summary: "A workload with an autoscaler has replicas 0",
	Why:     "An autoscaler takes a count of 0 that it did not set as an order to stop, whatever its minimum. Nothing runs until someone scales up by hand.",
	Help:    "remove replicas, so that the autoscaler owns the count",
}, func(p *rules.Pass, x rules.Sizing) {
	for _, scaler := range scalersOf(x) {
		if a := scaler.Autoscaler; switchesOff(x.Written, a) && a.Min.N > 0 && !a.Federated {
			p.Report(x.Path, "replicas 0 switches the autoscaler off, although its minimum is %s", a.Min).AddRelated(scaler, a.MinPath, "does not scale up from 0")
			return
		}
	}
})

var _ = workloadChecks.Add(rules.Rule{
	ID: "replicas-outside-autoscaler-range", Effect: rules.Risky, Source: horizontalSource + ":reconcileAutoscaler",
	Summary: "A workload's written replicas are outside its autoscaler's bounds",
	Why:     "Every apply sets the count to the written one, and the autoscaler moves it back. Below the minimum that is a dip in capacity at each deploy.",
	Help:    "remove replicas, so that the autoscaler owns the count",
}, func(p *rules.Pass, x rules.Sizing) {
	for _, scaler := range scalersOf(x) {
		if a := scaler.Autoscaler; outside(x.Written, a) && !switchesOff(x.Written, a) && !a.Paused {
			p.Report(x.Path, "replicas %s is outside the autoscaler's %s to %s, so each apply and the autoscaler undo each other", x.Written, a.Min, a.Max).
				AddRelated(scaler, a.MinPath, "keeps %s to %s %s", a.Min, a.Max, x.Unit)
			return
		}
	}
})

var _ = workloadChecks.Add(rules.Rule{
	ID: "replicas-set-under-autoscaler", Source: "kubernetes/website docs/tasks/run-application/horizontal-pod-autoscale.md",
	Summary: "A workload with an autoscaler has replicas written",
	Why:     "Every apply resets the count to the written one, even under load.",
	Help:    "remove replicas, so that the autoscaler owns the count",
}, func(p *rules.Pass, x rules.Sizing) {
	if x.Scaler != nil && x.Written.Known && x.Scales() && !outside(x.Written, x.Scaler.Autoscaler) && len(x.Status) == 0 {
		x.Cite(p.Report(x.Path, "each apply resets the count to %s, wherever the autoscaler has it", x.Written))
	}
})

package kubernetes

import (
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
	// others are the pods of other workloads that its metrics take in.
	others []rules.Member
}

func newScaling(p *rules.Pass) scaling {
	s := scaling{Autoscaler: p.Autoscaler, target: p.Follow(p.Autoscaler.Target)}
	s.others = s.otherPods(p)
	return s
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

package kubernetes

import (
	"slices"
	"strings"

	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/rules"
	"github.com/replicalint/replicalint/rules/model"
)

// otherPods returns the pods of other workloads that the target's selector takes in. It has none if one of
// those has an autoscaler too, since then no metric is read at all.
func (s scaling) otherPods(p *rules.Pass) (others []rules.Member) {
	workload := s.target.Workload()
	// A Rollout that keeps two whole sets has only the active one measured.
	if !s.ReadsPods || workload == nil || workload.Rollout.Style == model.SideBySide || !s.target.Scalable() || !rules.DeployedTogether(p.Entry, s.target) {
		return nil
	}
	for _, member := range p.Select(workload.Selector).Members {
		other := member.Entry
		if other == s.target || !rules.DeployedTogether(p.Entry, other) || p.PodHolder(other) == p.PodHolder(s.target) ||
			other.Hook.Deleted || member.Workload.Suspended || p.SizingOf(other, member.Workload).Max.Is(0) {
			continue
		}
		if len(other.Autoscalers()) > 0 {
			return nil
		}
		others = append(others, member)
	}
	return others
}

var _ = scalingChecks.Add(rules.Rule{
	ID: "autoscaler-measures-other-pods", Effect: rules.Risky, Source: "kubernetes/kubernetes pkg/controller/podautoscaler/replica_calculator.go:GetResourceReplicas",
	Summary: "The selector of an autoscaler's target takes in another workload's pods",
	Why:     "Metrics come from every pod that the selector matches, whoever owns it. An idle Deployment beside a busy worker is scaled to its maximum. A canary that runs the same containers is not reported.",
	Help:    "give the other pods labels that the target's selector does not match",
}, func(p *rules.Pass, s scaling) {
	// Where a pod lacks a request, autoscaler-missing-request says more.
	if len(s.others) == 0 || len(s.gaps(p)) > 0 {
		return
	}
	for _, other := range s.others {
		if !s.hasCanary(p, other) {
			finding := p.Report(s.TargetPath, "the selector of %s also matches the pods of %s, so their load moves its count", s.target.Label(), other.Entry.Label()).
				AddRelated(s.target, "spec.selector", "has this selector")
			citeLabels(finding, p.PodHolder(other.Entry), other.Pod)
			return
		}
	}
})

// hasCanary reports whether other pods run what the target's run, in whatever version, and so share their load.
func (s scaling) hasCanary(p *rules.Pass, other rules.Member) bool {
	sets := s.target.Workload().Pods
	if len(sets) != 1 || other.Workload.Transient {
		return false
	}
	sameNames := slices.EqualFunc(sets[0].Containers, other.Containers, func(a, b model.Container) bool { return a.Name == b.Name })
	return (sameNames || strings.Contains(other.Entry.Name, "canary")) &&
		slices.Equal(programs(p.PodHolder(s.target), sets[0].Pod), programs(p.PodHolder(other.Entry), other.Pod))
}

// programs lists each container's image without its version, its command and its arguments.
func programs(holder *rules.Entry, pod *model.Pod) (words []string) {
	for _, container := range holder.Content().At(pod.Path).Get("spec", "containers").Items() {
		image := container.Get("image").Text()
		image, _, _ = strings.Cut(image, "@")
		name, _, _ := strings.Cut(image[strings.LastIndexByte(image, '/')+1:], ":")
		words = append(words, name)
		for _, list := range []manifest.Value{container.Get("command"), container.Get("args")} {
			for _, word := range list.Items() {
				words = append(words, word.Text())
			}
		}
	}
	return words
}

package kubernetes

import (
	"fmt"
	"slices"

	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/rules"
	"github.com/replicalint/replicalint/rules/model"
)

const calculatorSource = "kubernetes/kubernetes pkg/controller/podautoscaler/replica_calculator.go:calculatePodRequests"

// measuredPods returns the target's pods whose usage the autoscaler reads.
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

// gap is a container that lacks the request that a metric divides by.
type gap struct {
	model.Utilization
	owner     *rules.Entry
	pod       *model.Pod
	container model.Container
}

func measures(metric model.Utilization, c model.Container) bool {
	return (c.Role == model.Main || (c.Role == model.Sidecar && !metric.Absolute)) && (metric.Container == "" || metric.Container == c.Name)
}

// gaps returns the first gap of each metric, in the target's pods or else in others that its selector matches.
func (s scaling) gaps(p *rules.Pass) (gaps []gap) {
	for _, metric := range s.Utilizations {
		var candidates []gap
		for _, pod := range s.measuredPods() {
			candidates = append(candidates, gap{Utilization: metric, owner: s.target, pod: pod})
		}
		for _, other := range s.others {
			if !metric.Absolute {
				candidates = append(candidates, gap{Utilization: metric, owner: other.Entry, pod: other.Pod})
			}
		}
		for _, g := range candidates {
			container, lacks := g.pod.Lacking(metric.Resource, model.Requests, func(c model.Container) bool { return measures(metric, c) })
			_, podLevel := model.Effective(g.pod.Resources, metric.Resource, model.Requests, nil)
			if lacks && (!podLevel || metric.Container != "") && !mayDefault(p, metric.Resource, model.Requests) {
				g.container = container
				gaps = append(gaps, g)
				break
			}
		}
	}
	return gaps
}

func describeMetric(metric model.Utilization) string {
	if metric.Default {
		return "the default metric, " + metric.Resource + " utilization,"
	}
	return metric.Resource + " utilization"
}

var _ = scalingChecks.Add(rules.Rule{
	ID: "autoscaler-missing-request", Effect: rules.Stalls, Source: calculatorSource,
	Summary: "An autoscaler uses utilization, but a container has no request to divide by",
	Why:     "One container or sidecar without the request fails the whole metric, in any pod that the target's selector matches, even a finished Job's. A limit, a pod-level request or a LimitRange default serves too; if a LimitRange is kept elsewhere, pass it with --context.",
	Help:    "give every container a request, or use averageValue",
}, func(p *rules.Pass, s scaling) {
	gaps := s.gaps(p)
	for _, g := range gaps {
		finding := p.Report(g.Path, "%s needs a %s request that container %q lacks, %s", describeMetric(g.Utilization), g.Resource, g.container.Name, s.outcome(len(gaps))).
			AddRelated(p.PodHolder(g.owner), g.pod.PathOf(g.container), "has no %s request or limit in this container", g.Resource)
		switch {
		case g.owner != s.target:
			finding.Message = fmt.Sprintf("the target's selector also matches the pods of %s, and while one exists, %s", g.owner.Label(), finding.Message)
			finding.Helpf("give those pods labels that the target's selector does not match")
		case g.Demanded && g.container.Role == model.Main:
			finding.Effect = rules.Rejected
			finding.Message = fmt.Sprintf("container %q has no %s request, so the %s is refused", g.container.Name, g.Resource, p.Kind)
			finding.Helpf("give every container a request")
		}
	}
})

// requestsZero reports whether every container that a metric measures requests 0 in so many words.
func requestsZero(metric model.Utilization, pod *model.Pod) bool {
	measured := 0
	for _, container := range pod.Containers {
		if !measures(metric, container) {
			continue
		}
		if amount, written := model.Effective(container.Resources, metric.Resource, model.Requests, nil); !written || amount != 0 {
			return false
		}
		measured++
	}
	return measured > 0 && pod.Whole && len(pod.Resources) == 0
}

var _ = scalingChecks.Add(rules.Rule{
	ID: "autoscaler-zero-request", Effect: rules.Stalls, Source: "kubernetes/kubernetes pkg/controller/podautoscaler/metrics/utilization.go:GetResourceUtilizationRatio",
	Summary: "An autoscaler uses utilization, but the requests add up to 0",
	Why:     "Utilization is usage divided by the sum of the requests, so the metric fails. One container at 0 beside another is fine.",
	Help:    "request more than 0, or use averageValue",
}, func(p *rules.Pass, s scaling) {
	pods := s.measuredPods()
	if len(pods) != 1 || len(s.others) > 0 {
		return
	}
	broken := slices.DeleteFunc(slices.Clone(s.Utilizations), func(metric model.Utilization) bool { return metric.Absolute || !requestsZero(metric, pods[0]) })
	for _, metric := range broken {
		p.Report(metric.Path, "%s divides by %s requests that add up to 0, %s", describeMetric(metric), metric.Resource, s.outcome(len(broken))).
			AddRelated(p.PodHolder(s.target), pods[0].Path.Join("spec.containers"), "requests no %s", metric.Resource)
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

// MemoryTargetChecks are the rules for the amount of memory per pod that an autoscaler aims at.
var MemoryTargetChecks = rules.NewChecks[manifest.Value](catalog)

const mebibyte = (1 << 20) * model.One

var _ = MemoryTargetChecks.Add(rules.Rule{
	ID: "autoscaler-memory-target-in-bytes", Effect: rules.Risky, Source: "kubernetes/kubernetes pkg/controller/podautoscaler/replica_calculator.go:GetRawResourceReplicas",
	Summary: "An autoscaler aims at less than 1Mi of memory per pod",
	Why:     "A number without a unit is bytes, and m is thousandths. Every pod uses more, so the count goes to the maximum and stays there.",
	Help:    "add the unit, such as 500Mi; for a percentage, use a Utilization target",
}, func(p *rules.Pass, target manifest.Value) {
	if amount := model.ReadQuantity(target); amount > 0 && amount < mebibyte {
		p.Report(target.Path(), "the memory target %s is %s bytes per pod, so the count goes to the maximum", target, amount.Format(""))
	}
})

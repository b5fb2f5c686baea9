package kubernetes

import (
	"slices"

	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/rules"
	"github.com/replicalint/replicalint/rules/model"
)

const spreadSource = "kubernetes/kubernetes pkg/scheduler/framework/plugins/podtopologyspread/common.go:countPodsMatchSelector"

var spreadChecks = rules.NewChecks[manifest.Value](catalog)

// CheckPodTemplate runs the rules that need nothing but a pod template.
func CheckPodTemplate(p *rules.Pass, template manifest.Value) {
	for _, constraint := range template.Get("spec", "topologySpreadConstraints").Items() {
		if constraint.Type() == manifest.Map && constraint.Get("labelSelector").Absent() {
			spreadChecks.Run(p, constraint)
		}
	}
}

func hasLabelKeys(p *rules.Pass, constraint manifest.Value) bool {
	return constraint.Get("matchLabelKeys").Len() > 0 && p.Cluster().Enabled(spreadLabelKeysGate)
}

var _ = spreadChecks.Add(rules.Rule{
	ID: "spread-keys-without-selector", Effect: rules.Rejected, Source: "kubernetes/kubernetes pkg/apis/core/validation/validation.go:validateTopologySpreadConstraints",
	Summary: "A spread constraint has matchLabelKeys and no labelSelector",
	Why:     "The keys only narrow a selector down, so the server wants one beside them.",
	Help:    "add a labelSelector with the pods' own labels",
}, func(p *rules.Pass, constraint manifest.Value) {
	if hasLabelKeys(p, constraint) {
		p.Report(constraint.Get("matchLabelKeys").Path(), "matchLabelKeys may not be set without a labelSelector")
	}
})

var _ = spreadChecks.Add(rules.Rule{
	ID: "spread-without-selector", Effect: rules.Ignored, Source: spreadSource,
	Summary: "A spread constraint has no labelSelector",
	Why:     "It counts no pod in any domain, so the skew is always 0, even under DoNotSchedule.",
	Help:    "add a labelSelector with the pods' own labels",
}, func(p *rules.Pass, constraint manifest.Value) {
	if !hasLabelKeys(p, constraint) {
		p.Report(constraint.Get("labelSelector").Path(), "with no labelSelector the constraint counts no pod, so all may land in one domain of %s", constraint.Get("topologyKey"))
	}
})

// eachMiss calls report for each term that certainly selects no pod, with why it misses the workload's own.
func eachMiss(p *rules.Pass, x rules.Sizing, terms func(*model.Pod) []model.Term, report func(model.PodSet, model.Term, []model.Mismatch)) {
	if !renderedWhole(p) || x.TemplateRef != nil {
		return
	}
	for _, set := range x.Pods {
		for _, term := range terms(set.Pod) {
			mismatches := slices.DeleteFunc(term.Selector.Mismatches(set.Labels), func(m model.Mismatch) bool { return !certain(p.Scope, m) })
			if set.Whole && len(mismatches) > 0 && selectsNothing(p, term.Selector) {
				report(set, term, mismatches)
			}
		}
	}
}

var _ = workloadChecks.Add(rules.Rule{
	ID: "spread-selects-nothing", Effect: rules.Ignored, Source: spreadSource,
	Summary: "A spread constraint's selector matches no pod of its chart or overlay",
	Why:     "It counts no pod, so it spreads nothing, even under DoNotSchedule. Kustomize's labels rewrite matchLabels, but not matchExpressions.",
	Help:    "select the pods' own labels",
}, func(p *rules.Pass, x rules.Sizing) {
	eachMiss(p, x, func(pod *model.Pod) []model.Term { return pod.UnmatchedSpreads }, func(set model.PodSet, term model.Term, mismatches []model.Mismatch) {
		citeLabels(p.Report(term.Path, "the selector %s, so the constraint counts no pod and spreads nothing", mismatches[0]), p.Entry, set.Pod)
	})
})

var _ = workloadChecks.Add(rules.Rule{
	ID: "anti-affinity-misses-own-pods", Effect: rules.Ignored,
	Source:  "kubernetes/kubernetes pkg/scheduler/framework/plugins/interpodaffinity/filtering.go:getIncomingAffinityAntiAffinityCounts",
	Summary: "An anti-affinity names its own workload under a label that its pods lack",
	Why:     "The term matches no pod of the chart or overlay, so the replicas may share a node. It is reported only when the value is the workload's name, or its own under another key.",
	Help:    "select the pods' own labels",
}, func(p *rules.Pass, x rules.Sizing) {
	eachMiss(p, x, func(pod *model.Pod) []model.Term { return pod.UnmatchedAntiAffinity }, func(set model.PodSet, term model.Term, mismatches []model.Mismatch) {
		own := func(value string) bool {
			return value == p.Name || slices.ContainsFunc(set.Labels, func(label model.Label) bool { return label.Value == value })
		}
		if !slices.ContainsFunc(mismatches, func(m model.Mismatch) bool { return !slices.ContainsFunc(m.Wanted, own) }) {
			citeLabels(p.Report(term.Path, "the selector %s, so nothing keeps them apart", mismatches[0]), p.Entry, set.Pod)
		}
	})
})

func citeLabels(finding *rules.Finding, holder *rules.Entry, pod *model.Pod) *rules.Finding {
	return finding.AddRelated(holder, pod.Path.Join("metadata.labels"), "gives its pods these labels")
}

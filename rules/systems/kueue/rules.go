package kueue

import (
	"fmt"
	"slices"
	"strings"

	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/rules"
	"github.com/replicalint/replicalint/rules/model"
)

const flavorAssigner = "kubernetes-sigs/kueue pkg/scheduler/flavorassigner/flavorassigner.go"

var _ = queuedChecks.Add(rules.Rule{
	ID: "kueue-never-admitted", Effect: rules.Stalls, Source: flavorAssigner + ":fitsResourceQuota",
	Summary: "A workload needs more than its ClusterQueue can ever give",
	Why: "Kueue admits a workload whole, and each set of like pods takes its resources from one flavor. A flavor gives at most its nominalQuota, " +
		"and in a cohort its borrowingLimit on top. A larger workload is accepted, and waits for ever. A Deployment is admitted pod by pod, and a LeaderWorkerSet group by group.",
	Help: "raise the quota, or lower the count or the requests",
}, func(p *rules.Pass, q queued) {
	for _, group := range q.queue.groups {
		tooLarge := slices.IndexFunc(q.sets, func(set podSet) bool { return !group.fits(set) })
		if tooLarge >= 0 {
			q.reportSet(p, group, q.sets[tooLarge])
		} else {
			q.checkSum(p, group)
		}
	}
})

// lacks returns a resource of which a flavor can never give a set enough, or "".
func (g resourceGroup) lacks(f flavor, set podSet) string {
	for _, resource := range g.resources {
		if set.needs(resource) > f.most(resource) {
			return resource
		}
	}
	return ""
}

func (g resourceGroup) fits(set podSet) bool {
	return slices.ContainsFunc(g.flavors, func(f flavor) bool { return g.lacks(f, set) == "" })
}

// A reader needs no more flavors than this to see the point.
const mostFlavorsNamed = 3

func (q queued) reportSet(p *rules.Pass, group resourceGroup, set podSet) {
	var needs, gives []string
	for _, f := range group.flavors[:min(len(group.flavors), mostFlavorsNamed)] {
		resource := group.lacks(f, set)
		if need := set.describe(resource); !slices.Contains(needs, need) {
			needs = append(needs, need)
		}
		gives = append(gives, fmt.Sprintf("%s %s of flavor %s (%s)", f.most(resource).Format(resource), resource, f.name, f.describe(resource)))
	}
	if len(group.flavors) > mostFlavorsNamed {
		gives = append(gives, "too little of any other")
	}
	finding := p.Report(set.at, "%s must be admitted at once, but ClusterQueue %s gives at most %s, so the %s waits for ever",
		strings.Join(needs, " and "), q.queue.Name, strings.Join(gives, " or "), p.Kind)
	for _, f := range group.flavors {
		q.queue.cite(finding, f, group.lacks(f, set))
	}
}

// describe shows how a set's need comes about.
func (s podSet) describe(resource string) string {
	if resource == "pods" {
		return model.Pods.Of(s.count)
	}
	return fmt.Sprintf("%s x %s = %s %s", model.Pods.Of(s.count), s.each(resource).Format(resource), s.needs(resource).Format(resource), resource)
}

func (c *clusterQueue) cite(finding *rules.Finding, f flavor, resource string) {
	finding.AddRelated(c.Entry, f.quotas[resource].path, "gives at most %s %s of flavor %s", f.most(resource).Format(resource), resource, f.name)
}

// checkSum reports sets that each fit a flavor, but together need more than all flavors have.
func (q queued) checkSum(p *rules.Pass, group resourceGroup) {
	for _, resource := range group.resources {
		var most, total model.Quantity
		for _, f := range group.flavors {
			most += f.most(resource)
		}
		var terms []string
		largest := q.sets[0]
		for _, set := range q.sets {
			needs := set.needs(resource)
			total += needs
			if needs > 0 {
				terms = append(terms, needs.Format(resource))
			}
			if needs > largest.needs(resource) {
				largest = set
			}
		}
		if total > most {
			finding := p.Report(largest.at, "%s = %s %s must be admitted at once, but ClusterQueue %s gives at most %s (%s), so the %s waits for ever",
				manifest.Shorten(strings.Join(terms, " + "), 80), total.Format(resource), resource, q.queue.Name, most.Format(resource), group.describe(resource), p.Kind)
			for _, f := range group.flavors {
				q.queue.cite(finding, f, resource)
			}
			return
		}
	}
}

func (g resourceGroup) describe(resource string) string {
	if len(g.flavors) == 1 {
		return g.flavors[0].describe(resource)
	}
	return fmt.Sprintf("its %d flavors together", len(g.flavors))
}

var _ = queuedChecks.Add(rules.Rule{
	ID: "kueue-queue-selects-no-namespace", Effect: rules.Stalls, Source: "kubernetes-sigs/kueue pkg/workload/resources.go:ValidateAdmissibility",
	Summary: "A workload is queued to a ClusterQueue with no namespaceSelector",
	Why:     "An absent selector selects no namespace, and an empty one selects all.",
	Help:    "add namespaceSelector: {} to the ClusterQueue",
}, func(p *rules.Pass, q queued) {
	if selector := q.queue.Content().Get("spec", "namespaceSelector"); selector.Absent() {
		p.Report(q.label, "ClusterQueue %s has no namespaceSelector and so admits from no namespace, so the %s waits for ever", q.queue.Name, p.Kind).
			AddRelated(q.queue.Entry, selector.Path(), "has no namespaceSelector")
	}
})

var _ = queuedChecks.Add(rules.Rule{
	ID: "kueue-resource-not-covered", Source: flavorAssigner + ":findFlavorForPodSets",
	Summary: "A workload requests a resource that its ClusterQueue does not cover",
	Why:     "By default it is then never admitted. Kueue's own configuration may exempt the resource, with excludeResourcePrefixes or quotaCheckStrategy.",
	Help:    "add the resource to coveredResources and to each flavor, unless Kueue is set to ignore it",
}, func(p *rules.Pass, q queued) {
	for _, set := range q.sets {
		for _, container := range set.Containers {
			for _, resource := range container.Resources {
				if q.queue.covered != nil && !q.queue.covered[resource.Name] && resource.Amount > 0 && !manifest.IsPlaceholder(resource.Name) {
					p.Report(q.label, "ClusterQueue %s does not cover %s, so by default the %s is never admitted", q.queue.Name, resource.Name, p.Kind).
						AddRelated(q.queue.Entry, "spec.resourceGroups", "covers other resources")
					return
				}
			}
		}
	}
})

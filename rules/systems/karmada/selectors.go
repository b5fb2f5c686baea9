package karmada

import (
	"cmp"
	"slices"
	"strings"

	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/rules"
	"github.com/replicalint/replicalint/rules/model"
	"github.com/replicalint/replicalint/rules/systems/kubernetes"
)

func kindOf(selector manifest.Value) manifest.GroupKind {
	return manifest.NewGroupKind(selector.Get("apiVersion").Text(), selector.Get("kind").Text())
}

// The built-in kinds whose count Karmada reads and rewrites.
var counted = []manifest.GroupKind{kubernetes.DeploymentKind, kubernetes.StatefulSetKind, kubernetes.ReplicaSetKind, kubernetes.JobKind}

func isClusterWide(policy *rules.Entry) bool { return strings.HasPrefix(policy.Kind, "Cluster") }

func runsPods(entry *rules.Entry) bool { return entry.Model != nil && len(entry.Workloads) > 0 }

// selected returns the workloads in view that a policy's resource selectors match, each once.
func selected(p *rules.Pass) (all []*rules.Entry) {
	for _, selector := range p.Root.Get("spec", "resourceSelectors").Items() {
		if kind := kindOf(selector); p.InView(kind) {
			for _, entry := range candidates(p, selector, kind) {
				if runsPods(entry) && specificity(selector, entry) > 0 {
					all = append(all, entry)
				}
			}
		}
	}
	slices.SortFunc(all, rules.Compare)
	return slices.Compact(all)
}

// specificity is 0 if a selector does not match, and otherwise ranks a name over labels over everything.
func specificity(selector manifest.Value, entry *rules.Entry) int {
	switch name, namespace := selector.Get("name").Text(), selector.Get("namespace").Text(); {
	case !selector.Get("apiVersion").Is(entry.APIVersion) || !selector.Get("kind").Is(entry.Kind):
	case namespace != "" && namespace != cmp.Or(entry.Namespace, "default"):
	case name != "" && name == entry.Name:
		return 3
	case name != "":
	case selector.Get("labelSelector").Absent():
		return 1
	case model.ReadSelector(selector.Get("labelSelector")).Match(entry.OwnLabels) == model.Yes:
		return 2
	}
	return 0
}

// reach holds the workloads of one kind that are deployed with a policy.
type reach struct {
	all     []*rules.Entry
	byName  map[string][]*rules.Entry
	byLabel map[model.Label][]*rules.Entry
}

func newReach(entries []*rules.Entry) *reach {
	r := &reach{byName: map[string][]*rules.Entry{}, byLabel: map[model.Label][]*rules.Entry{}}
	for _, entry := range entries {
		if !runsPods(entry) {
			continue
		}
		r.all = append(r.all, entry)
		r.byName[entry.Name] = append(r.byName[entry.Name], entry)
		for _, label := range entry.OwnLabels {
			r.byLabel[label] = append(r.byLabel[label], entry)
		}
	}
	return r
}

type reachKey struct {
	manifest.GroupKind
	clusterWide bool
}

func reachOf(p *rules.Pass, kind manifest.GroupKind, clusterWide bool) *reach {
	key := reachKey{GroupKind: kind, clusterWide: clusterWide}
	if clusterWide {
		return rules.OncePerNamespace(p, key, func() *reach { return newReach(p.InAnyNamespace(kind)) })
	}
	return rules.FromModelsInNamespace(p, key, func([]*rules.Entry) *reach { return newReach(p.InNamespace(kind)) })
}

// candidates narrows down what a selector may match. Only a name reaches beyond the policy's own folder.
func candidates(p *rules.Pass, selector manifest.Value, kind manifest.GroupKind) []*rules.Entry {
	name, namespace := selector.Get("name").Text(), selector.Get("namespace").Text()
	clusterWide := isClusterWide(p.Entry)
	if !clusterWide {
		namespace = p.Namespace
	}
	if name != "" && (!clusterWide || namespace != "") {
		if entry := p.Find(kind, namespace, name); entry != nil {
			return []*rules.Entry{entry}
		}
		return nil
	}
	r := reachOf(p, kind, clusterWide)
	if name != "" {
		return r.byName[name]
	}
	shortest := r.all
	for _, label := range model.ReadLabels(selector.Get("labelSelector", "matchLabels")) {
		if list := r.byLabel[label]; len(list) < len(shortest) {
			shortest = list
		}
	}
	return shortest
}

func referToSelected(p *rules.Pass) {
	for _, entry := range selected(p) {
		p.Refer(entry)
	}
}

type winnerKey struct{ *rules.Entry }

// winner returns the one propagation policy that governs a workload: a namespaced one before a
// cluster-wide one, then by priority, by how closely it selects, and by name. Copies of it make it unknown.
func winner(p *rules.Pass, workload *rules.Entry) *rules.Entry {
	return rules.Once(p, winnerKey{Entry: workload}, func() (best *rules.Entry) {
		var bestRank []int64
		tied := false
		for _, policy := range workload.Referrers() {
			if !strings.HasSuffix(policy.Kind, "PropagationPolicy") {
				continue
			}
			rank := rankOf(policy, workload)
			if order := slices.Compare(rank, bestRank); order > 0 || (order == 0 && policy.Name < best.Name) {
				best = policy
				bestRank = rank
				tied = false
			} else if order == 0 && policy.Name == best.Name {
				tied = true
			}
		}
		if tied {
			return nil
		}
		return best
	})
}

func rankOf(policy, workload *rules.Entry) []int64 {
	spec, rank := policy.Content().Get("spec"), []int64{1, 0, 0}
	if isClusterWide(policy) {
		rank[0] = 0
	}
	rank[1], _ = spec.Get("priority").Int()
	rank[2] = int64(closestSelector(policy, workload))
	return rank
}

// closestSelector returns the specificity of the policy's selector that fits a workload best.
func closestSelector(policy, workload *rules.Entry) (closest int) {
	for _, selector := range policy.Content().Get("spec", "resourceSelectors").Items() {
		closest = max(closest, specificity(selector, workload))
	}
	return closest
}

package kueue

import (
	"fmt"
	"math"

	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/rules"
	"github.com/replicalint/replicalint/rules/model"
)

// clusterQueue is the most that a ClusterQueue can ever give.
type clusterQueue struct {
	*rules.Entry
	groups []resourceGroup
	// covered is nil if the resources that it covers are not all known.
	covered map[string]bool
}

// resourceGroup is the resources that a pod set takes from one flavor.
type resourceGroup struct {
	resources []string
	flavors   []flavor
}

type flavor struct {
	name   string
	quotas map[string]quota
}

type quota struct {
	path manifest.Path
	// borrowing is infinite where only the cohort bounds it, whose members may be out of view.
	nominal, borrowing model.Quantity
	inCohort           bool
}

// most returns the most that a flavor can give of a resource; it is unknown or infinite if nothing in view bounds it.
func (f flavor) most(resource string) model.Quantity {
	q, listed := f.quotas[resource]
	if !listed || q.nominal < 0 || q.borrowing < 0 {
		return model.UnknownQuantity
	}
	return q.nominal + q.borrowing
}

// describe shows how the most comes about.
func (f flavor) describe(resource string) string {
	q := f.quotas[resource]
	if !q.inCohort {
		return fmt.Sprintf("nominalQuota %s and no cohort", q.nominal.Format(resource))
	}
	return fmt.Sprintf("nominalQuota %s + borrowingLimit %s", q.nominal.Format(resource), q.borrowing.Format(resource))
}

type clusterQueueKey struct{ *rules.Entry }

// findClusterQueue follows a workload's label through its LocalQueue; nil if either queue is out of view.
func findClusterQueue(p *rules.Pass, name string) *clusterQueue {
	local := p.Follow(model.Ref{GroupKind: localQueueKind, Name: name})
	if local == nil {
		return nil
	}
	entry := p.From(local).FindClusterScoped(clusterQueueKind, local.Content().Get("spec", "clusterQueue").Text())
	if entry == nil || entry.Fragment {
		return nil
	}
	return rules.Once(p, clusterQueueKey{Entry: entry}, func() *clusterQueue { return readClusterQueue(entry) })
}

func readClusterQueue(entry *rules.Entry) *clusterQueue {
	spec := entry.Content().Get("spec")
	// The other version's spelling is refused, but shows that a cohort was meant.
	inCohort := !blank(spec.Get("cohortName")) || !blank(spec.Get("cohort"))
	queue, whole := &clusterQueue{Entry: entry, covered: map[string]bool{}}, spec.Get("resourceGroups").Whole()
	for _, written := range spec.Get("resourceGroups").Items() {
		var group resourceGroup
		whole = whole && written.Get("coveredResources").Whole()
		for _, name := range written.Get("coveredResources").Items() {
			group.resources = append(group.resources, name.Text())
			queue.covered[name.Text()] = true
			whole = whole && !name.Placeholder()
		}
		for _, item := range written.Get("flavors").Items() {
			group.flavors = append(group.flavors, readFlavor(item, inCohort))
		}
		if len(group.flavors) > 0 && written.Get("flavors").Whole() {
			queue.groups = append(queue.groups, group)
		}
	}
	if !whole {
		queue.covered = nil
	}
	return queue
}

func blank(field manifest.Value) bool { return field.Absent() || field.Is("") }

func readFlavor(item manifest.Value, inCohort bool) flavor {
	f := flavor{name: manifest.Shorten(item.Get("name").Text(), 80), quotas: map[string]quota{}}
	for _, resource := range item.Get("resources").Items() {
		nominal := resource.Get("nominalQuota")
		q := quota{path: nominal.Path(), nominal: quantityOr(nominal, 0), inCohort: inCohort}
		if inCohort {
			q.borrowing = quantityOr(resource.Get("borrowingLimit"), model.Quantity(math.Inf(1)))
		}
		f.quotas[resource.Get("name").Text()] = q
	}
	return f
}

func quantityOr(field manifest.Value, fallback model.Quantity) model.Quantity {
	if field.Absent() {
		return fallback
	}
	return model.ReadQuantity(field)
}

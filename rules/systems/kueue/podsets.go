package kueue

import (
	"slices"
	"strconv"

	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/rules"
	"github.com/replicalint/replicalint/rules/model"
	"github.com/replicalint/replicalint/rules/systems/kubernetes"
)

const queueLabel = apiGroup + "/queue-name"

// podSet is pods that take their quota from one flavor.
type podSet struct {
	*model.Pod
	count model.Count
	// at is the field to edit.
	at manifest.Path
}

// each returns what one pod takes of a resource.
func (s podSet) each(resource string) model.Quantity {
	if resource == "pods" {
		return model.One
	}
	return s.Cost(resource, model.Requests, nil)
}

// needs returns the least that the set takes of a resource.
func (s podSet) needs(resource string) model.Quantity {
	if total := s.each(resource).Times(s.count); total > 0 {
		return total
	}
	return 0
}

// queued is the least that Kueue must admit at once for a workload to start, and the queue that it waits in.
type queued struct {
	sets  []podSet
	queue *clusterQueue
	// label is the field that names the queue.
	label manifest.Path
}

var queuedChecks = rules.NewChecks[queued](catalog)

func isQueued(e *rules.Entry) bool { return e.OwnLabels.Has(queueLabel) }

func relate(p *rules.Pass) {
	if len(p.Workloads) == 0 || !p.InView(localQueueKind) {
		return
	}
	isCronJob := p.GroupKind() == kubernetes.CronJobKind
	if !isCronJob && !isQueued(p.Entry) {
		return
	}
	root := p.Content()
	if isCronJob {
		root = root.Get("spec", "jobTemplate")
	}
	label := root.Get("metadata", "labels", queueLabel)
	queue := findClusterQueue(p, label.Text())
	if !label.Set() || queue == nil {
		return
	}
	if sets := podSetsOf(p, root); len(sets) > 0 {
		queuedChecks.Run(p, queued{sets: sets, queue: queue, label: label.Path()})
	}
}

func podSetsOf(p *rules.Pass, root manifest.Value) (sets []podSet) {
	defaults := namespaceDefaults(p)
	for _, workload := range p.Workloads {
		sizing := p.SizingOf(p.Entry, workload)
		units, managed := admittedUnits(sizing, root)
		if !managed || workload.Undescribed != nil || sizing.Max.Is(0) || sizing.Divided {
			continue
		}
		for _, pods := range workload.Pods {
			set := podSet{Pod: asQueued(pods.Pod, defaults), count: pods.Among(units), at: workload.Path}
			if set.count.Is(1) && p.Kind != "LeaderWorkerSet" {
				set.at = pods.Path.Join("spec.containers") // only the requests can be lowered
			}
			last := len(sets) - 1
			switch {
			case set.count.Is(0):
			case p.Kind == "LeaderWorkerSet" && last >= 0 && sets[last].Path == set.Path:
				// A leader with no template of its own is in the workers' set.
				sets[last].count = sets[last].count.Plus(set.count)
			default:
				sets = append(sets, set)
			}
		}
	}
	return sets
}

// admittedUnits returns how many of a workload's units are admitted together; false for a kind that Kueue does not queue.
func admittedUnits(x rules.Sizing, root manifest.Value) (model.Count, bool) {
	kind := x.Entry.GroupKind()
	switch kind {
	case kubernetes.JobKind, kubernetes.CronJobKind:
		return leastParallelism(x.Replicas, root.Get("metadata", "annotations", apiGroup+"/job-min-parallelism")), true
	case kubernetes.StatefulSetKind:
		return x.Min, true
	case kubernetes.DeploymentKind, manifest.GroupKind{Kind: "Pod"}:
		return model.Exactly(1), true
	}
	switch kind.Group {
	case "leaderworkerset.x-k8s.io":
		return model.Exactly(1), true
	case "ray.io":
		if x.Path.Last() == "replicas" {
			return model.ReadCountOr(root.At(x.Path), 0), true // as written, whatever the bounds
		}
		return x.Replicas, root.Get("spec", "clusterSelector").Empty()
	case "jobset.x-k8s.io", "kubeflow.org", "trainer.kubeflow.org":
		return x.Replicas, true
	}
	return model.Count{}, false
}

func leastParallelism(pods model.Count, annotation manifest.Value) model.Count {
	if annotation.Absent() {
		return pods
	}
	n, err := strconv.ParseInt(annotation.Text(), 10, 32)
	return pods.Min(model.Count{N: n, Known: err == nil && n > 0})
}

// namespaceDefaults returns what LimitRanges may give to containers.
func namespaceDefaults(p *rules.Pass) (defaults []model.Resource) {
	for _, entry := range p.FindAll(manifest.GroupKind{Kind: "LimitRange"}, p.Namespace) {
		if entry.Model != nil {
			defaults = append(defaults, entry.LimitRange.Defaults...)
		}
	}
	return defaults
}

// asQueued returns a pod as Kueue sees it: without the init containers that an operator adds later, and
// without the limits that cannot stand in for a request, since Kueue applies a namespace's default first.
func asQueued(pod *model.Pod, defaults []model.Resource) *model.Pod {
	seen := *pod
	seen.Containers = nil
	for _, container := range pod.Containers {
		container.Resources = slices.DeleteFunc(slices.Clone(container.Resources), func(resource model.Resource) bool {
			_, defaulted := model.Effective(defaults, resource.Name, model.Requests, nil)
			return resource.Limit && defaulted
		})
		if container.Role != model.Init || container.ResourcesAt == "" {
			seen.Containers = append(seen.Containers, container)
		}
	}
	return &seen
}

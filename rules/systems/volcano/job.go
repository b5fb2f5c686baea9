package volcano

import (
	"slices"

	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/rules"
	"github.com/replicalint/replicalint/rules/model"
)

// job is a Job after defaulting.
type job struct {
	spec  manifest.Value
	tasks []task
	// pods are those of all tasks, gang is how many must start together, and taskMinimums is the sum of the tasks' own.
	pods, gang, taskMinimums model.Count
}

type task struct {
	spec manifest.Value
	*model.Workload
	minimum model.Count
}

func readJob(p *rules.Pass) job {
	j := job{spec: p.Root.Get("spec"), pods: model.Exactly(0), taskMinimums: model.Exactly(0)}
	for i, spec := range j.spec.Get("tasks").Items() {
		t := task{spec: spec, Workload: p.Workloads[i]}
		t.minimum = t.readMinimum()
		j.tasks = append(j.tasks, t)
		j.pods = j.pods.Plus(t.Replicas)
		j.taskMinimums = j.taskMinimums.Plus(t.minimum)
	}
	if p.Fragment {
		j.pods = model.Count{}
	}
	j.gang = model.ReadCountOr(j.spec.Get("minAvailable"), 0)
	if j.gang.Is(0) {
		j.gang = j.taskMinimums
	}
	return j
}

func (t task) readMinimum() model.Count {
	if written := t.spec.Get("minAvailable"); !written.Absent() {
		return model.ReadCount(written)
	}
	if pods := t.inPartitions("minPartitions"); !pods.Is(0) {
		return pods
	}
	return t.Replicas
}

// inPartitions returns how many pods a number of the task's partitions have.
func (t task) inPartitions(key string) model.Count {
	policy := t.spec.Get("partitionPolicy")
	return model.ReadCountOr(policy.Get(key), 0).Times(model.ReadCount(policy.Get("partitionSize")))
}

// shareGang gives each task its part of the gang, as the controller does to add up the gang's requests:
// first each task's own minimum, if the gang covers them all, and then the rest in the tasks' order.
func (j job) shareGang() {
	ordered := !slices.ContainsFunc(j.tasks, func(t task) bool { return t.Pods[0].PriorityClass != j.tasks[0].Pods[0].PriorityClass })
	known := j.gang.Known && j.taskMinimums.Known && j.pods.Known
	coversAll, rest := known && !j.taskMinimums.Above(j.gang), j.gang.N
	if coversAll {
		rest -= j.taskMinimums.N
	}
	for _, t := range j.tasks {
		var share int64
		if coversAll {
			share = t.minimum.N
		}
		if known && (ordered || j.gang == j.pods) {
			more := min(rest, max(t.Replicas.N-share, 0))
			share += more
			rest -= more
		}
		t.MinAvailable = model.Exactly(share)
	}
}

var (
	jobChecks   = rules.NewChecks[job](catalog)
	queueChecks = rules.NewChecks[*rules.Entry](catalog)
)

func read(p *rules.Pass) {
	j := readJob(p)
	j.shareGang()
	jobChecks.Run(p, j)
}

func relateJob(p *rules.Pass) {
	name, _ := p.Root.Get("spec", "queue").StrOr("default")
	if queue := p.FindClusterScoped(queueKind, name); queue != nil {
		queueChecks.Run(p, queue)
	}
}

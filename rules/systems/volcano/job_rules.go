package volcano

import (
	"slices"

	"github.com/replicalint/replicalint/rules"
	"github.com/replicalint/replicalint/rules/model"
)

const (
	webhook = "volcano-sh/volcano pkg/webhooks/admission/jobs/validate/admit_job.go"
	running = "volcano-sh/volcano pkg/controllers/job/state/running.go:Execute"
)

var _ = jobChecks.Add(rules.Rule{
	ID: "volcano-min-available-above-replicas", Effect: rules.Rejected, Source: webhook + ":validateJobCreate",
	Summary: "minAvailable is above the replicas of a task, or of all tasks",
	Why:     "It is how many pods must start together, and adds none. A task's replicas defaults to 0.",
	Help:    "lower minAvailable, or raise replicas",
}, func(p *rules.Pass, j job) {
	for _, t := range j.tasks {
		if t.minimum.Above(t.Replicas) {
			p.Report(t.spec.Get("minAvailable").Path(), "the task's minAvailable is %s, but it has %s", t.minimum, model.Pods.Of(t.Replicas))
		}
	}
	if field := j.spec.Get("minAvailable"); model.ReadCount(field).Above(j.pods) {
		p.Report(field.Path(), "minAvailable is %s, but the tasks have %s in all", field, model.Pods.Of(j.pods))
	}
})

var _ = jobChecks.Add(rules.Rule{
	ID: "volcano-partitions-differ-from-replicas", Effect: rules.Rejected, Source: webhook + ":validatePartitionPolicy",
	Summary: "A task's partitions do not add up to its counts",
	Why:     "replicas must be totalPartitions times partitionSize. With minPartitions, minAvailable must be that times partitionSize.",
	Help:    "make the count and the partitions agree",
}, func(p *rules.Pass, j job) {
	for _, t := range j.tasks {
		policy := t.spec.Get("partitionPolicy")
		check := func(key string, count model.Count, partitions string) {
			if pods := t.inPartitions(partitions); pods.N > 0 && (pods.Above(count) || count.Above(pods)) {
				p.Report(t.spec.Get(key).Path(), "%s is %s, but %s %s x partitionSize %s is %s", key, count, partitions, policy.Get(partitions), policy.Get("partitionSize"), pods)
			}
		}
		check("replicas", t.Replicas, "totalPartitions")
		check("minAvailable", t.minimum, "minPartitions")
	}
})

var _ = jobChecks.Add(rules.Rule{
	ID: "volcano-min-success-above-replicas", Effect: rules.Stalls, Source: running,
	Summary: "minSuccess is above the replicas of all tasks",
	Why:     "When every pod has ended and fewer than minSuccess have succeeded, the Job has failed.",
	Help:    "lower minSuccess",
}, func(p *rules.Pass, j job) {
	if field := j.spec.Get("minSuccess"); model.ReadCount(field).Above(j.pods) && j.pods.N > 0 {
		p.Report(field.Path(), "minSuccess is %s, but the tasks have %s in all, so the Job always ends as Failed", field, model.Pods.Of(j.pods))
	}
})

var _ = jobChecks.Add(rules.Rule{
	ID: "volcano-no-replicas", Effect: rules.Stalls, Source: running,
	Summary: "No task of a Job states its replicas",
	Why:     "Unlike elsewhere in Kubernetes, the default is 0. A Job with no pods never ends.",
	Help:    "write replicas in each task",
}, func(p *rules.Pass, j job) {
	if j.pods.Is(0) && len(j.tasks) > 0 && !slices.ContainsFunc(j.tasks, func(t task) bool { return t.Written.Known }) {
		p.Report(j.tasks[0].Path, "no task has replicas, which defaults to 0, so the Job runs no pod and never ends")
	}
})

var _ = queueChecks.Add(rules.Rule{
	ID: "volcano-gang-above-capability", Effect: rules.Stalls, Source: "volcano-sh/volcano pkg/scheduler/plugins/proportion/proportion.go:OnSessionOpen",
	Summary: "A Job's gang requests more than its Queue's capability",
	Why:     "No pod is made until the whole gang fits. The gang is minAvailable pods, and by default all of them.",
	Help:    "raise the capability, or lower minAvailable or the requests",
}, func(p *rules.Pass, queue *rules.Entry) {
	for resource, field := range queue.Content().Get("spec", "capability").Entries() {
		var needs model.Quantity
		gang := model.Exactly(0)
		for _, task := range p.Workloads {
			needs += task.Pods[0].Cost(resource, model.Requests, nil).Times(task.MinAvailable)
			gang = gang.Plus(task.MinAvailable)
		}
		most := model.ReadQuantity(field)
		unlimited := most <= 0 && (resource == "cpu" || resource == "memory")
		if needs > most && needs > 0 && !unlimited {
			at := p.Workloads[0].Path
			if written := p.Root.Get("spec", "minAvailable"); written.Set() {
				at = written.Path()
			}
			p.Report(at, "a gang of %s needs %s %s, but Queue %s has a capability of %s, so the Job never starts",
				model.Pods.Of(gang), needs.Format(resource), resource, queue.Name, most.Format(resource)).
				AddRelated(queue, field.Path(), "allows %s %s", most.Format(resource), resource)
		}
	}
})

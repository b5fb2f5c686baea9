package kubernetes

import (
	"sync"

	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/rules"
	"github.com/replicalint/replicalint/rules/fields"
	"github.com/replicalint/replicalint/rules/model"
)

// JobSpecFields is the table of a Job's spec, wherever one stands.
func JobSpecFields() fields.Field {
	successRule := fields.Object(fields.Keys{"succeededIndexes": fields.String(), "succeededCount": fields.Count()}).Closed()
	return fields.Object(fields.Keys{
		"parallelism":          fields.Count(),
		"completions":          fields.Count(),
		"completionMode":       fields.Enum("NonIndexed", "Indexed"),
		"backoffLimit":         fields.Count(),
		"backoffLimitPerIndex": fields.Count().Gated(backoffPerIndexGate),
		"maxFailedIndexes":     fields.Count().Gated(backoffPerIndexGate),
		"successPolicy": fields.Object(fields.Keys{
			"rules": fields.List(successRule).NullItems().Min(1).Max(20).Required(),
		}).Closed().Gated(successPolicyGate),
		"template": fields.PodTemplate(),
	}).Instead("replicas", "a Job has no replicas; write parallelism for pods at once, and completions for pods in all")
}

func jobFields(string) fields.Field { return fields.Manifest(JobSpecFields()) }

func cronJobFields(string) fields.Field {
	return fields.Manifest(fields.Object(fields.Keys{"jobTemplate": fields.Manifest(JobSpecFields())}))
}

// Job is a Job's spec after defaulting.
type Job struct {
	Spec manifest.Value
	// Completions is unknown also where it is unset, which makes the Job a work queue.
	Parallelism, Completions model.Count
	WorkQueue                bool
	Mode                     string
	// Stamped marks a template from which a controller makes Jobs.
	Stamped   bool
	Suspended bool
}

// ReadJob applies a Job's defaults. The carrier of a template may have its own default mode.
func ReadJob(spec manifest.Value, defaultMode string) Job {
	parallelism, completions := spec.Get("parallelism"), spec.Get("completions")
	job := Job{Spec: spec, Parallelism: model.ReadCountOr(parallelism, 1), Completions: model.ReadCount(completions)}
	job.WorkQueue = completions.Absent() && parallelism.Set()
	if completions.Absent() && parallelism.Absent() {
		job.Completions = model.Exactly(1)
	}
	job.Mode, _ = spec.Get("completionMode").StrOr(defaultMode)
	suspended, known := spec.Get("suspend").BoolOr(false)
	job.Suspended = suspended || !known
	return job
}

// Indexed reports whether each pod gets an index.
func (j Job) Indexed() bool { return j.Mode == "Indexed" }

// AtOnce returns how many pods run at the same time.
func (j Job) AtOnce() model.Count {
	if j.WorkQueue {
		return j.Parallelism
	}
	return j.Parallelism.Min(j.Completions)
}

// Pods returns the pods of one such Job.
func (j Job) Pods() model.PodSet {
	return model.PodSet{Pod: model.ReadPod(j.Spec.Get("template")), PerUnit: j.AtOnce()}
}

func (j Job) workload() *model.Workload {
	workload := model.NewWorkload(model.Pods, j.Spec.Get("parallelism")).WithTemplate(j.Spec.Get("template"))
	workload.Replicas = j.AtOnce()
	workload.CountOmitted = false
	workload.Owner = model.Batch
	workload.Transient = true
	workload.Suspended, _ = j.Spec.Get("suspend").BoolOr(false)
	return workload
}

// JobChecks are the rules for a Job's spec.
var JobChecks = rules.NewChecks[Job](catalog)

func (j Job) check(p *rules.Pass) {
	JobChecks.Run(p, j)
	CheckPodTemplate(p, j.Spec.Get("template"))
}

// CheckJobTemplate judges a Job's spec inside a custom resource, which admits it whatever it holds.
func CheckJobTemplate(p *rules.Pass, job Job) {
	job.Stamped = true
	p.CheckTemplate("the "+p.Kind+" is accepted, but every Job made from it is refused", func(p *rules.Pass) {
		p.CheckFields(job.Spec, jobSpecTable())
		job.check(p)
	})
}

var jobSpecTable = sync.OnceValue(func() *fields.Field { return new(JobSpecFields()) })

func readJob(p *rules.Pass) {
	job := ReadJob(p.Root.Get("spec"), "NonIndexed")
	job.check(p)
	p.AddWorkloads(job.workload())
}

func readCronJob(p *rules.Pass) {
	job := ReadJob(p.Root.Get("spec", "jobTemplate", "spec"), "NonIndexed")
	suspended, _ := p.Root.Get("spec", "suspend").BoolOr(false)
	job.Stamped = true
	job.Suspended = job.Suspended || suspended
	job.check(p)
	workload := job.workload()
	workload.Suspended = workload.Suspended || suspended
	p.AddWorkloads(workload)
}

const jobController = "kubernetes/kubernetes pkg/controller/job/job_controller.go:manageJob"

var _ = JobChecks.Add(rules.Rule{
	ID: "job-parallelism-above-completions", Effect: rules.Ignored, Source: jobController,
	Summary: "A Job's parallelism is above its completions",
	Why:     "A Job never runs more pods than it has completions left, and nothing warns of the difference. Without completions it is a work queue, and any parallelism is used.",
	Help:    "lower parallelism, or raise completions",
}, func(p *rules.Pass, job Job) {
	if job.Parallelism.Above(job.Completions) && job.Completions.N > 0 {
		finding := p.Report(job.Spec.Get("parallelism").Path(), "parallelism %s is above completions %s, so a Job never runs more than %s",
			job.Parallelism, job.Completions, model.Pods.Of(job.Completions)).
			Helpf("set parallelism to %s, or raise completions to %s", job.Completions, job.Parallelism)
		// Whoever wrote completions: 010 meant ten, so eight is not the right answer.
		if p.Spelling(job.Spec.Get("completions")) == (manifest.Spelling{}) {
			finding.ReplaceValue(job.Completions.String())
		}
	}
})

func (j Job) startsNoPod() bool { return j.Parallelism.Is(0) && !j.Suspended && !j.Completions.Is(0) }

var _ = JobChecks.Add(rules.Rule{
	ID: "job-template-parallelism-zero", Effect: rules.Stalls, Source: jobController,
	Summary: "A Job template has parallelism 0",
	Why:     "Every Job made from it starts no pod and gets no condition, so it never ends, and whatever waits for it waits too.",
	Help:    "set parallelism to at least 1; to pause, use suspend: true",
}, func(p *rules.Pass, job Job) {
	if job.startsNoPod() && job.Stamped {
		p.Report(job.Spec.Get("parallelism").Path(), "parallelism is 0, so each Job starts no pod and never finishes")
	}
})

var _ = JobChecks.Add(rules.Rule{
	ID: "job-paused-by-parallelism", Source: jobController,
	Summary: "A Job has parallelism 0",
	Why:     "The Job starts no pod until someone raises it. That is one way to pause a Job, but unlike suspend it leaves no sign in the status.",
	Help:    "use suspend: true, or set parallelism to at least 1",
}, func(p *rules.Pass, job Job) {
	if job.startsNoPod() && !job.Stamped {
		p.Report(job.Spec.Get("parallelism").Path(), "parallelism is 0, so the Job starts no pod until it is raised")
	}
})

var _ = JobChecks.Add(rules.Rule{
	ID: "job-completions-zero", Effect: rules.Ignored, Source: "kubernetes/kubernetes pkg/controller/job/job_controller.go:syncJob",
	Summary: "A Job has completions 0",
	Why:     "The Job is marked Complete at once, and its work is never done.",
	Help:    "set completions to at least 1, or leave it out",
}, func(p *rules.Pass, job Job) {
	if job.Completions.Is(0) {
		p.Report(job.Spec.Get("completions").Path(), "completions is 0, so the Job is complete at once and runs no pod")
	}
})

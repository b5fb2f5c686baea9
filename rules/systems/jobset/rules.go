package jobset

import (
	"fmt"
	"math"
	"slices"

	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/rules"
	"github.com/replicalint/replicalint/rules/model"
)

const (
	webhook     = "kubernetes-sigs/jobset pkg/webhooks/jobset_webhook.go"
	controllers = "kubernetes-sigs/jobset pkg/controllers/"
)

var _ = setChecks.Add(rules.Rule{
	ID: "jobset-too-many-pods", Effect: rules.Rejected, Source: webhook + ":ValidateCreate",
	Summary: "A replicated job's replicas times parallelism does not fit 32 bits",
	Why:     "replicas counts Jobs, and each runs parallelism pods.",
	Help:    "lower replicas or parallelism",
}, func(p *rules.Pass, s set) {
	for _, job := range s.jobs {
		if pods := job.replicas.Times(job.Parallelism); pods.Above(model.Exactly(math.MaxInt32)) {
			p.Report(job.entry.Get("replicas").Path(), "%s with parallelism %s are %s pods, and 2147483647 is the most", model.Jobs.Of(job.replicas), job.Parallelism, pods)
		}
	}
})

var _ = setChecks.Add(rules.Rule{
	ID: "jobset-name-too-long", Effect: rules.Rejected, Source: webhook + ":ValidateCreate",
	Summary: "The names leave no room for the last Job's or pod's index",
	Why:     "A Job is called SET-JOB-INDEX, and an Indexed Job's pod adds its own index and six characters. Neither may pass 63.",
	Help:    "shorten the JobSet's or the replicated job's name",
}, func(p *rules.Pass, s set) {
	for _, job := range s.jobs {
		name := fmt.Sprintf("%s-%s-%d", p.Name, job.name, job.replicas.N-1)
		if completions, ok := job.Spec.Get("completions").Int(); ok && job.Indexed() {
			name += fmt.Sprintf("-%d-abcde", completions-1)
		}
		if len(name) > 63 && job.replicas.Known && !manifest.IsPlaceholder(name) {
			p.Report(job.entry.Get("name").Path(), "with these counts the longest generated name has %d characters, and 63 is the most", len(name))
		}
	}
})

var _ = setChecks.Add(rules.Rule{
	ID: "jobset-coordinator-invalid", Effect: rules.Rejected, Source: webhook + ":validateCoordinator",
	Summary: "The coordinator is not one of the set's pods",
	Why:     "Both indexes start at 0 and stay below replicas and completions. The Job must be Indexed and have completions written, although it would default to 1.",
	Help:    "point it at an existing pod of an Indexed Job",
}, func(p *rules.Pass, s set) {
	coordinator := s.spec.Get("coordinator")
	name, known := coordinator.Get("replicatedJob").Str()
	job, i := s.job(name)
	jobIndex, podIndex, completions := coordinator.Get("jobIndex"), coordinator.Get("podIndex"), job.Spec.Get("completions")
	beyond := func(index manifest.Value, total manifest.Value, fallback int64) bool {
		at, atKnown := index.IntOr(0)
		limit, limitKnown := total.IntOr(fallback)
		return atKnown && limitKnown && at >= limit
	}
	switch {
	case !known || (i < 0 && slices.ContainsFunc(s.jobs, func(job replicatedJob) bool { return manifest.IsPlaceholder(job.name) })):
	case i < 0 && s.spec.Whole():
		p.Report(coordinator.Get("replicatedJob").Path(), "there is no replicated job called %q", manifest.Shorten(name, 80))
	case i < 0:
	case beyond(jobIndex, job.entry.Get("replicas"), 1):
		p.Report(jobIndex.Path(), "jobIndex %s is not below the replicated job's replicas, %s", model.ReadCountOr(jobIndex, 0), job.replicas)
	case job.Mode == "NonIndexed" || completions.Absent():
		p.Report(coordinator.Path(), "the coordinator's Job must be Indexed and have completions written")
	case beyond(podIndex, completions, 0):
		p.Report(podIndex.Path(), "podIndex %s is not below the Job's completions, %s", model.ReadCountOr(podIndex, 0), completions)
	}
})

var _ = setChecks.Add(rules.Rule{
	ID: "jobset-coordinator-starts-late", Effect: rules.Risky, Source: "kubernetes/kubernetes pkg/controller/job/indexed_job_utils.go:firstPendingIndexes",
	Summary: "The coordinator's index is not among the pods that start first",
	Why:     "Indexes start from the lowest, parallelism at a time. Pods that wait for the coordinator never end, so it never starts.",
	Help:    "use podIndex 0, or raise parallelism",
}, func(p *rules.Pass, s set) {
	field := s.spec.Get("coordinator", "podIndex")
	job, _ := s.job(s.spec.Get("coordinator", "replicatedJob").Text())
	if index := model.ReadCount(field); index.Known && job.Parallelism.N > 0 && index.N >= job.Parallelism.N {
		p.Report(field.Path(), "podIndex %s is not below parallelism %s, so the coordinator starts only after other pods have ended", index, job.Parallelism)
	}
})

func allAtZero(jobs []replicatedJob) bool {
	return len(jobs) > 0 && !slices.ContainsFunc(jobs, func(job replicatedJob) bool { return !job.replicas.Is(0) })
}

// targetsAtZero returns the success policy's operator if all its targets have no Jobs, while other jobs have some.
func (s set) targetsAtZero() string {
	var targets []replicatedJob
	for _, name := range s.spec.Get("successPolicy", "targetReplicatedJobs").Items() {
		job, _ := s.job(name.Text())
		targets = append(targets, job)
	}
	if !allAtZero(targets) || allAtZero(s.jobs) {
		return ""
	}
	operator, _ := s.spec.Get("successPolicy", "operator").StrOr("All")
	return operator
}

var _ = setChecks.Add(rules.Rule{
	ID: "jobset-never-completes", Effect: rules.Stalls, Source: controllers + "jobset_controller.go:executeSuccessPolicy",
	Summary: "No Job exists whose success would complete the set",
	Why:     "The success policy is looked at only once a Job has succeeded, and the counts cannot be edited afterwards.",
	Help:    "give a target of the success policy at least one replica",
}, func(p *rules.Pass, s set) {
	if allAtZero(s.jobs) && s.spec.Get("suspend").Text() != "true" {
		p.Report(s.jobs[0].entry.Get("replicas").Path(), "every replicated job has replicas 0, so no Job is made and the set never completes")
	} else if s.targetsAtZero() == "Any" {
		p.Report("spec.successPolicy.targetReplicatedJobs", "every target has replicas 0, so none can succeed and the set never completes")
	}
})

var _ = setChecks.Add(rules.Rule{
	ID: "jobset-completes-early", Effect: rules.Risky, Source: controllers + "success_policy.go:numJobsExpectedToSucceed",
	Summary: "Success needs all of no Jobs",
	Why:     "With operator All over targets that have no replicas, nothing is waited for. The first Job of any kind to succeed completes the set, and the rest are stopped.",
	Help:    "target a replicated job that has replicas",
}, func(p *rules.Pass, s set) {
	if s.targetsAtZero() == "All" {
		p.Report("spec.successPolicy.targetReplicatedJobs", "every target has replicas 0, so the first Job to succeed, of any kind, completes the set")
	}
})

var _ = setChecks.Add(rules.Rule{
	ID: "jobset-max-restarts-negative", Effect: rules.Ignored, Source: controllers + "failure_policy.go:restartJobSetActionApplier",
	Summary: "maxRestarts is negative",
	Why:     "It does not mean unlimited.",
	Help:    "write a large number, or use the action RestartJobSetAndIgnoreMaxRestarts",
}, func(p *rules.Pass, s set) {
	field := s.spec.Get("failurePolicy", "maxRestarts")
	if n, _ := field.Int(); n < 0 {
		p.Report(field.Path(), "maxRestarts %d acts as 0, so the first failure ends the set", n)
	}
})

var _ = setChecks.Add(rules.Rule{
	ID: "jobset-restart-needs-other-counts", Effect: rules.Rejected, Source: webhook + ":ValidateCreate, validateFailurePolicy",
	Summary: "A way of restarting does not fit a replicated job's counts",
	Why:     "InPlaceRestart needs parallelism and completions written and equal. The RestartJob actions allow at most 1024 replicas. Both are refused outright while their alpha gates are off.",
	Help:    "change the counts, or restart the whole set",
}, func(p *rules.Pass, s set) {
	policy, byJob := s.spec.Get("failurePolicy"), false
	for _, rule := range policy.Get("rules").Items() {
		byJob = byJob || rule.Get("action").Is("RestartJob") || rule.Get("action").Is("RestartJobAndIgnoreMaxRestarts")
	}
	for _, job := range s.jobs {
		if byJob && job.replicas.Above(model.Exactly(1024)) {
			p.Report(job.entry.Get("replicas").Path(), "replicas is %s, but the RestartJob actions allow at most 1024", job.replicas)
		}
		parallelism, completions := job.Spec.Get("parallelism"), job.Spec.Get("completions")
		differ := job.Parallelism.Above(job.Completions) || job.Completions.Above(job.Parallelism)
		if policy.Get("restartStrategy").Is("InPlaceRestart") && (parallelism.Absent() || completions.Absent() || differ) {
			p.Report(completions.Path(), "InPlaceRestart needs parallelism and completions written and equal")
		}
	}
})

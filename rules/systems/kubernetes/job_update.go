package kubernetes

import (
	"slices"

	batchv1 "k8s.io/api/batch/v1"

	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/rules"
	"github.com/replicalint/replicalint/rules/fields"
	"github.com/replicalint/replicalint/rules/model"
	"github.com/replicalint/replicalint/rules/stored"
)

const jobUpdate = "kubernetes/kubernetes pkg/apis/batch/validation/validation.go:"

var (
	jobChanges = rules.NewChecks[SpecChange](catalog)

	mutableResourcesGate = fields.Gate{Name: "MutablePodResourcesForSuspendedJobs", Added: 35, On: 36}
	// generatedLabels are those that the server adds to a Job's pods.
	generatedLabels = []string{"job-name", "controller-uid", "batch.kubernetes.io/job-name", "batch.kubernetes.io/controller-uid"}

	// SchedulingDirectives are what may change in the pod template of a suspended Job or JobSet.
	SchedulingDirectives = []stored.Field{"PodTemplateSpec.metadata", "PodSpec.nodeSelector", "PodSpec.tolerations", "PodSpec.schedulingGates"}
)

// MayBeSuspended reports whether a Job or JobSet is suspended, or in a queue whose webhook makes it so.
func MayBeSuspended(p *rules.Pass) bool {
	root := p.Content()
	suspended, known := root.Get("spec", "suspend").BoolOr(false)
	return suspended || !known || root.Get("metadata", "labels").Has("kueue.x-k8s.io/queue-name")
}

// CheckUnlessGone runs change rules on a Job or JobSet, unless the earlier one deletes itself.
func CheckUnlessGone(checks *rules.Checks[SpecChange]) func(p, before *rules.Pass) {
	return func(p, before *rules.Pass) {
		if c := (SpecChange{Before: ReadSpec(before), After: ReadSpec(p)}); c.Before.Get("ttlSecondsAfterFinished").Absent() {
			checks.Run(p, c)
		}
	}
}

const newJob = "give the Job a new name, make it a hook, or set ttlSecondsAfterFinished ahead of the change. " + ToRecreate

var _ = jobChanges.Add(rules.Rule{
	ID: "job-template-changed", Effect: rules.Rejected, Source: jobUpdate + "validatePodTemplateUpdate",
	Summary: "The pod template of a Job that keeps its name changes",
	Why:     "It is immutable, its image and the hash in a generated ConfigMap's name too. A Job that was suspended may change its pods' labels, annotations and placement, and from Kubernetes 1.36 their resources.",
	Help:    newJob,
}, func(p *rules.Pass, c SpecChange) {
	options := stored.Options{Kubernetes: p.Kubernetes(), IgnoredKeys: generatedLabels}
	if MayBeSuspended(p.Before()) {
		options.Ignored = slices.Concat(SchedulingDirectives, []stored.Field{"Affinity.nodeAffinity"})
		options.Defaults = map[stored.Field]string{"PodSpec.affinity": stored.Empty}
		if p.Cluster().Enabled(mutableResourcesGate) {
			options.Ignored = append(options.Ignored, "Container.resources")
		}
	}
	if differences := stored.CompareFields[batchv1.JobSpec](c.Before, c.After, options, "template"); len(differences) > 0 {
		ReportRefused(p, differences, "a Job's pod template is immutable")
	} else if gone, found := droppedMetadata(c); found && !p.AppliedBy(manifest.Replace) {
		ReportRefused(p, []stored.Difference{gone}, "the labels that the server generated would go with it")
	}
})

// droppedMetadata returns the mapping around the generated labels, if the change removes it.
func droppedMetadata(c SpecChange) (stored.Difference, bool) {
	for _, path := range []manifest.Path{"template.metadata", "template.metadata.labels"} {
		if was, is := c.Before.At(path), c.After.At(path); was.Len() > 0 && is.Absent() && c.Before.Get("manualSelector").Absent() {
			return stored.NewDifference(is.Path(), stored.Show(was), stored.Show(is)), true
		}
	}
	return stored.Difference{}, false
}

var _ = jobChanges.Add(rules.Rule{
	ID: "job-field-changed", Effect: rules.Rejected, Source: jobUpdate + "ValidateJobSpecUpdate",
	Summary: "An immutable setting of a Job changes",
	Why:     "selector, completionMode, backoffLimitPerIndex, podFailurePolicy, successPolicy and managedBy are fixed when the Job is created.",
	Help:    newJob,
}, func(p *rules.Pass, c SpecChange) {
	keys := []string{"completionMode", "backoffLimitPerIndex", "podFailurePolicy", "successPolicy", "managedBy"}
	if c.Before.Get("manualSelector").Text() == "true" || c.After.Get("manualSelector").Text() == "true" {
		keys = append(keys, "selector")
	}
	options := stored.Options{Kubernetes: p.Kubernetes(), IgnoredKeys: generatedLabels, Defaults: map[stored.Field]string{"JobSpec.selector": stored.Empty}}
	for _, key := range keys {
		ReportRefused(p, stored.CompareFields[batchv1.JobSpec](c.Before, c.After, options, key), "a Job's "+key+" is immutable")
	}
})

var _ = jobChanges.Add(rules.Rule{
	ID: "job-completions-changed", Effect: rules.Rejected, Source: jobUpdate + "validateCompletions",
	Summary: "A Job's completions change",
	Why:     "Only an Indexed Job's may, and only to the value of its new parallelism. An apply keeps the defaults that the Job got, so dropping one of the two counts can change the other.",
	Help:    "keep completions, or " + newJob,
}, func(p *rules.Pass, c SpecChange) {
	was, is := ReadJob(c.Before, "NonIndexed"), appliedJob(c)
	known := func(j Job) bool {
		return j.Mode != "" && (j.WorkQueue || j.Completions.Known) && !j.Spec.Get("parallelism").Placeholder()
	}
	if !known(was) || !known(is) || was.Completions == is.Completions || (is.Indexed() && is.Completions == is.Parallelism) {
		return
	}
	reason := "only an Indexed Job's may"
	if is.Indexed() {
		reason = "an Indexed Job's may only become its parallelism, which is " + is.Parallelism.String()
	}
	ReportRefused(p, []stored.Difference{stored.NewDifference(c.After.Get("completions").Path(), was.showCompletions(), is.showCompletions())}, reason)
})

func (j Job) showCompletions() string {
	if j.WorkQueue {
		return "unset"
	}
	return j.Completions.String()
}

// appliedJob returns the new Job as it is stored. A count that neither manifest writes keeps its old default.
func appliedJob(c SpecChange) Job {
	job := ReadJob(c.After, "NonIndexed")
	switch {
	case !c.After.Get("completions").Absent(), !c.Before.Get("parallelism").Absent():
	case c.Before.Get("completions").Absent():
		job.Completions = model.Exactly(1)
		job.WorkQueue = false
	default:
		job.Completions = model.Count{}
		job.WorkQueue = true
	}
	return job
}

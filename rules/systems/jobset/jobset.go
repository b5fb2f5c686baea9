// Package jobset holds the rules for JobSet, whose replicas are Jobs.
package jobset

import (
	"slices"

	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/rules"
	"github.com/replicalint/replicalint/rules/fields"
	"github.com/replicalint/replicalint/rules/model"
	"github.com/replicalint/replicalint/rules/systems/kubernetes"
)

var catalog = &rules.Catalog{Name: "jobset", Title: "JobSet", Upstream: "kubernetes-sigs/jobset 08dfbdfd6827"}

// System returns the kind and its rules.
func System() *rules.System {
	return &rules.System{Catalog: catalog, Kinds: []rules.Kind{{
		GroupKind: manifest.GroupKind{Group: "jobset.x-k8s.io", Kind: "JobSet"}, Versions: []string{"v1alpha2"},
		Fields: setFields, RequiredFields: rules.Paths{"spec.replicatedJobs"}, Read: read, Changed: kubernetes.CheckUnlessGone(specChanges),
	}}}
}

func setFields(string) fields.Field {
	replicated := fields.Object(fields.Keys{"replicas": fields.Count(), "template": fields.Manifest(kubernetes.JobSpecFields().TypesOnly())})
	return fields.Manifest(fields.Object(fields.Keys{
		"replicatedJobs": fields.List(replicated),
		"coordinator":    fields.Object(fields.Keys{"jobIndex": fields.Integer().Min(0), "podIndex": fields.Integer().Min(0)}),
		"failurePolicy":  fields.Object(fields.Keys{"maxRestarts": fields.Int32()}),
		"successPolicy":  fields.Object(fields.Keys{"operator": fields.Enum("All", "Any")}),
	}))
}

// replicatedJob is one entry of replicatedJobs after defaulting.
type replicatedJob struct {
	kubernetes.Job
	entry    manifest.Value
	name     string
	replicas model.Count
}

// set is a JobSet.
type set struct {
	spec manifest.Value
	jobs []replicatedJob
}

func (s set) job(name string) (replicatedJob, int) {
	i := slices.IndexFunc(s.jobs, func(job replicatedJob) bool { return job.name == name })
	if i < 0 {
		return replicatedJob{}, i
	}
	return s.jobs[i], i
}

var setChecks = rules.NewChecks[set](catalog)

func readSet(spec manifest.Value) set {
	s := set{spec: spec}
	for _, entry := range spec.Get("replicatedJobs").Items() {
		job := replicatedJob{Job: kubernetes.ReadJob(entry.Get("template", "spec"), "Indexed"), entry: entry, name: entry.Get("name").Text(), replicas: model.ReadCountOr(entry.Get("replicas"), 1)}
		job.Suspended = spec.Get("suspend").Text() == "true"
		s.jobs = append(s.jobs, job)
	}
	return s
}

func read(p *rules.Pass) {
	s := readSet(p.Root.Get("spec"))
	setChecks.Run(p, s)
	for _, job := range s.jobs {
		if !job.replicas.Is(0) {
			kubernetes.CheckJobTemplate(p, job.Job)
		}
	}
	p.AddWorkloads(s.workload(p.Name))
}

// ReadWorkload returns the model of a JobSet that a controller makes from a spec. It has a pod set for each replicated job.
func ReadWorkload(spec manifest.Value, name string) *model.Workload {
	return readSet(spec).workload(name)
}

// workload makes the whole set one unit, with each replicated job's pods in it.
func (s set) workload(name string) *model.Workload {
	workload := &model.Workload{Unit: model.Sets, Path: "spec.replicatedJobs", Replicas: model.Exactly(1), Owner: model.Batch, Transient: true}
	stages := s.stages()
	for i, job := range s.jobs {
		pods := job.Pods()
		pods.PerUnit = pods.PerUnit.Times(job.replicas)
		pods.Stages = stages[i]
		pods.Labels = pods.Labels.With(
			model.Label{Key: "jobset.sigs.k8s.io/jobset-name", Value: name}, model.Label{Key: "jobset.sigs.k8s.io/replicatedjob-name", Value: job.name})
		workload.Pods = append(workload.Pods, pods)
	}
	return workload
}

// stages gives each replicated job a stage, and puts in it all that may run at the same time:
// those that neither must complete before it starts, nor start only once it is complete.
func (s set) stages() []uint64 {
	stages := make([]uint64, len(s.jobs))
	if len(s.jobs) > 64 {
		return stages
	}
	after := make([]uint64, len(s.jobs))
	for i, job := range s.jobs {
		for _, dependency := range job.entry.Get("dependsOn").Items() {
			if _, earlier := s.job(dependency.Get("name").Text()); earlier >= 0 && earlier < i {
				after[i] |= after[earlier]
				if dependency.Get("status").Is("Complete") {
					after[i] |= 1 << earlier
				}
			}
		}
	}
	for stage := range s.jobs {
		// Two that may each run beside a third may still exclude each other.
		members := uint64(1) << stage
		for i := range slices.Backward(s.jobs) {
			if after[i]&members == 0 && !anyAfter(after, members, i) {
				members |= 1 << i
			}
		}
		for i := range s.jobs {
			stages[i] |= (members >> i & 1) << stage
		}
	}
	return stages
}

// anyAfter reports whether any of a set of jobs starts only once job i is complete.
func anyAfter(after []uint64, members uint64, i int) bool {
	for member, earlier := range after {
		if members&(1<<member) != 0 && earlier&(1<<i) != 0 {
			return true
		}
	}
	return false
}

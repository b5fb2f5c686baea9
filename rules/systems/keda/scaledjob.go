package keda

import (
	"github.com/replicalint/replicalint/rules"
	"github.com/replicalint/replicalint/rules/fields"
	"github.com/replicalint/replicalint/rules/model"
	"github.com/replicalint/replicalint/rules/systems/kubernetes"
)

func scaledJobFields(string) fields.Field {
	return fields.Manifest(commonFields().With(fields.Keys{"jobTargetRef": kubernetes.JobSpecFields().TypesOnly()}).
		Instead("idleReplicaCount", "only a ScaledObject has an idle count"))
}

var scaledJobChecks = rules.NewChecks[model.Bounds](catalog)

func readScaledJob(p *rules.Pass) {
	spec := p.Root.Get("spec")
	most := spec.Get("maxReplicaCount")
	written := model.Bounds{Min: model.ReadCountOr(spec.Get("minReplicaCount"), 0), Max: model.ReadCount(most)}
	scaledJobChecks.Run(p, written)
	// The Jobs that triggers ask for come on top of the minimum.
	bounds := written
	switch {
	case most.Absent():
		bounds.Max = written.Min.Plus(model.Exactly(defaultMax))
	case written.Min.Above(written.Max):
		bounds = model.Bounds{Min: written.Max, Max: written.Max.Times(model.Exactly(2))}
	}
	job := kubernetes.ReadJob(spec.Get("jobTargetRef"), "NonIndexed")
	kubernetes.CheckJobTemplate(p, job)
	triggerChecks.Run(p, triggerList{triggers: spec.Get("triggers"), most: bounds.Max})
	p.AddWorkloads(&model.Workload{Unit: model.Jobs, Path: "spec.minReplicaCount", Scaling: &bounds, Owner: model.Batch, Transient: true, Pods: []model.PodSet{job.Pods()}})
}

var _ = scaledJobChecks.Add(rules.Rule{
	ID: "keda-job-min-above-max", Effect: rules.Ignored, Source: "kedacore/keda apis/keda/v1alpha1/scaledjob_types.go:MinReplicaCount, MaxReplicaCount",
	Summary: "A ScaledJob's minimum is above its written maximum",
	Why:     "It is admitted. The minimum is cut to the maximum, and as many Jobs again may then run on top of it.",
	Help:    "raise maxReplicaCount, or lower minReplicaCount",
}, func(p *rules.Pass, written model.Bounds) {
	if written.Min.Above(written.Max) && written.Max.N > 0 {
		p.Report("spec.minReplicaCount", "minReplicaCount %s is cut to maxReplicaCount %s, and up to %d Jobs may run", written.Min, written.Max, 2*written.Max.N)
	}
})

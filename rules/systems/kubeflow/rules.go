package kubeflow

import (
	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/rules"
	"github.com/replicalint/replicalint/rules/model"
)

const controllers = "kubeflow/trainer pkg/controller.v1/"

var (
	jobChecks     = rules.NewChecks[manifest.Value](catalog)
	elasticChecks = rules.NewChecks[elastic](catalog)
)

func relateJob(p *rules.Pass) {
	jobChecks.Run(p, p.Root.Get("spec"))
	if p.Kind == "PyTorchJob" && p.Root.Get("spec", "elasticPolicy").Set() {
		elasticChecks.Run(p, readElastic(p.Root))
	}
}

var _ = jobChecks.Add(rules.Rule{
	ID: "kubeflow-gang-above-pods", Effect: rules.Stalls, Source: controllers + "common/job.go:ReconcileJobs",
	Summary: "A training job's gang is larger than all its roles together",
	Why:     "A gang scheduler starts no pod until minAvailable can run. Without one the field does nothing.",
	Help:    "lower minAvailable, or leave it out to wait for all pods",
}, func(p *rules.Pass, spec manifest.Value) {
	pods := model.Exactly(0)
	for _, role := range p.Workloads {
		pods = pods.Plus(p.SizingOf(p.Entry, role).Ceiling())
	}
	field := spec.Get("runPolicy", "schedulingPolicy", "minAvailable")
	if gang := model.ReadCount(field); gang.Above(pods) && len(p.Workloads) > 0 && !p.Fragment {
		p.Report(field.Path(), "minAvailable is %s, but the job has at most %s, so a gang scheduler never starts it", gang, model.Pods.Of(pods))
	}
})

var _ = elasticChecks.Add(rules.Rule{
	ID: "kubeflow-elastic-range-invalid", Effect: rules.Stalls, Source: controllers + "pytorch/elastic.go:generateEnvNnodes",
	Summary: "An elastic PyTorchJob's range of nodes is empty or starts below 1",
	Why:     "Nothing checks the range before torchrun does, in each pod. Either bound defaults to the other.",
	Help:    "keep minReplicas from 1 to maxReplicas",
}, func(p *rules.Pass, e elastic) {
	for _, field := range []manifest.Value{e.policy.Get("minReplicas"), e.policy.Get("maxReplicas")} {
		if n, written := field.Int(); written && n < 1 {
			p.Report(field.Path(), "%s is %d, but torchrun needs at least 1 node, so every pod fails", field.Key(), n)
			return
		}
	}
	if e.Min.Above(e.Max) {
		p.Report(e.policy.Get("minReplicas").Path(), "minReplicas %s is above maxReplicas %s, which torchrun refuses, so every pod fails", e.Min, e.Max)
	}
})

var _ = elasticChecks.Add(rules.Rule{
	ID: "kubeflow-too-few-nodes", Effect: rules.Stalls, Source: controllers + "pytorch/hpa.go:ReconcileHPA",
	Summary: "An elastic PyTorchJob has fewer pods than its minimum",
	Why:     "torchrun waits for minReplicas nodes, a Master among them. The operator adds Workers only if elasticPolicy has metrics.",
	Help:    "raise the Workers' replicas, or lower minReplicas",
}, func(p *rules.Pass, e elastic) {
	nodes := e.masters.Plus(e.workers)
	if e.Min.Above(nodes) && !e.Min.Above(e.Max) && e.policy.Get("metrics").Absent() && len(p.Autoscalers()) == 0 && !p.Fragment {
		p.Report(pytorchRoles+".Worker.replicas", "the job has %s and no metrics to scale on, but torchrun waits for %s, so training never starts", model.Pods.Of(nodes), e.Min).
			AddRelated(p.Entry, e.policy.Get("minReplicas").Path(), "needs %s nodes", e.Min)
	}
})

package prometheus

import (
	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/rules"
)

var specChecks = rules.NewChecks[manifest.Value](catalog)

func read(p *rules.Pass) { specChecks.Run(p, p.Root.Get("spec")) }

const source = "prometheus-operator/prometheus-operator pkg/"

var _ = specChecks.Add(rules.Rule{
	ID: "prometheus-count-becomes-one", Effect: rules.Ignored, Source: source + "prometheus/common.go:shardsNumber, ReplicasNumberPtr",
	Summary: "A Prometheus has shards 0, or negative replicas",
	Why:     "The operator takes either for 1, so pods run all the same.",
	Help:    "to run none, write replicas: 0",
}, func(p *rules.Pass, spec manifest.Value) {
	if p.Workload().Unit != shardUnit {
		return
	}
	if shards, known := spec.Get("shards").Int(); known && shards == 0 && !p.Workload().Size().Is(0) {
		p.Report("spec.shards", "shards 0 is taken for 1")
	}
	if replicas, _ := spec.Get("replicas").Int(); replicas < 0 {
		p.Report("spec.replicas", "replicas %d is taken for 1", replicas)
	}
})

var _ = specChecks.Add(rules.Rule{
	ID: "prometheus-ruler-negative-replicas", Effect: rules.Stalls, Source: source + "thanos/statefulset.go:makeStatefulSetSpec",
	Summary: "A ThanosRuler has negative replicas",
	Why:     "The ThanosRuler is accepted, and its StatefulSet is refused.",
	Help:    "write 0 or more",
}, func(p *rules.Pass, spec manifest.Value) {
	if replicas, _ := spec.Get("replicas").Int(); replicas < 0 && p.Kind == "ThanosRuler" {
		p.Report("spec.replicas", "replicas is %d, so the StatefulSet is refused", replicas)
	}
})

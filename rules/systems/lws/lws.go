// Package lws holds the rules for LeaderWorkerSet, whose replicas are groups of pods.
package lws

import (
	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/rules"
	"github.com/replicalint/replicalint/rules/fields"
	"github.com/replicalint/replicalint/rules/model"
	"github.com/replicalint/replicalint/rules/systems/kubernetes"
)

var catalog = &rules.Catalog{Name: "lws", Title: "LeaderWorkerSet", Upstream: "kubernetes-sigs/lws 060ab4da17ee"}

// The labels and annotations have another domain than the API group.
const labelDomain = "leaderworkerset.sigs.k8s.io"

var setKind = manifest.GroupKind{Group: "leaderworkerset.x-k8s.io", Kind: "LeaderWorkerSet"}

// System returns the kind and its rules.
func System() *rules.System {
	return &rules.System{Catalog: catalog, Relate: relate, Kinds: []rules.Kind{{
		GroupKind: setKind, Versions: []string{"v1"}, Fields: setFields, RequiredFields: rules.Paths{"spec.leaderWorkerTemplate.workerTemplate"},
		Scalable: true, MistakenGroups: []string{labelDomain, "leaderworkerset.k8s.io", "leaderworkerset.io"}, Read: read,
		Changed: kubernetes.CheckSpecChange(specChanges),
	}}}
}

func setFields(string) fields.Field {
	budget := fields.IntOrPercent().UpTo100Percent()
	return fields.Manifest(fields.Object(fields.Keys{
		"replicas": fields.Count().Max(1_000_000),
		"leaderWorkerTemplate": fields.Object(fields.Keys{
			"size": fields.Int32().Min(1),
			"subGroupPolicy": fields.Object(fields.Keys{
				"subGroupSize": fields.Int32().Min(1).Required(), "subGroupPolicyType": fields.Enum("LeaderWorker", "LeaderExcluded"),
			}),
			"leaderTemplate": fields.PodTemplate(), "workerTemplate": fields.PodTemplate(),
		}),
		"rolloutStrategy": fields.Object(fields.Keys{
			"type":                       fields.Enum("RollingUpdate").OrEmpty(),
			"rollingUpdateConfiguration": fields.Object(fields.Keys{"maxUnavailable": budget, "maxSurge": budget, "partition": fields.Count()}).Closed(),
		}).Instead("rollingUpdate", "a LeaderWorkerSet calls it rollingUpdateConfiguration"),
	}))
}

// set is a LeaderWorkerSet after defaulting.
type set struct {
	*model.Workload
	template manifest.Value
	size     model.Count
}

var (
	setChecks    = rules.NewChecks[set](catalog)
	sizingChecks = rules.NewChecks[rules.Sizing](catalog)
	scalerChecks = rules.NewChecks[*model.Autoscaler](catalog)
)

func read(p *rules.Pass) {
	spec := p.Root.Get("spec")
	s := set{Workload: model.NewWorkload(model.Groups, spec.Get("replicas")), template: spec.Get("leaderWorkerTemplate")}
	s.size = model.ReadCountOr(s.template.Get("size"), 1)
	if s.size.Is(0) {
		s.size = model.Count{}
	}
	budgets := spec.Get("rolloutStrategy", "rollingUpdateConfiguration")
	s.Rollout = model.ReadRolling(budgets, model.Units(0), model.Units(1)).WithPartition(budgets.Get("partition"))
	s.Pods = s.podSets(p.Name)
	if status := p.Root.Get("status"); status.Len() > 0 {
		// The controller leaves a zero out.
		s.Status = []model.Reading{
			{Name: "ready groups", Count: model.ReadCountOr(status.Get("readyReplicas"), 0)},
			{Name: "updated groups", Count: model.ReadCountOr(status.Get("updatedReplicas"), 0)},
		}
	}
	setChecks.Run(p, s)
	p.AddWorkloads(s.Workload)
}

// podSets returns a group's leader and workers. An autoscaler measures only leaders.
func (s set) podSets(name string) []model.PodSet {
	worker := model.ReadPod(s.template.Get("workerTemplate"))
	leader := new(*worker)
	if own := s.template.Get("leaderTemplate"); !own.Absent() {
		leader = model.ReadPod(own)
	}
	common := model.Labels{
		{Key: labelDomain + "/name", Value: name}, {Key: labelDomain + "/group-index", Varies: true},
		{Key: labelDomain + "/group-key", Varies: true}, {Key: labelDomain + "/template-revision-hash", Varies: true},
	}
	leader.Labels = leader.Labels.With(common...).With(model.Label{Key: labelDomain + "/worker-index", Value: "0"})
	worker.Labels = worker.Labels.With(common...).With(model.Label{Key: labelDomain + "/worker-index", Value: "0", Varies: true})
	workers := model.Count{N: s.size.N - 1, Known: s.size.Known}
	return []model.PodSet{{Pod: leader, PerUnit: model.Exactly(1)}, {Pod: worker, PerUnit: workers, Unmeasured: true}}
}

func relate(p *rules.Pass) {
	if workload := p.Workload(); workload != nil && p.GroupKind() == setKind {
		sizingChecks.Run(p, p.SizingOf(p.Entry, workload))
	}
	if p.Autoscaler != nil && p.InView(setKind) {
		scalerChecks.Run(p, p.Autoscaler)
	}
}

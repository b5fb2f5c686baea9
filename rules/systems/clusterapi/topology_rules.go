package clusterapi

import (
	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/rules"
	"github.com/replicalint/replicalint/rules/fields"
	"github.com/replicalint/replicalint/rules/model"
)

var (
	poolChecks = rules.NewChecks[pool](catalog)

	anyCount, positiveCount, healthAmount = fields.Count(), fields.Int32().Min(1), amount()
)

func relateCluster(p *rules.Pass) {
	class, l := classOf(p), layoutOf(p.Version())
	for _, pool := range poolsOf(p, class) {
		poolChecks.Run(p, pool)
		p.CheckTemplate(childRefused(p, "node group"), func(p *rules.Pass) { p.CheckFields(pool.size.replicas, &anyCount) })
		if pool.size.annotated() {
			sizeChecks.Run(p, pool.ownSize())
		}
		if pool.isDeployment {
			checkDeploymentEntry(p, pool.entry, l, class != nil)
		}
	}
	block := p.Root.Get("spec", "topology", "controlPlane")
	replicas := block.Get("replicas")
	checkHealthBlock(p, block, l, class != nil)
	p.CheckTemplate(childRefused(p, "control plane"), func(p *rules.Pass) {
		plane, isKubeadm := templateControlPlane(p, class)
		if !isKubeadm {
			p.CheckFields(replicas, &anyCount)
			return
		}
		p.CheckFields(replicas, &positiveCount)
		plane.replicas = model.ReadCountOr(replicas, 1)
		plane.replicasAt, plane.surgeAt = replicas.Path(), replicas.Path()
		quorumChecks.Run(p, plane)
	})
}

// ownSize is the merged size, with every bound reported at the topology's own annotations.
func (p pool) ownSize() size {
	s := p.merged()
	s.least, s.most = s.least.StandingAt(p.size.least), s.most.StandingAt(p.size.most)
	return s
}

func checkDeploymentEntry(p *rules.Pass, entry manifest.Value, l *layout, admitted bool) {
	r := readRollout(entry.Get(l.strategy...), entry.Get(l.poolMaxInFlight...), entry.Get("replicas"))
	r.deferred = true
	rolloutChecks.Run(p, r)
	judgeWithClass(p, admitted, func(p *rules.Pass) { p.CheckFields(r.maxInFlight, &healthAmount) })
	checkHealthBlock(p, entry, l, admitted)
}

func checkHealthBlock(p *rules.Pass, entry manifest.Value, l *layout, admitted bool) {
	block := entry.Get(l.healthCheck)
	if !block.Set() {
		return
	}
	h := readHealthCheck(block, l, model.ReadCount(entry.Get("replicas")))
	judgeWithClass(p, admitted, func(p *rules.Pass) {
		p.CheckFields(h.limit, &healthAmount)
		startupChecks.Run(p, h)
	})
	if block.Get("enable").Text() != "false" && block.Get("enabled").Text() != "false" {
		healthChecks.Run(p, h)
	}
}

// judgeWithClass runs a check that admission makes only if the Cluster's class exists by then.
func judgeWithClass(p *rules.Pass, classInView bool, check func(*rules.Pass)) {
	if classInView {
		check(p)
		return
	}
	p.CheckTemplate("the Cluster is refused if its class exists, and otherwise cannot be reconciled", check)
}

func readClass(p *rules.Pass) {
	spec, l := p.Root.Get("spec"), layoutOf(p.Version())
	checkHealthBlock(p, spec.Get("controlPlane"), l, true)
	for _, list := range poolLists {
		for _, entry := range spec.Get("workers", list).Items() {
			// A topology may supply the other bound.
			if s := readSize(manifest.Value{}, classAnnotations(entry)); s.least.Set() && s.most.Set() {
				sizeChecks.Run(p, s)
			}
			if list == poolLists[0] {
				checkDeploymentEntry(p, entry, l, true)
			}
		}
	}
}

func (p pool) reportFight(pass *rules.Pass, outcome string) {
	if !p.size.replicas.Set() || !p.merged().annotated() {
		return
	}
	finding := pass.Report(p.size.replicas.Path(), "replicas is set beside the autoscaler's size annotations, %s", outcome)
	if !p.size.annotated() {
		finding.AddRelated(p.class, classAnnotations(p.classEntry).Path(), "has the annotations")
	}
}

var _ = poolChecks.Add(rules.Rule{
	ID: "capi-topology-replicas-with-bounds", Effect: rules.Rejected, Source: webhooks + "cluster.go:validateAutoscalerAnnotationsForCluster",
	Summary: "A topology's MachineDeployment has both replicas and size annotations",
	Why:     "The topology controller and the autoscaler would overwrite each other, so the webhook refuses the pair. Annotations from the class count too.",
	Help:    "remove replicas",
}, func(p *rules.Pass, pool pool) {
	if pool.isDeployment {
		pool.reportFight(p, "and a topology may have only one of the two")
	}
})

var _ = poolChecks.Add(rules.Rule{
	ID: "capi-topology-pool-fights-autoscaler", Effect: rules.Risky,
	Source:  "kubernetes-sigs/cluster-api exp/topology/desiredstate/desired_state.go:computeMachinePool",
	Summary: "A topology's MachinePool has both replicas and size annotations",
	Why:     "The webhook looks only at MachineDeployments. On a pool, the topology controller writes its count back after each change.",
	Help:    "remove replicas",
}, func(p *rules.Pass, pool pool) {
	if !pool.isDeployment {
		pool.reportFight(p, "so the topology controller undoes each change that the autoscaler makes")
	}
})

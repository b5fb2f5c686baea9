package clusterapi

import (
	"strconv"
	"strings"

	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/rules"
	"github.com/replicalint/replicalint/rules/model"
)

// controlPlane is a KubeadmControlPlane's counts. For a template, replicas is unknown.
type controlPlane struct {
	replicas   model.Count
	replicasAt manifest.Path
	surge      manifest.Value
	// surgeAt is where a finding on the surge goes: the field itself, or the count that a topology gives a template.
	surgeAt manifest.Path
	stacked bool
}

var externalEtcdPath = keys("kubeadmConfigSpec.clusterConfiguration.etcd.external")

func readControlPlaneSpec(spec manifest.Value, l *layout) controlPlane {
	surge := spec.Get(l.controlPlaneSurge...)
	return controlPlane{surge: surge, surgeAt: surge.Path(), stacked: spec.Get(externalEtcdPath...).Absent()}
}

// surgeValue reads maxSurge as the controller does: a string is a decimal integer, and 0 if it is none.
func (c controlPlane) surgeValue() model.Count {
	if text, ok := c.surge.Str(); ok {
		n, _ := strconv.ParseInt(text, 10, 64)
		return model.Exactly(n)
	}
	n, ok := c.surge.IntOr(1)
	return model.Count{N: n, Known: ok}
}

func (c controlPlane) rollout() model.Rollout {
	if surge := c.surgeValue(); surge.Is(0) || surge.Is(1) {
		return model.Rollout{Style: model.Rolling, Surge: model.Units(int32(surge.N)), Unavailable: model.Units(0), Staged: true}
	}
	return model.Rollout{Style: model.UnknownStyle}
}

var (
	// surgeChecks need only the strategy; quorumChecks also the count.
	surgeChecks  = rules.NewChecks[controlPlane](catalog)
	quorumChecks = rules.NewChecks[controlPlane](catalog)
)

const controlPlaneLabel = group + "/control-plane"

func readControlPlane(p *rules.Pass) {
	spec := p.Root.Get("spec")
	c := readControlPlaneSpec(spec, layoutOf(p.Version()))
	workload := newMachines(spec.Get("replicas"), model.ReadLabels(spec.Get("machineTemplate", "metadata", "labels")).With(
		model.Label{Key: controlPlaneLabel}, model.Label{Key: controlPlaneLabel + "-name", Value: p.Name}, model.Label{Key: clusterNameLabel, Varies: true}))
	c.replicas, c.replicasAt = workload.Replicas, workload.Path
	workload.Rollout = c.rollout()
	workload.CountOmitted = false
	quorumChecks.Run(p, c)
	surgeChecks.Run(p, c)
	p.AddWorkloads(workload)
}

func readControlPlaneTemplate(p *rules.Pass) {
	surgeChecks.Run(p, readControlPlaneSpec(p.Root.Get("spec", "template", "spec"), layoutOf(p.Version())))
}

const controlPlaneWebhook = "kubernetes-sigs/cluster-api controlplane/kubeadm/webhooks/admission/kubeadmcontrolplane.go"

var _ = quorumChecks.Add(rules.Rule{
	ID: "capi-control-plane-even", Effect: rules.Rejected, Source: controlPlaneWebhook + ":validateKubeadmControlPlaneSpec",
	Summary: "A control plane with stacked etcd has an even number of replicas",
	Why:     "An even member adds nothing to etcd's quorum. Only with external etcd is it allowed.",
	Help:    "use 1, 3 or 5",
}, func(p *rules.Pass, c controlPlane) {
	if c.stacked && c.replicas.Known && c.replicas.N%2 == 0 {
		p.Report(c.replicasAt, "replicas is %s, but must be odd while etcd is stacked", c.replicas)
	}
})

var _ = quorumChecks.Add(rules.Rule{
	ID: "capi-control-plane-scale-in", Effect: rules.Rejected, Source: controlPlaneWebhook + ":validateRolloutAndCertValidityFields",
	Summary: "A control plane of fewer than 3 replicas has maxSurge 0",
	Why:     "It would remove a member before adding one, and lose quorum. A string that is no integer, such as 25%, reads as 0.",
	Help:    "set maxSurge: 1, or run 3 replicas",
}, func(p *rules.Pass, c controlPlane) {
	if c.surgeValue().Is(0) && model.Exactly(3).Above(c.replicas) {
		p.Report(c.surgeAt, "maxSurge %s reads as 0, which needs at least 3 replicas, not %s", c.surge, c.replicas)
	}
})

var _ = surgeChecks.Add(rules.Rule{
	ID: "capi-control-plane-surge-invalid", Effect: rules.Rejected, Source: controlPlaneWebhook + ":validateRolloutAndCertValidityFields",
	Summary: "A control plane's maxSurge is neither 0 nor 1",
	Why:     "Members are replaced one at a time.",
	Help:    "write 1, or 0 to remove a member first",
}, func(p *rules.Pass, c controlPlane) {
	if surge := c.surgeValue(); surge.Known && surge.N != 0 && surge.N != 1 {
		p.Report(c.surgeAt, "maxSurge is %s, but must be 0 or 1", c.surge)
	}
})

var _ = surgeChecks.Add(rules.Rule{
	ID: "capi-control-plane-surge-percent", Effect: rules.Ignored,
	Source:  "kubernetes-sigs/cluster-api controlplane/kubeadm/reconcilers/kubeadmcontrolplane/update.go",
	Summary: "A control plane's maxSurge is a percentage",
	Why:     "A string that is no integer is read as 0, so each member is removed before its replacement exists.",
	Help:    "write 1",
}, func(p *rules.Pass, c controlPlane) {
	if text, ok := c.surge.Str(); ok && c.surgeValue().Is(0) && strings.Trim(text, "+-0%") != "" {
		p.Report(c.surgeAt, "maxSurge %s is read as 0, so a member is removed before its replacement exists", c.surge)
	}
})

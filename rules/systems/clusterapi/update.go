package clusterapi

import (
	"fmt"

	"k8s.io/apimachinery/pkg/util/intstr"
	"k8s.io/apimachinery/pkg/util/version"

	"github.com/replicalint/replicalint/rules"
	"github.com/replicalint/replicalint/rules/stored"
	"github.com/replicalint/replicalint/rules/systems/kubernetes"
)

var (
	memberChanges       = rules.NewChecks[kubernetes.SpecChange](catalog)
	controlPlaneChanges = rules.NewChecks[kubernetes.SpecChange](catalog)
	templateChanges     = rules.NewChecks[kubernetes.SpecChange](catalog)
)

var _ = memberChanges.Add(rules.Rule{
	ID: "capi-cluster-name-changed", Effect: rules.Rejected, Source: webhooks + "machinedeployment.go:validate",
	Summary: "A node group or health check moves to another cluster",
	Why:     "spec.clusterName is immutable.",
	Help:    "keep clusterName, and make an object with a new name for the other cluster",
}, func(p *rules.Pass, c kubernetes.SpecChange) {
	kubernetes.ReportRefused(p, stored.Compare[string](c.Before.Get("clusterName"), c.After.Get("clusterName"), stored.Options{}), "it is immutable")
})

var _ = controlPlaneChanges.Add(rules.Rule{
	ID: "capi-control-plane-skips-minor", Effect: rules.Rejected, Source: controlPlaneWebhook + ":validateVersion",
	Summary: "A control plane's version rises by more than one minor",
	Why:     "kubeadm upgrades one minor version at a time, so the webhook refuses a longer step.",
	Help:    "upgrade to each minor version in turn, and let each finish",
}, func(p *rules.Pass, c kubernetes.SpecChange) {
	before, after := c.Before.Get("version"), c.After.Get("version")
	was, wasErr := version.ParseSemantic(before.Text())
	is, isErr := version.ParseSemantic(after.Text())
	if wasErr == nil && isErr == nil && is.Major() == was.Major() && is.Minor() > was.Minor()+1 {
		reason := fmt.Sprintf("v%d.%d may not be skipped", was.Major(), was.Minor()+1)
		kubernetes.ReportRefused(p, []stored.Difference{stored.NewDifference(after.Path(), before.Text(), after.Text())}, reason)
	}
})

// The API's v1beta2 rollout, less its strategy.
type (
	rolloutTimes struct {
		Before rolloutBefore `json:"before"`
		After  string        `json:"after"`
	}
	rolloutBefore struct {
		CertificatesExpiryDays int32 `json:"certificatesExpiryDays"`
	}
)

var _ = templateChanges.Add(rules.Rule{
	ID: "capi-control-plane-template-changed", Effect: rules.Rejected,
	Source:  "kubernetes-sigs/cluster-api controlplane/kubeadm/webhooks/admission/kubeadmcontrolplanetemplate.go:ValidateUpdate",
	Summary: "A KubeadmControlPlaneTemplate's rollout changes",
	Why:     "The template's spec is immutable. Only the strategy with maxSurge 1, which older releases stored as a default, may be dropped.",
	Help:    "make a template with a new name, and point the ClusterClass at it",
}, func(p *rules.Pass, c kubernetes.SpecChange) {
	was, is := c.Before.Get("template", "spec"), c.After.Get("template", "spec")
	earlier, later := layoutOf(p.Before().Version()), layoutOf(p.Version())
	before, after := was.Get(earlier.controlPlaneSurge...), is.Get(later.controlPlaneSurge...)
	var differences []stored.Difference
	switch {
	case after.Absent() && before.Text() == "1":
	case earlier.old && before.Absent() && after.Text() == "1":
	default:
		differences = stored.Compare[*intstr.IntOrString](before, after, stored.Options{})
	}
	if !earlier.old && !later.old {
		differences = append(differences, stored.Compare[rolloutTimes](was.Get("rollout"), is.Get("rollout"), stored.Options{})...)
	}
	kubernetes.ReportRefused(p, differences, "the template's spec is immutable")
})

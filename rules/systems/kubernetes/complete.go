package kubernetes

import (
	"slices"
	"strings"

	"github.com/replicalint/replicalint/rules"
	"github.com/replicalint/replicalint/rules/model"
)

// renderedWhole reports whether the object's unit was rendered with nothing left out.
func renderedWhole(p *rules.Pass) bool { return p.Scope != nil && p.Scope.Complete }

type allInViewKey struct{}

// allWorkloadsInView reports whether a workload or pod that the object's unit lacks is really absent from it.
func allWorkloadsInView(p *rules.Pass) bool {
	return renderedWhole(p) && rules.OncePerScope(p, allInViewKey{}, func() bool { return !slices.ContainsFunc(p.InScope(), mayMakeWorkloads) })
}

// The custom resources that charts commonly hold beside a workload, and from which no operator makes pods.
var (
	podlessGroups = []string{
		"cert-manager.io", "cilium.io", "cloud.google.com", "elbv2.k8s.aws", "external-secrets.io", "networking.gke.io",
		"networking.istio.io", "projectcontour.io", "route.openshift.io", "security.istio.io", "security.openshift.io", "traefik.containo.us", "traefik.io",
	}
	podlessKinds = []string{
		"AlertmanagerConfig", "ClusterTriggerAuthentication", "PodMonitor", "PodMonitoring", "Probe", "PrometheusRule", "Rollout", "ScaledObject",
		"SealedSecret", "SecretProviderClass", "ServiceMonitor", "TriggerAuthentication", "VMPodScrape", "VMRule", "VMServiceScrape",
	}
)

// mayMakeWorkloads reports whether some controller may make a Deployment or pods from an object.
func mayMakeWorkloads(e *rules.Entry) bool {
	group := e.GroupKind().Group
	if !strings.Contains(group, ".") || strings.HasSuffix(group, ".k8s.io") {
		return e.Kind == "Gateway"
	}
	return !slices.Contains(podlessGroups, group) && !slices.Contains(podlessKinds, e.Kind)
}

// selectsNothing reports whether a selector certainly selects no pod of the object's unit.
func selectsNothing(p *rules.Pass, selector model.Selector) bool {
	if !allWorkloadsInView(p) {
		return false
	}
	selection := p.Select(selector)
	return len(selection.Members) == 0 && !selection.Uncertain
}

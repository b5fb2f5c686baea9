package kubernetes

import (
	"slices"
	"strings"

	"github.com/replicalint/replicalint/loader/manifest"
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

const standInRelease = "release-name"

// mayAgree reports whether two names differ only for want of the real release name. A chart's usual
// full name is the release's and the chart's, but only the release's if that holds the chart's.
func mayAgree(scope *manifest.Scope, a, b string) bool {
	if scope == nil || !scope.StandInName {
		return a == b
	}
	beforeA, afterA, inA := strings.Cut(a, standInRelease)
	beforeB, afterB, inB := strings.Cut(b, standInRelease)
	if inA && inB {
		return beforeA == beforeB && (strings.HasSuffix(afterA, afterB) || strings.HasSuffix(afterB, afterA))
	}
	return inA || inB || a == b
}

// certain reports whether a mismatch holds whatever the release is called.
func certain(scope *manifest.Scope, m model.Mismatch) bool {
	return !slices.ContainsFunc(m.Wanted, func(wanted string) bool {
		return m.Present && (mayAgree(scope, wanted, m.Found) || manifest.IsPlaceholder(wanted))
	})
}

// selectsNothing reports whether a selector certainly selects no pod of the object's unit.
func selectsNothing(p *rules.Pass, selector model.Selector) bool {
	if !allWorkloadsInView(p) {
		return false
	}
	selection := p.Select(selector)
	return len(selection.Members) == 0 && !selection.Uncertain
}

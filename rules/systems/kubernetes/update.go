package kubernetes

import (
	"fmt"
	"slices"

	appsv1 "k8s.io/api/apps/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/rules"
	"github.com/replicalint/replicalint/rules/stored"
)

// SpecChange is an object's spec on both sides of a change.
type SpecChange = rules.Change[manifest.Value]

// ReadSpec reads one side of a SpecChange.
func ReadSpec(p *rules.Pass) manifest.Value { return p.Root.Get("spec") }

// ToRecreate ends the help of a rule on a field that cannot be updated.
const ToRecreate = "To have it recreated, annotate it with kustomize.toolkit.fluxcd.io/force: enabled or argocd.argoproj.io/sync-options: Force=true,Replace=true; " +
	"if a pipeline deletes it first, suppress this rule"

// ReportRefused reports the first of the differences that would reach the server as an update, and says why that refuses it.
func ReportRefused(p *rules.Pass, differences []stored.Difference, reason string) {
	first := slices.IndexFunc(differences, func(d stored.Difference) bool { return !p.Scope.Keeps(p.Object, d.Path) })
	if first >= 0 && p.Updates(differences[first].Path) {
		p.Report(differences[first].Path, "%s, but %s", differences[first], reason)
	}
}

// CompareSelectors returns how two specs differ in their label selector.
func CompareSelectors(c SpecChange) []stored.Difference {
	return stored.Compare[metav1.LabelSelector](c.Before.Get("selector"), c.After.Get("selector"), stored.Options{})
}

var (
	controllerChanges  = rules.NewChecks[SpecChange](catalog)
	statefulSetChanges = rules.NewChecks[SpecChange](catalog)
	deploymentChanges  = rules.NewChecks[SpecChange](catalog)
	quotaChanges       = rules.NewChecks[SpecChange](catalog)
)

// CheckSpecChange returns a Kind's Changed function, which runs some checks of the spec and then those of the count.
func CheckSpecChange(sets ...*rules.Checks[SpecChange]) func(p, before *rules.Pass) {
	return func(p, before *rules.Pass) {
		for _, checks := range sets {
			checks.Run(p, SpecChange{Before: ReadSpec(before), After: ReadSpec(p)})
		}
		CheckCountChange(p, before)
	}
}

var _ = controllerChanges.Add(rules.Rule{
	ID: "selector-changed", Effect: rules.Rejected, Source: appsValidation + ":ValidateDeploymentUpdate",
	Summary: "The selector of a Deployment, StatefulSet, DaemonSet or ReplicaSet changes",
	Why:     "It is immutable, even where the new one selects the same pods. Kustomize's commonLabels and includeSelectors change it, and so does a chart's version among the selector's labels.",
	Help:    "keep the selector and label only the pods, or give the workload a new name. " + ToRecreate,
}, func(p *rules.Pass, c SpecChange) {
	ReportRefused(p, CompareSelectors(c), fmt.Sprintf("a %s's selector is immutable", p.Kind))
})

const (
	statefulSetUpdate = appsValidation + ":ValidateStatefulSetUpdate"
	orphanPods        = "delete the StatefulSet with --cascade=orphan, which leaves its pods running, before the apply. "
)

var _ = statefulSetChanges.Add(rules.Rule{
	ID: "claim-template-changed", Effect: rules.Rejected, Source: statefulSetUpdate,
	Summary: "A StatefulSet's volumeClaimTemplates change",
	Why:     "Nothing in them may change: not the size, the class, a label or their order. Kustomize's commonLabels and a chart's version label both reach them. Claims that exist keep their size even once the StatefulSet is recreated.",
	Help:    "keep the templates as they were; or edit each claim itself, and " + orphanPods + ToRecreate,
}, func(p *rules.Pass, c SpecChange) {
	differences := stored.CompareFields[appsv1.StatefulSetSpec](c.Before, c.After, stored.Options{Kubernetes: p.Kubernetes()}, "volumeClaimTemplates")
	ReportRefused(p, differences, "a StatefulSet's claim templates are immutable")
})

var _ = statefulSetChanges.Add(rules.Rule{
	ID: "statefulset-field-changed", Effect: rules.Rejected, Source: statefulSetUpdate,
	Summary: "A StatefulSet's serviceName or podManagementPolicy changes",
	Why:     "Both are immutable. podManagementPolicy defaults to OrderedReady.",
	Help:    "keep the old value, or " + orphanPods + ToRecreate,
}, func(p *rules.Pass, c SpecChange) {
	for _, key := range []string{"serviceName", "podManagementPolicy"} {
		ReportRefused(p, stored.CompareFields[appsv1.StatefulSetSpec](c.Before, c.After, stored.Options{}, key), "it is immutable")
	}
})

var _ = statefulSetChanges.Add(rules.Rule{
	ID: "on-delete-meets-old-default", Effect: rules.Rejected, Source: appsValidation + ":ValidateStatefulSetSpec",
	Summary: "A StatefulSet goes from the default strategy to OnDelete",
	Why:     "With no updateStrategy the server stores rollingUpdate.partition 0. An apply leaves that in place, and OnDelete does not allow it.",
	Help:    "write rollingUpdate: {partition: 0} in an earlier change, and remove it in this one; under client-side apply, rollingUpdate: null does too",
}, func(p *rules.Pass, c SpecChange) {
	strategy := c.After.Get("updateStrategy")
	if kind := strategy.Get("type"); kind.Is("OnDelete") && !strategy.Has("rollingUpdate") && c.Before.Get("updateStrategy").Empty() && keepsDefaults(p, kind) {
		p.Report(kind.Path(), "the type changes from the default RollingUpdate to OnDelete, but the stored rollingUpdate block stays, and OnDelete forbids it")
	}
})

// keepsDefaults reports whether a field is merged into the stored object.
func keepsDefaults(p *rules.Pass, field manifest.Value) bool {
	return p.Updates(field.Path()) && !p.AppliedBy(manifest.Replace)
}

var _ = deploymentChanges.Add(rules.Rule{
	ID: "recreate-meets-old-default", Effect: rules.Risky, Source: appsValidation + ":ValidateDeploymentStrategy",
	Summary: "A Deployment goes from the default rolling update to Recreate",
	Why:     "The server has stored a rollingUpdate block that no manifest wrote. Client-side apply clears it. Server-side apply, which Flux and Helm 4 use, leaves it even beside rollingUpdate: null, and Recreate does not allow it.",
	Help:    "write rollingUpdate: {maxSurge: 25%, maxUnavailable: 25%} in an earlier change, and remove it in this one",
}, func(p *rules.Pass, c SpecChange) {
	was, kind := c.Before.Get("strategy"), c.After.Get("strategy", "type")
	earlier, _ := was.Get("type").StrOr("RollingUpdate")
	if kind.Is("Recreate") && earlier == "RollingUpdate" && was.Get("rollingUpdate").Absent() && !c.After.Get("strategy", "rollingUpdate").Set() &&
		keepsDefaults(p, kind) && !p.AppliedBy(manifest.ClientSideApply) {
		p.Report(kind.Path(), "the type changes from RollingUpdate to Recreate, which server-side apply refuses, since the stored rollingUpdate block stays")
	}
})

var _ = quotaChanges.Add(rules.Rule{
	ID: "quota-scopes-changed", Effect: rules.Rejected, Source: "kubernetes/kubernetes pkg/apis/core/validation/validation.go:ValidateResourceQuotaUpdate",
	Summary: "A ResourceQuota's scopes change",
	Why:     "They are immutable, but for their order. scopeSelector may change.",
	Help:    "keep the scopes and narrow the quota with scopeSelector, or give it a new name. " + ToRecreate,
}, func(p *rules.Pass, c SpecChange) {
	before, after := c.Before.Get("scopes"), c.After.Get("scopes")
	was, wasKnown := setOf(before)
	is, isKnown := setOf(after)
	if wasKnown && isKnown && !slices.Equal(was, is) {
		ReportRefused(p, []stored.Difference{stored.NewDifference(after.Path(), stored.Show(before), stored.Show(after))}, "a quota's scopes are immutable")
	}
})

func setOf(list manifest.Value) (set []string, known bool) {
	for _, item := range list.Items() {
		set = append(set, item.Text())
	}
	slices.Sort(set)
	return slices.Compact(set), list.Whole() && !slices.ContainsFunc(set, manifest.IsPlaceholder)
}

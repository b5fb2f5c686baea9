package rules

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/rules/fields"
)

// removedAPI is a version that Kubernetes once served for some kinds.
type removedAPI struct {
	kinds []string
	// in is the first release without it.
	in fields.Version
}

// From the deprecated API migration guide.
var removedAPIs = map[string]removedAPI{
	"extensions/v1beta1":  {kinds: []string{"Deployment", "DaemonSet", "ReplicaSet"}, in: 16},
	"apps/v1beta1":        {kinds: []string{"Deployment", "StatefulSet"}, in: 16},
	"apps/v1beta2":        {kinds: []string{"Deployment", "StatefulSet", "DaemonSet", "ReplicaSet"}, in: 16},
	"batch/v2alpha1":      {kinds: []string{"CronJob"}, in: 21},
	"batch/v1beta1":       {kinds: []string{"CronJob"}, in: 25},
	"policy/v1beta1":      {kinds: []string{"PodDisruptionBudget"}, in: 25},
	"autoscaling/v2beta1": {kinds: []string{"HorizontalPodAutoscaler"}, in: 25},
	"autoscaling/v2beta2": {kinds: []string{"HorizontalPodAutoscaler"}, in: 26},
}

// isBuiltIn reports whether no CustomResourceDefinition can be in a group: theirs have a dot.
func isBuiltIn(group string) bool { return !strings.Contains(group, ".") }

// checkServed reports one of Kubernetes' own kinds under an apiVersion that the cluster does not have for it.
func (p *Pass) checkServed() {
	removed := removedAPIs[p.APIVersion]
	wasServed := slices.Contains(removed.kinds, p.Kind)
	if wasServed && p.Kubernetes() < removed.in || !wasServed && p.kind != nil {
		return
	}
	kinds := p.KindsCalled(p.Kind)
	at := slices.IndexFunc(kinds, func(kind *Kind) bool { return isBuiltIn(kind.Group) && !kind.FromConfig })
	if at < 0 || !isBuiltIn(p.GroupKind().Group) || manifest.IsPlaceholder(p.APIVersion) || p.File().IsPatch() {
		return
	}
	current := path.Join(kinds[at].Group, kinds[at].PreferredVersion())
	if strings.HasPrefix(p.APIVersion, "autoscaling/v2") && p.Kind == "HorizontalPodAutoscaler" {
		current = "autoscaling/v2" // v1 has no metrics
	}
	message := fmt.Sprintf("there is no %s in apiVersion %q; use %s", p.Kind, manifest.Shorten(p.APIVersion, 80), current)
	if wasServed {
		message = fmt.Sprintf("a %s in %s has not been served since Kubernetes %s; use %s", p.Kind, p.APIVersion, removed.in, current)
	}
	p.ReportAs(notServed, "apiVersion", message).Helpf("write apiVersion: %s", current)
}

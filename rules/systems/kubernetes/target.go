package kubernetes

import (
	"cmp"
	"slices"
	"strings"

	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/rules"
	"github.com/replicalint/replicalint/rules/model"
)

var _ = scalingChecks.Add(rules.Rule{
	ID: "autoscaler-misses-target", Effect: rules.Stalls, Source: horizontalSource + ":reconcileAutoscaler",
	Summary: "An autoscaler's target is absent, and a workload with no count nearly matches it",
	Why:     "The autoscaler fails with FailedGetScale, and the workload stays at one pod. It is reported in a chart or overlay. Kustomize's namePrefix renames only a HorizontalPodAutoscaler's reference to a built-in kind.",
	Help:    "copy the kind and name from the workload, and keep both in one namespace",
}, func(p *rules.Pass, s scaling) {
	meant := missedTarget(p)
	if meant == nil {
		return
	}
	const stays = "so the autoscaler finds no target and the workload stays at 1 pod"
	var finding *rules.Finding
	switch {
	case !rules.DeployedTogether(p.Entry, meant):
		finding = p.Report(s.TargetPath, "%s %s is in the namespace %s and the autoscaler in %s, %s", meant.Kind, meant.Name, knownNamespace(meant), knownNamespace(p.Entry), stays).
			Helpf("put the autoscaler in the namespace %s", knownNamespace(meant))
	case meant.Name == s.Target.Name:
		finding = p.Report(s.TargetPath.Key("kind"), "%s is a %s, not a %s, %s", meant.Name, meant.Kind, s.Target.Kind, stays).
			Helpf("write apiVersion: %s and kind: %s", meant.APIVersion, meant.Kind)
	default:
		finding = p.Report(s.TargetPath.Key("name"), "the %s is called %s, not %s, %s", meant.Kind, meant.Name, s.Target.Name, stays).
			Helpf("make the name come out as %s", meant.Name)
	}
	finding.AddRelated(meant, "metadata.name", "has no autoscaler and no replicas")
})

// missedTarget returns the workload that an autoscaler with no target was meant for; nil if there is none.
func missedTarget(p *rules.Pass) *rules.Entry {
	target := p.Autoscaler.Target
	if target.Kind == "" || manifest.IsPlaceholder(target.Name) || !allWorkloadsInView(p) || p.Follow(target) != nil {
		return nil
	}
	if answer, _ := p.HasScale(target.GroupKind); answer != model.Yes {
		return nil
	}
	workloads := rules.OncePerScope(p, scalableKey{}, func() scalable { return indexScalable(p.InScope()) })
	if meant := workloads.nearest(p, target); meant != nil && !workloads.mayHold(p, target) {
		return meant
	}
	return nil
}

type scalableKey struct{}

// scalable holds the workloads of a unit that an autoscaler could point at.
type scalable struct {
	byName map[string][]*rules.Entry
	// waiting are those with no count and no autoscaler, by each dash-separated word of their names.
	waiting map[string][]*rules.Entry
}

func waitsForAutoscaler(e *rules.Entry) bool {
	return e.Workload().CountOmitted && e.Workload().Scaling == nil && len(e.Referrers()) == 0
}

func indexScalable(entries []*rules.Entry) scalable {
	s := scalable{byName: map[string][]*rules.Entry{}, waiting: map[string][]*rules.Entry{}}
	for _, entry := range entries {
		if entry.Workload() == nil || !entry.Scalable() {
			continue
		}
		s.byName[entry.Name] = append(s.byName[entry.Name], entry)
		if waitsForAutoscaler(entry) {
			for word := range strings.SplitSeq(entry.Name, "-") {
				s.waiting[word] = append(s.waiting[word], entry)
			}
		}
	}
	return s
}

// nearest returns the workload that a reference to nothing was meant for; nil if none is near.
func (s scalable) nearest(p *rules.Pass, target model.Ref) *rules.Entry {
	for _, entry := range s.byName[target.Name] {
		// Either the kind or the namespace is another.
		if waitsForAutoscaler(entry) && rules.DeployedTogether(p.Entry, entry) != (entry.GroupKind() == target.GroupKind) {
			return entry
		}
	}
	fits := func(e *rules.Entry) bool {
		return e.GroupKind() == target.GroupKind && rules.DeployedTogether(p.Entry, e)
	}
	// A prefix or suffix renames the autoscaler too, which is usually called as its target is.
	for _, entry := range s.byName[p.Name] {
		if fits(entry) && waitsForAutoscaler(entry) && strings.Contains(entry.Name, target.Name) {
			return entry
		}
	}
	return s.withMoreWords(p, target.Name, fits)
}

const componentLabel = "app.kubernetes.io/component"

// withMoreWords returns a workload whose name has all the words of another, if possible of the autoscaler's own component.
func (s scalable) withMoreWords(p *rules.Pass, name string, fits func(*rules.Entry) bool) (first *rules.Entry) {
	component := p.Content().Get("metadata", "labels", componentLabel).Text()
	words := strings.Split(name, "-")
	rarest := slices.MinFunc(words, func(a, b string) int { return cmp.Compare(len(s.waiting[a]), len(s.waiting[b])) })
	for _, entry := range s.waiting[rarest] {
		if !fits(entry) || !holdsInOrder(strings.Split(entry.Name, "-"), words) {
			continue
		}
		if component == "" || entry.OwnLabels.Get(componentLabel) == component {
			return entry
		}
		first = cmp.Or(first, entry)
	}
	return first
}

func holdsInOrder(words, wanted []string) bool {
	for _, word := range words {
		if len(wanted) > 0 && word == wanted[0] {
			wanted = wanted[1:]
		}
	}
	return len(wanted) == 0
}

// mayHold reports whether the target exists after all under some release name or namespace.
func (s scalable) mayHold(p *rules.Pass, target model.Ref) bool {
	candidates := s.byName[target.Name]
	if p.Scope.StandInName {
		candidates = p.InScope()
	}
	own := knownNamespace(p.Entry)
	return slices.ContainsFunc(candidates, func(e *rules.Entry) bool {
		other := knownNamespace(e)
		return e.GroupKind() == target.GroupKind && mayAgree(p.Scope, e.Name, target.Name) && (own == "" || other == "" || own == other)
	})
}

// knownNamespace returns the namespace that a rendered object goes to, or "" if that is not known.
func knownNamespace(e *rules.Entry) string {
	namespace := cmp.Or(e.Namespace, e.Scope.Namespace)
	if manifest.IsPlaceholder(namespace) || (e.Scope.StandInNamespace && namespace == cmp.Or(e.Scope.Namespace, "default")) {
		return ""
	}
	return namespace
}

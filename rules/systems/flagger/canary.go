// Package flagger holds the rules for Flagger's Canary, which moves a Deployment's pods to a copy called the primary.
package flagger

import (
	"slices"

	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/rules"
	"github.com/replicalint/replicalint/rules/fields"
	"github.com/replicalint/replicalint/rules/model"
	"github.com/replicalint/replicalint/rules/systems/kubernetes"
)

var catalog = &rules.Catalog{Name: "flagger", Title: "Flagger", Upstream: "fluxcd/flagger 15bd6ad555e6 (1.44)"}

const suffix = "-primary"

// System returns the kind and its rules.
func System() *rules.System {
	return &rules.System{Catalog: catalog, Kinds: []rules.Kind{{
		GroupKind: manifest.GroupKind{Group: "flagger.app", Kind: "Canary"}, Versions: []string{"v1beta1"}, Fields: canaryFields,
		RequiredFields: rules.Paths{"spec.targetRef", "spec.analysis"}, Resolve: resolve, Relate: relate,
	}}}
}

func canaryFields(string) fields.Field {
	ref := func(kinds ...string) fields.Field {
		return fields.Object(fields.Keys{"apiVersion": fields.String().Required(), "kind": fields.Enum(kinds...).Required(), "name": fields.String().Required()})
	}
	bound := fields.Int32().Stored().Min(1)
	bounds := fields.Object(fields.Keys{"minReplicas": bound, "maxReplicas": bound}).Closed()
	return fields.Manifest(fields.Object(fields.Keys{
		"targetRef":     ref("DaemonSet", "Deployment", "Service"),
		"autoscalerRef": ref("HorizontalPodAutoscaler", "ScaledObject").With(fields.Keys{"primaryScalerReplicas": bounds}),
	}).Also("progressDeadlineSeconds"))
}

// canary is a Canary of a Deployment, and the objects in view that bear on its count.
type canary struct {
	ref model.Ref
	// target is the Deployment, and copied the autoscaler that autoscalerRef names. Either may be nil.
	target, copied *rules.Entry
	scalerRef      manifest.Value
	// onTarget and onPrimary are the autoscalers that point at each.
	onTarget, onPrimary []*rules.Entry
}

func readCanary(p *rules.Pass) (canary, bool) {
	spec := p.Root.Get("spec")
	ref, known := model.ReadRef(spec.Get("targetRef"), "", "")
	if !known || ref.GroupKind != kubernetes.DeploymentKind {
		return canary{}, false
	}
	scalers := kubernetes.AutoscalersInNamespace(p)
	c := canary{ref: ref, target: p.Follow(ref), scalerRef: spec.Get("autoscalerRef"), onTarget: scalers[ref]}
	c.onPrimary = scalers[c.primaryRef()]
	if scalerRef, named := model.ReadRef(c.scalerRef, "", ""); named {
		if scaler := p.Follow(scalerRef); scaler != nil && scaler.Model != nil && scaler.Autoscaler != nil {
			c.copied = scaler
		}
	}
	return c, true
}

func (c canary) primaryRef() model.Ref {
	return model.Ref{GroupKind: c.ref.GroupKind, Name: c.ref.Name + suffix}
}

func (c canary) bound(key string) manifest.Value {
	return c.scalerRef.Get("primaryScalerReplicas", key)
}

// copiedBounds returns those of the autoscaler that Flagger makes for the primary.
func (c canary) copiedBounds() (bounds model.Bounds) {
	if c.copied != nil {
		bounds = c.copied.Autoscaler.Bounds
	}
	if field := c.bound("minReplicas"); !field.Absent() {
		bounds.Min = model.ReadCount(field)
	}
	if field := c.bound("maxReplicas"); !field.Absent() {
		bounds.Max = model.ReadCount(field)
	}
	return bounds
}

// primaryBounds returns nil if nothing in view scales the primary.
func (c canary) primaryBounds() *model.Bounds {
	bounds := c.copiedBounds()
	switch {
	case c.scalerRef.Absent() && len(c.onPrimary) == 0:
		return nil
	case c.scalerRef.Absent() && len(c.onPrimary) == 1:
		return new(c.onPrimary[0].Autoscaler.Bounds)
	case bounds.Min.Above(bounds.Max):
		return &model.Bounds{}
	}
	return &bounds
}

// resolve makes two parts of the target: the primary, and the canary, which runs only during an analysis.
func resolve(p *rules.Pass) {
	c, ok := readCanary(p)
	if !ok || c.target.Workload() == nil || len(c.target.Workloads) != 1 {
		return
	}
	written := c.target.Workloads[0]
	// Flagger owns the target's count, so what is written there competes with no autoscaler.
	resting := &model.Workload{Part: "canary", Unit: model.Pods, Path: written.Path, Replicas: model.Exactly(0), Fixed: true, Pods: written.Pods, Status: written.Status}
	primary := c.primaryOf(written)
	switch {
	case len(c.onTarget) > 0:
		resting.Temporary = &c.onTarget[0].Autoscaler.Max
	case !c.scalerRef.Absent():
		resting.Temporary = &model.Count{}
	case written.Written.N > 0 || primary.Scaling == nil:
		resting.Temporary = &primary.Replicas
	default:
		resting.Temporary = &primary.Scaling.Max
	}
	c.target.Workloads = []*model.Workload{primary, resting}
	if p.Follow(c.primaryRef()) != nil {
		c.target.Workloads = c.target.Workloads[1:] // a dump holds the primary itself
	}
}

func (c canary) primaryOf(target *model.Workload) *model.Workload {
	primary := &model.Workload{
		Part: "primary", Unit: model.Pods, Path: target.Path, Replicas: target.Replicas.AtLeast(1), Rollout: target.Rollout,
		CountOmitted: target.CountOmitted || target.Written.Is(0), Scaling: c.primaryBounds(), Fixed: c.scalerRef.Absent() && len(c.onTarget) > 0,
	}
	pod := new(*target.Pods[0].Pod)
	matchLabels := model.ReadLabels(c.target.Content().Get("spec", "selector", "matchLabels"))
	keys := []string{"app", "name", "app.kubernetes.io/name"}
	if at := slices.IndexFunc(keys, matchLabels.Has); at >= 0 {
		label := model.Label{Key: keys[at], Value: matchLabels.Get(keys[at]) + suffix}
		pod.Labels = pod.Labels.With(label)
		primary.Selector = model.Selector{Known: true}.With(label.Key, label.Value)
	} else {
		// Flagger's flags then name the label that changes.
		for _, label := range matchLabels {
			pod.Labels = pod.Labels.With(model.Label{Key: label.Key, Varies: true})
		}
	}
	primary.Pods = []model.PodSet{{Pod: pod, PerUnit: model.Exactly(1)}}
	return primary
}

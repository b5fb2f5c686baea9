package rules

import (
	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/rules/model"
)

// Sizing is a workload with the bounds that it runs within, its autoscaler considered.
type Sizing struct {
	Entry *Entry
	*model.Workload
	model.Bounds
	// Scaler is the autoscaler that sets the bounds, if one does.
	Scaler *Entry
	// Assumed marks bounds that rest on a default, which an autoscaler out of view would replace.
	Assumed bool
	// Divided marks a workload that is spread over several clusters, so that none has all of it.
	Divided bool
}

// Autoscalers returns the autoscalers that point at the entry.
func (e *Entry) Autoscalers() []*Entry { return e.scalers }

// SizingOf works out the bounds of an entry's workload. Of several autoscalers the one nearest this object is meant.
func (p *Pass) SizingOf(entry *Entry, workload *model.Workload) Sizing {
	sizing := Sizing{Entry: entry, Workload: workload, Bounds: model.Bounds{Min: workload.Replicas, Max: workload.Replicas}}
	sizing.Divided = entry.divided
	scalers := entry.Autoscalers()
	switch {
	case entry.scaledToZero:
		sizing.Bounds = model.Bounds{Min: model.Exactly(0), Max: model.Exactly(0)}
	case workload.Scaling != nil:
		sizing.Bounds = *workload.Scaling
	case len(scalers) == 0 || !entry.Scalable() || workload.Fixed:
		sizing.Assumed = workload.CountOmitted
	case entry.Workload() != workload:
		sizing.Bounds = model.Bounds{} // it is not known which part they move
	default:
		scaler := Nearest(p, entry, scalers)
		if scaler == nil {
			sizing.Bounds = model.Bounds{}
		} else if !workload.Written.Is(0) || scaler.Autoscaler.WakesFromZero {
			sizing.Bounds = scaler.Autoscaler.BoundsFrom(workload.Replicas)
			sizing.Scaler = scaler
		}
	}
	return sizing
}

// Floor returns the fewest units that run while any do; unknown if that rests on a default.
func (x Sizing) Floor() model.Count {
	switch {
	case x.Assumed:
		return model.Count{}
	case x.Max.Is(0):
		return x.Max
	}
	return x.Min.AtLeast(1)
}

// Ceiling returns the most units that run outside a rollout; unknown if that rests on a default.
func (x Sizing) Ceiling() model.Count {
	if x.Assumed {
		return model.Count{}
	}
	return x.Max
}

// Scales reports whether the count moves between bounds.
func (x Sizing) Scales() bool { return x.Min != x.Max }

// Describe states a number of units as a message does: "3 replicas", "the floor of 2 groups".
func (x Sizing) Describe(units model.Count) string {
	text := x.Unit.Of(units)
	if x.Unit == model.Pods {
		text = model.Unit("replicas").Of(units)
	}
	switch {
	case !x.Scales():
		return text
	case units == x.Max:
		return "the ceiling of " + text
	}
	return "the floor of " + text
}

// Cite adds to a finding the place that sets the workload's floor.
func (x Sizing) Cite(finding *Finding) *Finding {
	if x.Scaler != nil {
		finding.involve(x.Entry)
		return finding.AddRelated(x.Scaler, x.Scaler.Autoscaler.MinPath, "keeps %s to %s %s", x.Min, x.Max, x.Unit)
	}
	if finding.Object == x.Entry.Object && finding.Field == x.Path {
		return finding
	}
	return finding.AddRelated(x.Entry, x.Path, "has %s", x.Describe(x.Floor()))
}

// HasScale says whether a kind has a scale subresource, by the engine's own knowledge or a definition in view.
func (p *Pass) HasScale(kind manifest.GroupKind) (answer model.Answer, definition *Entry) {
	if known := p.run.engine.kinds[kind]; known != nil && !known.FromConfig {
		if known.Scalable {
			return model.Yes, nil
		}
		return model.No, nil
	}
	answer = model.Maybe
	for _, candidate := range p.run.index.definitionsOf(kind) {
		if candidate.Scope != nil && candidate.Scope.Cluster() != p.Scope.Cluster() {
			continue
		}
		spec := candidate.Value().Get("spec")
		for _, version := range spec.Get("versions").Items() {
			if !version.Get("subresources", "scale").Absent() || spec.Has("subresources") {
				return model.Yes, nil
			}
			answer = model.No
			definition = &Entry{Object: candidate}
		}
	}
	return answer, definition
}

// KindsCalled returns the engine's kinds that have a name, in any group.
func (p *Pass) KindsCalled(name string) []*Kind { return p.run.engine.kindsByName[name] }

package karmada

import (
	"slices"

	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/rules"
	"github.com/replicalint/replicalint/rules/model"
)

// mode is how a placement assigns replicas.
type mode int

const (
	unknownMode mode = iota
	duplicated
	aggregated
	staticWeights
	dynamicWeights
)

// placement is a propagation policy's spec.placement after defaulting.
type placement struct {
	field, scheduling, weights manifest.Value
	mode                       mode
	// named are the candidates if the affinity names them; exact is false if selectors may narrow them further.
	named  []string
	exact  bool
	spread []constraint
}

// constraint is one spread constraint. by is its field, or "label".
type constraint struct {
	field       manifest.Value
	by          string
	least, most model.Count
}

func readPlacement(root manifest.Value) placement {
	field := root.Get("spec", "placement")
	p := placement{field: field, scheduling: field.Get("replicaScheduling")}
	p.weights = p.scheduling.Get("weightPreference")
	p.mode = p.readMode()
	affinity := field.Get("clusterAffinity")
	if names, ok := texts(affinity.Get("clusterNames")); ok && len(names) > 0 {
		excluded, known := texts(affinity.Get("exclude"))
		p.named = slices.DeleteFunc(names, func(name string) bool { return slices.Contains(excluded, name) })
		p.exact = known && namesOnly(affinity)
	}
	for _, entry := range field.Get("spreadConstraints").Items() {
		c := constraint{field: entry, least: groups(entry.Get("minGroups")).AtLeast(1), most: groups(entry.Get("maxGroups"))}
		if entry.Get("spreadByLabel").Text() != "" {
			c.by, _ = entry.Get("spreadByField").StrOr("label")
		} else {
			c.by, _ = entry.Get("spreadByField").StrOr("cluster")
		}
		p.spread = append(p.spread, c)
	}
	return p
}

func groups(field manifest.Value) model.Count {
	n, ok := field.IntOr(0)
	return model.Count{N: n, Known: ok && n >= 0}
}

// texts returns the distinct strings of a list; false if any is unknown.
func texts(list manifest.Value) (all []string, known bool) {
	for _, item := range list.Items() {
		text, ok := item.Str()
		if !ok {
			return nil, false
		}
		all = append(all, text)
	}
	slices.Sort(all)
	return slices.Compact(all), list.Type() == manifest.List || list.Absent()
}

func namesOnly(affinity manifest.Value) bool {
	return affinity.Get("labelSelector").Empty() && affinity.Get("fieldSelector").Empty()
}

func (p placement) readMode() mode {
	kind, _ := p.scheduling.Get("replicaSchedulingType").StrOr("Divided")
	preference, _ := p.scheduling.Get("replicaDivisionPreference").StrOr("Weighted")
	dynamic, known := p.weights.Get("dynamicWeight").StrOr("")
	switch {
	case p.scheduling.Absent() || kind == "Duplicated":
		return duplicated
	case kind != "Divided":
	case preference == "Aggregated":
		return aggregated
	case preference != "Weighted" || !known:
	case dynamic != "":
		return dynamicWeights
	default:
		return staticWeights
	}
	return unknownMode
}

func (p placement) divides() bool { return p.mode > duplicated }

// skipsSpread reports whether the scheduler passes the spread constraints over.
func (p placement) skipsSpread() bool {
	return p.mode == staticWeights && (p.weights.Absent() || p.weights.Get("staticWeightList").Len() > 0)
}

// honoured returns the constraint on a field, if there is one and the scheduler reads it.
func (p placement) honoured(by string) (constraint, bool) {
	i := slices.IndexFunc(p.spread, func(c constraint) bool { return c.by == by })
	if i < 0 || p.mode == unknownMode || p.skipsSpread() {
		return constraint{}, false
	}
	return p.spread[i], true
}

// weight is one entry of a static weight list.
type weight struct {
	field manifest.Value
	// names are the clusters that it matches, and nil if it does not simply list them.
	names []string
	value int64
}

func (p placement) staticList() (list []weight, simple bool) {
	simple = true
	for _, entry := range p.weights.Get("staticWeightList").Items() {
		w, target := weight{field: entry}, entry.Get("targetCluster")
		names, known := texts(target.Get("clusterNames"))
		w.value, _ = entry.Get("weight").Int()
		if known && w.value > 0 && namesOnly(target) && target.Get("exclude").Empty() {
			w.names = names
		}
		list = append(list, w)
		simple = simple && len(w.names) > 0
	}
	return list, simple
}

// weightOf gives each candidate its static weight: the largest that matches, or 1 if none matches any.
// It is nil where the manifests do not say which clusters get replicas.
func (p placement) weightOf() map[string]int64 {
	list, simple := p.staticList()
	anyCluster := p.field.Get("clusterAffinity").Absent() && p.field.Get("clusterAffinities").Absent()
	if p.mode != staticWeights || !simple || (!p.exact && !anyCluster) {
		return nil
	}
	weights := map[string]int64{}
	for _, w := range list {
		for _, name := range w.names {
			if _, candidate := slices.BinarySearch(p.named, name); candidate || anyCluster {
				weights[name] = max(weights[name], w.value)
			}
		}
	}
	if len(weights) == 0 {
		for _, name := range p.named {
			weights[name] = 1
		}
	}
	return weights
}

var placementChecks = rules.NewChecks[placement](catalog)

func readPropagation(p *rules.Pass) {
	placement := readPlacement(p.Root)
	placementChecks.Run(p, placement)
	p.Model = &model.Model{Divides: placement.divides() && len(placement.named) != 1}
}

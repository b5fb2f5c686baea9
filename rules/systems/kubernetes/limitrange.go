package kubernetes

import (
	"cmp"
	"slices"

	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/rules"
	"github.com/replicalint/replicalint/rules/model"
)

// readLimitRange keeps the bounds, and the defaults for containers. The server fills default from max, and defaultRequest from default, then min.
func readLimitRange(p *rules.Pass) {
	given := &model.LimitRange{}
	p.Model = &model.Model{LimitRange: given}
	for _, limit := range p.Root.Get("spec", "limits").Items() {
		for _, kind := range []model.ConstraintKind{model.Minimum, model.Maximum, model.MaxRatio} {
			for resource, amount := range limit.Get(string(kind)).Entries() {
				key := model.ConstraintKey{Type: model.LimitType(limit.Get("type").Text()), Kind: kind, Resource: resource}
				given.Constraints = append(given.Constraints, model.Constraint{ConstraintKey: key, Amount: model.ReadQuantity(amount), Path: amount.Path()})
			}
		}
		if !limit.Get("type").Is("Container") {
			continue
		}
		for _, key := range []string{"default", "max"} {
			given.Defaults = model.AppendResources(given.Defaults, limit.Get(key), model.Limits)
		}
		for _, key := range []string{"defaultRequest", "default", "max", "min"} {
			given.Defaults = model.AppendResources(given.Defaults, limit.Get(key), model.Requests)
		}
	}
}

// constraint is one bound, with the LimitRange that sets it.
type constraint struct {
	model.Constraint
	owner *rules.Entry
}

// defaults are what containers get when one LimitRange is applied before the others.
type defaults struct {
	first     *rules.Entry
	resources []model.Resource
}

// limitRanges are those of a namespace. Every bound holds, but the defaults are applied in no fixed order.
type limitRanges struct {
	// constraints are the strictest of each sort.
	constraints []constraint
	orders      []defaults
}

type limitRangesKey struct{}

// limitRangesFor returns the LimitRanges that are deployed with this object; none if one of them is not certain.
func limitRangesFor(p *rules.Pass) limitRanges {
	if !p.InView(limitRangeKind) {
		return limitRanges{}
	}
	return rules.OncePerNamespace(p, limitRangesKey{}, func() (all limitRanges) {
		entries, names := p.InNamespace(limitRangeKind), map[string]bool{}
		var given []model.Resource
		for _, entry := range entries {
			// Copies of one are alternatives.
			if entry.Model == nil || entry.Fragment || names[entry.Name] {
				return limitRanges{}
			}
			names[entry.Name] = true
			all.addConstraints(entry)
			given = appendMissing(given, entry.LimitRange.Defaults)
		}
		for _, entry := range entries {
			all.orders = append(all.orders, defaults{first: entry, resources: slices.Concat(entry.LimitRange.Defaults, given)})
		}
		return all
	})
}

func (r *limitRanges) addConstraints(entry *rules.Entry) {
	for _, c := range entry.LimitRange.Constraints {
		i := slices.IndexFunc(r.constraints, func(other constraint) bool { return other.ConstraintKey == c.ConstraintKey })
		switch {
		case !c.Amount.Known():
		case i < 0:
			r.constraints = append(r.constraints, constraint{Constraint: c, owner: entry})
		case c.Stricter(r.constraints[i].Constraint):
			r.constraints[i] = constraint{Constraint: c, owner: entry}
		}
	}
}

func appendMissing(given, more []model.Resource) []model.Resource {
	for _, resource := range more {
		if !slices.ContainsFunc(given, func(r model.Resource) bool { return r.Name == resource.Name && r.Limit == resource.Limit }) {
			given = append(given, resource)
		}
	}
	return given
}

type defaultedKey struct{}

// defaulted is a request or limit that some LimitRange in a namespace gives a default.
type defaulted struct {
	namespace, resource string
	limit               bool
}

const anyNamespace = "*"

// mayDefault reports whether any LimitRange that could be in the object's namespace fills a request or limit in.
func mayDefault(p *rules.Pass, resource string, bound model.Bound) bool {
	if !p.InView(limitRangeKind) {
		return false
	}
	all := rules.OncePerScope(p, defaultedKey{}, func() map[defaulted]bool {
		all := map[defaulted]bool{}
		for _, entry := range p.InAnyFolder(limitRangeKind) {
			if entry.Model == nil {
				continue
			}
			for _, given := range entry.LimitRange.Defaults {
				all[defaulted{namespace: writtenNamespace(entry), resource: given.Name, limit: given.Limit}] = true
				all[defaulted{namespace: anyNamespace, resource: given.Name, limit: given.Limit}] = true
			}
		}
		return all
	})
	limit := bound == model.Limits
	return all[defaulted{namespace: cmp.Or(writtenNamespace(p.Entry), anyNamespace), resource: resource, limit: limit}] || all[defaulted{namespace: "", resource: resource, limit: limit}]
}

func writtenNamespace(entry *rules.Entry) string {
	if manifest.IsPlaceholder(entry.Namespace) {
		return ""
	}
	return entry.Namespace
}

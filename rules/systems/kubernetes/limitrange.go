package kubernetes

import (
	"cmp"

	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/rules"
	"github.com/replicalint/replicalint/rules/model"
)

// readLimitRange keeps the defaults for containers. The server fills default from max, and defaultRequest from default, then min.
func readLimitRange(p *rules.Pass) {
	given := &model.LimitRange{}
	p.Model = &model.Model{LimitRange: given}
	for _, limit := range p.Root.Get("spec", "limits").Items() {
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

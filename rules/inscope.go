package rules

import "github.com/replicalint/replicalint/loader/manifest"

type inScopeKey struct{}

// InScope returns the objects of every kind and namespace that were rendered with this one; none for a plain file.
func (p *Pass) InScope() []*Entry {
	if p.Scope == nil {
		return nil
	}
	return Once(p, inScopeKey{}, func() map[*manifest.Scope][]*Entry {
		return groupBy(p.run.entries, func(e *Entry) *manifest.Scope { return e.Scope })
	})[p.Scope]
}

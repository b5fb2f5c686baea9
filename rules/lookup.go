package rules

import (
	"cmp"

	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/rules/model"
)

// Find returns the object that a reference from this one means; nil if it is out of view or two copies are equally near.
func (p *Pass) Find(kind manifest.GroupKind, namespace, name string) *Entry {
	if p.run.index == nil {
		return nil
	}
	return p.run.index.resolve(p.Entry, kind, namespace, name)
}

// InView reports whether the inputs hold any object of a kind.
func (p *Pass) InView(kind manifest.GroupKind) bool {
	return p.run.index != nil && len(p.run.index.byKind[kind]) > 0
}

// Follow finds an object in this one's namespace.
func (p *Pass) Follow(ref model.Ref) *Entry { return p.Find(ref.GroupKind, p.Namespace, ref.Name) }

// FindClusterScoped finds an object that has no namespace, although an overlay may have given it this one's.
func (p *Pass) FindClusterScoped(kind manifest.GroupKind, name string) *Entry {
	return cmp.Or(p.Find(kind, "", name), p.Find(kind, p.Namespace, name))
}

// FindAll returns every object of a kind that a reference from this one into a namespace could mean.
func (p *Pass) FindAll(kind manifest.GroupKind, namespace string) (found []*Entry) {
	if !p.InView(kind) {
		return nil
	}
	seen := map[string]bool{}
	for in := range p.run.index.searched(p.Entry, namespace) {
		for _, name := range p.run.index.ofKind(in, kind).names {
			if seen[name] {
				continue
			}
			seen[name] = true
			if entry := p.Find(kind, namespace, name); entry != nil {
				found = append(found, entry)
			}
		}
	}
	return found
}

// InAnyFolder returns the objects of a kind in this one's scope or in any plain file, however far away.
// It is for settings that hold for a whole cluster, and for evidence that clears a workload.
func (p *Pass) InAnyFolder(kind manifest.GroupKind) []*Entry {
	if !p.InView(kind) {
		return nil
	}
	byScope := Once(p, anyFolderKey(kind), func() map[*manifest.Scope][]*Entry {
		byScope := groupBy(p.run.index.byKind[kind], func(e *Entry) *manifest.Scope { return e.Scope.Cluster() })
		for scope, entries := range byScope {
			if scope != nil {
				byScope[scope] = append(entries, byScope[nil]...)
			}
		}
		return byScope
	})
	if entries, ok := byScope[p.Scope.Cluster()]; ok {
		return entries
	}
	return byScope[nil]
}

type anyFolderKey manifest.GroupKind

// ModelsInNamespace returns the modelled objects that certainly share a namespace with this object.
func (p *Pass) ModelsInNamespace() []*Entry { return p.local.modelled }

// InNamespace returns the objects of a kind that certainly share a namespace with this one.
func (p *Pass) InNamespace(kind manifest.GroupKind) []*Entry {
	return p.run.index.ofKind(p.local, kind).all
}

// InAnyNamespace returns the objects of a kind in this one's scope or folder, in any namespace.
func (p *Pass) InAnyNamespace(kind manifest.GroupKind) []*Entry {
	placeOf := func(e *Entry) address { return localAddress(e, "*") }
	groups := Once(p, anyNamespaceKey(kind), func() map[address][]*Entry { return groupBy(p.run.index.byKind[kind], placeOf) })
	return groups[placeOf(p.Entry)]
}

type anyNamespaceKey manifest.GroupKind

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

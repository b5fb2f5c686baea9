package rules

import "github.com/replicalint/replicalint/loader/manifest"

type onceKey struct {
	scope *manifest.Scope
	local *lookupSet
	// unplaced objects, which name no namespace, look beyond their local set in another way.
	unplaced bool
	key      any
}

// Once computes something once in a run, however many objects ask. The key's type keeps callers apart.
func Once[K comparable, V any](p *Pass, key K, compute func() V) V {
	return once(p, onceKey{key: key}, compute)
}

// OncePerScope computes something once for each set of scopes that are deployed together; plain files are one.
func OncePerScope[K comparable, V any](p *Pass, key K, compute func() V) V {
	return once(p, onceKey{scope: p.Scope.Cluster(), key: key}, compute)
}

// OncePerNamespace computes something once for all the objects that are deployed together with this one.
func OncePerNamespace[K comparable, V any](p *Pass, key K, compute func() V) V {
	return once(p, onceKey{local: p.local, unplaced: p.Namespace == "", key: key}, compute)
}

// FromModelsInNamespace derives something from the object's ModelsInNamespace. It is kept only if they are many.
func FromModelsInNamespace[K comparable, V any](p *Pass, key K, derive func([]*Entry) V) V {
	models := p.ModelsInNamespace()
	if len(models) <= scannedLinearly {
		return derive(models)
	}
	return OncePerNamespace(p, key, func() V { return derive(models) })
}

func once[V any](p *Pass, key onceKey, compute func() V) V {
	value, _ := p.run.index.computed.Get(key, func() any { return compute() }).(V)
	return value
}

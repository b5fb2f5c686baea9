package rules

import "github.com/replicalint/replicalint/loader/manifest"

type sharedKey struct {
	scope *manifest.Scope
	local *lookupSet
	// unplaced objects, which name no namespace, look beyond their home in another way.
	unplaced bool
	key      any
}

// Once computes something once in a run, however many objects ask. The key's type keeps callers apart.
func Once[K comparable, V any](p *Pass, key K, compute func() V) V {
	return shared(p, sharedKey{key: key}, compute)
}

// OncePerScope computes something once for each scope; plain files are one.
func OncePerScope[K comparable, V any](p *Pass, key K, compute func() V) V {
	return shared(p, sharedKey{scope: p.Scope, key: key}, compute)
}

// OncePerNamespace computes something once for all the objects that coexist with this one.
func OncePerNamespace[K comparable, V any](p *Pass, key K, compute func() V) V {
	return shared(p, sharedKey{local: p.local, unplaced: p.Namespace == "", key: key}, compute)
}

// FromModelsInNamespace derives something from the object's Neighbours. It is kept only if they are many.
func FromModelsInNamespace[K comparable, V any](p *Pass, key K, derive func([]*Entry) V) V {
	neighbours := p.ModelsInNamespace()
	if len(neighbours) <= scannedLinearly {
		return derive(neighbours)
	}
	return OncePerNamespace(p, key, func() V { return derive(neighbours) })
}

func shared[V any](p *Pass, key sharedKey, compute func() V) V {
	value, _ := p.run.index.sharedByKey.Get(key, func() any { return compute() }).(V)
	return value
}

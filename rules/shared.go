package rules

import "github.com/replicalint/replicalint/loader"

type sharedKey struct {
	scope *loader.Scope
	home  *realm
	// unplaced objects, which name no namespace, look beyond their home in another way.
	unplaced bool
	key      any
}

// Shared computes something once in a run, however many objects ask. The key's type keeps callers apart.
func Shared[K comparable, V any](p *Pass, key K, compute func() V) V {
	return shared(p, sharedKey{key: key}, compute)
}

// SharedInScope computes something once for each scope; plain files are one.
func SharedInScope[K comparable, V any](p *Pass, key K, compute func() V) V {
	return shared(p, sharedKey{scope: p.Scope, key: key}, compute)
}

// SharedAtHome computes something once for all the objects that coexist with this one.
func SharedAtHome[K comparable, V any](p *Pass, key K, compute func() V) V {
	return shared(p, sharedKey{home: p.home, unplaced: p.Namespace == "", key: key}, compute)
}

// FromNeighbours derives something from the object's Neighbours. It is kept only if they are many.
func FromNeighbours[K comparable, V any](p *Pass, key K, derive func([]*Entry) V) V {
	neighbours := p.Neighbours()
	if len(neighbours) <= scannedLinearly {
		return derive(neighbours)
	}
	return SharedAtHome(p, key, func() V { return derive(neighbours) })
}

func shared[V any](p *Pass, key sharedKey, compute func() V) V {
	value, _ := p.world.index.sharedByKey.Get(key, func() any { return compute() }).(V)
	return value
}

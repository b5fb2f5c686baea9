package rules

import "sync"

// memo computes each value once, on first use, from any goroutine.
type memo[K comparable, V any] struct {
	mutex sync.Mutex
	cells map[K]*cell[V]
}

type cell[V any] struct {
	once  sync.Once
	value V
}

func (m *memo[K, V]) get(key K, compute func() V) V {
	m.mutex.Lock()
	c := m.cells[key]
	if c == nil {
		if c = new(cell[V]); m.cells == nil {
			m.cells = map[K]*cell[V]{}
		}
		m.cells[key] = c
	}
	m.mutex.Unlock()
	c.once.Do(func() { c.value = compute() })
	return c.value
}

type sharedKey struct {
	realm
	key any
}

// Shared computes something once in a run, however many objects ask. The key's type keeps callers apart.
func Shared[K comparable, V any](p *Pass, key K, compute func() V) V {
	return shared(p, sharedKey{key: key}, compute)
}

// SharedInScope computes something once for each scope; plain files are one.
func SharedInScope[K comparable, V any](p *Pass, key K, compute func() V) V {
	return shared(p, sharedKey{realm{scope: p.Scope}, key}, compute)
}

// SharedAtHome computes something once for all the objects that coexist with this one.
func SharedAtHome[K comparable, V any](p *Pass, key K, compute func() V) V {
	home := homeOf(p.Entry, p.Namespace)
	home.wide = p.Namespace == "" // such objects look further in another way
	return shared(p, sharedKey{home, key}, compute)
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
	value, _ := p.world.index.sharedByKey.get(key, func() any { return compute() }).(V)
	return value
}

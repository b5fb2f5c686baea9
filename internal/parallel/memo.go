package parallel

import "sync"

// Memo computes each value once, on first use, from any goroutine.
type Memo[K comparable, V any] struct {
	mutex sync.Mutex
	cells map[K]*cell[V]
}

type cell[V any] struct {
	once  sync.Once
	value V
}

// Get returns the value of a key. Callers wait for the one that computes it.
func (m *Memo[K, V]) Get(key K, compute func() V) V {
	m.mutex.Lock()
	c := m.cells[key]
	if c == nil {
		c = new(cell[V])
		if m.cells == nil {
			m.cells = map[K]*cell[V]{}
		}
		m.cells[key] = c
	}
	m.mutex.Unlock()
	c.once.Do(func() { c.value = compute() })
	return c.value
}

// Package parallel spreads independent work over the available cores.
package parallel

import (
	"errors"
	"runtime"
	"sync"
	"sync/atomic"
)

// Each calls do for every item, on one goroutine a core, and waits for them all.
func Each[T any](items []T, do func(T)) {
	For(len(items), func(i int) { do(items[i]) })
}

// Map returns what do makes of every item, in order, and all its errors.
func Map[T, R any](items []T, do func(T) (R, error)) ([]R, error) {
	results, errs := make([]R, len(items)), make([]error, len(items))
	For(len(items), func(i int) { results[i], errs[i] = do(items[i]) })
	return results, errors.Join(errs...)
}

// For calls do with every index below n, on one goroutine a core, and waits for them all.
func For(n int, do func(int)) {
	var next atomic.Int64
	work := func() {
		for i := int(next.Add(1)) - 1; i < n; i = int(next.Add(1)) - 1 {
			do(i)
		}
	}
	var group sync.WaitGroup
	for range min(n, runtime.GOMAXPROCS(0)) - 1 {
		group.Go(work)
	}
	work()
	group.Wait()
}

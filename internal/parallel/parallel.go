// Package parallel spreads independent work over the available cores.
package parallel

import (
	"runtime"
	"sync"
	"sync/atomic"

	"github.com/replicalint/replicalint/internal/memory"
)

// Each calls do for every item, on one goroutine a core, and waits for them all.
func Each[T any](items []T, do func(T)) {
	For(len(items), func(i int) { do(items[i]) })
}

// For calls do with every index below n, on one goroutine a core, and waits for them all.
func For(n int, do func(int)) {
	var next atomic.Int64
	work := func() {
		for i := int(next.Add(1)) - 1; i < n; i = int(next.Add(1)) - 1 {
			memory.Pace()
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

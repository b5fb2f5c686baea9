package cli

import (
	"math"
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

// The garbage of a run is mostly parse trees. By default the collector would run at 4 MB, 8 MB and so on,
// and then let a large heap double. Here a small run gets a fixed headroom, since fresh pages cost more than
// a cycle does. A large one gets all of a budget, and one that outgrows the budget a share of its heap.
const (
	headroomBytes = 64 << 20
	smallBelow    = 48 << 20
	// With the program itself, the budget comes to 256 MiB.
	budgetBytes   = 228 << 20
	outgrownAbove = 176 << 20
)

// TuneMemory sets the garbage collector up for a short run, unless the user has.
func TuneMemory() {
	runtime.MemProfileRate = 0 // a library links the profiler in, which turns sampling on
	if os.Getenv("GOGC") == "" && os.Getenv("GOMEMLIMIT") == "" {
		retune(struct{}{})
	}
}

// retune sets the next cycle's goal, and arranges to be called again after it.
func retune(struct{}) {
	const smallestHeap = 4 << 20 // the runtime's own minimum, which it scales by the percentage
	sample := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(sample)
	switch live := sample[0].Value.Uint64(); {
	case live < smallBelow:
		debug.SetGCPercent(int(100 * headroomBytes / max(live, smallestHeap)))
	case live < outgrownAbove:
		debug.SetGCPercent(400)
		debug.SetMemoryLimit(budgetBytes)
	default:
		debug.SetGCPercent(60)
		debug.SetMemoryLimit(math.MaxInt64)
		return
	}
	runtime.AddCleanup(new([64]byte), retune, struct{}{})
}

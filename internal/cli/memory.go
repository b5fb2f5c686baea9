package cli

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

// The garbage of a run is mostly parse trees. By default the collector would run at 4 MB, 8 MB and so
// on, and then let a large heap double. A fixed headroom means few cycles on a small tree, and little
// waste on a large one; the share keeps the work linear on a huge one.
const (
	headroomBytes = 64 << 20
	leastPercent  = 30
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
	live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(live)
	debug.SetGCPercent(max(int(100*headroomBytes/max(live[0].Value.Uint64(), smallestHeap)), leastPercent))
	runtime.AddCleanup(new([64]byte), retune, struct{}{})
}

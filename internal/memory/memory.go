// Package memory sets the garbage collector up for a process that is short and makes much garbage.
package memory

import (
	"math"
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"sync/atomic"
)

// The garbage of a run is mostly parse trees. By default the collector would run at 4 MB, 8 MB and so on,
// and then let a large heap double. Here a small run gets a fixed headroom and a large one all of a budget.
// One that stays close to the budget would do little but collect, so it gets a share of its heap instead.
const (
	headroomBytes = 96 << 20
	smallBelow    = 48 << 20
	// With the program itself, the budget stays within 256 MiB.
	budgetBytes     = 220 << 20
	tightAbove      = 144 << 20
	mostTightCycles = 6
)

// reservable is true from Tune until the headroom has been reserved.
var reservable atomic.Bool

// Tune takes the collector's settings over, unless the user has set them.
func Tune() {
	runtime.MemProfileRate = 0 // a library links the profiler in, which turns sampling on
	if os.Getenv("GOGC") == "" && os.Getenv("GOMEMLIMIT") == "" {
		reservable.Store(true)
		retune(0)
	}
}

// Expect prepares the heap for so many files or documents. It is quick only while the cores are idle.
func Expect(inputs int) {
	const worthReserving = 500 // it takes a millisecond, and saves a tenth
	if inputs >= worthReserving && reservable.Swap(false) {
		reserveHugePages(headroomBytes)
	}
}

// retune sets the next cycle's goal, and arranges to be called again after it.
func retune(tightCycles int) {
	const smallestHeap = 4 << 20 // the runtime's own minimum, which it scales by the percentage
	sample := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(sample)
	live := sample[0].Value.Uint64()
	if live > tightAbove {
		tightCycles++
	}
	switch {
	case live < smallBelow:
		debug.SetGCPercent(int(100 * headroomBytes / max(live, smallestHeap)))
	case live < budgetBytes && tightCycles <= mostTightCycles:
		debug.SetGCPercent(400)
		debug.SetMemoryLimit(budgetBytes)
	default:
		debug.SetGCPercent(60)
		debug.SetMemoryLimit(math.MaxInt64)
		return
	}
	runtime.AddCleanup(new([64]byte), retune, tightCycles)
}

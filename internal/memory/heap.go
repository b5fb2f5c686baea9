package memory

import (
	"math"
	"runtime/metrics"
	"sync/atomic"
)

const (
	firstRoom = 96 << 20
	// The process stays within its budget while its heap, and all that the runtime holds, stay within the other two.
	budget, heldBudget, heapBudget = 256 << 20, 200 << 20, 176 << 20
)

// heap is what the runtime reports.
type heap struct {
	// live are the bytes that survived the latest collection, and held all that the runtime has of the system.
	live, held int64
	// allocated and cycles count from the start.
	allocated, cycles int64
}

func readHeap() heap {
	samples := []metrics.Sample{
		{Name: "/gc/heap/live:bytes"}, {Name: "/memory/classes/total:bytes"}, {Name: "/memory/classes/heap/released:bytes"},
		{Name: "/gc/heap/allocs:bytes"}, {Name: "/gc/cycles/total:gc-cycles"},
	}
	metrics.Read(samples)
	value := func(i int) int64 { return int64(samples[i].Value.Uint64()) }
	return heap{live: value(0), held: value(1) - value(2), allocated: value(3), cycles: value(4)}
}

var offBudget atomic.Bool

// LeaveBudget says that the run will outgrow its budget, so that no time is spent on keeping to it.
func LeaveBudget() { offBudget.Store(true) }

// onBudget is false once the budget is left or broken, or live data fill so much of it that a run would do little but collect.
func (h heap) onBudget() bool {
	return !offBudget.Load() && h.held < budget && heapBudget-h.live > h.live/8
}

// room returns how much may be allocated until the next collection.
func (h heap) room() int64 {
	if h.onBudget() {
		return min(firstRoom+h.live, heapBudget-h.live)
	}
	return max(firstRoom, h.live*2/3)
}

// limit returns the most that the runtime should hold when nobody collects in time.
func (h heap) limit() int64 {
	if h.onBudget() {
		return heldBudget + heldBudget/10
	}
	return math.MaxInt64
}

// due reports whether to collect: the room is used up, or gaps between live data make the process outgrow its budget.
func (h heap) due(last heap) bool {
	const bookkeeping = 1 << 20
	allocated := h.allocated - last.allocated
	return allocated > h.room() || (allocated > h.room()/3 && h.onBudget() && h.held > max(heldBudget, last.held+bookkeeping))
}

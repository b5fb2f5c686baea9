// Package memory runs the garbage collector as suits a process that is short and makes much garbage.
//
// By default Go collects at 4 MB, 8 MB and so on, then lets a large heap double, and marks while the program
// runs on. That keeps pauses short, but takes a tenth longer than marking on all cores while the work waits.
package memory

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"sync"
	"sync/atomic"
	"time"
)

const (
	firstRoom = 96 << 20
	// The process stays within 256 MiB while its heap, and all that the runtime holds, stay within these.
	heapBudget, heldBudget = 176 << 20, 200 << 20
	// Looking at the heap takes longer than many an item of work.
	lookEvery = 500 * time.Microsecond
)

// room returns how much may be allocated until the next collection. A run leaves
// the budget once its live data fill so much of it that it would do little but collect.
func room(live int64) int64 {
	if left := heapBudget - live; left > live/8 {
		return min(firstRoom+live, left)
	}
	return live * 2 / 3
}

// due reports whether to collect now: the room is used up, or gaps between live data make the process grow past its budget.
func due(last, now heap) bool {
	const bookkeeping = 1 << 20
	allocated, room := now.allocated-last.allocated, room(now.live)
	return allocated > room || (allocated > room/3 && now.live+room <= heapBudget && now.held > max(heldBudget, last.held+bookkeeping))
}

// pacer decides when to collect.
type pacer struct {
	start time.Time
	// nextLook counts from start. It stays in the past during a collection, so that all workers wait for the mutex.
	nextLook atomic.Int64

	mutex    sync.Mutex
	reserved bool
	// last is the heap as it was first seen after the latest collection.
	last heap
}

// current is nil unless the collector has been taken over.
var current *pacer

// Tune takes the collector over, unless the user has set it up. It must come before all else.
func Tune() {
	runtime.MemProfileRate = 0 // a library links the profiler in, which turns sampling on
	if os.Getenv("GOGC") == "" && os.Getenv("GOMEMLIMIT") == "" {
		current = &pacer{start: time.Now()}
		current.restart(heap{})
	}
}

// Expect prepares the heap for so many files or documents.
func Expect(inputs int) {
	const worthReserving = 500 // it takes a millisecond, and saves a tenth
	if current == nil || inputs < worthReserving {
		return
	}
	current.mutex.Lock()
	defer current.mutex.Unlock()
	if !current.reserved {
		current.reserved = true
		adviseHugePages(firstRoom)
		runtime.GC()
	}
}

// Pace collects garbage if that is due, or waits for whoever does. Workers call it between items.
func Pace() {
	p := current
	if p == nil || !p.lookIsDue() {
		return
	}
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if !p.lookIsDue() {
		return
	}
	switch now := readHeap(); {
	case now.cycles != p.last.cycles:
		p.restart(now)
	case due(p.last, now):
		go runtime.GC() // it returns only once it has swept too, which need not be waited for
		for ; now.cycles == p.last.cycles; now = readHeap() {
			time.Sleep(lookEvery / 4)
		}
		p.restart(now)
	}
	p.nextLook.Store(int64(time.Since(p.start) + lookEvery))
}

func (p *pacer) lookIsDue() bool { return int64(time.Since(p.start)) >= p.nextLook.Load() }

// restart begins a new room. For work that has no items, the runtime collects by itself a little after its end.
func (p *pacer) restart(now heap) {
	const smallestHeap = 4 << 20 // the runtime's own minimum, which it scales by the percentage
	p.last = now
	debug.SetGCPercent(int(160 * room(now.live) / max(now.live, smallestHeap)))
}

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

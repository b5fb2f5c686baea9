// Package memory runs the garbage collector as suits a process that is short and makes much garbage.
//
// By default Go collects at 4 MB, 8 MB and so on, then lets a large heap double, and marks while the program
// runs on. That keeps pauses short, but takes a tenth longer than marking on all cores while the work waits.
package memory

import (
	"os"
	"runtime"
	"runtime/debug"
	"sync"
	"sync/atomic"
	"time"
)

// Looking at the heap takes longer than many an item of work, and a run over a few files need never look.
const firstLook, lookEvery = 10 * time.Millisecond, 500 * time.Microsecond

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
		current.nextLook.Store(int64(firstLook))
		current.restart(heap{})
		current.followCycles()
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
	case now.due(p.last):
		p.restart(collect(now))
	}
	p.nextLook.Store(int64(time.Since(p.start) + lookEvery))
}

// collect returns the heap once one more cycle has been marked. The sweeping that follows need not be waited for.
func collect(before heap) heap {
	debug.SetGCPercent(-1) // this waits for a cycle that the runtime has begun, which then will do
	now := readHeap()
	if now.cycles == before.cycles {
		go runtime.GC()
	}
	for ; now.cycles == before.cycles; now = readHeap() {
		time.Sleep(lookEvery / 4)
	}
	return now
}

func (p *pacer) lookIsDue() bool { return int64(time.Since(p.start)) >= p.nextLook.Load() }

// restart begins a new room. During long items, such as builds, the runtime collects by itself a little after its end.
func (p *pacer) restart(now heap) {
	const smallestHeap = 4 << 20 // the runtime's own minimum, which it scales by the percentage
	p.last = now
	debug.SetGCPercent(int(160 * now.room() / max(now.live, smallestHeap)))
	debug.SetMemoryLimit(now.limit())
}

// followCycles restarts after each collection that the runtime makes by itself, since no worker may come by to do so.
func (p *pacer) followCycles() {
	runtime.AddCleanup(new([64]byte), func(p *pacer) {
		p.mutex.Lock()
		defer p.mutex.Unlock()
		if now := readHeap(); now.cycles != p.last.cycles {
			p.restart(now)
		}
		p.followCycles()
	}, p)
}

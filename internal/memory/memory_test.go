package memory

import (
	"math"
	"runtime"
	"runtime/metrics"
	"sync"
	"testing"
)

const mebibyte = 1 << 20

// With less, the time spent collecting would grow faster than the input.
func TestRoomGrowsWithTheLiveData(t *testing.T) {
	for live := int64(0); live < 4<<30; live += mebibyte {
		if got := (heap{live: live}).room(); got < live/8 || got > firstRoom+live || (live < 150*mebibyte && live+got > heapBudget) {
			t.Fatalf("%d MiB live get %d MiB of room", live/mebibyte, got/mebibyte)
		}
	}
}

func TestWhenCollectionIsDue(t *testing.T) {
	for name, c := range map[string]struct {
		live, heldBefore, held, allocated int64
		due                               bool
	}{
		"room is left":                  {live: 10, heldBefore: 20, held: 100, allocated: 90},
		"the room is used up":           {live: 10, heldBefore: 20, held: 130, allocated: 110, due: true},
		"gaps fill the budget":          {live: 100, heldBefore: 195, held: 203, allocated: 40, due: true},
		"what is held is used again":    {live: 100, heldBefore: 203, held: 203, allocated: 40},
		"too little would be freed":     {live: 100, heldBefore: 195, held: 203, allocated: 10},
		"the budget has been given up":  {live: 300, heldBefore: 400, held: 480, allocated: 150},
		"a large heap's room is filled": {live: 300, heldBefore: 400, held: 540, allocated: 210, due: true},
	} {
		last, now := heap{held: c.heldBefore * mebibyte}, heap{live: c.live * mebibyte, held: c.held * mebibyte, allocated: c.allocated * mebibyte}
		if now.due(last) != c.due {
			t.Errorf("%s: due is %t", name, !c.due)
		}
	}
}

func tune(t *testing.T) {
	t.Helper()
	t.Setenv("GOGC", "")
	t.Setenv("GOMEMLIMIT", "")
	t.Cleanup(func() { current = nil })
	Tune()
}

func TestWorkWithNoItemsIsCollectedToo(t *testing.T) {
	tune(t)
	live := make([]byte, 200*mebibyte)
	goal := []metrics.Sample{{Name: "/gc/heap/goal:bytes"}}
	for range 100 { // the pacer hears of a cycle some time after it
		runtime.GC()
		if metrics.Read(goal); goal[0].Value.Uint64() < 3*uint64(len(live)) {
			runtime.KeepAlive(live)
			return
		}
	}
	t.Errorf("200 MiB of live data may grow to %d MiB", goal[0].Value.Uint64()/mebibyte)
}

func TestALongItemIsHeldToTheBudget(t *testing.T) {
	if limit := (heap{live: 100 * mebibyte, held: 150 * mebibyte}).limit(); limit >= budget || limit <= heldBudget {
		t.Errorf("the limit is %d MiB", limit/mebibyte)
	}
	if limit := (heap{live: 170 * mebibyte, held: 200 * mebibyte}).limit(); limit != math.MaxInt64 {
		t.Errorf("live data that fill the budget are held to %d MiB", limit/mebibyte)
	}
}

func TestWorkersCollectBetweenItems(t *testing.T) {
	tune(t)
	Expect(1000)
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	var workers sync.WaitGroup
	for range 4 {
		workers.Go(func() {
			for range 2000 {
				Pace()
				runtime.KeepAlive(make([]byte, 128<<10))
			}
		})
	}
	workers.Wait()
	runtime.ReadMemStats(&after)
	if forced, all := after.NumForcedGC-before.NumForcedGC, after.NumGC-before.NumGC; forced == 0 || all > 20 {
		t.Errorf("1000 MiB of garbage took %d collections, %d of them the workers' own", all, forced)
	}
}

func TestTheUsersSettingsStand(t *testing.T) {
	t.Setenv("GOGC", "50")
	if Tune(); current != nil {
		t.Error("the collector was taken over")
	}
}

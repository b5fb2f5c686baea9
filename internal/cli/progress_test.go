package cli

import (
	"sync/atomic"
	"testing"
)

func TestProgressNamesTheUnitThatHasRunLongest(t *testing.T) {
	p := &progress{objects: new(atomic.Int64)}
	want := func(activity string) {
		t.Helper()
		if got := p.activity(); got != activity {
			t.Errorf("got %q, want %q", got, activity)
		}
	}
	slowDone := p.doing("rendering", "slow\x1b")
	quickDone := p.doing("rendering", "quick")
	want(`rendering slow\x1b`)
	quickDone()
	want(`rendering slow\x1b`)
	slowDone()
	p.objects.Add(3)
	want("3 objects read")
}

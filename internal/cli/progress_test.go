package cli

import (
	"sync/atomic"
	"testing"

	"github.com/replicalint/replicalint/loader/manifest"
)

func TestProgressNamesTheUnitThatHasRunLongest(t *testing.T) {
	p := &progress{objects: new(atomic.Int64)}
	want := func(activity string) {
		t.Helper()
		if got := p.activity(); got != activity {
			t.Errorf("got %q, want %q", got, activity)
		}
	}
	slowDone := p.started(&manifest.Scope{Name: "slow\x1b"})
	quickDone := p.started(&manifest.Scope{Name: "quick"})
	want(`rendering slow\x1b`)
	quickDone()
	want(`rendering slow\x1b`)
	slowDone()
	p.objects.Add(3)
	want("3 objects read")
}

package rego

import (
	"context"
	"errors"
	"runtime"
	"testing"
	"time"
)

func TestWorkThatCannotBeInterruptedIsLeftBehind(t *testing.T) {
	stuck := func(context.Context) (int, error) {
		<-t.Context().Done()
		return 0, nil
	}
	if _, err := withinLimits(t.Context(), time.Millisecond, stuck); !errors.Is(err, errTime) {
		t.Errorf("past the time limit: %v", err)
	}
	ended, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := withinLimits(ended, time.Hour, stuck); !errors.Is(err, context.Canceled) {
		t.Errorf("after the run has ended: %v", err)
	}
}

func TestWorkThatGrowsIsStopped(t *testing.T) {
	if testing.Short() {
		t.Skip("it allocates 2 GiB")
	}
	_, err := withinLimits(t.Context(), time.Minute, func(ctx context.Context) (int, error) {
		var held [][]byte
		for len(held) < 32 && ctx.Err() == nil {
			held = append(held, make([]byte, memoryLimit/16))
			time.Sleep(pollInterval)
		}
		<-ctx.Done()
		runtime.KeepAlive(held)
		return 0, nil
	})
	if !errors.Is(err, errMemory) {
		t.Errorf("got %v", err)
	}
}

func TestAPanicQuotesNothing(t *testing.T) {
	_, err := withinLimits(t.Context(), time.Minute, func(context.Context) (int, error) { panic("hunter2") })
	if err == nil || err.Error() != "OPA crashed" {
		t.Errorf("got %v", err)
	}
}

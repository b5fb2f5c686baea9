package worker

import (
	"context"
	"errors"
	"os"
	"strings"
	"testing"
	"time"
)

func recurse(depth int) int { return recurse(depth+1) + 1 } //nolint:staticcheck // on purpose

var testJob = Define("test", func(task string, ask Ask) string {
	switch task {
	case "sleep":
		time.Sleep(time.Hour)
	case "recurse":
		return strings.Repeat("a", recurse(0))
	case "allocate":
		// The pages are never touched, so the machine does not pay for them.
		kept := make([]byte, MemoryLimit+1)
		time.Sleep(time.Hour)
		return string(kept)
	case "panic":
		panic("private")
	case "environment":
		return strings.Join(os.Environ(), " ")
	}
	answer, err := ask("topic", task)
	if err != nil {
		return err.Error()
	}
	return string(answer)
})

func TestMain(m *testing.M) {
	ServeIfWorker()
	os.Exit(m.Run())
}

func answer(topic, name string) ([]byte, error) {
	if name == "absent" {
		return nil, errors.New("none")
	}
	return []byte(topic + " " + name), nil
}

func TestAJobThatPassesALimitIsStoppedAndTheNextOneRuns(t *testing.T) {
	for task, want := range map[string]string{
		"sleep": "did not finish in 50ms", "recurse": "recursed without end", "allocate": "needed more than 2 GiB of memory", "panic": "crashed",
	} {
		timeout := time.Minute
		if task == "sleep" {
			timeout = 50 * time.Millisecond
		}
		_, err := testJob.Run(t.Context(), timeout, task, nil)
		if limit, is := errors.AsType[*LimitError](err); !is || limit.Reason != want {
			t.Errorf("%s gave %v", task, err)
		}
		if got, err := testJob.Run(t.Context(), time.Minute, "name", answer); got != "topic name" {
			t.Errorf("after %s: %q, %v", task, got, err)
		}
	}
}

func TestAWorkerHasOnlyWhatItsParentGives(t *testing.T) {
	for task, want := range map[string]string{"absent": "none", "environment": workerVariable + "=1 " + gcSetting} {
		if got, err := testJob.Run(t.Context(), time.Minute, task, answer); got != want {
			t.Errorf("%s gave %q, %v", task, got, err)
		}
	}
}

func TestACancelledJobEndsWithTheContextsError(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := testJob.Run(ctx, time.Hour, "sleep", nil); !errors.Is(err, context.Canceled) {
		t.Error(err)
	}
}

package rego

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"runtime/metrics"
	"time"

	"github.com/open-policy-agent/opa/v1/ast"
	"github.com/open-policy-agent/opa/v1/topdown"
)

const (
	// memoryLimit is how far the heap may grow while a user's policy runs on one input.
	memoryLimit = 1 << 30
	// loadingTime is for reading and compiling all of a user's policies and data.
	loadingTime = time.Minute
	// pollInterval is short enough that a policy cannot get far past the memory limit.
	pollInterval = 10 * time.Millisecond
)

var (
	errTime   = errors.New("did not finish")
	errMemory = fmt.Errorf("needed more than %d GiB of memory", memoryLimit>>30)
)

func isLimit(err error) bool { return errors.Is(err, errTime) || errors.Is(err, errMemory) }

// withinLimits runs work until it ends, the context does, or it passes a limit. Many of OPA's built-ins cannot be
// interrupted, so work may still be running on return; after a limit the caller must end the run.
func withinLimits[T any](ctx context.Context, timeout time.Duration, work func(context.Context) (T, error)) (none T, err error) {
	ctx, cancel := context.WithTimeoutCause(ctx, timeout, errTime)
	defer cancel()
	var value T
	done := make(chan error, 1)
	inBackground(func() {
		var err error
		defer func() { done <- errors.Join(err, crash(recover())) }()
		value, err = work(ctx)
	})
	err = watch(ctx, done)
	if errors.Is(err, errTime) {
		return none, fmt.Errorf("%w in %s", errTime, timeout)
	}
	if err != nil {
		return none, err
	}
	return value, nil
}

var idleWorkers = make(chan func())

// inBackground reuses goroutines. OPA recurses deeply, and growing a new stack costs more than most evaluations.
func inBackground(job func()) {
	select {
	case idleWorkers <- job:
	default:
		go func() {
			job()
			for next := range idleWorkers {
				next()
			}
		}()
	}
}

// crash describes a panic. Only the runtime's own words are sure to quote no input.
func crash(cause any) error {
	switch typed := cause.(type) {
	case nil:
		return nil
	case runtime.Error:
		return fmt.Errorf("OPA crashed: %w", typed)
	}
	return errors.New("OPA crashed")
}

func watch(ctx context.Context, done <-chan error) error {
	ticker := time.NewTicker(pollInterval)
	defer ticker.Stop()
	var ceiling uint64
	for {
		select {
		case err := <-done:
			return err
		case <-ctx.Done():
			return context.Cause(ctx)
		case <-ticker.C:
		}
		used, live := heapBytes()
		if ceiling == 0 {
			// Between two collections, the rest of the run fills up to three times what it holds.
			ceiling = 3*live + memoryLimit
		}
		if used > ceiling {
			return errMemory
		}
	}
}

func heapBytes() (used, live uint64) {
	samples := []metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}, {Name: "/gc/heap/live:bytes"}}
	metrics.Read(samples)
	return samples[0].Value.Uint64(), samples[1].Value.Uint64()
}

// These built-ins can ask for any amount in one allocation, and Go cannot recover from one that fails.
func init() {
	limitResult(ast.Concat, func(separator, parts *ast.Term) (bytes float64) {
		for _, part := range itemsOf(parts) {
			bytes += float64(len(textOf(part)) + len(textOf(separator)))
		}
		return bytes
	})
	limitResult(ast.BitsShiftLeft, func(_, shift *ast.Term) float64 {
		number, _ := shift.Value.(ast.Number)
		bits, _ := number.Float64()
		return bits / 8
	})
}

func limitResult(builtin *ast.Builtin, size func(first, second *ast.Term) float64) {
	original := topdown.GetBuiltin(builtin.Name)
	topdown.RegisterBuiltinFunc(builtin.Name, func(call topdown.BuiltinContext, operands []*ast.Term, yield func(*ast.Term) error) error {
		// The result is built, and then copied.
		if 2*size(operands[0], operands[1]) > memoryLimit {
			return topdown.Halt{Err: errMemory}
		}
		return original(call, operands, yield)
	})
}

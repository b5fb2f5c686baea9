// Package parallel spreads independent work over the available cores.
package parallel

import (
	"context"
	"errors"
	"runtime"
	"sync/atomic"

	"golang.org/x/sync/errgroup"
)

// For calls do with every index below n, on one goroutine a core. It stops at the first error, or when ctx ends.
func For(ctx context.Context, n int, do func(int) error) error {
	var next atomic.Int64
	group, ctx := errgroup.WithContext(ctx)
	for range min(n, runtime.GOMAXPROCS(0)) {
		group.Go(func() error {
			for ctx.Err() == nil {
				i := int(next.Add(1)) - 1
				if i >= n {
					return nil
				}
				if err := do(i); err != nil {
					return err
				}
			}
			return context.Cause(ctx)
		})
	}
	return group.Wait()
}

// Each calls do for every item. It fails only if ctx ends first.
func Each[T any](ctx context.Context, items []T, do func(T)) error {
	return Indexes(ctx, len(items), func(i int) { do(items[i]) })
}

// Map returns what do makes of every item, in order, and all its errors.
func Map[T, R any](ctx context.Context, items []T, do func(T) (R, error)) ([]R, error) {
	results, errs := make([]R, len(items)), make([]error, len(items))
	err := Indexes(ctx, len(items), func(i int) { results[i], errs[i] = do(items[i]) })
	if err != nil {
		return nil, err
	}
	return results, errors.Join(errs...)
}

// Indexes calls do with every index below n. It fails only if ctx ends first.
func Indexes(ctx context.Context, n int, do func(int)) error {
	return For(ctx, n, func(i int) error {
		do(i)
		return nil
	})
}

// Filter returns the items that pass a test, in order. It fails only if ctx ends first.
func Filter[T any](ctx context.Context, items []T, test func(T) bool) (passed []T, err error) {
	passes, err := Map(ctx, items, func(item T) (bool, error) { return test(item), nil })
	for i, pass := range passes {
		if pass {
			passed = append(passed, items[i])
		}
	}
	return passed, err
}

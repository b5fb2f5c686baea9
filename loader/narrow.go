package loader

import (
	"context"

	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/loader/render"
)

// Change is a difference between two trees.
type Change = render.Change

// Narrow returns Load for the trees after and before a change, without the units that it does not reach.
// If it may reach all, the first is whole and the second is nil. Each may be called once.
func Narrow(ctx context.Context, change Change, after, before Options) (head, earlier manifest.Source, err error) {
	now, err := open(ctx, after)
	if err != nil {
		return nil, nil, err
	}
	var then *run
	narrowed, err := render.Narrow(ctx, change, now.queue, func() (_ *render.Queue, err error) {
		if then, err = open(ctx, before); err != nil {
			return nil, err
		}
		return then.queue, nil
	})
	if !narrowed {
		return now.read, nil, err
	}
	return now.read, then.read, err
}

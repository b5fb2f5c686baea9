package manifest

import "context"

// Source loads objects. It calls visit with each object and its content, from several goroutines.
type Source func(ctx context.Context, visit func(*Object, Value)) (*Result, error)

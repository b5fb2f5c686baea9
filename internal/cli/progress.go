package cli

import (
	"context"
	"fmt"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/replicalint/replicalint/loader"
	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/report"
)

// progress is what a run is doing.
type progress struct {
	objects *atomic.Int64
	mutex   sync.Mutex
	// rendering are the units under way, the longest running first.
	rendering []*manifest.Scope
}

// showProgress keeps a line on a terminal up to date once a run has taken a second. The result removes it.
func (env *Env) showProgress(ctx context.Context, objects *atomic.Int64, options *loader.Options) (stop func()) {
	if !isTerminal(env.Stderr) || env.Getenv("TERM") == "dumb" {
		return func() {}
	}
	p := &progress{objects: objects}
	options.Started = p.started
	ctx, cancel := context.WithCancel(ctx)
	var running sync.WaitGroup
	running.Go(func() {
		const clearLine = "\r\x1b[K"
		began, wait, erase := time.Now(), time.Second, ""
		for {
			select {
			case <-ctx.Done():
				fmt.Fprint(env.Stderr, erase)
				return
			case <-time.After(wait):
				fmt.Fprintf(env.Stderr, "%sreplicalint: %s, %.0f s", clearLine, p.activity(), time.Since(began).Seconds())
			}
			wait, erase = 200*time.Millisecond, clearLine
		}
	})
	return func() {
		cancel()
		running.Wait()
	}
}

func (p *progress) started(unit *manifest.Scope) (done func()) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.rendering = append(p.rendering, unit)
	return func() {
		p.mutex.Lock()
		defer p.mutex.Unlock()
		p.rendering = slices.DeleteFunc(p.rendering, func(other *manifest.Scope) bool { return other == unit })
	}
}

func (p *progress) activity() string {
	const longestName = 46 // a line that wraps at 80 columns could not be erased
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if len(p.rendering) == 0 {
		return fmt.Sprintf("%d objects read", p.objects.Load())
	}
	return "rendering " + manifest.Shorten(report.Plain(p.rendering[0].Name), longestName)
}

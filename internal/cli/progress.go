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
	// tasks are those under way, the longest running first.
	tasks []*string
}

// showProgress keeps a line on a terminal up to date once a run has taken a second. The result removes it.
func (env *Env) showProgress(ctx context.Context, objects *atomic.Int64, options *loader.Options) (stop func()) {
	_, stop = env.showActivity(ctx, objects, options)
	return stop
}

// showActivity is showProgress for a command that has tasks of its own to name.
func (env *Env) showActivity(ctx context.Context, objects *atomic.Int64, options *loader.Options) (p *progress, stop func()) {
	p = &progress{objects: objects}
	if !isTerminal(env.Stderr) || env.Getenv("TERM") == "dumb" {
		return p, func() {}
	}
	options.Started = func(unit *manifest.Scope) func() { return p.doing("rendering", unit.Name) }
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
	return p, func() {
		cancel()
		running.Wait()
	}
}

func (p *progress) doing(verb, name string) (done func()) {
	const longestName = 46 // a line that wraps at 80 columns could not be erased
	task := new(verb + " " + manifest.Shorten(report.Plain(name), longestName))
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.tasks = append(p.tasks, task)
	return func() {
		p.mutex.Lock()
		defer p.mutex.Unlock()
		p.tasks = slices.DeleteFunc(p.tasks, func(other *string) bool { return other == task })
	}
}

func (p *progress) activity() string {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if len(p.tasks) == 0 {
		return fmt.Sprintf("%d objects read", p.objects.Load())
	}
	return *p.tasks[0]
}

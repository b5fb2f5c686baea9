package cli

import (
	"context"
	"fmt"
	"io"
	"os"
	"sync"
	"sync/atomic"
	"time"

	"github.com/mattn/go-isatty"

	"github.com/replicalint/replicalint/report"
)

func isTerminal(stream io.Writer) bool {
	file, ok := stream.(*os.File)
	return ok && (isatty.IsTerminal(file.Fd()) || isatty.IsCygwinTerminal(file.Fd()))
}

func (env *Env) wantsColor(mode string) bool {
	if mode != "auto" {
		return mode == "always"
	}
	return env.Getenv("NO_COLOR") == "" && env.Getenv("TERM") != "dumb" && isTerminal(env.Stdout)
}

// showProgress keeps a line on a terminal up to date once a run has taken a second. The result removes it.
func (env *Env) showProgress(ctx context.Context, objects *atomic.Int64) (stop func()) {
	if !isTerminal(env.Stderr) || env.Getenv("TERM") == "dumb" {
		return func() {}
	}
	ctx, cancel := context.WithCancel(ctx)
	var running sync.WaitGroup
	running.Go(func() {
		const clearLine = "\r\x1b[K"
		started, wait, erase := time.Now(), time.Second, ""
		for {
			select {
			case <-ctx.Done():
				fmt.Fprint(env.Stderr, erase)
				return
			case <-time.After(wait):
				fmt.Fprintf(env.Stderr, "%sreplicalint: %d objects read, %.0f s", clearLine, objects.Load(), time.Since(started).Seconds())
			}
			wait, erase = 200*time.Millisecond, clearLine
		}
	})
	return func() {
		cancel()
		running.Wait()
	}
}

// plainWriter passes on what policies print, as safe text and a call at a time.
type plainWriter struct {
	mutex sync.Mutex
	to    io.Writer
}

func (w *plainWriter) Write(text []byte) (int, error) {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	_, err := io.WriteString(w.to, report.PlainLines(string(text)))
	return len(text), err
}

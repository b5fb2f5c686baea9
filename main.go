// Command replicalint checks the replica counts of Kubernetes manifests, offline.
package main

import (
	"context"
	"embed"
	"io/fs"
	"os"
	"os/signal"
	"runtime/debug"
	"syscall"

	"github.com/replicalint/replicalint/internal/cli"
)

// The fixtures are also the examples that explain shows.
//
//go:embed testdata/rules
var fixtures embed.FS

func main() {
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(200) // most of what a run allocates is garbage at once, and the default costs a fifth of its time
	}
	examples, _ := fs.Sub(fixtures, "testdata/rules") // the name is valid
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	status := cli.Run(ctx, os.Args[1:], cli.Env{Stdin: os.Stdin, Stdout: os.Stdout, Stderr: os.Stderr, Getenv: os.Getenv, Examples: examples})
	stop()
	os.Exit(status)
}

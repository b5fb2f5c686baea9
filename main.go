// Command replicalint checks the replica counts of Kubernetes manifests, offline.
package main

import (
	"context"
	"embed"
	"fmt"
	"io/fs"
	"os"
	"os/signal"
	"runtime/debug"
	"syscall"
	"time"

	"github.com/replicalint/replicalint/internal/cli"
	"github.com/replicalint/replicalint/loader"
	"github.com/replicalint/replicalint/loader/files"
)

// The fixtures are also the examples that explain shows.
//
//go:embed testdata/rules
var fixtures embed.FS

func main() { os.Exit(run()) }

func run() int {
	loader.ServeIfWorker()
	if os.Getenv("GOGC") == "" {
		// Most runs are over before their garbage matters. Only a longer one collects as often as Go does by default.
		usual := debug.SetGCPercent(400)
		time.AfterFunc(time.Second/2, func() { debug.SetGCPercent(usual) })
	}
	disk, err := files.Disk()
	if err != nil {
		fmt.Fprintln(os.Stderr, "replicalint:", err)
		return cli.Failure
	}
	examples, _ := fs.Sub(fixtures, "testdata/rules") // the name is valid
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	return cli.Run(ctx, os.Args[1:], cli.Env{Stdin: os.Stdin, Stdout: os.Stdout, Stderr: os.Stderr, Getenv: os.Getenv, Files: disk, Examples: examples})
}

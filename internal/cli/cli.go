// Package cli is the command line: flags, configuration, and the wiring of loader, rules and report.
// Each command has a file of its name.
package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"time"

	"github.com/replicalint/replicalint/loader/files"
	"github.com/replicalint/replicalint/report"
)

// The exit statuses.
const (
	Clean = iota
	Findings
	Failure
)

// errFindings ends a command that did its job and has said what it found.
var errFindings = errors.New("there are findings")

// Env is the command's surroundings.
type Env struct {
	Stdin          io.Reader
	Stdout, Stderr io.Writer
	Getenv         func(string) string
	// Files serves every read and write, and holds the working folder.
	Files *files.FS
	// Examples holds the fixtures that explain shows, as SYSTEM/RULE.yaml.
	Examples fs.FS
	// StrictRego makes a failing Rego built-in an error, so that tests see it.
	StrictRego bool
}

// Run executes a command line and returns its exit status. It returns at once when ctx ends.
func Run(ctx context.Context, args []string, env Env) int {
	if len(args) == 0 {
		fmt.Fprint(env.Stderr, newRoot(&env).UsageString())
		return Failure
	}
	ctx, cancel := context.WithCancel(ctx) // it ends the processes that the command started
	defer cancel()
	defer env.Files.AwaitWrites() // an interrupted command may be in the middle of one
	switch err := untilDone(ctx, func() error { return execute(ctx, args, &env) }); {
	case err == nil:
		return Clean
	case errors.Is(err, errFindings):
		return Findings
	default:
		fmt.Fprintln(env.Stderr, report.PlainLines("replicalint: "+err.Error()))
		return Failure
	}
}

// An interrupted command gets this long to stop its workers and clear its progress line.
const gracePeriod = 200 * time.Millisecond

// untilDone waits for work, but not past the end of ctx: a read of standard input or a parser cannot be cancelled.
func untilDone(ctx context.Context, work func() error) error {
	done := make(chan error, 1)
	go func() { done <- work() }()
	select {
	case err := <-done:
		if ctx.Err() == nil {
			return err
		}
	case <-ctx.Done():
		select {
		case <-done:
		case <-time.After(gracePeriod):
		}
	}
	return context.Cause(ctx)
}

package worker

import (
	"errors"
	"fmt"
	"io"
	"log"
	"net/http"
	"os"
	"runtime/debug"
	"runtime/metrics"
	"time"
)

const workerVariable = "REPLICALINT_WORKER"

// The runtime uses the same words when an allocation fails.
const outOfMemory = "out of memory"

// ErrOffline is what a job gets for any HTTP request.
var ErrOffline = errors.New("replicalint opens no network connection")

type offlineTransport struct{}

func (offlineTransport) RoundTrip(*http.Request) (*http.Response, error) { return nil, ErrOffline }

// ServeIfWorker does jobs and exits, if the process was started as a worker. Otherwise it returns at once.
func ServeIfWorker() {
	if os.Getenv(workerVariable) == "" {
		return
	}
	parent, stderr := newConnection(os.Stdin, os.Stdout), os.Stderr
	// Kustomize has no options for these: it fetches a URL with the default transport, and prints warnings.
	http.DefaultTransport, os.Stdout, os.Stderr = offlineTransport{}, nil, nil
	log.SetOutput(io.Discard)
	debug.SetMemoryLimit(MemoryLimit * 3 / 4)
	debug.SetMaxStack(MemoryLimit / 8)
	for {
		start, err := parent.receive()
		if err != nil {
			os.Exit(0)
		}
		done := make(chan struct{})
		go watch(done, start.Timeout, stderr)
		if jobs[start.Topic](parent) != nil {
			os.Exit(1)
		}
		close(done)
	}
}

// watch ends the process if a job takes too much memory, or outlives a parent that can no longer stop it.
func watch(done <-chan struct{}, timeout time.Duration, stderr io.Writer) {
	parent, deadline := os.Getppid(), time.Now().Add(timeout+time.Second)
	heap := []metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}}
	for {
		select {
		case <-done:
			return
		case now := <-time.After(20 * time.Millisecond):
			metrics.Read(heap)
			if heap[0].Value.Uint64() > MemoryLimit {
				fmt.Fprintln(stderr, outOfMemory)
				os.Exit(1)
			}
			if os.Getppid() != parent || now.After(deadline) {
				os.Exit(1)
			}
		}
	}
}

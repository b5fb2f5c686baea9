// Package worker runs jobs in other processes of this same program.
//
// Go cannot stop a template or a kustomize build, nor recover from a stack overflow or a failed allocation, and
// five lines of a chart can cause each. A worker that passes a limit is killed, and the next job gets another.
// A worker reads no file: it asks its parent for all that it needs.
package worker

import (
	"context"
	"fmt"
	"time"
)

// MemoryLimit is the most that one job may keep in use, in bytes.
const MemoryLimit = 2 << 30

// LimitError says that a job was stopped. Its text follows the name of what ran: "did not finish in 1m0s".
type LimitError struct{ Reason string }

func (e *LimitError) Error() string { return e.Reason }

// Ask is how a job gets data from its parent. What a topic and a name mean is up to the job. Only an error's text travels.
type Ask func(topic, name string) ([]byte, error)

// Job is a function from plain data to plain data. In and Out must suit encoding/gob.
type Job[In, Out any] struct{ name string }

// Define makes a function a job. It is for package-level variables, so that a worker knows the job too.
// A job's own failures belong in Out.
func Define[In, Out any](name string, run func(In, Ask) Out) Job[In, Out] {
	jobs[name] = func(parent *connection) error {
		var in In
		if err := parent.decoder.Decode(&in); err != nil {
			return err
		}
		return parent.send(message{Done: true}, run(in, parent.ask))
	}
	return Job[In, Out]{name: name}
}

var jobs = map[string]func(*connection) error{}

// Run does the job in a worker, and answers what it asks; answer may be nil if it asks nothing.
// The error is a *LimitError, the context's, or that no worker could be started.
func (j Job[In, Out]) Run(ctx context.Context, timeout time.Duration, in In, answer Ask) (out Out, err error) {
	p, err := take()
	if err != nil {
		return out, fmt.Errorf("cannot start a worker: %w", err)
	}
	limited, cancel := context.WithTimeoutCause(ctx, timeout, &LimitError{Reason: fmt.Sprintf("did not finish in %s", timeout)})
	defer cancel()
	spare := context.AfterFunc(limited, p.kill)
	err = p.send(message{Topic: j.name, Timeout: timeout}, in)
	if err == nil {
		err = p.answerUntilDone(answer)
	}
	if err == nil {
		err = p.decoder.Decode(&out)
	}
	if spare() && err == nil {
		release(p)
		return out, nil
	}
	if cause := p.causeOfDeath(); limited.Err() == nil {
		return out, cause
	}
	return out, context.Cause(limited)
}

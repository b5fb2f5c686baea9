package files

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strings"
	"sync"
)

// gitClient asks the user's own git, which alone reads every kind of clone, revision and index.
type gitClient struct{ repository string }

// command returns one that writes nothing, starts no monitor and, in a partial clone, fetches nothing.
func (g gitClient) command(ctx context.Context, args ...string) *exec.Cmd {
	command := exec.CommandContext(ctx, "git", append([]string{"-c", "protocol.allow=never", "-c", "core.fsmonitor=false"}, args...)...)
	command.Dir = g.repository
	command.Env = append(os.Environ(), "GIT_OPTIONAL_LOCKS=0", "GIT_NO_LAZY_FETCH=1")
	return command
}

// errNoAnswer is git's silent exit status 1, as for a name that is no commit.
var errNoAnswer = errors.New("git has no answer")

func (g gitClient) output(ctx context.Context, args ...string) (string, error) {
	text, err := g.command(ctx, args...).Output()
	exit, ran := errors.AsType[*exec.ExitError](err)
	switch {
	case err == nil:
		return string(text), nil
	case !ran:
		return "", fmt.Errorf("cannot run git: %w", err)
	case exit.ExitCode() == 1:
		return "", errNoAnswer
	}
	return "", fmt.Errorf("git %s: %s", args[0], cmp.Or(string(bytes.TrimSpace(exit.Stderr)), exit.String()))
}

func (g gitClient) line(ctx context.Context, args ...string) (string, error) {
	text, err := g.output(ctx, args...)
	return strings.TrimSpace(text), err
}

// list returns the fields of an answer that -z asks for.
func (g gitClient) list(ctx context.Context, args ...string) ([]string, error) {
	text, err := g.output(ctx, args...)
	return strings.FieldsFunc(text, func(r rune) bool { return r == 0 }), err
}

func (g gitClient) commit(ctx context.Context, ref string) (string, error) {
	return g.line(ctx, "rev-parse", "--verify", "--quiet", "--end-of-options", ref+"^{commit}")
}

// blobs reads objects through one git process, which lives from the first read until its context ends.
type blobs struct {
	mutex   sync.Mutex
	command *exec.Cmd
	start   func() error
	asks    io.Writer
	answers *bufio.Reader
}

func (g gitClient) blobs(ctx context.Context) *blobs {
	b := &blobs{command: g.command(ctx, "cat-file", "--batch")}
	b.start = sync.OnceValue(func() error {
		asks, asksErr := b.command.StdinPipe()
		answers, answersErr := b.command.StdoutPipe()
		if err := cmp.Or(asksErr, answersErr, b.command.Start()); err != nil {
			return err
		}
		b.asks = asks
		b.answers = bufio.NewReader(answers)
		context.AfterFunc(ctx, func() { _ = b.command.Wait() }) // it has been killed
		return nil
	})
	return b
}

func (b *blobs) read(id string) ([]byte, error) {
	if err := b.start(); err != nil {
		return nil, err
	}
	b.mutex.Lock()
	defer b.mutex.Unlock()
	_, askErr := fmt.Fprintln(b.asks, id)
	header, answerErr := b.answers.ReadString('\n')
	var size int
	if _, err := fmt.Sscanf(header, id+" blob %d", &size); cmp.Or(askErr, answerErr, err) != nil {
		return nil, errors.New("this clone lacks its earlier content; fetch it, or clone without --filter")
	}
	if size > MaxFileBytes {
		_, err := b.answers.Discard(size + 1)
		return nil, cmp.Or(err, ErrTooLarge)
	}
	content := make([]byte, size+1) // a line end follows
	_, err := io.ReadFull(b.answers, content)
	return content[:size], err
}

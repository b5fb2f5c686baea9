package store

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/replicalint/replicalint/loader/manifest"
)

// fetch is one download into a scratch folder.
type fetch struct {
	*Puller
	remote  manifest.Remote
	address string
	scratch *os.Root
	// content is where the files go.
	content *os.Root
	record  record
}

// The folder of a scratch folder that becomes the entry.
const entryName = "entry"

// fetch adds a remote to the store, and returns the version that it got.
func (p *Puller) fetch(ctx context.Context, remote manifest.Remote) (version string, err error) {
	address, err := addressOf(remote)
	if err != nil {
		return "", err
	}
	ctx, cancel := context.WithTimeoutCause(ctx, p.Timeout, fmt.Errorf("it did not arrive in %s", p.Timeout))
	defer cancel()
	f := &fetch{Puller: p, remote: remote, address: address, record: record{Source: sourceName(remote)}}
	err = p.Files.WithScratch(ctx, p.Folder, func(scratch *os.Root) error {
		f.scratch = scratch
		if err := f.download(ctx); err != nil {
			return err
		}
		entry := filepath.Join(Open(p.Files, p.Folder).sourceFolder(remote), hashName(f.record.Revision))
		return p.Files.MoveFolder(scratch, entryName, entry)
	})
	if err != nil {
		return "", errors.New(withoutSecrets(err.Error(), address))
	}
	return f.record.version(), nil
}

func (f *fetch) download(ctx context.Context) (err error) {
	folder := filepath.Join(entryName, contentName)
	if err := f.scratch.MkdirAll(folder, 0o777); err != nil {
		return err
	}
	if f.content, err = f.scratch.OpenRoot(folder); err != nil {
		return err
	}
	defer func() { err = errors.Join(err, f.content.Close()) }()
	get := f.getChart
	if f.remote.Kind == manifest.GitRemote {
		get = f.getRevision
	}
	if err := get(ctx); err != nil {
		return err
	}
	if err := dropStrayLinks(f.content); err != nil {
		return err
	}
	if f.record.digests, err = digestsOf(f.content.FS(), true); err != nil {
		return err
	}
	text, _ := json.MarshalIndent(f.record, "", "  ") // only strings
	return f.scratch.WriteFile(filepath.Join(entryName, recordName), text, 0o666)
}

// Within a hook these point at the user's own repository.
var repositoryVariables = manifest.Pattern(`^GIT_(DIR|WORK_TREE|INDEX_FILE|COMMON_DIR|OBJECT_DIRECTORY|ALTERNATE_OBJECT_DIRECTORIES)=`)

// run runs the user's helm or git, with no shell, and stops it if it fills the scratch folder past the limit.
func (f *fetch) run(ctx context.Context, program string, arguments ...string) (string, error) {
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	go f.watchSize(ctx, cancel)
	var stdout, stderr bytes.Buffer
	command := exec.CommandContext(ctx, program, arguments...)
	// Not in the repository, where a file could be taken for what is named.
	command.Dir = f.scratch.Name()
	command.Stdout, command.Stderr = &stdout, &stderr
	command.WaitDelay = 100 * time.Millisecond
	// Several run at once, so none may prompt.
	command.Env = append(slices.DeleteFunc(os.Environ(), repositoryVariables().MatchString), "GIT_TERMINAL_PROMPT=0")
	isolate(command)
	switch err := command.Run(); {
	case ctx.Err() != nil:
		return "", context.Cause(ctx)
	case errors.Is(err, exec.ErrNotFound):
		return "", fmt.Errorf("%s is needed to fetch it, and is not on PATH", program)
	case err != nil && !errors.Is(err, exec.ErrWaitDelay):
		said := strings.Join(strings.Fields(withoutSecrets(stderr.String(), f.address)), " ")
		return "", fmt.Errorf("%s failed (%w): %s", program, err, manifest.Shorten(said, 600))
	}
	return stdout.String(), nil
}

func (f *fetch) watchSize(ctx context.Context, stop context.CancelCauseFunc) {
	for {
		select {
		case <-ctx.Done():
			return
		case <-time.After(250 * time.Millisecond):
			if sizeOf(f.scratch.FS()) > mostBytes {
				stop(errTooLarge)
			}
		}
	}
}

package files

import (
	"context"
	"crypto/rand"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"
)

// scratchPrefix starts the name of a folder that is being filled or removed.
const scratchPrefix = ".scratch-"

// WithScratch calls use with a new, empty folder in parent, and removes that afterwards.
// It also removes those that a killed run left there long ago.
func (f *FS) WithScratch(ctx context.Context, parent string, use func(scratch *os.Root) error) error {
	return f.change(ctx, filepath.Join(parent, scratchPrefix+rand.Text()), func(path string) error {
		removeAbandoned(filepath.Dir(path))
		if err := os.Mkdir(path, 0o700); err != nil {
			return err
		}
		scratch, err := os.OpenRoot(path)
		if err == nil {
			err = errors.Join(use(scratch), scratch.Close())
		}
		return errors.Join(err, os.RemoveAll(path))
	})
}

func removeAbandoned(parent string) {
	entries, _ := os.ReadDir(parent) // then there are none
	for _, entry := range entries {
		info, err := entry.Info()
		if err == nil && strings.HasPrefix(entry.Name(), scratchPrefix) && time.Since(info.ModTime()) > 24*time.Hour {
			_ = os.RemoveAll(filepath.Join(parent, entry.Name())) // another run may be at it too
		}
	}
}

// MoveFolder gives a folder of a scratch folder its place in one step. What was there moves into the scratch folder.
// Of two runs that do so at once, one wins and both succeed.
func (f *FS) MoveFolder(scratch *os.Root, name, to string) error {
	path, err := f.Confine(to)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return err
	}
	if err := os.Rename(path, filepath.Join(scratch.Name(), name+".old")); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	if err := os.Rename(filepath.Join(scratch.Name(), name), path); !errors.Is(err, fs.ErrExist) {
		return err
	}
	return nil
}

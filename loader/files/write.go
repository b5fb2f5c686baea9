package files

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"
)

var errReadOnly = errors.New("this file system cannot be written")

// CheckWritable returns the error that writing to a name would give because of where it leads.
func (f *FS) CheckWritable(name string) error {
	if f.isStream(name) {
		return nil
	}
	_, err := f.writable(name)
	return err
}

// writable returns the path that writing to a name would change.
func (f *FS) writable(name string) (string, error) {
	path, err := f.confine("write", name)
	switch {
	case err != nil:
		return "", err
	case f.leavesCheckout(f.join(name), path):
		err = ErrOutside
	case !f.host.onDisk(path):
		err = errReadOnly
	default:
		if info, missing := f.host.lstat(path); missing != nil || info.Mode().IsRegular() {
			return path, nil
		}
		err = ErrNotRegular
	}
	return "", &fs.PathError{Op: "write", Path: name, Err: err}
}

// leavesCheckout reports whether a link takes a name out of a repository, or out of a working folder that has no .git.
func (f *FS) leavesCheckout(name, resolved string) bool {
	leaves := func(checkout string) bool { return Within(checkout, name) && !Within(f.Resolve(checkout), resolved) }
	return leaves(f.roots[0]) || leaves(f.RepositoryRoot(filepath.Dir(name)))
}

// change runs a write, unless ctx has ended, in a way that AwaitWrites sees. It makes the folders that are missing.
func (f *FS) change(ctx context.Context, name string, write func(path string) error) error {
	path, err := f.writable(name)
	if err != nil {
		return err
	}
	f.writes.RLock()
	defer f.writes.RUnlock()
	if err := context.Cause(ctx); err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return err
	}
	return named(name, write(path))
}

// AwaitWrites waits for the writes under way. Once their context has ended too, an exit leaves no temporary file.
func (f *FS) AwaitWrites() {
	f.writes.Lock()
	defer f.writes.Unlock()
}

// WriteFile replaces a file in one step, and keeps its mode and owner.
func (f *FS) WriteFile(ctx context.Context, name string, content []byte) error {
	if f.isStream(name) {
		return appendTo(f.join(name), content)
	}
	return f.change(ctx, name, func(path string) error { return replace(path, content) })
}

// Another writer holds a lock for as long as one write takes.
const lockWait, lockRetry = 5 * time.Second, 10 * time.Millisecond

// Update is WriteFile for content that depends on the old, which is nil if there is none.
// Writers take turns as git's do, by creating NAME.lock.
func (f *FS) Update(ctx context.Context, name string, update func(old []byte) ([]byte, error)) error {
	locked := func(path string) error {
		lock, err := os.OpenFile(path+".lock", os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
		if err != nil {
			return err
		}
		return errors.Join(lock.Close(), f.rewrite(path, update), os.Remove(lock.Name()))
	}
	for deadline := time.Now().Add(lockWait); time.Now().Before(deadline); time.Sleep(lockRetry) {
		if err := f.change(ctx, name, locked); !errors.Is(err, fs.ErrExist) {
			return err
		}
	}
	return fmt.Errorf("another run is writing %s; if none is, remove %s.lock", name, f.Resolve(name))
}

func (f *FS) rewrite(path string, update func(old []byte) ([]byte, error)) error {
	old, err := f.ReadFile(path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	content, err := update(old)
	if err != nil {
		return err
	}
	return replace(path, content)
}

func replace(path string, content []byte) error {
	err := writeAndRename(path, content)
	if errors.Is(err, fs.ErrPermission) {
		// The folder or the file is another user's, and only a write in place leaves it so.
		return os.WriteFile(path, content, 0o666)
	}
	return err
}

func writeAndRename(path string, content []byte) error {
	file, err := os.OpenFile(filepath.Join(filepath.Dir(path), ".replicalint-"+rand.Text()), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	err = errors.Join(fill(file, path, content), file.Close())
	if err == nil {
		err = os.Rename(file.Name(), path)
	}
	if err != nil {
		_ = os.Remove(file.Name()) // the first error says more
	}
	return err
}

func fill(file *os.File, replaced string, content []byte) error {
	if old, err := os.Lstat(replaced); err == nil {
		// In this order, since a change of owner clears some bits of the mode.
		if err := errors.Join(copyOwner(file, old), file.Chmod(old.Mode())); err != nil {
			return err
		}
	}
	if _, err := file.Write(content); err != nil {
		return err
	}
	return file.Sync()
}

// Append adds to the end of a file, which it makes if need be.
func (f *FS) Append(ctx context.Context, name string, content []byte) error {
	if f.isStream(name) {
		return appendTo(f.join(name), content)
	}
	return f.change(ctx, name, func(path string) error { return appendTo(path, content) })
}

func appendTo(path string, content []byte) error {
	file, err := os.OpenFile(path, os.O_APPEND|os.O_WRONLY|os.O_CREATE, 0o666)
	if err != nil {
		return err
	}
	_, err = file.Write(content)
	return errors.Join(err, file.Close())
}

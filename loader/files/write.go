package files

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/moby/sys/atomicwriter"
)

var errReadOnly = errors.New("this file system cannot be written")

// writable returns the path that writing to a name would change.
func (f *FS) writable(name string) (string, error) {
	_, path, err := f.confine("write", name)
	checkout := f.roots[0]
	switch {
	case err != nil:
		return "", err
	case Within(checkout, f.join(name)) && !Within(checkout, path):
		// Also with no .git, as in a checkout that was unpacked from an archive.
		return "", &fs.PathError{Op: "write", Path: name, Err: ErrOutside}
	case !f.host.onDisk(path):
		return "", &fs.PathError{Op: "write", Path: name, Err: errReadOnly}
	}
	return path, nil
}

// WriteFile replaces a file in one step, and keeps its mode. It makes the folders that are missing.
func (f *FS) WriteFile(name string, content []byte) error {
	if f.isStream(name) {
		return appendTo(f.join(name), content)
	}
	path, err := f.writable(name)
	if err != nil {
		return err
	}
	mode := fs.FileMode(0o644)
	if info, err := os.Stat(path); err == nil {
		mode = info.Mode()
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	return named(name, atomicwriter.WriteFile(path, content, mode))
}

// Append adds to the end of a file, which it makes if need be.
func (f *FS) Append(name string, content []byte) error {
	if f.isStream(name) {
		return appendTo(f.join(name), content)
	}
	path, err := f.writable(name)
	if err != nil {
		return err
	}
	return named(name, appendTo(path, content))
}

func appendTo(path string, content []byte) error {
	file, err := os.OpenFile(path, os.O_APPEND|os.O_WRONLY|os.O_CREATE, 0o644)
	if err != nil {
		return err
	}
	_, err = file.Write(content)
	return errors.Join(err, file.Close())
}

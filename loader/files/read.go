package files

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"time"
)

// MaxFileBytes is the most that one file may hold.
const MaxFileBytes = 512 << 20

// The errors for what is there and is not read.
var (
	ErrTooLarge   = fmt.Errorf("the file is larger than %d MiB", MaxFileBytes>>20)
	ErrNotRegular = errors.New("it is not a regular file")
)

// Stat describes what a name leads to.
func (f *FS) Stat(name string) (fs.FileInfo, error) {
	_, info, err := f.Follow(name)
	return info, err
}

// Follow is Resolve and Stat in one.
func (f *FS) Follow(name string) (path string, info fs.FileInfo, err error) {
	path, info, err = f.follow(f.Abs(name), new(mostLinks))
	content, edited := f.edits[path]
	switch {
	case f.isStream(name):
		info, err = os.Stat(f.join(name))
	case f.rootOf(path) == "":
		return path, nil, &fs.PathError{Op: "stat", Path: name, Err: ErrOutside}
	case edited:
		return path, editedFile{name: filepath.Base(path), size: int64(len(content))}, nil
	}
	return path, info, named(name, err)
}

// IsFile reports whether a name leads to a regular file that may be read.
func (f *FS) IsFile(name string) bool {
	info, err := f.Stat(name)
	return err == nil && info.Mode().IsRegular()
}

// IsFolder reports whether a name leads to a folder that may be read.
func (f *FS) IsFolder(name string) bool {
	info, err := f.Stat(name)
	return err == nil && info.IsDir()
}

// ReadDir lists a folder, in order of name. Its links are listed as links.
func (f *FS) ReadDir(name string) ([]fs.DirEntry, error) {
	path, err := f.confine("open", name)
	if err != nil {
		return nil, err
	}
	entries, err := f.host.readDir(path)
	return entries, named(name, err)
}

// ReadFile returns the content of a regular file, or of a pipe that the user named. It must not be changed.
func (f *FS) ReadFile(name string) ([]byte, error) {
	if f.isStream(name) {
		stream, err := os.Open(f.join(name))
		if err != nil {
			return nil, named(name, err)
		}
		defer stream.Close()
		return ReadStream(stream)
	}
	path, info, err := f.Follow(name)
	if err != nil {
		return nil, err
	}
	if content, edited := f.edits[path]; edited {
		return content, nil
	}
	content, err := f.readRegular(path, info)
	return content, named(name, err)
}

func (f *FS) readRegular(path string, info fs.FileInfo) ([]byte, error) {
	// Before opening, which blocks on a pipe.
	switch {
	case !info.Mode().IsRegular():
		return nil, &fs.PathError{Op: "open", Path: path, Err: ErrNotRegular}
	case info.Size() > MaxFileBytes:
		return nil, ErrTooLarge
	}
	file, err := f.host.open(f.rootOf(path), path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }() // it was only read
	// Reading just the stated size saves a call, and cannot block on a pseudo-file.
	content := make([]byte, info.Size())
	n, err := io.ReadFull(file, content)
	if errors.Is(err, io.ErrUnexpectedEOF) {
		err = nil
	}
	return content[:n], err
}

// ReadStream reads to the end, within the limit on a file.
func ReadStream(stream io.Reader) ([]byte, error) {
	content, err := io.ReadAll(io.LimitReader(stream, MaxFileBytes+1))
	if len(content) > MaxFileBytes {
		return nil, ErrTooLarge
	}
	return content, err
}

// editedFile describes content that With supplied, which need not be on disk.
type editedFile struct {
	name string
	size int64
}

func (e editedFile) Name() string     { return e.name }
func (e editedFile) Size() int64      { return e.size }
func (editedFile) Mode() fs.FileMode  { return 0o644 }
func (editedFile) ModTime() time.Time { return time.Time{} }
func (editedFile) IsDir() bool        { return false }
func (editedFile) Sys() any           { return nil }

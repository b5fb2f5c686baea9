package files

import (
	"bytes"
	"io/fs"
	"path/filepath"
)

// Sub returns a folder as an fs.FS, for fs.WalkDir, globs and WithTree.
func (f *FS) Sub(folder string) fs.FS { return &sub{files: f, folder: f.Resolve(folder)} }

// sub is an fs.ReadDirFS, fs.StatFS and fs.ReadLinkFS.
type sub struct {
	files  *FS
	folder string
}

func (s *sub) path(name string) string { return filepath.Join(s.folder, filepath.FromSlash(name)) }

func (s *sub) ReadDir(name string) ([]fs.DirEntry, error) { return s.files.ReadDir(s.path(name)) }
func (s *sub) Stat(name string) (fs.FileInfo, error)      { return s.files.Stat(s.path(name)) }

func (s *sub) Lstat(name string) (fs.FileInfo, error) {
	return ofLink(s.files, s.path(name), s.files.host.lstat)
}

func (s *sub) ReadLink(name string) (string, error) {
	return ofLink(s.files, s.path(name), s.files.host.readLink)
}

// ofLink asks about a path itself, wherever it may lead.
func ofLink[T any](f *FS, name string, ask func(string) (T, error)) (none T, err error) {
	path := f.Abs(name)
	if f.rootOf(path) == "" {
		return none, &fs.PathError{Op: "lstat", Path: name, Err: ErrOutside}
	}
	return ask(path)
}

func (s *sub) Open(name string) (fs.File, error) {
	info, err := s.Stat(name)
	if err != nil {
		return nil, err
	}
	content, err := s.files.ReadFile(s.path(name))
	if err != nil {
		return nil, err
	}
	return &openFile{Reader: bytes.NewReader(content), info: info}, nil
}

type openFile struct {
	*bytes.Reader
	info fs.FileInfo
}

func (o *openFile) Stat() (fs.FileInfo, error) { return o.info, nil }
func (o *openFile) Close() error               { return nil }

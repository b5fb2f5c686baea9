package store

import (
	"archive/tar"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// The limits on one fetch: on what is downloaded, and again on what it unpacks to.
const (
	mostBytes = 1 << 30
	mostFiles = 200_000
)

var errTooLarge = fmt.Errorf("it is larger than %d GiB or %d files", mostBytes>>30, mostFiles)

// unpack writes a tar archive's files and links below a root, which nothing can leave. Each name loses its first folder.
func unpack(archive io.Reader, into *os.Root) error {
	reader, size := tar.NewReader(archive), int64(0)
	for range mostFiles {
		header, err := reader.Next()
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err != nil {
			return err
		}
		size += header.Size
		if size > mostBytes {
			break
		}
		if err := unpackOne(header, reader, into); err != nil {
			return err
		}
	}
	return errTooLarge
}

func unpackOne(header *tar.Header, content io.Reader, into *os.Root) error {
	if header.Typeflag != tar.TypeReg && header.Typeflag != tar.TypeSymlink {
		return nil
	}
	_, name, _ := strings.Cut(header.Name, "/")
	if !filepath.IsLocal(header.Name) || !filepath.IsLocal(name) {
		return fmt.Errorf("its archive has the entry %q, which leaves its folder", header.Name)
	}
	if err := into.MkdirAll(filepath.Dir(name), 0o777); err != nil {
		return err
	}
	if header.Typeflag == tar.TypeSymlink {
		return into.Symlink(header.Linkname, name)
	}
	file, err := into.Create(name)
	if err != nil {
		return err
	}
	_, err = io.Copy(file, content)
	return errors.Join(err, file.Close())
}

// dropStrayLinks removes the links that do not end at something below a root.
func dropStrayLinks(root *os.Root) error {
	return fs.WalkDir(root.FS(), ".", func(name string, item fs.DirEntry, err error) error {
		if err != nil || item.Type()&fs.ModeSymlink == 0 {
			return err
		}
		if _, stray := root.Stat(name); stray != nil {
			return root.Remove(name)
		}
		return nil
	})
}

// sizeOf returns the bytes below a folder that a program is still writing.
func sizeOf(tree fs.FS) (size int64) {
	_ = fs.WalkDir(tree, ".", func(_ string, item fs.DirEntry, vanished error) error {
		if vanished == nil {
			if info, err := item.Info(); err == nil {
				size += info.Size()
			}
		}
		return nil
	})
	return size
}

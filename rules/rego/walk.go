package rego

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"

	"github.com/replicalint/replicalint/loader/files"
	"github.com/replicalint/replicalint/loader/manifest"
)

// sourceFile is a file of policies or data.
type sourceFile struct {
	name string
	// folders lead from the path that was given to the file.
	folders []string
	text    []byte
}

// Two links in each of a few folders make more paths than could ever be walked.
const mostLinkedFolders = 1000

// walker follows links to folders, which the walk for manifests does not: a policy that is passed over passes everything.
type walker struct {
	files  *files.FS
	wanted func(name string) bool
	found  []sourceFile
	// inside holds the folders on the way down, with their links resolved.
	inside        map[string]bool
	linkedFolders int
}

// find reads the wanted files at or below root.
func (s Sources) find(root string, wanted func(name string) bool) ([]sourceFile, error) {
	w := &walker{files: s.Files, wanted: wanted, inside: map[string]bool{}}
	var err error
	if s.Files.IsFolder(root) {
		err = w.folder(filepath.Clean(root), nil)
	} else {
		err = w.file(filepath.Clean(root), nil)
	}
	return w.found, err
}

func (w *walker) folder(name string, folders []string) error {
	resolved := w.files.Resolve(name)
	if w.inside[resolved] {
		return nil // a loop leads to nothing new
	}
	w.inside[resolved] = true
	defer delete(w.inside, resolved)
	entries, err := w.files.ReadDir(name)
	if err != nil {
		return unreadable(name, err)
	}
	for _, entry := range entries {
		if err := w.entry(filepath.Join(name, entry.Name()), folders, entry); err != nil {
			return err
		}
	}
	return nil
}

func (w *walker) entry(name string, folders []string, entry fs.DirEntry) error {
	if entry.Name() == ".git" {
		return nil
	}
	if !w.files.IsFolder(name) {
		return w.file(name, folders)
	}
	if !entry.IsDir() {
		w.linkedFolders++
	}
	if w.linkedFolders > mostLinkedFolders {
		return fmt.Errorf("%s: more than %d links lead to folders", name, mostLinkedFolders)
	}
	return w.folder(name, append(slices.Clip(folders), entry.Name()))
}

func (w *walker) file(name string, folders []string) error {
	if !w.wanted(name) {
		// A link that cannot be followed may be meant to lead to a folder.
		_, err := w.files.Stat(name)
		return unreadable(name, err)
	}
	raw, err := w.files.ReadFile(name)
	if err != nil {
		return unreadable(name, err)
	}
	text, err := manifest.DecodeText(raw)
	w.found = append(w.found, sourceFile{name: name, folders: folders, text: text})
	return unreadable(name, err)
}

func unreadable(name string, err error) error {
	switch {
	case err == nil:
		return nil
	case errors.Is(err, files.ErrOutside):
		return fmt.Errorf("%s links outside the repository", name)
	}
	return fmt.Errorf("cannot read %s: %w", name, cmp.Or(errors.Unwrap(err), err))
}

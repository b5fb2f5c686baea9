package files

import (
	"context"
	"errors"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/replicalint/replicalint/internal/parallel"
)

// Entry is a file or folder that a walk came upon.
type Entry struct {
	// Path is absolute, and Name is as reached from the walk's argument, with forward slashes.
	Path, Name string
	// Omitted says why it is not to be read; it is empty for a file that is.
	Omitted Omission
}

// Omission says why a walk passed over an entry.
type Omission string

// The omissions.
const (
	Excluded   Omission = "excluded"
	GitIgnored Omission = "git-ignored"
	// Outside is a link that leads out of the repository.
	Outside Omission = "outside-repository"
	// NotRegular is a link to a folder, which may loop, or a pipe or device, which may block.
	NotRegular Omission = "not-a-regular-file"
)

func (e Entry) below(name string) Entry {
	child := Entry{Path: filepath.Join(e.Path, name), Name: path.Join(e.Name, name)}
	if strings.HasSuffix(child.Path, child.Name) {
		child.Name = child.Path[len(child.Path)-len(child.Name):] // both are kept for every file, and can share their bytes
	}
	return child
}

// walker holds what one Walk looks for.
type walker struct {
	*FS
	top      string
	wanted   func(name string) bool
	excluded Patterns
}

// folder is a folder waiting to be listed, and then what was in it.
type folder struct {
	Entry
	ignored ignoring

	entries []Entry
	folders []*folder
	err     error
}

// Walk lists the files of wanted names below a folder, a level at a time, and what it passes over.
// With an error it still returns what could be listed.
func (f *FS) Walk(ctx context.Context, name string, wanted func(name string) bool, excluded Patterns) (entries []Entry, err error) {
	top, err := f.Confine(name)
	if err != nil {
		return nil, err
	}
	w := &walker{FS: f, top: top, wanted: wanted, excluded: excluded}
	root := &folder{Entry: Entry{Path: top, Name: filepath.ToSlash(filepath.Clean(name))}, ignored: f.ignoringIn(top)}
	if root.ignored.all {
		root.ignored = ignoring{} // the user named an ignored folder, such as build output
	}
	for level := []*folder{root}; len(level) > 0; {
		if err := parallel.Each(ctx, level, w.list); err != nil {
			return nil, err
		}
		var next []*folder
		for _, listed := range level {
			entries = append(entries, listed.entries...)
			next = append(next, listed.folders...)
			err = errors.Join(err, listed.err)
		}
		level = next
	}
	return entries, err
}

func (w *walker) list(in *folder) {
	var entries []fs.DirEntry
	entries, in.err = w.host.readDir(in.Path)
	holds := func(name string) bool {
		return slices.ContainsFunc(entries, func(entry fs.DirEntry) bool { return entry.Name() == name })
	}
	if holds(gitFolder) && in.Path != w.top {
		in.ignored = w.atRoot(in.Path) // a submodule has its own
	}
	if holds(".gitignore") {
		in.ignored = w.withGitignore(in.ignored, in.Path)
	}
	for _, entry := range entries {
		isLink, wanted := entry.Type()&fs.ModeSymlink != 0, w.wanted(entry.Name())
		if strings.EqualFold(entry.Name(), gitFolder) || (!entry.IsDir() && !isLink && !wanted) {
			continue
		}
		child := in.below(entry.Name())
		switch {
		case isLink && !wanted && w.linksToFile(child.Path):
			continue
		case w.excluded.Match(child.Path, entry.IsDir()):
			child.Omitted = Excluded
		case in.ignored.ignores(child.Path, entry.IsDir()):
			child.Omitted = GitIgnored
		case entry.IsDir():
			in.folders = append(in.folders, &folder{Entry: child, ignored: in.ignored.below(child.Path)})
			continue
		case !entry.Type().IsRegular() && (!isLink || !w.linksToFile(child.Path)):
			child.Omitted = NotRegular
		case isLink && !w.IsFile(child.Path):
			child.Omitted = Outside
		}
		in.entries = append(in.entries, child)
	}
}

// linksToFile looks at where a link leads, inside or not, and reads nothing of it.
func (w *walker) linksToFile(path string) bool {
	info, err := w.host.lstat(w.Resolve(path))
	return err == nil && info.Mode().IsRegular()
}

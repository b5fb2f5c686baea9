package helm

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"helm.sh/helm/v4/pkg/chart/loader/archive"
	"helm.sh/helm/v4/pkg/ignore"

	"github.com/replicalint/replicalint/loader/files"
	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/loader/render"
)

// lister finds the files that helm would load from a folder or an archive.
type lister struct {
	inputs *render.Inputs
	// from tells how names are spelt.
	from *manifest.File

	ignored *ignore.Rules
	// ignoredTemplates are files and folders that are neither rendered nor manifests.
	ignoredTemplates []string
	members          []*member
	entries          int
	size             int64
}

// Links can multiply a few files without end.
const mostEntries = 100_000

var errChartTooLarge = errors.New("the chart is larger than helm allows")

// spend counts a file against helm's limit on a chart's size, which here covers nested archives too.
func (l *lister) spend(size int64) error {
	l.entries, l.size = l.entries+1, l.size+size
	if l.entries > mostEntries || l.size > archive.MaxDecompressedChartSize {
		return errChartTooLarge
	}
	return nil
}

// list returns what it could list even with an error, so that the chart still claims it.
func (l *lister) list(folder string) ([]*member, error) {
	if !l.inputs.Files.IsFile(filepath.Join(folder, chartFileName)) {
		return nil, nil
	}
	text, _ := l.inputs.Files.ReadFile(filepath.Join(folder, ignore.HelmIgnore)) // most charts have none
	rules, err := ignore.Parse(bytes.NewReader(text))
	if err != nil {
		rules = ignore.Empty()
		err = fmt.Errorf("%s: %w", ignore.HelmIgnore, err)
	}
	rules.AddDefaults()
	l.ignored = rules
	walkErr := l.walk(folder, "", []string{folder})
	return l.members, errors.Join(err, walkErr)
}

// walk follows links as helm does. The open folders, with their links resolved, show a loop.
func (l *lister) walk(folder, prefix string, open []string) (first error) {
	entries, first := l.inputs.Files.ReadDir(folder)
	for _, entry := range entries {
		err := l.visit(filepath.Join(folder, entry.Name()), path.Join(prefix, entry.Name()), entry, open)
		if errors.Is(err, errChartTooLarge) {
			return err
		}
		if first == nil {
			first = err
		}
	}
	return first
}

func (l *lister) visit(at, name string, entry fs.DirEntry, open []string) error {
	info, err := l.inputs.Files.Stat(at)
	if err != nil {
		if link, linkErr := entry.Info(); entry.Name() == ".git" || (linkErr == nil && l.ignored.Ignore(name, link)) {
			return nil
		}
		if errors.Is(err, files.ErrOutside) {
			return fmt.Errorf("%s links outside the repository", l.inputs.NameOf(at, l.from))
		}
		return manifest.Unreadable(l.inputs.NameOf(at, l.from), err)
	}
	switch {
	case l.ignored.Ignore(name, info):
		if strings.HasPrefix(name, templatesFolder) {
			l.ignoredTemplates = append(l.ignoredTemplates, at)
		}
		return nil
	case info.IsDir():
		resolved := l.inputs.Files.Resolve(at)
		if slices.Contains(open, resolved) {
			return fmt.Errorf("%s links to a folder that holds it", l.inputs.NameOf(at, l.from))
		}
		if err := l.spend(0); err != nil {
			return err
		}
		return l.walk(resolved, name, append(slices.Clip(open), resolved))
	case !info.Mode().IsRegular():
		return manifest.Unreadable(l.inputs.NameOf(at, l.from), files.ErrNotRegular)
	}
	l.members = append(l.members, l.onDisk(name, at))
	return l.spend(info.Size())
}

func (l *lister) ignoredFiles() []*manifest.File {
	if len(l.ignoredTemplates) == 0 {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(l.inputs.Found), func(file *manifest.File) bool {
		return !slices.ContainsFunc(l.ignoredTemplates, func(ignored string) bool { return files.Within(ignored, file.Path) })
	})
}

func (l *lister) onDisk(name, at string) *member {
	return &member{name: name, file: l.inputs.File(at, l.from), read: func() ([]byte, error) { return l.inputs.Files.ReadFile(at) }}
}

// unpack returns the chart in an archive.
func (l *lister) unpack(packed *member) *folder {
	members, err := l.unpacked(packed)
	f := l.newFolder(packed.file.Path, members, false)
	if err != nil {
		f.err = fmt.Errorf("cannot unpack %s: %w", packed.file.Name, err)
	}
	if l.inputs.IsFound(packed.file.Path) {
		f.sources = []*manifest.File{packed.file}
	}
	return f
}

func (l *lister) unpacked(packed *member) (members []*member, err error) {
	data, err := packed.read()
	if err == nil {
		err = l.spend(0)
	}
	if err != nil {
		return nil, err
	}
	buffered, err := archive.LoadArchiveFiles(bytes.NewReader(data))
	for _, inside := range buffered {
		if err := l.spend(int64(len(inside.Data))); err != nil {
			return nil, err
		}
		file := manifest.TextFile(path.Join(packed.file.Name, inside.Name), inside.Data)
		members = append(members, &member{name: inside.Name, file: file, read: func() ([]byte, error) { return inside.Data, nil }})
	}
	return members, err
}

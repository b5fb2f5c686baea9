package files

import (
	"path/filepath"
	"slices"
	"strings"
	"sync"
)

// ignoring is what git ignores in one folder.
type ignoring struct {
	patterns Patterns
	// all is true below an ignored folder, where no pattern can bring a file back.
	all bool
	// tracked holds the absolute paths of the repository's tracked files and their folders. Git never ignores those.
	tracked func() map[string]bool
}

func (i ignoring) ignores(path string, isFolder bool) bool {
	return (i.all || i.patterns.matchItself(path, isFolder)) && (i.tracked == nil || !i.tracked()[path])
}

// below returns what holds in a subfolder before its own files are read.
func (i ignoring) below(folder string) ignoring {
	i.all = i.all || i.patterns.matchItself(folder, true)
	return i
}

// atRoot returns what holds at the top of a repository before its .gitignore is read.
func (f *FS) atRoot(repository string) ignoring {
	i := ignoring{tracked: sync.OnceValue(func() map[string]bool { return f.tracked(repository) })}
	for _, content := range f.excludeFiles(repository) {
		i = i.with(repository, content)
	}
	return i
}

func (i ignoring) with(folder string, content []byte) ignoring {
	if len(content) > 0 {
		text := strings.ReplaceAll(strings.TrimPrefix(string(content), "\ufeff"), "\r\n", "\n")
		i.patterns = slices.Concat(i.patterns, parsePatterns(folder, strings.Split(text, "\n")))
	}
	return i
}

func (f *FS) withGitignore(i ignoring, folder string) ignoring {
	path := filepath.Join(folder, ".gitignore")
	if f.Resolve(path) != path {
		return i // git follows no link to one
	}
	content, _ := f.ReadFile(path) // most folders have none
	return i.with(folder, content)
}

// ignoringIn returns what holds in a folder before its own .gitignore is read.
func (f *FS) ignoringIn(folder string) ignoring {
	switch repository, parent := f.RepositoryRoot(folder), filepath.Dir(folder); repository {
	case "":
		return ignoring{}
	case folder:
		return f.atRoot(repository)
	default:
		return f.withGitignore(f.ignoringIn(parent), parent).below(folder)
	}
}

// GitIgnores reports whether git would ignore a file or folder at an absolute path, which need not exist.
func (f *FS) GitIgnores(path string) bool {
	folder := filepath.Dir(path)
	i := f.withGitignore(f.ignoringIn(folder), folder)
	return i.ignores(path, false) || i.ignores(path, true)
}

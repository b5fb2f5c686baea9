package files

import (
	"path/filepath"
	"slices"
	"strings"

	"github.com/go-git/go-git/v5/plumbing/format/gitignore"
)

// Patterns match absolute paths as the lines of a .gitignore do: the last match decides.
type Patterns []gitignore.Pattern

// NewPatterns reads lines as if they stood in a .gitignore in the absolute folder base.
func NewPatterns(base string, lines []string) Patterns {
	var patterns Patterns
	domain := segments(base)
	for _, line := range lines {
		if strings.TrimSpace(line) == "" || strings.HasPrefix(line, "#") {
			continue
		}
		if rest, ok := strings.CutPrefix(line, "./"); ok {
			line = "/" + rest
		}
		patterns = append(patterns, gitignore.ParsePattern(line, domain))
	}
	return patterns
}

// Match reports whether the patterns cover an absolute path.
func (p Patterns) Match(path string, isFolder bool) bool {
	return len(p) > 0 && gitignore.NewMatcher(p).Match(segments(path), isFolder)
}

func segments(path string) []string {
	return strings.FieldsFunc(path, func(r rune) bool { return r == filepath.Separator })
}

// withIgnoreFile adds the patterns of the .gitignore in a folder, if it has one.
func (f *FS) withIgnoreFile(above Patterns, folder string) Patterns {
	content, err := f.ReadFile(filepath.Join(folder, ".gitignore"))
	if err != nil {
		return above
	}
	text := strings.ReplaceAll(strings.TrimPrefix(string(content), "\ufeff"), "\r", "")
	return slices.Concat(above, NewPatterns(folder, strings.Split(text, "\n")))
}

// ignoredAbove gathers the .gitignore files between the repository's root and a path, without the path's own.
func (f *FS) ignoredAbove(path string) Patterns {
	if root := f.RepositoryRoot(path); root == "" || root == path {
		return nil
	}
	parent := filepath.Dir(path)
	return f.withIgnoreFile(f.ignoredAbove(parent), parent)
}

// GitIgnores reports whether git would ignore a file or folder at an absolute path, which need not exist.
func (f *FS) GitIgnores(path string) bool {
	ignored := f.ignoredAbove(path)
	return ignored.Match(path, false) || ignored.Match(path, true)
}

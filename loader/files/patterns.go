package files

import (
	"path"
	"path/filepath"
	"strings"

	"github.com/bmatcuk/doublestar/v4"
)

// Patterns match absolute paths as the lines of .gitignore files do: the last match decides.
type Patterns []*patternList

// patternList is the lines of one file. Literal ones are looked up, so that a list of many paths stays cheap.
type patternList struct {
	base string
	// literal is by a file's own name or, after a slash, by its path from base.
	literal map[string][]pattern
	globs   []pattern
}

type pattern struct {
	// line counts from 1, so that the zero pattern is no match.
	line                           int
	glob                           string
	negated, anchored, foldersOnly bool
}

// NewPatterns reads a user's patterns as if they stood in a .gitignore in the absolute folder base.
// Unlike there, they may start with "./", as people type them.
func NewPatterns(base string, lines []string) Patterns {
	typed := make([]string, len(lines))
	for i, line := range lines {
		typed[i] = line
		if strings.HasPrefix(line, "./") {
			typed[i] = line[1:]
		}
	}
	return parsePatterns(base, typed)
}

func parsePatterns(base string, lines []string) Patterns {
	if len(lines) == 0 {
		return nil
	}
	list := &patternList{base: base, literal: map[string][]pattern{}}
	for i, line := range lines {
		if !strings.HasPrefix(line, "#") {
			list.add(i+1, withoutTrailingSpaces(line))
		}
	}
	return Patterns{list}
}

func withoutTrailingSpaces(line string) string {
	trimmed := strings.TrimRight(line, " ")
	if escapes := len(trimmed) - len(strings.TrimRight(trimmed, `\`)); escapes%2 == 1 && trimmed != line {
		return trimmed + " "
	}
	return trimmed
}

// toDoublestar spells git's character classes, and keeps braces literal.
var toDoublestar = strings.NewReplacer(
	`\\`, `\\`, `\{`, `\{`, `\}`, `\}`, "{", `\{`, "}", `\}`, "[]", `[\]`, "[!]", `[!\]`, "[^]", `[^\]`, "***", "**",
	"[:digit:]", "0-9", "[:lower:]", "a-z", "[:upper:]", "A-Z", "[:alpha:]", "a-zA-Z", "[:alnum:]", "a-zA-Z0-9",
	"[:xdigit:]", "0-9a-fA-F", "[:space:]", " \t", "[:blank:]", " \t", "[:punct:]", `:-@!-/\[-`+"`"+`\{-~`,
)

func (l *patternList) add(number int, text string) {
	p := pattern{line: number}
	text, p.negated = strings.CutPrefix(text, "!")
	text, p.foldersOnly = strings.CutSuffix(text, "/")
	p.anchored = strings.Contains(text, "/")
	text = strings.TrimPrefix(text, "/")
	switch {
	case text == "":
	case strings.ContainsAny(text, `*?[\`):
		p.glob = toDoublestar.Replace(text)
		if strings.HasSuffix(p.glob, "/**") {
			p.glob += "/*" // all inside the folder, but not the folder
		}
		l.globs = append(l.globs, p)
	case p.anchored:
		l.literal["/"+text] = append(l.literal["/"+text], p)
	default:
		l.literal[text] = append(l.literal[text], p)
	}
}

// last returns the last line that matches a path itself, whatever matches its folders.
func (l *patternList) last(absolute string, isFolder bool) (last pattern) {
	if absolute == l.base || !Within(l.base, absolute) {
		return last
	}
	fromBase := filepath.ToSlash(absolute[len(strings.TrimSuffix(l.base, string(filepath.Separator))):])
	name := path.Base(fromBase)
	for _, candidates := range [][]pattern{l.literal[name], l.literal[fromBase], l.globs} {
		for _, p := range candidates {
			subject := name
			if p.anchored {
				subject = fromBase[1:]
			}
			if p.line > last.line && (isFolder || !p.foldersOnly) && (p.glob == "" || doublestar.MatchUnvalidated(p.glob, subject)) {
				last = p
			}
		}
	}
	return last
}

// Match reports whether a user's patterns cover an absolute path. The last that matches it, or a folder above it, decides.
func (p Patterns) Match(absolute string, isFolder bool) bool {
	return p.decide(func(list *patternList) pattern {
		last := list.last(absolute, isFolder)
		for folder := range Ancestors(absolute) {
			if above := list.last(folder, true); above.line > last.line {
				last = above
			}
		}
		return last
	})
}

// matchItself is git's own test, which it applies to each folder on the way down.
func (p Patterns) matchItself(absolute string, isFolder bool) bool {
	return p.decide(func(list *patternList) pattern { return list.last(absolute, isFolder) })
}

func (p Patterns) decide(lastOf func(*patternList) pattern) bool {
	for i := len(p) - 1; i >= 0; i-- {
		if last := lastOf(p[i]); last.line > 0 {
			return !last.negated
		}
	}
	return false
}

package manifest

import (
	"bytes"
	"regexp"
	"strings"
	"sync"
	"unique"
)

// Pattern compiles a regular expression on first use, since most runs need few of them.
func Pattern(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}

// Intern returns the one copy of a text that thousands of objects share. It is for what a model keeps.
func Intern(text string) string { return unique.Make(text).Value() }

func contains(text []byte, word string) bool { return bytes.Contains(text, []byte(word)) }

func indentOf(line []byte) int { return len(line) - len(bytes.TrimLeft(line, " ")) }

// Shorten cuts text to at most limit bytes and marks the cut.
func Shorten(text string, limit int) string {
	if len(text) <= limit {
		return text
	}
	return strings.ToValidUTF8(text[:limit], "") + "…"
}

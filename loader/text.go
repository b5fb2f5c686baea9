package loader

import (
	"bytes"
	"regexp"
	"sync"
)

// pattern compiles a regular expression on first use, since most runs need few of them.
func pattern(expression string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expression) })
}

func contains(text []byte, word string) bool { return bytes.Contains(text, []byte(word)) }

func indentOf(line []byte) int { return len(line) - len(bytes.TrimLeft(line, " ")) }

package suppress

import (
	"bytes"
	"unicode/utf8"

	"github.com/replicalint/replicalint/loader/manifest"
)

const commentMark = manifest.IgnoreComment

var comment = manifest.Pattern(`(?:^|\s)(#\s*` + commentMark + `)(\s.*|$)`)

func (d *directives) commentsIn(file *manifest.File) map[int][]*directive {
	if d.comments[file] == nil && file.Ignores() {
		d.comments[file] = readComments(file)
	}
	return d.comments[file]
}

// readComments gives a comment after content to its own line, and one that stands alone to the next line with content.
func readComments(file *manifest.File) map[int][]*directive {
	byLine := map[int][]*directive{}
	var waiting []*directive
	number := 0
	for line := range bytes.Lines(file.Text) {
		number++
		line = bytes.TrimRight(line, " \t\r\n")
		if bytes.Contains(line, []byte(commentMark)) {
			if match := comment().FindSubmatchIndex(line); match != nil && !inQuotes(line[:match[2]]) {
				at := manifest.LineOf(file, number)
				at.Column = utf8.RuneCount(line[:match[2]]) + 1
				at.EndColumn = at.Column + match[3] - match[2]
				waiting = append(waiting, newDirective(at, string(line[match[4]:])))
			}
		}
		if content := bytes.TrimSpace(line); len(waiting) > 0 && len(content) > 0 && content[0] != '#' && !bytes.HasPrefix(content, []byte("---")) {
			byLine[number] = waiting
			waiting = nil
		}
	}
	byLine[0] = waiting // at the end of the file, with nothing to apply to
	return byLine
}

var openString = manifest.Pattern(`^[^#]*?(^|[:,\[-]\s*)("[^"]*|'[^']*)$`)

func inQuotes(before []byte) bool { return openString().Match(before) }

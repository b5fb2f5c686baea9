package suppress

import (
	"bytes"
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode/utf8"

	"github.com/replicalint/replicalint/internal/config"
	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/rules"
)

const commentMark = manifest.IgnoreComment

// directive is one comment, annotation or config entry, and which of its rules have matched.
type directive struct {
	at   manifest.Location
	ids  []string
	used map[string]bool
}

// newDirective reads "RULE[,RULE] reason". A space after a comma does not end the list.
func newDirective(at manifest.Location, text string) *directive {
	d := &directive{at: at, used: map[string]bool{}}
	for part := range strings.SplitSeq(text, ",") {
		words := strings.Fields(part)
		if len(words) > 0 {
			d.ids = append(d.ids, strings.TrimSuffix(words[0], ":"))
		}
		if len(words) > 1 {
			break
		}
	}
	return d
}

func (d *directive) cover(id string) bool {
	if slices.Contains(d.ids, id) {
		d.used[id] = true
	}
	return d.used[id]
}

// directives finds the suppressions of a run as they are needed.
type directives struct {
	config *config.Config
	// comments holds each file's by the line that they apply to.
	comments map[*manifest.File]map[int][]*directive
	// annotations are by place, so that the overlays of one base share them.
	annotations map[place]*directive
	byObject    map[*manifest.Object]*directive
	entries     []*directive
}

type place struct {
	file string
	line int
	text string
}

func newDirectives(c *config.Config) *directives {
	d := &directives{config: c, comments: map[*manifest.File]map[int][]*directive{}, annotations: map[place]*directive{}, byObject: map[*manifest.Object]*directive{}}
	for _, ignore := range c.Ignore {
		d.entries = append(d.entries, newDirective(manifest.LineOf(c.File, ignore.Rule.Line), ignore.Rule.Value))
	}
	return d
}

// cover reports whether any suppression applies to a finding, and marks all that do.
func (d *directives) cover(finding *rules.Finding) (covered bool) {
	applying := slices.Clone(d.commentsIn(finding.File)[finding.Line])
	for object := finding.Object; object != nil; object = object.Parent {
		if object.Ignore != "" {
			applying = append(applying, d.annotationOf(object))
		}
	}
	for i, ignore := range d.config.Ignore {
		if id := finding.ID(); ignore.Rule.Value == finding.Rule.ID && fits(ignore.Kind, id.Kind) && fits(ignore.Name, id.Name) && fits(ignore.Namespace, id.Namespace) {
			applying = append(applying, d.entries[i])
		}
	}
	for _, directive := range applying {
		covered = directive.cover(finding.Rule.ID) || covered
	}
	return covered
}

func fits(pattern, text string) bool {
	matched, _ := path.Match(pattern, text) // a bad pattern matches nothing, and is reported as unused
	return pattern == "" || matched
}

func (d *directives) annotationOf(object *manifest.Object) *directive {
	if d.byObject[object] == nil {
		at := object.Locate(manifest.NewPath("metadata", "annotations", manifest.IgnoreAnnotation))
		key := place{file: at.File.Name, line: at.Line, text: object.Ignore}
		if d.annotations[key] == nil {
			d.annotations[key] = newDirective(at, object.Ignore)
		}
		d.byObject[object] = d.annotations[key]
	}
	return d.byObject[object]
}

var comment = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(?:^|\s)(#\s*` + commentMark + `)(\s.*|$)`) })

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

var openString = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^[^#]*?(^|[:,\[-]\s*)("[^"]*|'[^']*)$`) })

func inQuotes(before []byte) bool { return openString().Match(before) }

// all returns the suppressions whose findings the run could have made.
func (d *directives) all(result *rules.Result) (all []*directive) {
	for _, file := range result.Checked {
		for _, onLine := range d.commentsIn(file) {
			all = append(all, onLine...)
		}
	}
	for _, object := range result.Ignoring {
		d.annotationOf(object)
	}
	for _, annotation := range d.annotations {
		if annotation.at.File.Requested {
			all = append(all, annotation)
		}
	}
	if len(d.entries) > 0 && slices.ContainsFunc(result.Folders, func(folder string) bool { return manifest.Within(folder, d.config.Folder()) }) {
		all = append(all, d.entries...)
	}
	return all
}

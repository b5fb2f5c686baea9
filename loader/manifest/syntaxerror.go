package manifest

import (
	"bytes"
	"errors"
	"strconv"
	"strings"

	yamlnode "go.yaml.in/yaml/v3"
)

var (
	parserMessage = Pattern(`(?s)^yaml: (?:line (\d+): )?(.*)`)
	// These come from the parser proper, which counts lines from 0; the scanner counts from 1.
	countsFromZero = Pattern(`^did not find expected (key|node content|<document start>|'-' indicator|',' or)|^found (undefined|duplicate|incompatible)`)
	// These are noticed far from their cause, which is where the unfinished thing began.
	blamesStart  = Pattern(`^could not find expected ':'|^found unexpected (end of stream|document indicator)|^did not find expected ',' or`)
	unknownAlias = Pattern(`^unknown anchor '(.*)' referenced`)
	quotesInput  = Pattern(`(?s)^(unknown anchor|anchor|cannot decode|invalid map key|unmarshal errors).*`)
	controlByte  = Pattern(`[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x{84}\x{86}-\x{9f}]`)
	notFinite    = Pattern(`(?i)\.(inf|nan)\b`)
)

// problemOf turns a decoder's error into a problem at its true line. No text of the input enters the message.
func (d *Document) problemOf(err error) Problem {
	problem := Problem{Kind: SyntaxProblem, Requested: d.file.Requested}
	at := contentStart(d.text)
	switch match := parserMessage().FindStringSubmatch(err.Error()); {
	case isLimitError(err):
		problem.Kind = LimitProblem
		problem.Message = limitPassed(err)
	case match == nil:
		problem.Message = err.Error()
		if found := notFinite().FindIndex(d.text); found != nil && errors.Is(err, errNotFinite) {
			at = found[0]
		}
	default:
		line, _ := strconv.Atoi(match[1]) // the first line has no number
		problem.Message, at = d.explain(match[2], line)
	}
	problem.Location = d.mark(Span{Start: at, End: d.contentEnd(at)})
	// A broken document may be the torn-off half of a Secret, so the whole file decides.
	if d.file.inspect().secret || !d.namesKind() {
		problem.Excerpt = Excerpt{}
	}
	return problem
}

// limitPassed names the limit that a decoder's error is about, if any.
func limitPassed(err error) string {
	switch {
	case errors.Is(err, errDocumentTooLarge):
		return err.Error()
	case strings.Contains(err.Error(), "excessive aliasing"):
		return "aliases expand to far more than the document holds"
	case strings.Contains(err.Error(), "exceeded max depth"):
		return "the document is nested more than 10000 levels deep"
	}
	return ""
}

func isLimitError(err error) bool { return limitPassed(err) != "" }

var kindLine = Pattern(`(?m)(^|[{,])\s*["']?kind["']?\s*:\s*["']?[A-Z]`)

func (d *Document) namesKind() bool {
	return len(d.text) <= MaxDocumentBytes && kindLine().Match(d.text)
}

// explain returns the message and offset for one of the YAML decoder's complaints.
func (d *Document) explain(message string, line int) (string, int) {
	if complaint, at := d.jsonFault(); complaint != "" {
		return complaint, at
	}
	if alias := unknownAlias().FindStringSubmatch(message); alias != nil {
		return "invalid YAML: an alias names no anchor", max(bytes.Index(d.text, []byte("*"+alias[1])), 0)
	}
	if found := controlByte().FindIndex(d.text); found != nil && strings.HasPrefix(message, "control characters") {
		return "invalid YAML: " + message + "; is the file UTF-8, or UTF-16 with a byte order mark?", found[0]
	}
	if blamesStart().MatchString(message) {
		// The node parser reports where the construct began.
		if err := yamlnode.Unmarshal(d.text, new(yamlnode.Node)); err != nil {
			if match := parserMessage().FindStringSubmatch(err.Error()); match != nil && match[2] == message {
				line, _ = strconv.Atoi(match[1])
			}
		}
	}
	if countsFromZero().MatchString(message) {
		line++
	}
	at := d.lineContent(line)
	nearby := d.lineContent(line - 1)
	switch space := bytes.Index(d.text[nearby:lineEnd(d.text, at)], []byte("\u00a0")); {
	case bytes.HasPrefix(d.text[at:], []byte("\t")):
		message = "a tab indents this line"
	case bytes.HasPrefix(d.text[at:], []byte("```")):
		message = "this is a Markdown code fence"
	case space >= 0:
		message, at = "this is a non-breaking space, which YAML takes for a letter", nearby+space
	}
	return "invalid YAML: " + quotesInput().ReplaceAllString(message, "an anchor, tag or key cannot be decoded"), at
}

// lineContent returns the offset of a line's first character that is no space; past the end, the last line's.
func (d *Document) lineContent(line int) int {
	at := 0
	for ; line > 1 && lineEnd(d.text, at) < len(d.text); line-- {
		at = lineEnd(d.text, at)
	}
	return at + indentOf(d.text[at:])
}

func (d *Document) separatorProblem() Problem {
	line := int(d.line)
	if d.column > 0 {
		line++ // the separator is the file's last line, with no line break after it
	}
	return Problem{
		Kind: SyntaxProblem, Requested: d.file.Requested, Location: LineOf(d.file, line),
		Message: "invalid document separator: kubectl allows only a comment after ---",
	}
}

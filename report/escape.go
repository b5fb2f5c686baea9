package report

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// unsafe are the characters that move a cursor, end a line or reorder text.
func unsafe(r rune) bool {
	return unicode.IsControl(r) || r == '\u2028' || r == '\u2029' || (r > unicode.MaxLatin1 && unicode.Is(unicode.Bidi_Control, r))
}

// CI runners act on these wherever they stand in a line.
var commandMarks = strings.NewReplacer("##[", "## [", "##vso[", "## vso[")

// Plain makes text safe as, or in, one line of a terminal or a CI log: it shows
// control characters as escapes, and breaks up anything that a runner would obey.
func Plain(text string) string {
	text = inline(text)
	if rest, ok := strings.CutPrefix(strings.TrimLeftFunc(text, unicode.IsSpace), "::"); ok {
		return text[:len(text)-len(rest)-len("::")] + ": :" + rest
	}
	return text
}

// inline is Plain for text that does not start a line.
func inline(text string) string {
	if strings.Contains(text, "##") {
		text = commandMarks.Replace(text)
	}
	text = strings.ToValidUTF8(text, "\ufffd")
	if !strings.ContainsFunc(text, unsafe) {
		return text
	}
	var safe strings.Builder
	for _, r := range text {
		switch {
		case r == '\t':
			safe.WriteByte(' ')
		case unsafe(r):
			safe.WriteString(strings.Trim(strconv.QuoteRuneToASCII(r), "'"))
		default:
			safe.WriteRune(r)
		}
	}
	return safe.String()
}

// PlainLines is Plain for text of several lines.
func PlainLines(text string) string {
	lines := strings.Split(strings.ReplaceAll(text, "\r\n", "\n"), "\n")
	for i, line := range lines {
		lines[i] = Plain(line)
	}
	return strings.Join(lines, "\n")
}

// EncodeJSON writes indented JSON that is safe in a log too. Its strings decode to exactly what they were.
func EncodeJSON(w io.Writer, value any) error {
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	if err := encoder.Encode(value); err != nil {
		return err
	}
	return writeEscaped(w, text.Bytes())
}

// writeEscaped writes JSON or YAML in which all that a terminal or a runner would obey stands in double quotes.
func writeEscaped(w io.Writer, text []byte) error {
	rest := bytes.ReplaceAll(text, []byte("##"), []byte(`#\u0023`))
	for {
		// The encoder has dealt with everything below a space.
		i := bytes.IndexFunc(rest, func(r rune) bool { return r > ' ' && unsafe(r) })
		if i < 0 {
			_, err := w.Write(rest)
			return err
		}
		r, size := utf8.DecodeRune(rest[i:])
		if _, err := fmt.Fprintf(w, `%s\u%04x`, rest[:i], r); err != nil {
			return err
		}
		rest = rest[i+size:]
	}
}

package manifest

import (
	"bytes"
	"errors"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

func newDecoder() transform.Transformer { return unicode.BOMOverride(unicode.UTF8.NewDecoder()) }

// DecodeText turns a file's bytes into UTF-8 as kubectl does. A lone carriage
// return, which YAML counts as a line break, becomes a line feed.
func DecodeText(raw []byte) ([]byte, error) {
	text, _, err := transform.Bytes(newDecoder(), raw)
	for rest := text; ; {
		i := bytes.IndexByte(rest, '\r')
		if i < 0 {
			return text, err
		}
		if !bytes.HasPrefix(rest[i:], []byte("\r\n")) {
			rest[i] = '\n'
		}
		rest = rest[i+1:]
	}
}

// Edit replaces a span of a file's Text.
type Edit struct {
	Span
	Text string
}

// Splice applies edits, which are in order and do not overlap, to a file's bytes. It decodes only to
// find where they fall, so all else stays as it is, byte order mark and invalid sequences included.
func Splice(raw []byte, edits []Edit) ([]byte, error) {
	encoder := unicode.UTF8.NewEncoder()
	if bytes.HasPrefix(raw, []byte{0xFF, 0xFE}) {
		encoder = unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM).NewEncoder()
	} else if bytes.HasPrefix(raw, []byte{0xFE, 0xFF}) {
		encoder = unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM).NewEncoder()
	}
	decoder, decoded := newDecoder(), 0
	var err error
	// take returns the raw bytes that decode to the text up to an offset.
	take := func(offset int) []byte {
		written, read, _ := decoder.Transform(make([]byte, offset-decoded), raw, true) // it stops when the buffer is full
		decoded += written
		if decoded != offset {
			err = errors.New("an edit does not fall between characters")
		}
		taken := raw[:read]
		raw = raw[read:]
		return taken
	}
	spliced := make([]byte, 0, len(raw))
	for _, edit := range edits {
		spliced = append(spliced, take(edit.Start)...)
		take(edit.End)
		text, encodeErr := encoder.Bytes([]byte(edit.Text))
		spliced = append(spliced, text...)
		err = errors.Join(err, encodeErr)
	}
	return append(spliced, raw...), err
}

package manifest

import (
	"bytes"
	"io"
	"slices"
	"sync"

	yaml "go.yaml.in/yaml/v2"
)

// Setting a parser up costs a fifth of parsing a typical manifest. So parsers are kept, and each
// is fed documents one by one as if they were a single stream.
var parsers = sync.Pool{New: func() any {
	p := &parser{}
	p.decoder = yaml.NewDecoder(p)
	return p
}}

type parser struct {
	decoder *yaml.Decoder
	// pending is what the decoder has yet to read.
	pending [3][]byte
}

// Read implements io.Reader. A decoder that wants more than one document meets the end, and fails.
func (p *parser) Read(into []byte) (n int, err error) {
	for i := range p.pending {
		copied := copy(into[n:], p.pending[i])
		n, p.pending[i] = n+copied, p.pending[i][copied:]
	}
	if n == 0 {
		return 0, io.EOF
	}
	return n, nil
}

var documentStart, documentEnd = []byte("---\n"), []byte("...\n")

// unmarshal is yaml.Unmarshal. Whatever is unusual, every error included, gets a parser of its own.
func unmarshal(text []byte, into *ordered) error {
	if fitsInStream(text) {
		p, _ := parsers.Get().(*parser)
		p.pending = [3][]byte{documentStart, text, documentEnd}
		// If a document ends early, what is left of it fails the next Decode, and this parser is dropped then.
		if p.decoder.Decode(into) == nil {
			parsers.Put(p)
			return nil
		}
	}
	into.raw = nil
	return yaml.Unmarshal(text, into)
}

// fitsInStream reports whether text certainly is one whole document, with nothing that only a stream's start may have.
func fitsInStream(text []byte) bool {
	// A byte order mark and the Unicode line breaks start with one of these bytes. Few manifests have any.
	if !bytes.HasSuffix(text, []byte("\n")) || slices.ContainsFunc([]byte{0xEF, 0xC2, 0xE2}, func(b byte) bool { return bytes.IndexByte(text, b) >= 0 }) {
		return false
	}
	return !startsLine(text, "%") && !startsLine(text, "...") && !startsLine(text, "---")
}

func startsLine(text []byte, mark string) bool {
	for at := 0; ; at++ {
		i := bytes.Index(text[at:], []byte(mark))
		at += i
		if i < 0 || at == 0 || text[at-1] == '\n' || text[at-1] == '\r' {
			return i >= 0
		}
	}
}

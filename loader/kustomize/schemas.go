package kustomize

import (
	"bytes"

	"github.com/replicalint/replicalint/loader/manifest"
)

const schemaKey = "openAPIV3Schema:"

// needsSchema matches the error of a patch that reaches into a schema, or of YAML that does not parse without one.
var needsSchema = manifest.Pattern(`openAPIV3Schema|yaml: `)

// withoutSchemas returns a file's text with the schemas of its CustomResourceDefinitions emptied, or nil if it has none.
// They are most of the bytes in many overlays, and kustomize would parse, copy and search them again and again.
func (r *Renderer) withoutSchemas(file *manifest.File) []byte {
	if r.KeepSchemas || !bytes.Contains(file.Text, []byte(schemaKey)) || file.IsPatch() {
		return nil
	}
	return r.shortened.Get(file, func() (short []byte) {
		rest := file.Text
		for _, document := range file.Documents() {
			if before, after, found := bytes.Cut(rest, document.Text()); found && document.IsDefinition() {
				short = appendWithoutSchemas(append(short, before...), document.Text())
				rest = after
			} else if found {
				short = append(short, rest[:len(rest)-len(after)]...)
				rest = after
			}
		}
		return append(short, rest...)
	})
}

func appendWithoutSchemas(short, definition []byte) []byte {
	schemaIndent := -1
	for line := range bytes.Lines(definition) {
		content := bytes.TrimSpace(line)
		indent := len(line) - len(bytes.TrimLeft(line, " "))
		switch {
		case schemaIndent >= 0 && (indent > schemaIndent || len(content) == 0 || content[0] == '#'):
		case string(content) == schemaKey:
			short = append(append(short, line[:indent]...), schemaKey+" {}\n"...)
			schemaIndent = indent
		default:
			short = append(short, line...)
			schemaIndent = -1
		}
	}
	return short
}

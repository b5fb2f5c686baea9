package manifest

import (
	"bytes"
	"math/rand/v2"
	"strings"
	"testing"
	"unicode/utf8"
)

func addSeeds(f *testing.F) {
	for _, seed := range []string{
		"", "---", "---x", "a: 1\n--- b\n", "{}{} {\"a\":\n1}\n---\nb: 2", "\ufeffa: 1\n", "a: \"\u2028\"\nb: 1\n", "é: {é: [1, é]}\n",
		"a: &a\n  <<: *a\n", "? [a]\n: 1\n", "a: |\n  x\n---\n\tb: 1\n", "{\"a\": \"\\ud83d\\/\", \"b\": 010}", "- - - 1\n", "a: 1\r\rb: 2\r\n",
	} {
		f.Add([]byte(seed))
	}
	w := &writer{Rand: rand.New(rand.NewPCG(3, 4))}
	for range 200 {
		f.Add([]byte(w.stream()))
	}
}

func fileOf(raw []byte) *File {
	file := &File{}
	file.Fill(raw, nil)
	return file
}

// Documents are disjoint stretches of the file, in order, that know where they start.
func FuzzSplit(f *testing.F) {
	addSeeds(f)
	f.Fuzz(func(t *testing.T, raw []byte) {
		file, end := fileOf(raw), 0
		for _, d := range split(file) {
			before := file.Text[:d.offset]
			column := utf8.RuneCount(before[bytes.LastIndexByte(before, '\n')+1:])
			if int(d.offset) < end || !bytes.HasPrefix(file.Text[d.offset:], d.text) || int(d.line) != bytes.Count(before, []byte("\n")) || int(d.column) != column {
				t.Fatalf("the document %q at offset %d, line %d, column %d", d.text, d.offset, d.line, d.column)
			}
			end = int(d.offset) + len(d.text)
		}
	})
}

// Every field and every error has a place in the file, and the bytes offered to a fix are at that place.
func FuzzLocate(f *testing.F) {
	addSeeds(f)
	f.Fuzz(func(t *testing.T, raw []byte) {
		file := fileOf(raw)
		lines := bytes.Split(file.Text, []byte("\n"))
		check := func(at Location) {
			if at.Line < 1 || at.Line > len(lines) || at.Column < 1 || at.EndColumn <= at.Column {
				t.Fatalf("%d:%d-%d is not in the file", at.Line, at.Column, at.EndColumn)
			}
			if !at.Key.Empty() && bytes.Count(file.Text[:at.Key.Start], []byte("\n"))+1 != at.Line {
				t.Fatalf("the key %q is not on line %d", file.Text[at.Key.Start:at.Key.End], at.Line)
			}
		}
		for _, d := range split(file) {
			result, err := d.decode()
			if err != nil {
				check(d.problemOf(err).Location)
				continue
			}
			for pending, visits := []Value{{raw: result.raw}}, 0; len(pending) > 0 && visits < 200; pending, visits = pending[1:], visits+1 {
				check(d.Locate(pending[0].Path()))
				for _, child := range pending[0].Entries() {
					pending = append(pending, child)
				}
				for _, child := range pending[0].Items() {
					pending = append(pending, child)
				}
			}
		}
	})
}

func TestPositions(t *testing.T) {
	for _, c := range []struct {
		text         string
		path         Path
		line, column int
	}{
		{text: "a: 1\n---\nspec:\n  n: 1\n", path: "spec.n", line: 4, column: 3},
		{text: "spec:\n  other: 1\n", path: "spec.absent.below", line: 1, column: 1},
		{text: "spec:\n  n: 1\n  n: 2\n", path: "spec.n", line: 3, column: 3},
		{text: "base: &b\n  n: 1\nspec:\n  n: 2\n  <<: *b\n", path: "spec.n", line: 2, column: 3},
		{text: "spec: {é: 日本, n: 1}\n", path: "spec.n", line: 1, column: 15},
		{text: "{\"a\": 1} {\"spec\": {\"n\": 1}}", path: "spec.n", line: 1, column: 20},
		{text: "a: \"\u2028\"\nl:\n- x\n- n: 1\n", path: "l[1].n", line: 4, column: 3},
		{text: "{a: " + strings.Repeat("é", 600) + ", n: 1}", path: "n", line: 1, column: 607},
		{text: "m:\n  a.b/c: 1\n", path: NewPath("m", "a.b/c"), line: 2, column: 3},
	} {
		documents := split(fileOf([]byte(c.text)))
		if at := documents[len(documents)-1].Locate(c.path); at.Line != c.line || at.Column != c.column || at.Excerpt.Marked == "" || at.Excerpt.Marked[0] >= utf8.RuneSelf {
			t.Errorf("%s in %q is at %d:%d, not %d:%d", c.path, c.text, at.Line, at.Column, c.line, c.column)
		}
	}
}

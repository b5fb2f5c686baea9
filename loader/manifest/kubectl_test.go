package manifest

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"

	utilyaml "k8s.io/apimachinery/pkg/util/yaml"
)

// writer makes YAML out of the constructs on which parsers disagree.
type writer struct {
	*rand.Rand
	anchors int
}

func (w *writer) pick(choices ...string) string { return choices[w.IntN(len(choices))] }

func (w *writer) scalar() string {
	return w.pick("3", "010", "08", "0x1F", "0o17", "0b11", "1_000", "+4", "-0", "2.0", "1e3", "1.5", ".5", "1:30", "9223372036854775808", "25%",
		"yes", "No", "on", "y", "~", "null", "", `"3"`, `'it''s'`, `"a\tb\u00e9"`, "2001-01-01", "!!str 5", "!!int '5'", "é", "a b # note", "[]", "{}",
		"[1, {a: 010}]", "{a: 1, a: 2}", "'---'", "'<<'")
}

func (w *writer) value(indent string, depth int) string {
	switch n := w.IntN(12); {
	case n < 3 && depth > 0:
		return "\n" + w.mapping(indent+"  ", depth-1)
	case n == 3 && depth > 0:
		text := fmt.Sprintf(" &a%d\n%s", w.anchors, strings.ReplaceAll(w.mapping(indent+"  ", 0), "&", "&inner"))
		w.anchors++
		return text
	case n == 4 && depth > 0:
		return "\n" + indent + "-" + w.value(indent+"  ", depth-1) + indent + "-" + w.value(indent+"  ", depth-1)
	case n == 5 && w.anchors > 0:
		return fmt.Sprintf(" *a%d\n", w.IntN(w.anchors))
	case n == 6:
		return " " + w.pick("|", ">", "|+", "|-") + "\n" + indent + "  text\n\n" + indent + "  --- more\n" + w.pick("", "\n")
	}
	return " " + w.scalar() + "\n"
}

func (w *writer) mapping(indent string, depth int) (text string) {
	for range 1 + w.IntN(4) {
		if w.anchors > 0 && w.IntN(8) == 0 {
			text += fmt.Sprintf("%s<<: *a%d\n", indent, w.IntN(w.anchors))
		}
		text += indent + w.pick("a", "b", "replicas", `"a"`, "1", "on", "c.d/e") + ":" + w.value(indent, depth)
	}
	return text
}

func (w *writer) stream() string {
	if w.IntN(10) == 0 {
		return w.pick(`{"a": 1, "a": 2.0}`, `{"a": "\/\ud83d\ude00"}`+"\n"+`{"b": [1e2]}`, `{a: 010}`, `{"a": 1}{"b": 2}`, `{"a": 1,}`)
	}
	text := w.pick("", "", "", "", "---\n", "# note\n---\n", "#\tnote\n---\n", "---\n...\n---\n", " \t\n---\n")
	for i := range 1 + w.IntN(3) {
		w.anchors = 0
		if i > 0 {
			text += w.pick("---\n", "--- # note\n", "---  \n", "...\n---\n", "---\n---\n")
		}
		text += w.mapping("", 3)
	}
	if at := w.IntN(len(text)); w.IntN(5) == 0 {
		text = strings.ToValidUTF8(text[:at], "") + w.pick("\t", ":", "'", "[", "\n", "%", "\n...\n", " ", "*", "\n--- a\n") + strings.ToValidUTF8(text[at:], "")
	}
	if w.IntN(5) == 0 {
		text = strings.ReplaceAll(text, "\n", "\r\n")
	}
	return text
}

// asKubectl reads a stream with the decoder that kubectl uses, which calls sigs.k8s.io/yaml.
func asKubectl(text string) (values []any, err error) {
	for decoder := utilyaml.NewYAMLOrJSONDecoder(strings.NewReader(text), 4096); ; {
		var value any
		if err := decoder.Decode(&value); errors.Is(err, io.EOF) {
			return values, nil
		} else if err != nil {
			return nil, err
		}
		if value != nil {
			values = append(values, value)
		}
	}
}

var toPlain = Converter[any]{
	Bool: func(b bool) any { return b }, Int: func(n int) any { return float64(n) }, Float: func(f float64) any { return f },
	String: func(s string) any { return s }, List: func(items []any) any { return items },
	Map: func(entries [][2]any) any {
		mapping := map[string]any{}
		for _, entry := range entries {
			mapping[fmt.Sprint(entry[0])] = entry[1]
		}
		return mapping
	},
}

func asLoader(text string) (values []any, err error) {
	for _, d := range split(&File{Text: []byte(text)}) {
		result, err := d.decode()
		if d.badSeparator {
			err = errors.New("bad separator")
		}
		if err != nil {
			return nil, err
		}
		if result.raw != nil {
			values = append(values, Convert(Value{raw: result.raw}, toPlain))
		}
	}
	return values, nil
}

func TestReadsAsKubectlDoes(t *testing.T) {
	w, parsed := &writer{Rand: rand.New(rand.NewPCG(1, 2))}, 0
	const streams = 8000
	for range streams {
		text := w.stream()
		want, wantErr := asKubectl(text)
		got, err := asLoader(text)
		if (err != nil) != (wantErr != nil) || !reflect.DeepEqual(got, want) {
			t.Fatalf("%q\nkubectl: %v, %v\nloader:  %v, %v", text, want, wantErr, got, err)
		}
		if err == nil {
			parsed++
		}
	}
	if parsed < streams/3 || parsed == streams {
		t.Errorf("%d of %d streams parse, which tests one side too little", parsed, streams)
	}
}

func TestALargeListIsCutIntoItsItems(t *testing.T) {
	const items = 4000
	item := `{"apiVersion": "v1", "kind": "Pod", "metadata": {"name": "` + strings.Repeat("a", 60) + `"}}`
	whole := `{"apiVersion": "v1", "items": [` + strings.Repeat(item+",\n", items-1) + item + `], "kind": "List"}`
	var indented bytes.Buffer
	if err := json.Indent(&indented, []byte(whole), "", "  "); err != nil {
		t.Fatal(err)
	}
	for _, text := range []string{
		whole, indented.String(),
		"apiVersion: v1\nitems:\n" + strings.Repeat("- "+item+"\n", items) + "kind: List\n",
		"kind: List\napiVersion: v1\nitems: # all\n\n" + strings.Repeat("  - "+item+"\n# note\n", items),
	} {
		documents := splitLists(split(&File{Text: []byte(text)}))
		if len(documents) != items {
			t.Fatalf("%d documents of %.80q", len(documents), text)
		}
		final := documents[items-1]
		at := final.Locate("kind")
		if want := strings.Count(text[:strings.LastIndex(text, `"kind": "Pod"`)], "\n") + 1; at.Line != want || !final.Value().Get("kind").Is("Pod") {
			t.Errorf("the last kind is on line %d, not %d, in %.80q", at.Line, want, text)
		}
	}
}

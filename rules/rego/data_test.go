package rego

import (
	"testing"

	"github.com/open-policy-agent/opa/v1/ast"
)

func TestDocumentsAreReadAsKubectlReadsThem(t *testing.T) {
	for _, c := range []struct{ format, text, want string }{
		{format: yamlFormat, text: "a: &a {on: 010}\nb: {<<: *a}\n", want: `[{"a": {"true": 8}, "b": {"true": 8}}]`},
		{format: yamlFormat, text: "---\n# none\n---\na: 9007199254740993\n---\n- 1.5\n", want: `[{"a": 9007199254740993}, [1.5]]`},
		{format: jsonFormat, text: `{"a": "\ud83d\ude00"}`, want: `[{"a": "😀"}]`},
		{format: yamlFormat, text: "a: 1\n---\nb: 1\nc: hunter2: x\n", want: "it is not valid YAML, near line 4"},
		{format: yamlFormat, text: "a: 1\n---\nb: *hunter2\n", want: "the document at line 3 is not valid YAML"},
		{format: yamlFormat, text: "a: !!int hunter2\n", want: "the document at line 1 is not valid YAML"},
		{format: yamlFormat, text: "--- hunter2\n", want: "it is not valid YAML: only a comment may follow --- on its line"},
		{format: jsonFormat, text: "{\n\"a\": hunter2\n}", want: "it is not valid JSON, near line 2"},
	} {
		documents, err := parseDocuments(c.format, []byte(c.text))
		got := ast.ArrayTerm(documents...).String()
		if err != nil {
			got = err.Error()
		}
		if got != c.want {
			t.Errorf("%q: got %s, want %s", c.text, got, c.want)
		}
	}
}

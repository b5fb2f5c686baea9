package gotmpl

import (
	"fmt"
	"io/fs"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"text/template"

	"github.com/replicalint/replicalint/loader/manifest"
)

const data = `{"n": 3, "zero": 0, "word": "web", "none": null, "list": [1, 2], "map": {"a": {"b": 7}, "off": false},
	"open": {"$UNKNOWN_FILE_": "$UNKNOWN_FILE_", "set": 1}, "mixed": {"key": "$UNKNOWN_SECRET_", "n": 2}}`

// tree is a folder in memory. An absolute name lies outside it.
type tree map[string]string

func (t tree) Kind(name string) Kind {
	if strings.HasPrefix(name, "/") {
		return Outside
	}
	if _, found := t[name]; found {
		return File
	}
	return Missing
}

func (t tree) Read(name string) ([]byte, error) {
	if t.Kind(name) != File {
		return nil, fs.ErrNotExist
	}
	return []byte(t[name]), nil
}

func (tree) List(string) ([]string, error) { return []string{"_own.tpl", "key.txt", "sub/"}, nil }

func execute(text string) Result {
	folder := tree{"_own.tpl": `{{ define "twice" }}{{ mul 2 . }}{{ end }}`, "key.txt": "hunter2"}
	return executeAll(Request{Texts: []string{text}, Data: []byte(data)}, answerFrom(folder))[0]
}

// outputs joins the distinct ways with |, and writes ? for an Unknown.
func outputs(result Result) string {
	if result.Failure != nil {
		return "fails: " + result.Failure.Message
	}
	var texts []string
	for _, way := range result.Ways {
		texts = append(texts, ReplaceUnknown(way.Text, "?"))
	}
	slices.Sort(texts)
	return strings.Join(slices.Compact(texts), "|")
}

func wantOutputs(t *testing.T, cases map[string]string) {
	t.Helper()
	for text, want := range cases {
		if got := outputs(execute(text)); got != want {
			t.Errorf("%s gives %q, want %q", text, got, want)
		}
	}
}

func TestHelmfilesOwnFunctions(t *testing.T) {
	wantOutputs(t, map[string]string{
		`{{ get "map.a.b" . }} {{ . | get "map.x.y" 5 }} {{ get "map.off" true . }}`: "7 5 false",
		`{{ getOrNil "map.x" . | default "no" }} {{ sprigGet . "word" }}`:            "no web",
		`{{ .map | setValueAtPath "a.b" 8 | toYaml }}`:                               "a:\n  b: 8\n\"off\": false\n",
		`{{ (fromYaml "a: [4]").a }} {{ tpl "{{ .n }}" . }}`:                         "[4] 3",
		`{{ include "twice" .n }} {{ template "twice" 1 }}`:                          "6 2",
		`{{ readFile "key.txt" }} {{ isFile "key.txt" }} {{ isDir "key.txt" }}`:      "hunter2 true false",
		`{{ readDir "x" }} {{ range readDirEntries "x" }}{{ .IsDir }},{{ end }}`:     "[x/_own.tpl x/key.txt] false,false,true,",
		`{{ (semver "1.2.3").Minor }}`:                                               "2",
		`{{ get "map.x" . }}`:                                                        "fails: no value is set for x",
		`{{ .map.x }}`:                                                               "fails: no value is set for x",
		`{{ required "set it" .none }}`:                                              "fails: the call of required fails: set it",
		`{{ readFile "gone" }}`:                                                      "fails: gone cannot be read",
		`{{ readFile "key.txt" | fail }}`:                                            "fails: the call of fail fails",
		`{{ nonesuch }}`:                                                             `fails: function "nonesuch" not defined`,
		`{{ define "a" }}{{ include "a" . }}{{ end }}{{ include "a" . }}`:            "fails: the call of include fails",
	})
}

func TestUnknownValuesSpread(t *testing.T) {
	wantOutputs(t, map[string]string{
		`{{ env "A" | default 2 }} {{ .n | default (env "A") }}`:                      "? 3",
		`{{ env "A" | int | add 1 }} {{ eq (env "A") "x" }} {{ len (env "A") }}`:      "? ? ?",
		`{{ (exec "a" (list) | fromYaml).x.y }} {{ readFile "/etc/a" }}`:              "? ?",
		`{{ ternary 1 2 (env "A" | empty) }} {{ ternary 1 (env "A") true }}`:          "? 1",
		`{{ and (env "A") true }} {{ and false (env "A") }} {{ or 1 (env "A") }}`:     "? false 1",
		`{{ .open.set }} {{ .open.x }} {{ get "x" 1 .open }} {{ hasKey .open "x" }}`:  "1 ? ? ?",
		`{{ toJson .mixed }} {{ hasKey .mixed "key" }} {{ toJson .mixed | b64enc }}`:  `{"key":"?","n":2} true ?`,
		`{{ $_ := mergeOverwrite .map (env "A" | fromYaml) }}{{ .map.a.b }}`:          "?",
		`{{ has 1 (list 2 (env "A")) }} {{ index . (env "A") }} {{ now.Format "x" }}`: "? ? ?",
	})
}

func TestEveryUnknownBranchIsTaken(t *testing.T) {
	wantOutputs(t, map[string]string{
		`{{ if env "A" }}a{{ else if env "B" }}b{{ else }}c{{ end }}`:     "a|b|c",
		`{{ if env "A" }}a{{ if env "B" }}b{{ end }}{{ end }}`:            "|a|ab",
		`{{ $n := 1 }}{{ if env "A" }}{{ $n = 2 }}{{ end }}{{ $n }}`:      "1|2",
		`{{ with env "A" }}{{ .x }}{{ else }}-{{ end }}`:                  "-|?",
		`{{ range $k, $v := env "A" | fromYaml }}{{ $k }}:{{ end }}`:      "|?:",
		`{{ if not (env "A") }}{{ fail (env "B") }}{{ end }}sound`:        "sound",
		`{{ if env "A" }}sound{{ else }}{{ fail "A is unset" }}{{ end }}`: "sound",
	})
}

func TestOutputLeadsBackToTheTemplate(t *testing.T) {
	const text = "{{/* c */ -}}\n{{ range .list }}\n- {{ . }} each\n{{- end }}\nlast"
	output := execute(text).Ways[0]
	for _, word := range []string{"each", "last"} {
		if source, _ := output.Source(strings.LastIndex(output.Text, word)); source != strings.Index(text, word) {
			t.Errorf("%s is traced to offset %d", word, source)
		}
	}
}

func randomOperand(r *rand.Rand, depth int) string {
	leaves := []string{".n", "$.zero", "$.word", "$.none", "$.list", "$.map.a", "$.map.a.b", "$.map.off", "$.gone", "2", `"x"`, "true", "1.5", "$v"}
	if depth == 0 || r.IntN(3) == 0 {
		return leaves[r.IntN(len(leaves))]
	}
	shapes := []string{
		"(and %s %s)", "(or %s %s)", "(eq %s %s)", "(default %s %s)", "(%s | default %s)", "(list %s %s | len)", "(add %s %s)",
		"(1 | and %s %s | not)", `(dict "k" %s "l" %s).k`, "(print %s %s | upper)", "(index %s %s)", "(%s | toString | repeat %s)",
	}
	return fmt.Sprintf(shapes[r.IntN(len(shapes))], randomOperand(r, depth-1), randomOperand(r, depth-1))
}

func TestKnownDataGivesWhatTextTemplateDoes(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	shapes := []string{
		"{{ %s }} {", "{{- if %s }} a {{- else }} b {{ end }}", "{{ with $w := %s }}{{ . }}{{ $w }}{{ end }}", "{{ $v = %s }}{{ $v }}",
		"{{ range $i, $e := $.list }}{{ if %s }}{{ break }}{{ end }}{{ $i }}{{ $e }}{{ end }}", "{{ range %s }}{{ . }}{{ else }}none{{ end }}",
	}
	for range 1500 {
		text := "{{ $v := 1 }}" + fmt.Sprintf(shapes[r.IntN(len(shapes))], randomOperand(r, 2))
		var want strings.Builder
		plain := template.Must(template.New("").Option("missingkey=error").Funcs(functions()).Parse(text))
		err := plain.Execute(&want, manifest.NewDocument([]byte(data), nil).Value().Plain())
		if got := execute(text); (err != nil) != (got.Failure != nil) || (err == nil && outputs(got) != want.String()) {
			t.Errorf("%s gives %q, want %q, %v", text, outputs(got), want.String(), err)
		}
	}
}

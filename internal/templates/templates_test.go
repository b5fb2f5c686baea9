package templates

import (
	"strings"
	"testing"
	"text/template"

	"github.com/Masterminds/sprig/v3"
)

func TestFunctionsGiveTheSameOnEveryRun(t *testing.T) {
	for text, want := range map[string]string{
		`{{ now | date "2006" }}`:              Unknown,
		`{{ randInt 1 9 }}`:                    Unknown,
		`{{ "a: [1]" | fromYaml | toYaml }}`:   "a:\n- 1",
		`{{ "[x, z]" | fromYamlArray | len }}`: "2",
		`{{ "" | default "web" | upper }}`:     "WEB",
	} {
		var got strings.Builder
		err := template.Must(template.New("").Funcs(Funcs()).Parse(text)).Execute(&got, nil)
		if err != nil || got.String() != want {
			t.Errorf("%s gives %q, %v; want %q", text, got.String(), err, want)
		}
	}
}

func TestNothingThatSprigCallsUnrepeatableIsLeft(t *testing.T) {
	funcs, hermetic := Funcs(), sprig.HermeticTxtFuncMap()
	for name := range sprig.TxtFuncMap() {
		_, replaced := funcs[name].(func(...any) string)
		if hermetic[name] == nil && funcs[name] != nil && !replaced {
			t.Errorf("%s is still sprig's own", name)
		}
	}
}

package helm

import (
	"strings"
	"testing"
	gotemplate "text/template"

	"github.com/Masterminds/sprig/v3"
	"helm.sh/helm/v4/pkg/chart/common"
)

func TestTheQuickerFunctionsGiveWhatSprigsDo(t *testing.T) {
	for _, text := range []string{
		`{{ $c := deepCopy . }}{{ $_ := set $c.a.b "c" 2 }}{{ $_ := set (first $c.list) "d" 2 }}{{ printf "%#v %#v" . $c }}`,
		`{{ mustDeepCopy .words | printf "%#v" }} {{ deepCopy .none.nothing }}`,
		`{{ $ca := genCA "ca" 1 }}{{ $c := genSignedCert "web" nil (list "web") 1 $ca }}{{ trunc 27 $c.Cert }} {{ empty $c.Key }}`,
		`{{ (genCAWithKey "ca" 1 (genPrivateKey "ecdsa")).Key | trunc 30 }} {{ genPrivateKey "none" }}`,
		`{{ (genSelfSignedCert "web" (list "no address") nil 1).Cert }}`,
	} {
		execute := func(functions gotemplate.FuncMap) (string, bool) {
			var out strings.Builder
			err := gotemplate.Must(gotemplate.New("").Funcs(sprig.TxtFuncMap()).Funcs(functions).Parse(text)).Execute(&out, common.Values{
				"a": common.Values{"b": tree{"c": 1.5}}, "list": []any{tree{"d": nil}, true}, "words": []string{"e"}, "none": tree(nil), "empty": []any(nil),
			})
			return out.String(), err != nil
		}
		want, wantFailure := execute(nil)
		if got, failed := execute(quickerFunctions()); got != want || failed != wantFailure {
			t.Errorf("%s:\n got %s, %t\nwant %s, %t", text, got, failed, want, wantFailure)
		}
	}
}

func TestNoRSAKeyIsSearchedFor(t *testing.T) {
	generate, _ := quickerFunctions()["genPrivateKey"].(func(string) string)
	if key := generate("rsa"); !strings.HasPrefix(key, "-----BEGIN EC PRIVATE KEY-----") {
		t.Errorf("got %.40q", key)
	}
}

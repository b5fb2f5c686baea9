// Package templates has the functions that the Go templates of Argo CD and Helmfile share.
//
// A template can loop or allocate without end, so it is executed in a worker.
package templates

import (
	"strings"
	"text/template"

	"github.com/Masterminds/sprig/v3"
	"sigs.k8s.io/yaml"

	"github.com/replicalint/replicalint/loader/manifest"
)

// Unknown stands for a result that cannot be known here. Rules take it for a placeholder.
const Unknown = manifest.UnknownText

// These read the environment or the network.
var outward = []string{"env", "expandenv", "getHostByName"}

// These depend on the clock, the time zone or chance, or take what such a function gives.
var unrepeatable = []string{
	"now", "ago", "date", "dateInZone", "date_in_zone", "htmlDate", "htmlDateInZone", "unixEpoch", "durationRound",
	"dateModify", "date_modify", "mustDateModify", "must_date_modify", "toDate", "mustToDate",
	"randAlpha", "randAlphaNum", "randAscii", "randNumeric", "randBytes", "randInt", "shuffle", "uuidv4",
	"bcrypt", "htpasswd", "encryptAES", "genPrivateKey", "genCA", "genCAWithKey",
	"genSelfSignedCert", "genSelfSignedCertWithKey", "genSignedCert", "genSignedCertWithKey",
}

// Funcs returns a new map of sprig's functions, toYaml, fromYaml and fromYamlArray.
// It lacks env, expandenv and getHostByName. Those of the clock and of chance give Unknown.
func Funcs() template.FuncMap {
	funcs := sprig.TxtFuncMap()
	for _, name := range outward {
		delete(funcs, name)
	}
	for _, name := range unrepeatable {
		funcs[name] = func(...any) string { return Unknown }
	}
	funcs["toYaml"], funcs["fromYaml"], funcs["fromYamlArray"] = toYAML, fromYAML, fromYAMLArray
	return funcs
}

// toYAML leaves out the last line break, as Helm and Argo CD do.
func toYAML(value any) (string, error) {
	text, err := yaml.Marshal(value)
	return strings.TrimSuffix(string(text), "\n"), err
}

func fromYAML(text string) (map[string]any, error) {
	mapping := map[string]any{}
	err := yaml.Unmarshal([]byte(text), &mapping)
	return mapping, err
}

func fromYAMLArray(text string) ([]any, error) {
	list := []any{}
	err := yaml.Unmarshal([]byte(text), &list)
	return list, err
}

package helm

import (
	"maps"
	"reflect"
	"slices"
	"sync"
	gotemplate "text/template"

	"github.com/Masterminds/sprig/v3"
	"helm.sh/helm/v4/pkg/chart/common"
)

// quickerFunctions stand in for those that take most of a render's time where a chart calls them.
var quickerFunctions = sync.OnceValue(func() gotemplate.FuncMap {
	own := sprig.TxtFuncMap()
	copyAny, _ := own["mustDeepCopy"].(func(any) (any, error))
	deepCopy := func(value any) (any, error) {
		if value == nil {
			return copyAny(value) // which fails, as it would in helm
		}
		return copyValues(value, copyAny)
	}
	quicker := gotemplate.FuncMap{"deepCopy": deepCopy, "mustDeepCopy": deepCopy, "toYaml": toYAML}
	// Each would search for a new RSA key, which is random anyway and bears on no count.
	generateKey, _ := own["genPrivateKey"].(func(string) string)
	key := sync.OnceValue(func() reflect.Value { return reflect.ValueOf(generateKey("ecdsa")) })
	quicker["genPrivateKey"] = func(algorithm string) string {
		if slices.Contains([]string{"", "rsa", "dsa"}, algorithm) {
			algorithm = "ecdsa"
		}
		return generateKey(algorithm)
	}
	for _, name := range []string{"genCA", "genSelfSignedCert", "genSignedCert"} {
		// Their types are private to sprig.
		quicker[name] = reflect.MakeFunc(reflect.TypeOf(own[name]), func(arguments []reflect.Value) []reflect.Value {
			return reflect.ValueOf(own[name+"WithKey"]).Call(append(arguments, key()))
		}).Interface()
	}
	return quicker
})

// copyValues copies what YAML decodes to without reflection, and leaves the rest to copyAny.
func copyValues(value any, copyAny func(any) (any, error)) (_ any, err error) {
	switch typed := value.(type) {
	case nil, string, bool, int, int64, float64:
		return value, nil
	case common.Values:
		copied, err := copyValues(tree(typed), copyAny)
		mapping, _ := copied.(tree)
		return common.Values(mapping), err
	case tree:
		copied := maps.Clone(typed)
		for key, below := range typed {
			if copied[key], err = copyValues(below, copyAny); err != nil {
				return nil, err
			}
		}
		return copied, nil
	case []any:
		copied := slices.Clone(typed)
		for i := 0; i < len(typed) && err == nil; i++ {
			copied[i], err = copyValues(typed[i], copyAny)
		}
		return copied, err
	}
	if reflect.TypeOf(value).ConvertibleTo(reflect.TypeFor[map[string][]byte]()) {
		return value, nil // .Files, which no template can change, and which sprig copies byte by byte
	}
	return copyAny(value)
}

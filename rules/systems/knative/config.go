package knative

import (
	"slices"
	"strings"

	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/rules"
)

// The cluster's ConfigMaps, by the names that the operator's KnativeServing uses too.
const (
	autoscalerConfig = "autoscaler"
	defaultsConfig   = "defaults"
)

// config holds the data of each ConfigMap that is among the inputs.
type config map[string]manifest.Value

type configKey string

func configFor(p *rules.Pass) config {
	found := config{}
	for _, name := range []string{autoscalerConfig, defaultsConfig} {
		sources := rules.OncePerScope(p, configKey(name), func() []*rules.Entry {
			configMaps := slices.DeleteFunc(slices.Clone(p.InAnyFolder(manifest.GroupKind{Kind: "ConfigMap"})), func(e *rules.Entry) bool { return e.Name != "config-"+name })
			return append(configMaps, p.InAnyFolder(manifest.GroupKind{Group: "operator.knative.dev", Kind: "KnativeServing"})...)
		})
		switch source := rules.Nearest(p, configKey(name), sources); {
		case len(sources) == 0:
		case source == nil:
			found[name] = manifest.Unknown()
		case source.Kind == "ConfigMap":
			found[name] = source.Content().Get("data")
		case source.Content().Get("spec", "config").Has(name):
			found[name] = source.Content().Get("spec", "config", name)
		default:
			found[name] = source.Content().Get("spec", "config", "config-"+name)
		}
	}
	return found
}

// get returns a setting of the cluster; false if it is unknown.
func (c config) get(name, key, fallback string) (string, bool) {
	value := c[name].Get(key)
	if value.Absent() {
		return fallback, true
	}
	return strings.TrimSpace(value.Text()), value.Set() && !value.Placeholder()
}

// basis says in a message where a verdict comes from.
func (c config) basis(name, key string) string {
	if c[name].Has(key) {
		return "under config-" + name + "'s " + key
	}
	return "under the default cluster config"
}

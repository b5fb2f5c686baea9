package helmfile

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/replicalint/replicalint/loader/helmfile/gotmpl"
)

// isInstalled fails if that is unknown.
func (r *release) isInstalled() (bool, error) {
	labels := map[string]string{"name": r.name, "namespace": r.namespace, "chart": r.chart[strings.LastIndexByte(r.chart, '/')+1:]}
	maps.Copy(labels, r.labels)
	unknownSelector := gotmpl.UnknownWithin(r.from.selectors)
	if unknownSelector == gotmpl.Known && !isSelected(r.from.selectors, labels) {
		return false, nil
	}
	installed, installedAt := r.switched("installed")
	condition, conditionAt := r.switched("condition")
	enabled, err := r.holds(condition, conditionAt)
	if isFalse(installed) || isFalse(enabled) {
		return false, nil
	}
	const what = "whether the release is installed"
	if unknown := cmp.Or(r.item.doubt, r.from.doubt, unknownSelector); unknown != gotmpl.Known {
		return false, unknownProblem(r.item, what, unknown)
	}
	if unknown := gotmpl.UnknownIn(installed); unknown != gotmpl.Known {
		return false, unknownProblem(installedAt, what, unknown)
	}
	if unknown := gotmpl.UnknownIn(enabled); unknown != gotmpl.Known {
		return false, unknownProblem(conditionAt, what, unknown)
	}
	return true, err
}

// switched returns a field's text or, if it has one, its template's.
func (r *release) switched(key string) (string, value) {
	if template := r.spec.last(key + "Template"); template.isSet() {
		return strings.TrimSpace(r.filled(template.text())), template
	}
	return r.spec.text(key), r.spec.last(key)
}

func isFalse(text string) bool {
	return slices.Contains([]string{"false", "no", "off", "n"}, strings.ToLower(text))
}

// holds returns true, false or an Unknown for a condition.
func (r *release) holds(condition string, at value) (string, error) {
	keys := strings.Split(condition, ".")
	if len(keys) == 1 || gotmpl.UnknownIn(condition) != gotmpl.Known {
		return condition, nil
	}
	var found any = r.values.all()
	for i, key := range keys {
		mapping := asMapping(found)
		found = mapping[key]
		switch unknown := gotmpl.UnknownKey(mapping); {
		case found != nil:
		case unknown != gotmpl.Known:
			return string(unknown), nil
		case r.values.incomplete:
			return string(gotmpl.OutOfView), nil
		case i < len(keys)-1:
			return "", notRendered(at, "no value is set for "+shown(strings.Join(keys[:i+1], ".")), "set "+shown(condition)+" in the environment's values")
		}
	}
	if found == true {
		return "true", nil
	}
	return cmp.Or(string(gotmpl.UnknownWithin(found)), "false"), nil
}

package flux

import (
	"cmp"
	"slices"
	"strings"

	"sigs.k8s.io/yaml"

	"github.com/replicalint/replicalint/loader/helm"
	"github.com/replicalint/replicalint/loader/manifest"
)

// values are what a HelmRelease lays over its chart's defaults.
type values struct {
	layers []helm.Layer
	// failure is an entry that stops the release.
	failure *manifest.Problem

	inline manifest.Field
	// last are the layers that beat the inline values.
	last []helm.Layer
	// earlier are the documents of valuesFrom so far; anyMapping is true once they may hold any mapping.
	earlier    []datum
	anyMapping bool
}

func (d *declared) values() *values {
	v, from := &values{inline: d.spec.Get("values")}, d.spec.Get("valuesFrom")
	if !from.Whole() {
		v.layers = append(v.layers, helm.Unknown())
	}
	for _, entry := range from.Items() {
		ref := readReference(entry, d.namespace)
		data, unknown := d.data(ref)
		key := cmp.Or(entry.Get("valuesKey").Text(), "values.yaml")
		value, has := data[key]
		optional, _ := entry.Get("optional").BoolOr(false)
		if manifest.IsPlaceholder(key + entry.Get("targetPath").Text()) {
			unknown = "is read by a variable whose value is not in view"
		}
		switch target, hasTarget := entry.Get("targetPath").Str(); {
		case unknown != "" && hasTarget && target != "":
			v.addAt(target, helm.UnknownAt(target))
		case unknown != "":
			why := notRendered(ref.at, ref.label()+" "+unknown+", so only the values that come after it are known",
				"set the counts in spec.values, or in a ConfigMap that is listed after it")
			v.layers = append(v.layers, helm.UnknownBecause(why))
			v.anyMapping = true
		case !has && optional:
		case !has:
			v.failure = notRendered(entry, ref.label()+" has no key "+manifest.Shorten(key, 100), "correct valuesKey, or make the entry optional")
		case target != "":
			v.addAt(target, value.setting(target, entry))
		default:
			v.layers = append(v.layers, value.document())
			v.earlier = append(v.earlier, value)
		}
	}
	v.layers = slices.Concat(v.layers, []helm.Layer{helm.Values(v.inline)}, v.last)
	return v
}

// addAt places the layer of a targetPath. It is documented to beat the inline values, but helm-controller makes it
// do so only by writing into a mapping of theirs, which it does unless an earlier entry has made that mapping too.
func (v *values) addAt(target string, layer helm.Layer) {
	steps := manifest.Path(target).Steps()
	parent := manifest.NewPath(steps[:max(len(steps)-1, 0)]...)
	// A list is never merged, so it is always theirs.
	shared := len(steps) > 1 && v.inline.Get(steps[0]).Len() > 0 && (strings.Contains(target, "[") || !v.mayHaveMade(parent))
	v.layers = append(v.layers, layer)
	v.anyMapping = true
	switch {
	case shared:
		v.last = append(v.last, layer)
	case v.inline.At(manifest.Path(target)).Set():
		v.last = append(v.last, helm.UnknownAt(target))
	}
}

func (v *values) mayHaveMade(mapping manifest.Path) bool {
	return v.anyMapping || slices.ContainsFunc(v.earlier, func(value datum) bool {
		documents, _ := value.at.Inline()
		return value.secret || slices.ContainsFunc(documents, func(document manifest.Field) bool { return document.At(mapping).Set() })
	})
}

// setting returns the layer that sets one path, as --set does.
func (value datum) setting(target string, entry manifest.Field) helm.Layer {
	if value.secret || strings.Contains(value.text, "${") {
		return helm.UnknownAt(target)
	}
	flag, text := helm.SetTyped, value.text
	if literal, _ := entry.Get("literal").BoolOr(false); literal {
		flag = helm.SetLiteral
	} else if text != "" && strings.ContainsAny(text[:1], `'"`) && strings.HasSuffix(text, text[:1]) {
		flag = helm.SetString
		text = strings.Trim(text, `'"`)
	}
	return helm.Set(flag, target+"="+text, value.at)
}

// document returns the layer of a whole file of values. Of a Secret's it keeps only the keys, since what is rendered may be printed.
func (value datum) document() helm.Layer {
	if !value.secret {
		return helm.Inline(value.at)
	}
	var tree map[string]any
	if yaml.Unmarshal([]byte(value.text), &tree) != nil {
		return helm.Unknown()
	}
	forget(tree)
	return helm.Tree(tree, value.at.In).Secret()
}

// forget makes every value below a mapping or a list unknown, and returns what stands for it.
func forget(value any) any {
	switch typed := value.(type) {
	case map[string]any:
		for key, inside := range typed {
			typed[key] = forget(inside)
		}
	case []any:
		for i, inside := range typed {
			typed[i] = forget(inside)
		}
	case nil:
	default:
		return helm.UnknownValue
	}
	return value
}

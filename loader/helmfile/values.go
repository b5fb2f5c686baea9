package helmfile

import (
	"cmp"
	"slices"
	"strings"

	"github.com/replicalint/replicalint/loader/helm"
	"github.com/replicalint/replicalint/loader/helmfile/gotmpl"
	"github.com/replicalint/replicalint/loader/manifest"
)

// layers returns a release's values, in rising precedence.
func (r *release) layers() (layers []helm.Layer, err error) {
	for _, source := range []struct {
		key  string
		read func(value) ([]helm.Layer, error)
	}{
		{key: "valuesTemplate", read: r.templateLayers},
		{key: "values", read: r.valuesLayers},
		{key: "secrets", read: r.secretLayers},
		{key: "setTemplate", read: r.setter(helm.SetTyped, r.filled)},
		{key: "set", read: r.setter(helm.SetTyped, strings.Clone)},
		{key: "env", read: envLayers},
		{key: "setString", read: r.setter(helm.SetString, strings.Clone)},
	} {
		if err := r.spec.checkLists(source.key); err != nil {
			return nil, err
		}
		for _, entry := range r.spec.items(source.key) {
			more, err := source.read(entry)
			if err != nil {
				return nil, err
			}
			layers = append(layers, more...)
		}
	}
	defaults := r.fields.below("helmDefaults")
	return slices.Concat(layers, argumentLayers(defaults.items("args")), argumentLayers(defaults.items("syncArgs"))), nil
}

func (r *release) filesAreOptional() bool {
	return isOptional(cmp.Or(r.spec.text("missingFileHandler"), r.fields.text("missingFileHandler")))
}

// pathOf returns the file name that an entry of values or secrets means.
func (r *release) pathOf(entry value) string {
	return r.spec.text("valuesPathPrefix") + r.filled(entry.text())
}

// fileOf returns the file that a name means, or nil for an optional one that is not there.
func (r *release) fileOf(name string, entry value) (*manifest.File, error) {
	found, err := r.folder.list(name, entry, r.filesAreOptional() || entry.doubt != gotmpl.Known)
	r.files = append(r.files, found.files...)
	r.uncertain = r.uncertain || found.outOfView
	if len(found.files) > 1 {
		return nil, notRendered(entry, shown(name)+" matches several files, which Helmfile refuses", "list each file")
	}
	if len(found.files) == 0 {
		return nil, err
	}
	return found.files[0], nil
}

func (r *release) templateLayers(entry value) ([]helm.Layer, error) {
	if entry.isMapping() {
		return layersOf(r.filledMapping(entry), entry), nil
	}
	return r.valuesLayers(entry)
}

func (r *release) valuesLayers(entry value) (layers []helm.Layer, err error) {
	if entry.text() == "" {
		return writtenLayers(entry), nil
	}
	name := r.pathOf(entry)
	if gotmpl.UnknownIn(name) != gotmpl.Known {
		r.files = append(r.files, r.folder.filesLike(name)...)
		return []helm.Layer{helm.Unknown()}, nil
	}
	file, err := r.fileOf(name, entry)
	if file == nil {
		return nil, err
	}
	if !isTemplateFile(file) && entry.doubt == gotmpl.Known {
		return []helm.Layer{r.charts.File(file)}, nil
	}
	documents, err := r.documents(file, r.data())
	addDoubt(documents, entry.doubt)
	for _, document := range documents {
		layers = append(layers, writtenLayers(document)...)
	}
	return layers, err
}

func (r *release) secretLayers(entry value) ([]helm.Layer, error) {
	keys, err := r.secretsOf(r.pathOf(entry), entry, r.filesAreOptional())
	return layersOf(keys, entry), err
}

// writtenLayers hands Helm a mapping that is all known as it is written, so that a key which it has twice is seen.
func writtenLayers(mapping value) []helm.Layer {
	values := mapping.mapping()
	if len(mapping.ways) == 1 && mapping.isMapping() && gotmpl.UnknownWithin(values) == gotmpl.Known {
		return []helm.Layer{helm.Values(mapping.written())}
	}
	return layersOf(values, mapping)
}

// layersOf puts values into Helm's terms.
func layersOf(values map[string]any, in manifest.Locator) (layers []helm.Layer) {
	known, open := splitUnknown(values, nil)
	for _, keys := range open {
		layers = append(layers, helm.UnknownBelow(keys...))
	}
	return append(layers, helm.Tree(known, in))
}

// splitUnknown returns the entries whose keys are known, and the keys that lead to each mapping that has others.
func splitUnknown(values map[string]any, above []string) (known map[string]any, open [][]string) {
	known = make(map[string]any, len(values))
	for key, item := range values {
		switch mapping, isMapping := item.(map[string]any); {
		case gotmpl.UnknownIn(key) != gotmpl.Known:
			open = append(open, above)
		case isMapping:
			entries, below := splitUnknown(mapping, append(slices.Clip(above), key))
			known[key] = entries
			open = append(open, below...)
		default:
			known[key] = helm.MapLeaves(item, forHelm)
		}
	}
	return known, open
}

func forHelm(scalar any) any {
	if text, is := scalar.(string); is {
		return gotmpl.ReplaceUnknown(text, helm.UnknownValue)
	}
	return scalar
}

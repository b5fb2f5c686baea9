package helmfile

import (
	"cmp"
	"strings"

	"github.com/replicalint/replicalint/loader/helm"
	"github.com/replicalint/replicalint/loader/helmfile/gotmpl"
)

// setter returns the reader of the entries of set, or of one of its kin, whose texts go through fill.
func (r *release) setter(flag helm.SetFlag, fill func(string) string) func(value) ([]helm.Layer, error) {
	return func(entry value) ([]helm.Layer, error) {
		name, file, written := escaped(fill(entry.get("name").text())), fill(entry.get("file").text()), entry.get("value")
		text := escaped(fill(written.text()))
		if text == "" && entry.get("values").written().Len() > 0 {
			written = entry.get("values")
			text = listArgument(written, fill)
		}
		switch {
		case gotmpl.UnknownIn(name) != gotmpl.Known || (name == "" && entry.doubt != gotmpl.Known):
			return []helm.Layer{helm.Unknown()}, nil
		case cmp.Or(entry.doubt, gotmpl.UnknownIn(text+file)) != gotmpl.Known:
			return []helm.Layer{helm.UnknownAt(name)}, nil
		case text != "":
			return []helm.Layer{helm.Set(flag, name+"="+text, written.written())}, nil
		case file != "":
			return []helm.Layer{r.setFile(name, file, entry.get("file"))}, nil
		}
		return nil, nil // Helmfile passes no empty value
	}
}

func listArgument(list value, fill func(string) string) string {
	var items []string
	for _, item := range list.items() {
		items = append(items, cmp.Or(string(item.doubt), escaped(fill(item.text()))))
	}
	return "{" + strings.Join(items, ",") + "}"
}

var escapes = strings.NewReplacer("{", `\{`, "}", `\}`, ",", `\,`)

func escaped(text string) string {
	if gotmpl.UnknownIn(text) != gotmpl.Known {
		return text
	}
	return escapes.Replace(text)
}

// setFile takes a file that is not there for unknown, since it is often a key that is kept out of the repository.
func (r *release) setFile(key, name string, at value) helm.Layer {
	text, err := r.folder.Read(name)
	if err != nil {
		return helm.UnknownAt(key)
	}
	return helm.Set(helm.SetLiteral, key+"="+string(text), at.written()).Secret()
}

// envLayers reads an entry of env, which sets a value to an environment variable.
func envLayers(entry value) ([]helm.Layer, error) {
	return []helm.Layer{helm.UnknownAt(entry.get("name").text())}, nil
}

// argumentLayers reads the values among the arguments that Helmfile passes on to helm.
func argumentLayers(arguments []value) (layers []helm.Layer) {
	pending := ""
	for _, argument := range arguments {
		for word := range strings.FieldsSeq(argument.text()) {
			if strings.HasPrefix(word, "-") {
				pending, word, _ = strings.Cut(word, "=")
			}
			if word != "" {
				layers = append(layers, flagLayers(pending, word, argument)...)
				pending = ""
			}
		}
	}
	return layers
}

var setFlags = map[string]helm.SetFlag{"--set": helm.SetTyped, "--set-string": helm.SetString, "--set-literal": helm.SetLiteral}

func flagLayers(flag, text string, at value) []helm.Layer {
	if known, is := setFlags[flag]; is && at.doubt == gotmpl.Known && gotmpl.UnknownIn(text) == gotmpl.Known {
		return []helm.Layer{helm.Set(known, text, at.written())}
	}
	if strings.HasPrefix(flag, "--set") || flag == "--values" || flag == "-f" {
		return []helm.Layer{helm.Unknown()}
	}
	return nil
}

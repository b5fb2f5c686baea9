package flux

import (
	"encoding/base64"
	"strings"

	"github.com/replicalint/replicalint/loader/manifest"
)

var (
	configMapKind = manifest.GroupKind{Kind: "ConfigMap"}
	secretKind    = manifest.GroupKind{Kind: "Secret"}
)

// datum is the value of one key of a ConfigMap or a Secret.
type datum struct {
	// at holds the text, unless that is encoded.
	at     manifest.Field
	text   string
	secret bool
}

// data returns what a ConfigMap or Secret in the object's own namespace holds, or why that is not known.
func (d *declared) data(ref reference) (data map[string]datum, unknown string) {
	object := d.Find(manifest.GroupKind{Kind: ref.kind}, d.namespace, ref.name)
	if object == nil {
		return nil, "is not in view"
	}
	root, secret := object.Root(), object.GroupKind() == secretKind
	switch {
	case root.Has("sops"):
		return nil, "is encrypted"
	case !root.Get("data").Whole() || !root.Get("stringData").Whole():
		return nil, "is filled in later"
	}
	data = map[string]datum{}
	for _, field := range []string{"data", "stringData"} {
		for key, value := range root.Get(field).Entries() {
			text := value.Text()
			if secret && field == "data" {
				text = decoded(text)
			}
			if isEncrypted([]byte(text)) {
				return nil, "is encrypted"
			}
			data[key] = datum{at: value, text: text, secret: secret}
		}
	}
	return data, ""
}

func decoded(text string) string {
	plain, err := base64.StdEncoding.DecodeString(strings.TrimSpace(text))
	if err != nil {
		return "${encoded}"
	}
	return string(plain)
}

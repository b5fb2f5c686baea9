package flux

import (
	"bytes"
	"encoding/json"
	"maps"

	"github.com/replicalint/replicalint/loader/manifest"
)

// sopsValue is the JSON of a value that SOPS encrypted.
var sopsValue = manifest.Pattern(`"ENC\[AES256_GCM,[^"]*\]"`)

func isEncrypted(text []byte) bool { return bytes.Contains(text, []byte("ENC[")) }

// withoutCiphertext gives an object of kustomize's output the shape that it has once it is decrypted, with those values unknown.
func withoutCiphertext(document *manifest.Document) *manifest.Document {
	if !isEncrypted(document.Text()) || !document.Value().Has("sops") || document.Value().Get("kind").Is(secretKind.Kind) {
		return document
	}
	document = document.Rewritten(sopsValue().ReplaceAllLiteral(document.Text(), []byte(`"${encrypted}"`)))
	return edited(document, func(object map[string]any) { delete(object, "sops") })
}

// withMetadata sets the labels and annotations of a commonMetadata. Unlike kustomize's, they reach no selector and no template.
func withMetadata(document *manifest.Document, common manifest.Field) *manifest.Document {
	if common.Len() == 0 {
		return document
	}
	return edited(document, func(object map[string]any) {
		metadata, _ := object["metadata"].(map[string]any)
		for _, field := range []string{"labels", "annotations"} {
			joined := map[string]any{}
			own, _ := metadata[field].(map[string]any)
			added, _ := common.Get(field).Plain().(map[string]any)
			maps.Copy(joined, own)
			maps.Copy(joined, added)
			if len(joined) > 0 && metadata != nil {
				metadata[field] = joined
			}
		}
	})
}

func edited(document *manifest.Document, edit func(object map[string]any)) *manifest.Document {
	content, _ := document.Decode()
	object, isMapping := content.Plain().(map[string]any)
	if !isMapping {
		return document
	}
	edit(object)
	text, err := json.Marshal(object)
	if err != nil {
		return document
	}
	return document.Rewritten(text)
}

package manifest

import "strings"

// header is the part of a document that says what it is.
type header struct{ apiVersion, kind string }

func readHeader(root Value) header {
	return header{apiVersion: root.Get("apiVersion").Text(), kind: root.Get("kind").Text()}
}

func (h header) isList() bool { return h.apiVersion != "" && strings.HasSuffix(h.kind, "List") }

// within gives an item of a typed list, which the server sends without a kind, that of its list.
func (h header) within(list *header) header {
	if list != nil && h == (header{}) {
		return header{apiVersion: list.apiVersion, kind: strings.TrimSuffix(list.kind, "List")}
	}
	return h
}

var (
	kindName = Pattern(`^[A-Z][A-Za-z0-9]+$`)
	// Perses keeps its dashboards beside manifests, in their shape but with no apiVersion.
	persesKind   = Pattern(`^(Project|Folder|(Ephemeral)?Dashboard|(Global)?(Datasource|Variable))$`)
	groupVersion = Pattern(`^([a-z0-9.-]+/)?v\d+((alpha|beta)\d+)?$`)
)

// missingHeaderKey names the header key that a manifest lacks, and is "" for any other document.
func missingHeaderKey(head header, root Value, d *Document) string {
	if written := miscasedHeaderKey(root); written != "" {
		return written
	}
	if !root.Has("apiVersion") && persesKind().MatchString(head.kind) {
		return ""
	}
	missing := "apiVersion"
	if head.apiVersion != "" {
		missing = "kind"
	}
	if root.Get("metadata", "name").Set() && root.Get("spec").Type() == Map && (kindName().MatchString(head.kind) || groupVersion().MatchString(head.apiVersion)) {
		return missing
	}
	// One is empty, or the parser stopped before it because the first line is indented further.
	if root.Type() == Map && root.at == nil && head != (header{}) {
		if atTop, _ := headerKeysIn(d.text); atTop == 2 {
			return missing
		}
	}
	return ""
}

// miscasedHeaderKey returns a header key that a manifest has only in another case, with that spelling.
func miscasedHeaderKey(root Value) (missing string) {
	var head header
	for key, value := range root.Entries() {
		var right string
		switch strings.ToLower(key) {
		case "apiversion":
			right = "apiVersion"
			head.apiVersion = value.Text()
		case "kind":
			right = "kind"
			head.kind = value.Text()
		}
		if right != "" && key != right && missing == "" {
			missing = right + "; keys are case sensitive, and this one is written " + key
		}
	}
	if !kindName().MatchString(head.kind) || !groupVersion().MatchString(head.apiVersion) {
		return ""
	}
	return missing
}

package helmfile

import (
	"bytes"
	"slices"

	yaml "go.yaml.in/yaml/v3"
)

// To kubectl, a << overrides the keys before it. To Helmfile, a mapping's own keys win wherever they stand.
// So where that matters the key gets another name, and fieldsOf does the merge.
const (
	mergeKey        = "<<"
	renamedMergeKey = "<_"
)

// renameMergeKeys renames those of releases and templates, if one comes after a key that it may override.
func renameMergeKeys(text []byte) []byte {
	if !bytes.Contains(text, []byte(mergeKey)) {
		return text
	}
	var keys []*yaml.Node
	matters := false
	for _, mapping := range releasesAndTemplates(text) {
		for i := 0; mapping.Kind == yaml.MappingNode && i < len(mapping.Content); i += 2 {
			if mapping.Content[i].Value == mergeKey {
				keys = append(keys, mapping.Content[i])
				matters = matters || i > 2 || (i == 2 && mapping.Content[0].Value != "name")
			}
		}
	}
	if !matters {
		return text
	}
	renamed := bytes.Clone(text)
	lines := slices.Collect(bytes.Lines(renamed))
	for _, key := range keys {
		line := lines[min(key.Line, len(lines))-1]
		if at := bytes.Index(line, []byte(mergeKey)); at >= 0 {
			copy(line[at:], renamedMergeKey)
		}
	}
	return renamed
}

func releasesAndTemplates(text []byte) (nodes []*yaml.Node) {
	for decoder := yaml.NewDecoder(bytes.NewReader(text)); ; {
		var document yaml.Node
		if decoder.Decode(&document) != nil || len(document.Content) == 0 {
			return nodes
		}
		entries := document.Content[0].Content
		for i := 0; i+1 < len(entries); i += 2 {
			if key := entries[i].Value; key == "releases" || key == "templates" {
				nodes = append(nodes, entries[i+1].Content...)
			}
		}
	}
}

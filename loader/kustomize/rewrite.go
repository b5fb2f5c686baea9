package kustomize

import (
	"bytes"
	"cmp"
	"encoding/json"
	"maps"
	"slices"
	"strconv"

	"github.com/replicalint/replicalint/loader/manifest"
)

// This file writes the kustomization that kustomize sees: with a deployer's edits, and with nothing remote.

// givenName is the file that holds the rendered documents that a kustomization takes. It is on no disk.
const givenName = ".replicalint-rendered.yaml"

// appended returns the entries that a deployer adds to a list.
func (k *kustomization) appended(field string) []manifest.Field {
	if k.deployed == nil {
		return nil
	}
	switch field {
	case "patches":
		return k.deployed.Patches
	case "patchesStrategicMerge":
		return k.deployed.MergePatches
	case "transformers":
		return k.deployed.Transformers
	case "replicas":
		return k.deployed.Replicas
	case "images":
		return k.deployed.Images
	case "components":
		return slices.DeleteFunc(slices.Clone(k.deployed.Components), func(entry manifest.Field) bool {
			return k.deployed.IgnoreMissingComponents && !isRemote(entry.Text()) && !k.renderer.stat(k.tree, k.pathOf(entry.Text())).isFolder
		})
	}
	return nil
}

// setting returns the namespace, namePrefix or nameSuffix.
func (k *kustomization) setting(field string) string {
	own := k.spec.Get(field).Text()
	if k.deployed == nil {
		return own
	}
	edited := map[string]manifest.Field{"namespace": k.deployed.Namespace, "namePrefix": k.deployed.NamePrefix, "nameSuffix": k.deployed.NameSuffix}
	return cmp.Or(edited[field].Text(), own)
}

// mapping is a kustomization as encoding/json takes it.
type mapping map[string]any

func (m mapping) add(field string, items ...any) {
	if list, isList := m[field].([]any); isList || m[field] == nil {
		m[field] = append(list, items...)
	}
}

// write adds the files that stand in for k's own, if it needs any.
func (k *kustomization) write(written map[string][]byte, given []*manifest.Document) {
	if (k.deployed == nil && len(k.remotes) == 0 && !k.spec.Has("helmCharts")) || (k.spec.Set() && k.spec.Type() != manifest.Map) || written[k.path] != nil {
		return
	}
	own, _ := k.spec.Plain().(map[string]any)
	spec := mapping{}
	maps.Copy(spec, own)
	if k.isGenerated {
		for _, resource := range k.resources {
			spec.add("resources", k.nameOf(resource.entryPath()))
		}
	}
	if len(given) > 0 {
		written[k.pathOf(givenName)] = stream(given)
		spec.add("resources", givenName)
	}
	if k.deployed != nil {
		k.applyEdits(spec)
	}
	k.replaceRemotes(spec)
	delete(spec, "helmCharts")
	if mayBeEmpty := k.isGenerated || k.spec.Has("helmCharts") || (k.deployed != nil && k.deployed.ByFlux); mayBeEmpty && spec["resources"] == nil {
		spec["resources"] = []any{}
	}
	written[k.path] = []byte(asJSON(spec))
}

func (k *kustomization) applyEdits(spec mapping) {
	for _, field := range []string{"namespace", "namePrefix", "nameSuffix"} {
		if value := k.setting(field); value != "" {
			spec[field] = value
		}
	}
	for _, field := range []string{"patches", "patchesStrategicMerge", "transformers", "replicas", "images", "components"} {
		for _, entry := range k.appended(field) {
			spec.add(field, plainEntry(field, entry))
		}
	}
	for _, label := range k.deployed.Labels {
		spec.add("labels", mapping{"pairs": texts(label.Pairs), "includeSelectors": label.IncludeSelectors, "includeTemplates": label.IncludeTemplates})
	}
	if k.deployed.Annotations.Len() > 0 {
		spec["commonAnnotations"] = texts(k.spec.Get("commonAnnotations"), k.deployed.Annotations)
	}
}

// plainEntry gives a deployer's entry the types that kustomize insists on.
func plainEntry(field string, entry manifest.Field) any {
	plain, isMapping := entry.Plain().(map[string]any)
	switch {
	case !isMapping:
		return entry.Plain()
	case field == "patchesStrategicMerge" || field == "transformers":
		return asJSON(plain)
	case field == "images":
		return texts(entry)
	case entry.Get("patch").Len() > 0:
		plain["patch"] = asJSON(plain["patch"])
	}
	if count, err := strconv.Atoi(entry.Get("count").Text()); err == nil {
		plain["count"] = count
	}
	return plain
}

func texts(mappings ...manifest.Field) map[string]string {
	joined := map[string]string{}
	for _, field := range mappings {
		for key, value := range field.Entries() {
			joined[key] = value.Text()
		}
	}
	return joined
}

func (k *kustomization) replaceRemotes(spec mapping) {
	for _, field := range []string{"resources", "bases", "components", "generators", "transformers", "validators"} {
		entries, isList := spec[field].([]any)
		if !isList {
			continue
		}
		kept := []any{}
		for _, entry := range entries {
			name, _ := entry.(string)
			if local, isRemote := k.remotes[name]; !isRemote {
				kept = append(kept, entry)
			} else if local != "" {
				kept = append(kept, local)
			}
		}
		spec[field] = kept
	}
}

func asJSON(plain any) string {
	text, _ := json.Marshal(plain) // only .inf and .nan fail, and kustomize then finds the text empty
	return string(text)
}

func stream(documents []*manifest.Document) []byte {
	var text bytes.Buffer
	for _, document := range documents {
		text.WriteString("---\n")
		text.Write(document.Text())
		text.WriteByte('\n')
	}
	return text.Bytes()
}

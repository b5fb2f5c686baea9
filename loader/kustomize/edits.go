package kustomize

import (
	"regexp"
	"strings"

	"github.com/replicalint/replicalint/loader/manifest"
)

// edit is one change that a kustomization makes to the objects that a target selects.
type edit struct {
	target *target
	writes []write
	// entry is the edit's place in the kustomization.
	entry manifest.Field
	// patchFile is the file that the patch is in, if it has one of its own.
	patchFile *manifest.File
	// source is what a replacement reads.
	source manifest.Field
	// anyKind marks a patch whose target, and not its own kind, says what its fields are those of.
	anyKind bool
	// late marks an edit that kustomize applies after renaming.
	late bool
}

// readEdits lists the edits in the order that kustomize applies them.
func (k *kustomization) readEdits() {
	for _, entry := range k.entries("patchesStrategicMerge") {
		if entry.Type() == manifest.Map || strings.Contains(entry.Text(), "\n") {
			k.addPatch(entry, manifest.Field{}, entry)
		} else {
			k.addPatch(entry, entry, manifest.Field{})
		}
	}
	k.addPatches("patches")
	early := len(k.edits)
	k.addLabels()
	k.addPatches("patchesJson6902")
	for _, entry := range k.entries("replicas") {
		k.addCount(entry)
	}
	for _, entry := range k.spec.Get("replacements").Items() {
		k.addReplacements(entry)
	}
	for _, plugin := range k.plugins {
		for _, document := range plugin.file.Documents() {
			k.addTransformer(document.Root())
		}
	}
	for _, entry := range k.entries("transformers") {
		configs, _ := k.patchBodies(manifest.Field{}, entry)
		for _, config := range configs {
			k.addTransformer(config)
		}
	}
	for _, edit := range k.edits[early:] {
		edit.late = true
	}
}

func (k *kustomization) addPatches(field string) {
	for _, entry := range k.entries(field) {
		k.addPatch(entry, entry.Get("path"), entry.Get("patch"))
	}
}

func (k *kustomization) addPatch(entry, path, inline manifest.Field) {
	bodies, file := k.patchBodies(path, inline)
	for _, body := range bodies {
		e := &edit{target: readTarget(entry.Get("target")), entry: entry, patchFile: file, writes: patchWrites(body)}
		e.anyKind = entry.Has("target") && body.Has("kind") && e.target.Kind != body.Get("kind").Text()
		if !entry.Has("target") {
			metadata := body.Get("metadata")
			e.target = newTarget(body.Get("kind").Text(), metadata.Get("name").Text(), metadata.Get("namespace").Text())
		}
		k.edits = append(k.edits, e)
	}
}

func (k *kustomization) patchBodies(path, inline manifest.Field) (bodies []manifest.Field, file *manifest.File) {
	if inline.Len() > 0 {
		return []manifest.Field{inline}, nil
	}
	if inline.Set() {
		bodies, problem := inline.Inline()
		if problem != nil && (problem.Kind == manifest.LimitProblem || mayHoldAlias([]byte(inline.Text()))) {
			k.unparsed = problem
		}
		return bodies, nil
	}
	found, exists := k.follow(path, path.Text())
	if !exists {
		return nil, nil
	}
	for _, document := range found.file.Documents() {
		body, _ := document.Decode() // a broken one is found when the overlay fails
		bodies = append(bodies, body)
	}
	return bodies, found.file
}

var pointerEscapes = strings.NewReplacer("~1", "/", "~0", "~")

func patchWrites(body manifest.Field) (writes []write) {
	if body.Type() != manifest.List {
		return []write{{body: body}}
	}
	for _, operation := range body.Items() {
		steps := strings.Split(operation.Get("path").Text(), "/")[1:]
		for i := range steps {
			steps[i] = pointerEscapes.Replace(steps[i])
		}
		switch operation.Get("op").Text() {
		case "add", "replace":
			writes = append(writes, write{steps: steps, body: operation.Get("value")})
		case "copy", "move", "remove":
			writes = append(writes, write{steps: steps, body: operation.Get("path"), opaque: true})
		}
	}
	return writes
}

func (k *kustomization) addCount(entry manifest.Field) {
	k.edits = append(k.edits, &edit{
		target: newTarget("", regexp.QuoteMeta(entry.Get("name").Text()), ""), entry: entry,
		writes: []write{{steps: []string{"spec", "replicas"}, body: entry.Get("count")}},
	})
}

func (k *kustomization) addReplacements(entry manifest.Field) {
	replacements := []manifest.Field{entry}
	if file := k.addData(entry.Get("path"), entry.Get("path").Text()); file != nil {
		replacements = []manifest.Field{file.Whole().Root()}
		for _, item := range replacements[0].Items() {
			replacements = append(replacements, item)
		}
	}
	for _, replacement := range replacements {
		for _, destination := range replacement.Get("targets").Items() {
			e := &edit{target: readTarget(destination.Get("select")), entry: entry, source: replacement.Get("source")}
			for _, field := range destination.Get("fieldPaths").Items() {
				steps := manifest.Path(strings.ReplaceAll(field.Text(), ".[", "[")).Steps()
				e.writes = append(e.writes, write{steps: steps, body: field, opaque: true})
			}
			k.edits = append(k.edits, e)
		}
	}
}

// addTransformer reads the built-in transformers that are patches or counts spelt another way.
func (k *kustomization) addTransformer(config manifest.Field) {
	switch config.Get("kind").Text() {
	case "PatchTransformer", "PatchJson6902Transformer":
		k.addPatch(config, config.Get("path"), config.Get("patch"))
	case "PatchStrategicMergeTransformer":
		for _, path := range config.Get("paths").Items() {
			k.addPatch(config, path, manifest.Field{})
		}
	case "ReplicaCountTransformer":
		k.addCount(config.Get("replica"))
	}
}

// addLabels lets a selector that a deployer's labels change be traced to them.
func (k *kustomization) addLabels() {
	if k.deployed == nil {
		return
	}
	for _, label := range k.deployed.Labels {
		e := &edit{target: newTarget("", "", ""), entry: label.Pairs, writes: []write{{steps: []string{"metadata", "labels"}, body: label.Pairs}}}
		if label.IncludeSelectors || label.IncludeTemplates {
			e.writes = append(e.writes, write{steps: []string{"spec", "template", "metadata", "labels"}, body: label.Pairs})
		}
		if label.IncludeSelectors {
			e.writes = append(e.writes, write{steps: []string{"spec", "selector", "matchLabels"}, body: label.Pairs})
		}
		k.edits = append(k.edits, e)
	}
}

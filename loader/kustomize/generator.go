package kustomize

import (
	"bytes"
	"cmp"
	"path/filepath"
	"slices"
	"strings"

	"github.com/replicalint/replicalint/loader/manifest"
)

// generator is an entry of configMapGenerator or secretGenerator.
type generator struct {
	kind  string
	entry manifest.Field
	// files hold the value of a key each, and envs that of a key on each line.
	files map[string]*manifest.File
	envs  []*manifest.File
}

func (k *kustomization) readGenerators() {
	for _, entry := range k.entries("configMapGenerator") {
		k.generators = append(k.generators, k.readGenerator("ConfigMap", entry))
	}
	for _, entry := range k.entries("secretGenerator") {
		k.generators = append(k.generators, k.readGenerator("Secret", entry))
	}
}

func (k *kustomization) readGenerator(kind string, entry manifest.Field) generator {
	g := generator{kind: kind, entry: entry, files: map[string]*manifest.File{}}
	for _, source := range entry.Get("files").Items() {
		key, name, named := strings.Cut(source.Text(), "=")
		if !named {
			key, name = filepath.Base(key), key
		}
		if file := k.addData(source, name); file != nil {
			g.files[key] = file
		}
	}
	for _, source := range append(List(entry.Get("envs")), entry.Get("env")) {
		if file := k.addData(source, source.Text()); file != nil {
			g.envs = append(g.envs, file)
		}
	}
	return g
}

// traceGenerators adds the objects that k generates, or notes its changes to those of a base.
func (k *kustomization) traceGenerators(all []*objectHistory) []*objectHistory {
	for _, g := range k.generators {
		name, data := g.entry.Get("name").Text(), &edit{target: newTarget("", "", ""), writes: g.writes()}
		earlier := slices.IndexFunc(all, func(h *objectHistory) bool { return h.kind == g.kind && slices.Contains(h.names, name) })
		if behavior := g.entry.Get("behavior"); earlier >= 0 && (behavior.Is("merge") || behavior.Is("replace")) {
			all[earlier].edits = append(all[earlier].edits, data)
			continue
		}
		all = append(all, &objectHistory{
			kind: g.kind, names: []string{name}, namespaces: []string{cmp.Or(g.entry.Get("namespace").Text(), "default")},
			source: write{body: g.entry}, edits: []*edit{data},
		})
	}
	return all
}

func (g generator) writes() (writes []write) {
	add := func(key string, body manifest.Field) {
		writes = append(writes, write{steps: []string{"data", key}, body: body, opaque: true})
	}
	for key, file := range g.files {
		add(key, lineOf(file, 0))
	}
	for _, file := range g.envs {
		at := 0
		for line := range bytes.Lines(file.Whole().Text()) {
			key, _, _ := bytes.Cut(line, []byte("="))
			add(string(bytes.TrimSpace(key)), lineOf(file, at))
			at += len(line)
		}
	}
	for _, literal := range g.entry.Get("literals").Items() {
		key, _, _ := strings.Cut(literal.Text(), "=")
		add(key, literal)
	}
	return writes
}

// lineOf returns a field that is found on the line at an offset.
func lineOf(file *manifest.File, at int) manifest.Field {
	return manifest.Field{In: standIn{at: func() manifest.Location { return file.Whole().MarkLine(at) }}}
}

package kustomize

import (
	"bytes"
	"errors"
	"io/fs"
	"path/filepath"
	"slices"

	"sigs.k8s.io/kustomize/api/types"

	"github.com/replicalint/replicalint/loader/files"
	"github.com/replicalint/replicalint/loader/manifest"
)

// disk answers one build's requests for files. It checks each kustomization as kustomize
// asks for it, with kustomize's own parser, so that no spelling of a remote base gets past.
type disk struct {
	root *kustomization
	// written are the files that stand in for those on disk, or are on none.
	written map[string][]byte
	// data are the files that need not be YAML.
	data map[*manifest.File]bool
	// whole asks for files as they are; shortened records that one was given without its schemas.
	whole, shortened bool
	// notRendered is why a file was refused.
	notRendered string
}

func (d *disk) answer(topic, path string) ([]byte, error) {
	if content, isWritten := d.written[path]; isWritten && topic == askContent {
		return d.checked(path, content)
	} else if isWritten {
		return []byte(path), nil
	}
	r := d.root.renderer
	found := r.stat(d.root.tree, path)
	switch {
	case errors.Is(found.err, files.ErrOutside):
		return d.refuse(r.inputs.NameOf(path, d.root.file) + " lies outside the repository")
	case found.err != nil || (d.root.isGenerated && manifest.IsKustomizationName(path) && filepath.Dir(path) == d.root.folder()):
		return nil, fs.ErrNotExist
	case topic == askResolved && found.isFolder:
		return []byte(found.resolved + string(filepath.Separator)), nil
	case topic == askResolved:
		return []byte(found.resolved), nil
	case !found.isFile:
		return nil, fs.ErrNotExist
	}
	file := r.inputs.File(found.onDisk, d.root.file)
	if err := file.Read(); err != nil {
		return nil, err
	}
	if problem := r.unsafe.Get(file, func() *manifest.Problem { return unsafeIn(file) }); problem != nil && (!d.data[file] || problem.Kind == manifest.LimitProblem) {
		return nil, problem
	}
	if short := r.withoutSchemas(file); short != nil && !d.whole {
		d.shortened = true
		return d.checked(path, short)
	}
	return d.checked(path, file.Text)
}

func (d *disk) checked(path string, content []byte) ([]byte, error) {
	if manifest.IsKustomizationName(path) {
		if reason := needsNetwork(content); reason != "" {
			return d.refuse(d.root.renderer.inputs.NameOf(path, d.root.file) + " " + reason)
		}
	}
	return content, nil
}

func (d *disk) refuse(reason string) ([]byte, error) {
	if d.notRendered == "" {
		d.notRendered = reason
	}
	return nil, errors.New(reason)
}

// unsafeIn keeps from kustomize, which has no limits, what our own decoder refuses as too large.
// A manifest with aliases must decode, since a fault may hide an anchor that contains itself.
func unsafeIn(file *manifest.File) *manifest.Problem {
	for _, document := range file.Documents() {
		if len(document.Text()) <= manifest.MaxDocumentBytes && !mayHoldAlias(document.Text()) {
			continue
		}
		if _, problem := document.Decode(); problem != nil {
			return problem
		}
	}
	return nil
}

// mayHoldAlias looks for a name after an ampersand, and a star after that. A schema's "a && b" is none.
func mayHoldAlias(text []byte) bool {
	for found := true; found; {
		_, text, found = bytes.Cut(text, []byte("&"))
		if len(text) > 0 && text[0] != '&' && text[0] != ' ' && text[0] != '\n' {
			return bytes.IndexByte(text, '*') >= 0
		}
	}
	return false
}

func needsNetwork(text []byte) (reason string) {
	var spec types.Kustomization
	if spec.Unmarshal(text) != nil {
		return "" // kustomize stops at the same error
	}
	spec.FixKustomization()
	switch {
	case slices.ContainsFunc(slices.Concat(spec.Resources, spec.Components, spec.Generators, spec.Transformers, spec.Validators), isRemote):
		return "has a remote base or resource"
	case len(spec.HelmCharts) > 0:
		return "has helmCharts"
	}
	return ""
}

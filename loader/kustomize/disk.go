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
	// notRendered is why a file was refused.
	notRendered string
}

func (d *disk) answer(topic, path string) ([]byte, error) {
	inputs := d.root.renderer.inputs
	info, err := inputs.Files.Stat(path)
	switch {
	case errors.Is(err, files.ErrOutside):
		return d.refuse(inputs.NameOf(path, d.root.file) + " lies outside the repository")
	case err != nil:
		return nil, fs.ErrNotExist
	case topic == askResolved && info.IsDir():
		return []byte(inputs.Files.Resolve(path) + string(filepath.Separator)), nil
	case topic == askResolved:
		return []byte(inputs.Files.Resolve(path)), nil
	case !info.Mode().IsRegular():
		return nil, fs.ErrNotExist
	}
	return d.read(inputs.File(path, d.root.file))
}

func (d *disk) read(file *manifest.File) ([]byte, error) {
	if err := file.Read(); err != nil {
		return nil, err
	}
	if problem := limitProblemIn(file); problem != nil {
		return nil, problem
	}
	if isKustomizationName(file.Path) {
		if reason := needsNetwork(file.Text); reason != "" {
			return d.refuse(file.Name + " " + reason)
		}
	}
	return file.Text, nil
}

func (d *disk) refuse(reason string) ([]byte, error) {
	if d.notRendered == "" {
		d.notRendered = reason
	}
	return nil, errors.New(reason)
}

// limitProblemIn keeps from kustomize, which has no limits, what our own decoder refuses as too large.
func limitProblemIn(file *manifest.File) *manifest.Problem {
	for _, document := range file.Documents() {
		text := document.Text()
		if len(text) <= manifest.MaxDocumentBytes && (!bytes.ContainsRune(text, '&') || !bytes.ContainsRune(text, '*')) {
			continue
		}
		if _, problem := document.Decode(); problem != nil && problem.Kind == manifest.LimitProblem {
			return problem
		}
	}
	return nil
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

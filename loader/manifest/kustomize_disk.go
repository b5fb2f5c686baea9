package manifest

import (
	"errors"
	"io/fs"
	"slices"

	"sigs.k8s.io/kustomize/api/types"
	"sigs.k8s.io/kustomize/kyaml/filesys"
)

// guardedDisk is the file system that kustomize sees. It checks each kustomization as kustomize
// asks for it, with kustomize's own parser, so that no spelling of a remote base gets past.
type guardedDisk struct {
	filesys.FileSystem
	root     *kustomization
	readable []string
	obstacle string
}

func newGuardedDisk(closure []*kustomization) *guardedDisk {
	disk := &guardedDisk{FileSystem: filesys.MakeFsOnDisk(), root: closure[0], readable: closure[0].graph.readableFrom(closure[0].folder())}
	for _, k := range closure {
		disk.readable = append(disk.readable, k.folder())
	}
	return disk
}

func (d *guardedDisk) ReadFile(path string) ([]byte, error) {
	if !isRegular(path) {
		return nil, &fs.PathError{Op: "open", Path: path, Err: fs.ErrNotExist}
	}
	file := d.root.graph.reach(path, d.root.file)
	if !MayRead(path, d.readable...) {
		return d.refuse(file.Name + " lies outside the repository")
	}
	if err := file.read(); err != nil {
		return nil, err
	}
	if err := limitErrorIn(file); err != nil {
		return nil, err
	}
	if isKustomizationName(path) {
		if obstacle := obstacleOf(file.Text); obstacle != "" {
			return d.refuse(file.Name + " " + obstacle)
		}
	}
	return file.Text, nil
}

func (d *guardedDisk) refuse(obstacle string) ([]byte, error) {
	if d.obstacle == "" {
		d.obstacle = obstacle
	}
	return nil, errors.New(obstacle)
}

// limitErrorIn keeps from kustomize, which has no limits, what our own decoder refuses as too large.
func limitErrorIn(file *File) error {
	for _, document := range split(file) {
		if len(document.text) <= MaxDocumentBytes && (!contains(document.text, "&") || !contains(document.text, "*")) {
			continue
		}
		if _, err := document.decode(); err != nil && isLimitError(err) {
			return err
		}
	}
	return nil
}

func obstacleOf(text []byte) string {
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

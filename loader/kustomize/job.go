package kustomize

import (
	"errors"
	"io/fs"
	"path/filepath"

	jsonpatch "gopkg.in/evanphx/json-patch.v4"
	"sigs.k8s.io/kustomize/api/krusty"
	"sigs.k8s.io/kustomize/api/types"
	"sigs.k8s.io/kustomize/kyaml/filesys"
	"sigs.k8s.io/kustomize/kyaml/openapi"

	"github.com/replicalint/replicalint/internal/worker"
	"github.com/replicalint/replicalint/loader/manifest"
)

// This file is the part that runs in a worker.

type jobInput struct {
	Folder string
	// OwnSchema is true if a kustomization replaces kustomize's one global schema.
	OwnSchema bool
	// Resources holds the content of files by their resolved paths. Asking for each would take two round trips.
	Resources map[string][]byte
}

type jobOutput struct {
	// Objects are JSON, which is what kustomize makes its YAML from.
	Objects [][]byte
	Error   string
}

var buildJob = worker.Define("kustomize", func(in jobInput, ask worker.Ask) (out jobOutput) {
	if in.OwnSchema {
		openapi.ResetOpenAPI()
		defer openapi.ResetOpenAPI()
	}
	jsonpatch.AccumulatedCopySizeLimit = manifest.MaxDocumentBytes // each copy may double an object
	options := krusty.MakeDefaultOptions()                         // no plugins, no functions, no helm
	// Flux, and Argo CD on request, let a kustomization name files outside its folder.
	options.LoadRestrictions = types.LoadRestrictionsNone
	resources, err := krusty.MakeKustomizer(options).Run(parentFiles{FileSystem: filesys.MakeEmptyDirInMemory(), resources: in.Resources, ask: ask}, in.Folder)
	if err != nil {
		return jobOutput{Error: err.Error()}
	}
	for _, resource := range resources.Resources() {
		text, err := resource.MarshalJSON()
		if err != nil {
			return jobOutput{Error: err.Error()}
		}
		out.Objects = append(out.Objects, text)
	}
	return out
})

// What a build asks its parent.
const (
	askContent = "content"
	// askResolved is answered with the path, its links followed, and a closing separator if it is a folder.
	askResolved = "resolved"
)

// parentFiles is the file system that kustomize sees. What a build has no need of finds an empty folder in memory.
type parentFiles struct {
	filesys.FileSystem
	resources map[string][]byte
	ask       worker.Ask
}

func (p parentFiles) ReadFile(path string) ([]byte, error) {
	if content, given := p.resources[path]; given {
		return content, nil
	}
	content, err := p.ask(askContent, path)
	if err != nil && err.Error() == fs.ErrNotExist.Error() {
		err = &fs.PathError{Op: "open", Path: path, Err: fs.ErrNotExist}
	}
	return content, err
}

func (p parentFiles) CleanedAbs(path string) (filesys.ConfirmedDir, string, error) {
	if _, given := p.resources[path]; given {
		return filesys.ConfirmedDir(filepath.Dir(path)), filepath.Base(path), nil
	}
	resolved, err := p.ask(askResolved, path)
	if err != nil {
		return "", "", errors.New(path + ": " + err.Error())
	}
	folder, name := filepath.Split(string(resolved))
	return filesys.ConfirmedDir(filepath.Clean(folder)), name, nil
}

func (p parentFiles) Exists(path string) bool {
	_, _, err := p.CleanedAbs(path)
	return err == nil
}

func (p parentFiles) IsDir(path string) bool {
	_, name, err := p.CleanedAbs(path)
	return err == nil && name == ""
}

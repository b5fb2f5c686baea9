package kustomize

import (
	"context"
	"errors"
	"path/filepath"
	"slices"
	"strings"

	"github.com/replicalint/replicalint/internal/worker"
	"github.com/replicalint/replicalint/loader/manifest"
)

// build is the outcome of running kustomize on one folder.
type build struct {
	jobOutput
	// notRendered says why the folder cannot be built offline, if that is so.
	notRendered string
	// err ends the run.
	err error
}

// render builds a root into documents that know their sources.
func (k *kustomization) render(ctx context.Context, sources []*manifest.File) ([]*manifest.Document, error) {
	all := k.withBases()
	if problem := evidentProblem(all); problem != nil {
		return nil, problem
	}
	built := k.build(ctx)
	switch {
	case built.err != nil:
		return nil, built.err
	case built.notRendered != "":
		return nil, k.notRendered(k.spec, built.notRendered)
	case built.Error != "":
		return nil, k.deepestBroken(ctx, all, sources)
	}
	var suspectKeys []string
	for _, file := range sources {
		if manifest.HasManifestName(filepath.Base(file.Path)) && file.Read() == nil {
			suspectKeys = append(suspectKeys, manifest.ZeroLedKeys(file.Text)...)
		}
	}
	origin := newOrigin(k)
	documents := make([]*manifest.Document, len(built.Objects))
	for i, text := range built.Objects {
		documents[i] = manifest.NewDocument(text, origin)
		documents[i].AddSuspectKeys(suspectKeys)
	}
	return documents, nil
}

func (k *kustomization) build(ctx context.Context) *build {
	k.once.Do(func() {
		ownSchema := slices.ContainsFunc(k.withBases(), func(below *kustomization) bool { return below.spec.Has("openapi") })
		files := &disk{root: k}
		out, err := buildJob.Run(ctx, k.renderer.inputs.Timeout, jobInput{Folder: k.folder(), OwnSchema: ownSchema}, files.answer)
		k.built = &build{jobOutput: out, notRendered: files.notRendered, err: err}
		if limit, is := errors.AsType[*worker.LimitError](err); is {
			k.built = &build{notRendered: "kustomize " + limit.Reason}
		} else if files.notRendered == "" {
			k.built.notRendered = reasonIn(out.Error)
		}
	})
	return k.built
}

// reasonIn tells from kustomize's error that a build needs what is not to be had offline.
func reasonIn(message string) string {
	switch {
	case strings.Contains(message, worker.ErrOffline.Error()):
		return "it reads a file from a URL"
	case strings.Contains(message, "external plugins disabled"):
		return "it runs a plugin or function"
	case strings.Contains(message, "--enable-helm"):
		return "it inflates a Helm chart"
	}
	return ""
}

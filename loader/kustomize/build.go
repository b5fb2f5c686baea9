package kustomize

import (
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/replicalint/replicalint/internal/worker"
	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/loader/render"
)

// build is the outcome of running kustomize on one folder.
type build struct {
	jobOutput
	// notRendered says why the folder cannot be built offline, if that is so.
	notRendered string
	// err ends the run.
	err error
}

// buildKey is equal for builds that give the same output.
type buildKey struct {
	place
	written [sha256.Size]byte
}

// render builds a root into documents that know their sources.
// A remote resource that is not to be had is left out, unless the rest does not build without it.
func (k *kustomization) render(ctx context.Context, all []*kustomization, sources []*manifest.File) (output render.Output, _ error) {
	if problem := evidentProblem(all); problem != nil {
		return output, problem
	}
	for _, below := range all {
		for _, absent := range below.absent {
			output.Problems = append(output.Problems, absent.Problem)
		}
	}
	switch built := k.build(ctx); {
	case built.err != nil:
		return render.Output{}, built.err
	case built.notRendered != "":
		return output, k.notRendered(k.spec, built.notRendered, remedyForOnline)
	case len(built.Objects) == 0 && len(output.Problems) > 0:
		return render.Output{Problems: output.Problems[1:]}, output.Problems[0]
	case built.Error != "":
		return output, k.deepestBroken(ctx, built.Error, all, sources)
	default:
		output.Documents = k.documents(built.Objects, sources)
		return output, nil
	}
}

func (k *kustomization) documents(objects [][]byte, sources []*manifest.File) []*manifest.Document {
	var suspectKeys []string
	for _, file := range sources {
		if manifest.HasManifestName(filepath.Base(file.Path)) && file.Read() == nil {
			suspectKeys = append(suspectKeys, manifest.ZeroLedKeys(file.Text)...)
		}
	}
	origin := newOrigin(k)
	documents := make([]*manifest.Document, len(objects))
	for i, text := range objects {
		documents[i] = manifest.NewDocument(text, origin)
		documents[i].AddSuspectKeys(suspectKeys)
		if len(k.given) > 0 {
			documents[i].MarkUnknown(origin.stillUnknown)
		}
	}
	return documents
}

func (k *kustomization) build(ctx context.Context) *build {
	all, written, hash := k.withBases(), map[string][]byte{}, sha256.New()
	for _, below := range all {
		below.write(written)
	}
	for _, path := range slices.Sorted(maps.Keys(written)) {
		hash.Write([]byte(path))
		hash.Write(written[path])
	}
	return k.renderer.builds.Get(buildKey{place: k.place, written: [sha256.Size]byte(hash.Sum(nil))}, func() *build {
		ownSchema := slices.ContainsFunc(all, func(below *kustomization) bool { return below.spec.Has("openapi") })
		return (&disk{root: k, written: written}).run(ctx, jobInput{Folder: k.folder(), OwnSchema: ownSchema})
	})
}

func (d *disk) run(ctx context.Context, in jobInput) *build {
	out, err := buildJob.Run(ctx, d.root.renderer.inputs.Timeout, in, d.answer)
	if limit, is := errors.AsType[*worker.LimitError](err); is {
		return &build{notRendered: "kustomize " + limit.Reason}
	}
	return &build{jobOutput: out, notRendered: cmp.Or(d.notRendered, reasonIn(out.Error)), err: err}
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

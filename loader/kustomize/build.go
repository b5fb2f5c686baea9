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
	tree *Tree
	earlierKey
}

// render builds a root into documents that know their sources.
// A remote resource that is not to be had is left out, unless the rest does not build without it.
func (k *kustomization) render(ctx context.Context, all []*kustomization, sources []*manifest.File) (render.Output, error) {
	if problem := evidentProblem(all); problem != nil {
		return render.Output{}, problem
	}
	given, output, err := k.inflate(ctx)
	if err != nil {
		return render.Output{}, err
	}
	for _, below := range all {
		for _, absent := range below.absent {
			output.Problems = append(output.Problems, absent.Problem)
		}
	}
	switch built := k.build(ctx, given); {
	case built.err != nil:
		return render.Output{}, built.err
	case built.notRendered != "":
		return output, k.notRendered(k.spec, built.notRendered, remedyForOnline)
	case len(built.Objects) == 0 && len(output.Problems) > 0:
		return render.Output{Problems: output.Problems[1:]}, output.Problems[0]
	case built.Error != "" && output.Uncertain:
		return output, k.notRendered(k.spec, "it does not build with the values that are in view", remedyForOnline)
	case built.Error != "":
		return output, k.deepestBroken(ctx, built.Error, given, sources)
	default:
		output.Documents = newOrigin(k, given).documents(built.Objects, all, sources, len(given) > 0)
		return output, nil
	}
}

func (o *origin) documents(objects [][]byte, all []*kustomization, sources []*manifest.File, anyRendered bool) []*manifest.Document {
	var suspectKeys []string
	for _, file := range sources {
		if manifest.HasManifestName(filepath.Base(file.Path)) && file.Read() == nil {
			suspectKeys = append(suspectKeys, manifest.ZeroLedKeys(file.Text)...)
		}
	}
	documents, copies, remote := make([]*manifest.Document, len(objects)), o.secretCopiesIn(all), firstRemote(all)
	for i, text := range objects {
		if copies != nil {
			text = copies.hide(text)
		}
		documents[i] = manifest.NewDocument(text, o)
		documents[i].AddSuspectKeys(suspectKeys)
		if anyRendered {
			documents[i].MarkUnknown(o.stillUnknown)
		}
		if remote.Set() {
			o.relocate(documents[i], remote)
		}
	}
	return documents
}

func (k *kustomization) build(ctx context.Context, given rendered) *build {
	all, written, hash := k.withBases(), map[string][]byte{}, sha256.New()
	for _, below := range all {
		below.write(written, given[below])
	}
	for _, path := range slices.Sorted(maps.Keys(written)) {
		hash.Write([]byte(path))
		hash.Write(written[path])
	}
	key := earlierKey{path: k.path, written: [sha256.Size]byte(hash.Sum(nil))}
	return k.renderer.builds.Get(buildKey{tree: k.tree, earlierKey: key}, func() *build {
		in := jobInput{Folder: k.folder(), OwnSchema: slices.ContainsFunc(all, func(below *kustomization) bool { return below.spec.Has("openapi") })}
		files := &disk{root: k, written: written, data: map[*manifest.File]bool{}}
		for _, below := range all {
			for _, file := range below.data {
				files.data[file] = true
			}
		}
		built := files.runOnce(ctx, key, in)
		if files.shortened && needsSchema().MatchString(built.Error) {
			files.whole = true
			return files.runOnce(ctx, key, in)
		}
		return built
	})
}

func (d *disk) run(ctx context.Context, in jobInput, answer worker.Ask) *build {
	in.Resources = d.resources(answer)
	out, err := buildJob.Run(ctx, d.root.renderer.inputs.Timeout, in, answer)
	if limit, is := errors.AsType[*worker.LimitError](err); is {
		return &build{notRendered: "kustomize " + limit.Reason}
	}
	return &build{jobOutput: out, notRendered: cmp.Or(d.notRendered, reasonIn(out.Error)), err: err}
}

// resources returns the files of manifests that the build is sure to read, and that no link leads to.
func (d *disk) resources(answer worker.Ask) map[string][]byte {
	contents := map[string][]byte{}
	for _, below := range d.root.withBases() {
		for _, member := range below.resources {
			if manifest.IsKustomizationName(member.path) || below.renderer.stat(below.tree, member.path).resolved != member.path {
				continue
			}
			if content, err := answer(askContent, member.path); err == nil {
				contents[member.path] = content
			}
		}
	}
	return contents
}

// reasonIn tells from kustomize's error that a build needs what is not to be had offline.
func reasonIn(message string) string {
	switch {
	case strings.Contains(message, worker.ErrOffline.Error()):
		return "it reads a file from a URL"
	case strings.Contains(message, "external plugins disabled"):
		return "it runs a plugin or function"
	case strings.Contains(message, "accumulated size increase of copy"):
		return "a patch copies more than any object may hold"
	case strings.Contains(message, "--enable-helm"):
		return "it inflates a Helm chart"
	}
	return ""
}

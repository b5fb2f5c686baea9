package argocd

import (
	"bytes"
	"context"
	"errors"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gobwas/glob"

	"github.com/replicalint/replicalint/loader/files"
	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/loader/render"
)

const skipMarker = "+argocd:skip-file-rendering"

// directory is a folder of manifests that are deployed as they stand.
type directory struct {
	at                 manifest.Field
	manifests, jsonnet []*manifest.File
	// outside are the links that leave the repository.
	outside []*manifest.File
}

func (s *source) directoryUnit(ctx context.Context) *render.Unit {
	options := s.settings.below("directory")
	if problem := filledLater(options.get("recurse"), options.get("include"), options.get("exclude")); problem != nil {
		return render.FailedUnit(problem)
	}
	d := &directory{at: s.at()}
	for _, name := range s.listingOf(ctx, s.root).below(s.inputs.Files.Resolve(s.folder)) {
		if selects(options, name) {
			d.add(s.inputs.File(filepath.Join(s.inputs.Files.Resolve(s.folder), filepath.FromSlash(name)), s.from))
		}
	}
	return &render.Unit{Scope: &manifest.Scope{Sources: d.manifests}, Claims: d.manifests, Render: d.render}
}

func selects(options settings, name string) bool {
	include, exclude := options.get("include").Text(), options.get("exclude").Text()
	return (!strings.Contains(name, "/") || isTrue(options.get("recurse"))) &&
		(slices.Contains([]string{".yaml", ".yml", ".json", ".jsonnet"}, path.Ext(name)) || isTrue(options.get("disableExtensionFilter"))) &&
		(exclude == "" || !matches(exclude, name)) && (include == "" || matches(include, name))
}

// matches is Argo CD's glob, in which * crosses slashes. A bad pattern matches nothing.
func matches(pattern, text string) bool {
	compiled, err := glob.Compile(pattern)
	return err == nil && compiled.Match(text)
}

// add leaves what is no manifest to be read as a plain file, which then says why it is skipped or cannot be read.
func (d *directory) add(file *manifest.File) {
	holds := func(word string) bool { return bytes.Contains(file.Text, []byte(word)) }
	switch {
	case errors.Is(file.Read(), files.ErrOutside):
		d.outside = append(d.outside, file)
	case file.Read() != nil || holds(skipMarker):
	case path.Ext(file.Name) == ".jsonnet":
		d.jsonnet = append(d.jsonnet, file)
	case holds("apiVersion") && holds("kind"):
		d.manifests = append(d.manifests, file)
	}
}

func (d *directory) render(context.Context) (output render.Output, _ error) {
	for _, file := range d.manifests {
		documents, problem := d.documentsOf(file)
		output.Documents = append(output.Documents, documents...)
		if problem != nil {
			output.Problems = append(output.Problems, problem)
		}
	}
	for _, link := range d.outside {
		output.Problems = append(output.Problems, manifest.NewNotRendered(d.at.Locate(), link.Name+" links outside the repository", "commit the file in place of the link, which Argo CD refuses too"))
	}
	if len(d.jsonnet) == 0 {
		return output, nil
	}
	problem := manifest.NewNotRendered(d.at.Locate(), "Jsonnet is not evaluated", "pipe the output of jsonnet into replicalint check -")
	problem.Message = d.jsonnet[0].Name + " is Jsonnet, which is not evaluated"
	output.Sources = d.jsonnet
	if len(d.manifests) == 0 {
		return output, problem
	}
	output.Problems = append(output.Problems, problem)
	return output, nil
}

// documentsOf returns the documents that parse, and the problem of one that does not.
func (d *directory) documentsOf(file *manifest.File) (documents []*manifest.Document, problem *manifest.Problem) {
	for _, document := range file.Documents() {
		var broken *manifest.Problem
		if !document.IsDefinition() {
			_, broken = document.Decode()
		}
		if broken == nil {
			documents = append(documents, document.Rewritten(document.Text()))
		} else if problem == nil {
			problem = broken
		}
	}
	if problem != nil && file.NeedsFilling() {
		return nil, manifest.NewNotRendered(d.at.Locate(), file.Name+" is a template", "exclude it from the directory, or render it with a tool that Argo CD runs")
	}
	return documents, problem
}

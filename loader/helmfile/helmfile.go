// Package helmfile turns the releases of each helmfile and environment into requests for Helm and Kustomize.
package helmfile

import (
	"bytes"
	"context"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/replicalint/replicalint/internal/parallel"
	"github.com/replicalint/replicalint/loader/helm"
	"github.com/replicalint/replicalint/loader/kustomize"
	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/loader/render"
)

// The names that Helmfile gives a meaning.
const (
	defaultName        = "helmfile.yaml"
	stateFolder        = "helmfile.d"
	templateSuffix     = ".gotmpl"
	defaultEnvironment = "default"
)

// Renderer finds helmfiles.
type Renderer struct {
	inputs   *render.Inputs
	charts   *helm.Renderer
	overlays *kustomize.Renderer
	// globs holds the matches of each folder and pattern, which every environment asks for again.
	globs parallel.Memo[[2]string, []string]
}

// New returns a renderer that hands its releases to the run's Helm and Kustomize.
func New(inputs *render.Inputs, charts *helm.Renderer, overlays *kustomize.Renderer) *Renderer {
	return &Renderer{inputs: inputs, charts: charts, overlays: overlays}
}

// entryPoint is what one helmfile command reads: a file, or those of a helmfile.d.
type entryPoint struct {
	name  string
	files []*manifest.File
}

// Roots implements render.Renderer. There is one for each entry point and environment.
func (r *Renderer) Roots(ctx context.Context) ([]*render.Unit, error) {
	likely, err := parallel.Filter(ctx, r.inputs.Found, mayBeState)
	if err != nil {
		return nil, err
	}
	roots, err := parallel.Map(ctx, r.entryPoints(likely), func(entry entryPoint) ([]*render.Unit, error) { return r.rootsOf(ctx, entry) })
	return slices.Concat(roots...), err
}

var ownKey = manifest.Pattern(`(?m)^(helmDefaults|repositories) *:`)

// mayBeState goes by a file's name or place. One that helmfile's -f would name must have a key that values seldom do.
func mayBeState(file *manifest.File) bool {
	name := filepath.Base(file.Path)
	if strings.Contains(name, "helmfile") || inStateFolder(file) {
		return true
	}
	return !strings.Contains(name, "values") && file.Read() == nil && bytes.Contains(file.Text, []byte("\nreleases:")) &&
		bytes.Contains(file.Text, []byte("chart:")) && ownKey().Match(file.Text)
}

func (r *Renderer) entryPoints(likely []*manifest.File) (entries []entryPoint) {
	candidates := append(r.inputs.Called(defaultName, defaultName+templateSuffix), likely...)
	listed := map[string]bool{}
	for _, file := range render.Distinct(candidates) {
		switch folder := filepath.Dir(file.Path); {
		case listed[folder] || !isState(file):
		case inStateFolder(file):
			listed[folder] = true
			entries = append(entries, entryPoint{name: path.Dir(file.Name), files: r.statesIn(folder, file)})
		default:
			entries = append(entries, entryPoint{name: file.Name, files: []*manifest.File{file}})
		}
	}
	return slices.DeleteFunc(entries, func(entry entryPoint) bool { return len(entry.files) == 0 })
}

func inStateFolder(file *manifest.File) bool {
	return filepath.Base(filepath.Dir(file.Path)) == stateFolder
}

var (
	stateName = manifest.Pattern(`\.ya?ml(\.gotmpl)?$`)
	stateKey  = manifest.Pattern(`(?m)^(releases|helmfiles|bases) *:`)
	kindKey   = manifest.Pattern(`(?m)^kind *:`)
)

// isState tells a helmfile from a workflow, values or a kustomization that has such a name or place.
func isState(file *manifest.File) bool {
	if !stateName().MatchString(file.Path) || file.Read() != nil || kindKey().Match(file.Text) {
		return false
	}
	if stateKey().Match(file.Text) {
		return true
	}
	// The keys may be quoted or indented, or a template may print them.
	documents, err := plainDocuments(file)
	if name := filepath.Base(file.Path); name == defaultName+templateSuffix || (name == defaultName && err != nil && !isWorkflow(file)) {
		return true
	}
	top := fieldsOf(documents...)
	return top["kind"] == nil && (top["releases"] != nil || top["helmfiles"] != nil || top["bases"] != nil)
}

func isWorkflow(file *manifest.File) bool {
	return filepath.Base(filepath.Dir(file.Path)) == "workflows"
}

func (r *Renderer) statesIn(folder string, from *manifest.File) (states []*manifest.File) {
	entries, _ := r.inputs.Files.ReadDir(folder) // then it has none
	for _, entry := range entries {
		if file := r.inputs.File(filepath.Join(folder, entry.Name()), from); isState(file) {
			states = append(states, file)
		}
	}
	return states
}

func (r *Renderer) rootsOf(ctx context.Context, entry entryPoint) (roots []*render.Unit, err error) {
	found, err := r.survey(ctx, entry)
	if err != nil {
		return nil, err
	}
	environments := found.environments()
	for _, environment := range environments {
		scope := &manifest.Scope{Kind: manifest.DeployerScope, Name: entry.name, Sources: entry.files}
		if len(environments) > 1 || environment != defaultEnvironment {
			scope.Name += " (" + environment + ")"
		}
		roots = append(roots, &render.Unit{
			Scope: scope, Head: entry.files[0], Claims: found.claims, MayDeclare: true,
			Render: func(ctx context.Context) (render.Output, error) {
				e := &evaluation{Renderer: r, ctx: ctx, environment: environment}
				err := e.visitEntry(entry)
				if err == nil {
					err = e.visitUnreached(found)
				}
				return e.output, err
			},
		})
	}
	return roots, nil
}

// Package helm renders charts with helm's engine, and traces the fields of their output to the lines that gave them.
package helm

import (
	"crypto/sha256"
	"sync"

	"github.com/replicalint/replicalint/internal/parallel"
	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/loader/render"
)

// The names that helm gives a meaning.
const (
	chartFileName   = "Chart.yaml"
	valuesFileName  = "values.yaml"
	notesFileName   = "NOTES.txt"
	templatesFolder = "templates/"
	fileScheme      = "file://"
	chartsFolder    = "charts"
)

// Renderer holds the charts of one run. Every deployer shares it, so that a chart is read once.
type Renderer struct {
	inputs     *render.Inputs
	configured []Configured

	folders     parallel.Memo[string, *folder]
	charts      parallel.Memo[string, *Chart]
	renders     parallel.Memo[[sha256.Size]byte, *rendered]
	valuesFiles parallel.Memo[*manifest.File, Layer]
	// definedAPIs are those of the CustomResourceDefinitions in view.
	definedAPIs func() []string
	sharing     sharing
}

// New returns a renderer, given the releases that the configuration and the command line ask for.
func New(inputs *render.Inputs, configured []Configured) *Renderer {
	return &Renderer{inputs: inputs, configured: configured, definedAPIs: sync.OnceValue(func() []string { return definedAPIs(inputs.Found) })}
}

// Chart returns the chart in an absolute folder or archive, which another file refers to. It renders nothing.
// If there is no chart, that shows when it is rendered.
func (r *Renderer) Chart(path string, from *manifest.File) *Chart {
	path = r.inputs.Files.Resolve(path)
	return r.charts.Get(path, func() *Chart {
		resolver := &resolver{Renderer: r}
		return resolver.resolve(r.folder(path, from), nil)
	})
}

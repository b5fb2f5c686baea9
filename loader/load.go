// Package loader turns paths into Kubernetes objects that know their source.
//
// It reads YAML and JSON as kubectl does, renders what is deployed, and says of everything that it does not read why not.
package loader

import (
	"context"
	"io"
	"slices"
	"time"

	"github.com/replicalint/replicalint/internal/worker"
	"github.com/replicalint/replicalint/loader/argocd"
	"github.com/replicalint/replicalint/loader/files"
	"github.com/replicalint/replicalint/loader/flux"
	"github.com/replicalint/replicalint/loader/helm"
	"github.com/replicalint/replicalint/loader/helmfile"
	"github.com/replicalint/replicalint/loader/kustomize"
	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/loader/render"
)

// Options say what to read and how.
type Options struct {
	// Files must hold the paths, the context and the store.
	Files *files.FS
	// Paths are the files and folders to report on; "-" is Stdin.
	Paths []string
	// Context are files and folders that are read only to relate objects.
	Context []string
	Stdin   io.Reader
	// Excluded are left out of folders and, with ForceExclude, of named files too.
	Excluded     files.Patterns
	ForceExclude bool
	// ExcludedInFolders are patterns that start at each folder argument.
	ExcludedInFolders []string
	// MayBeEmpty allows a folder with no manifest, which is otherwise taken for a pipeline that checks nothing.
	MayBeEmpty bool
	// Definitions asks for CustomResourceDefinitions to be decoded and visited.
	Definitions bool

	Render            bool
	RenderTimeout     time.Duration
	Releases          []Release
	KubernetesVersion string
	Sources           []Mapping
	// Store may be nil.
	Store render.Store
	// Started is told of each unit as its render begins, from several goroutines, and done when it ends. It may be nil.
	Started func(*manifest.Scope) (done func())
}

type (
	// Release says how to render a chart.
	Release = helm.Configured
	// Mapping says which folder stands for a URL.
	Mapping = render.Mapping
)

// ServeIfWorker must be the first thing that a program which calls Load does. Renders run in other
// processes of the same program, and in such a one it does not return.
func ServeIfWorker() { worker.ServeIfWorker() }

// run is the state of one Load.
type run struct {
	options Options
	inputs  *render.Inputs
	reader  *manifest.Reader
	result  *manifest.Result
	// folders are the folder arguments that findings are reported for.
	folders []files.Entry
	stdin   *manifest.File

	queue    *render.Queue
	overlays *kustomize.Renderer
	charts   *helm.Renderer
}

// Load reads the inputs and hands each object to visit, from several goroutines.
func Load(ctx context.Context, options Options, visit func(*manifest.Object, manifest.Value)) (*manifest.Result, error) {
	r, err := open(ctx, options)
	if err != nil {
		return nil, err
	}
	return r.read(ctx, visit)
}

// open lists the inputs and finds the entry points. It holds the list of renderers.
func open(ctx context.Context, options Options) (r *run, err error) {
	r = &run{options: options, result: &manifest.Result{}}
	r.inputs = &render.Inputs{
		Files: options.Files, Timeout: options.RenderTimeout, KubernetesVersion: options.KubernetesVersion,
		Mappings: options.Sources, Store: options.Store,
	}
	if err := r.addArguments(ctx); err != nil {
		return nil, err
	}
	if r.overlays, err = kustomize.New(ctx, r.inputs); err != nil {
		return nil, err
	}
	r.queue = &render.Queue{Inputs: r.inputs, Started: options.Started}
	r.charts = helm.New(r.inputs, options.Releases)
	if options.Render {
		r.overlays.Inflate = inflateWith(r.charts)
		r.overlays.KeepSchemas = options.Definitions
		r.queue.Deployers = []render.Deployer{flux.New(r.inputs, r.overlays, r.charts), argocd.New(r.inputs, r.overlays, r.charts)}
		r.queue.Renderers = []render.Renderer{r.overlays, r.charts, helmfile.New(r.inputs, r.charts, r.overlays)}
	}
	return r, r.queue.Start(ctx)
}

// read is a manifest.Source, which may be called once.
func (r *run) read(ctx context.Context, visit func(*manifest.Object, manifest.Value)) (*manifest.Result, error) {
	r.reader = &manifest.Reader{Visit: visit, Definitions: r.options.Definitions, Result: r.result}
	rendered, err := r.queue.Finish(ctx)
	if err != nil {
		return nil, err
	}
	r.result.Unreached = rendered.Unreached
	r.charts.Deployed(rendered.Nodes)
	for _, file := range r.overlays.Kustomizations() {
		rendered.Claimed[file] = true
	}
	if err := r.readOutputs(ctx, rendered.Nodes); err != nil {
		return nil, err
	}
	if err := r.readPlain(ctx, rendered); err != nil {
		return nil, err
	}
	r.reportUnits(rendered.Nodes)
	return r.finish(rendered.Nodes)
}

// readPlain reads the files that no rendered output stands for.
func (r *run) readPlain(ctx context.Context, rendered *render.Outcome) error {
	r.result.Orphans = rendered.Orphans
	for _, file := range rendered.Orphans {
		delete(rendered.Claimed, file)
	}
	for file := range rendered.Claimed {
		file.MarkManifest()
	}
	stream := &manifest.Scope{Kind: manifest.StreamScope}
	r.reader.Prepare = func(file *manifest.File, documents []*manifest.Document) *manifest.Scope {
		for _, unknown := range rendered.Unknown[file] {
			for _, document := range documents {
				document.MarkUnknown(unknown)
			}
		}
		if file != r.stdin {
			return nil
		}
		helm.AttributePiped(r.inputs, documents)
		return stream
	}
	plain := slices.DeleteFunc(slices.Concat(r.inputs.Found, rendered.Orphans), func(file *manifest.File) bool { return rendered.Claimed[file] })
	if len(rendered.Orphans) > 0 {
		plain = render.Distinct(plain)
	}
	return r.reader.ReadFiles(ctx, plain)
}

// Package loader turns paths into Kubernetes objects that know their source.
//
// It reads YAML and JSON as kubectl does, renders kustomizations and charts,
// and says of everything that it does not read why not.
package manifest

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/replicalint/replicalint/internal/parallel"
)

// Options say what to read and how.
type Options struct {
	// Paths are the files and folders to report on; "-" is Stdin.
	Paths []string
	// Context are files and folders that are read only to relate objects.
	Context []string
	Stdin   io.Reader
	// Excluded are left out of folders and, with ForceExclude, of named files too.
	Excluded     Patterns
	ForceExclude bool
	// ExcludedInFolders are patterns that start at each folder argument.
	ExcludedInFolders []string
	// MayBeEmpty allows a folder with no manifest, which is otherwise taken for a pipeline that checks nothing.
	MayBeEmpty bool
	// Definitions asks for CustomResourceDefinitions to be decoded and visited.
	Definitions bool
	// Edited gives files, by absolute path, content other than what is on disk.
	Edited map[string][]byte

	Render            bool
	RenderTimeout     time.Duration
	Releases          []Release
	KubernetesVersion string
}

// Visitor receives each object with its content. It is called from several goroutines.
type Visitor func(object *Object, content Value)

// Result is all that a run read apart from the objects.
type Result struct {
	// Files are the named files; Checked are those among them whose manifests were all judged.
	Files, Checked []*File
	// Folders are the absolute folder arguments.
	Folders []string
	// Definitions are the CustomResourceDefinitions, decoded only on request.
	Definitions []*Object
	Problems    []Problem
	Skips       []Skip
	// UnitsPerFile counts the ways in which a source reaches a cluster: each overlay or chart, and one for all that did not render.
	UnitsPerFile map[*File]int
}

// run is the state of one Load.
type run struct {
	*inventory
	visit Visitor
	// veils are the patches that could not be applied to the objects of a file.
	veils map[*File][]*edit

	mutex  sync.Mutex
	result Result
	errs   []error
}

// Load reads the inputs and hands each object to visit.
func Load(options Options, visit Visitor) (*Result, error) {
	files, err := takeInventory(&options)
	if err != nil {
		return nil, err
	}
	r := &run{inventory: files, visit: visit, veils: map[*File][]*edit{}}
	r.result.Skips = files.skips
	rendering := r.render()
	r.readFiles(rendering.plainFiles())
	rendering.reportFailures()
	r.result.UnitsPerFile = rendering.readings()
	if len(r.errs) > 0 {
		return nil, slices.MinFunc(r.errs, func(a, b error) int { return strings.Compare(a.Error(), b.Error()) })
	}
	return r.finish()
}

// Files larger than this are shared among the cores, document by document.
const shareFileAbove = 256 << 10

func (r *run) readFiles(files []*File) {
	large := make([][]*document, len(files))
	parallel.Indexes(context.TODO(), len(files), func(i int) {
		documents := r.documentsOf(files[i])
		if len(files[i].Text) > shareFileAbove {
			large[i] = splitLists(documents)
			return
		}
		for _, document := range documents {
			r.readDocument(document, r.scopeOf(document.file))
		}
		if len(files) > evictAbove {
			files[i].evict(documents)
		}
	})
	shared := slices.Concat(large...)
	parallel.Each(context.TODO(), shared, func(document *document) {
		r.readDocument(document, r.scopeOf(document.file))
	})
}

func (r *run) scopeOf(file *File) *Scope {
	if file == r.stdin {
		return &r.stdinScope
	}
	return nil
}

func (r *run) documentsOf(file *File) []*document {
	switch err := file.read(); {
	case errors.Is(err, errFileTooLarge):
		file.manifest.Store(true)
		r.report(Problem{Kind: LimitProblem, Message: err.Error(), Location: LineOf(file, 1), Requested: file.Requested})
		return nil
	case err != nil && file.Requested:
		r.record(func() { r.errs = append(r.errs, unreadable(err)) })
		return nil
	}
	var documents []*document
	// Lock files and data can be large, and need not be parsed to tell that they are no manifests.
	if contains(file.Text, "kind") || contains(file.Text, "apiVersion") || contains(file.Text, "k\x00i\x00n\x00d") {
		documents = split(file)
	}
	if len(documents) == 0 {
		r.skip(file, Skip{Reason: NotKubernetes})
	}
	if file == r.stdin {
		r.attributePiped(documents)
	}
	return documents
}

func (r *run) record(change func()) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	change()
}

func (r *run) report(problem Problem) {
	r.record(func() { r.result.Problems = append(r.result.Problems, problem) })
}

func (r *run) skip(file *File, skip Skip) {
	if skip.File = cmp.Or(skip.File, file.Name); file.Requested {
		r.record(func() { r.result.Skips = append(r.result.Skips, skip) })
	}
}

func (r *run) finish() (*Result, error) {
	result := new(r.result) // a copy, which does not keep the run alive
	result.Skips = SortSkips(result.Skips)
	unjudged := map[string]bool{}
	for _, skip := range result.Skips {
		unjudged[skip.File] = unjudged[skip.File] || skip.Reason == Template || skip.Reason == NotRendered
	}
	for _, problem := range result.Problems {
		unjudged[problem.File.Name] = true
	}
	holding := map[string]bool{}
	for _, file := range r.found {
		if !file.Requested {
			continue
		}
		result.Files = append(result.Files, file)
		if file.manifest.Load() {
			markAncestors(holding, file.Path)
			if !unjudged[file.Name] {
				result.Checked = append(result.Checked, file)
			}
		}
	}
	for _, folder := range r.folders {
		if result.Folders = append(result.Folders, folder.path); !holding[folder.path] && !r.options.MayBeEmpty {
			return nil, fmt.Errorf("no Kubernetes manifest in %s", folder.name)
		}
	}
	if r.stdin != nil && !r.stdin.manifest.Load() {
		return nil, errors.New("no Kubernetes manifest on standard input")
	}
	slices.SortFunc(result.Definitions, Compare)
	return result, nil
}

package manifest

import (
	"context"
	"path"
	"path/filepath"
	"slices"

	"github.com/replicalint/replicalint/internal/parallel"
)

// rendering decides which files are judged through a kustomization or chart, and renders those.
type rendering struct {
	*run
	graph *graph
	units []*unit
}

// unit is something that renders to one scope: a kustomization root, or a chart with one set of values.
type unit struct {
	scope *Scope
	// head is the kustomization or Chart.yaml.
	head *File
	// manifests are the sources that would otherwise be read as plain files.
	manifests []*File
	// named is true if the user asked about any source.
	named bool
	// produce returns the rendered documents, in a file that stands for the output.
	produce func(output *File) ([]*document, *failure)
	// edits are the patches of a kustomization root and all below it.
	edits   []*edit
	failure *failure
}

// failure says why a unit has no output: a problem if it is broken, else a reason to skip it.
type failure struct {
	problem *Problem
	reason  string
}

func (r *run) render() *rendering {
	g := &rendering{run: r, graph: newGraph(r.inventory)}
	if !r.options.Render {
		return g
	}
	g.units = slices.Concat(g.graph.units(), chartUnits(r.inventory))
	outputs := make([][]*document, len(g.units))
	parallel.Indexes(context.TODO(), len(g.units), func(i int) {
		if unit := g.units[i]; unit.named {
			outputs[i], unit.failure = unit.produce(&File{Name: unit.scope.Name, Path: unit.head.Path, Requested: true})
		}
	})
	type scoped struct {
		*document
		scope *Scope
	}
	var documents []scoped
	for i, output := range outputs {
		for _, document := range output {
			documents = append(documents, scoped{document, g.units[i].scope})
		}
	}
	parallel.Each(context.TODO(), documents, func(d scoped) { r.readDocument(d.document, d.scope) })
	return g
}

// plainFiles returns the files that no rendered output stands for.
func (g *rendering) plainFiles() []*File {
	claimed := map[*File]bool{}
	for _, k := range g.graph.all {
		k.file.manifest.Store(true)
		claimed[k.file] = true
	}
	var orphans []*File
	for _, unit := range g.units {
		unit.head.manifest.Store(true)
		claimed[unit.head] = true
		for _, file := range unit.manifests {
			if unit.failure == nil {
				file.manifest.Store(true)
				claimed[file] = true
			} else {
				g.veils[file] = append(g.veils[file], unit.edits...)
				orphans = append(orphans, file)
			}
		}
	}
	var plain []*File
	for _, file := range slices.Concat(g.found, orphans) {
		if !claimed[file] {
			claimed[file] = true
			plain = append(plain, file)
		}
	}
	return plain
}

// reportFailures runs once the sources of failed units have been read, since a fault in one explains the failure better.
func (g *rendering) reportFailures() {
	faulty := map[*File][]int{}
	for i, problem := range g.result.Problems {
		faulty[problem.File] = append(faulty[problem.File], i)
	}
	for _, unit := range g.units {
		if unit.failure == nil {
			continue
		}
		failure := *unit.failure
		for _, file := range unit.manifests {
			for _, i := range faulty[file] {
				g.result.Problems[i].Requested = true
				failure = failure.excused(file.Name + " is broken")
			}
			if file.read() == nil && file.inspect().template {
				failure = failure.excused(file.Name + " is a template")
			}
		}
		if failure.problem != nil {
			g.report(*failure.problem)
		} else {
			g.result.Skips = append(g.result.Skips, Skip{File: unit.scope.Name, Reason: NotRendered, Detail: failure.reason})
		}
	}
}

func (g *rendering) readings() map[*File]int {
	readings, unrendered := map[*File]int{}, map[*File]bool{}
	for _, unit := range g.units {
		for _, file := range unit.scope.Sources {
			if unit.failure == nil || !unrendered[file] {
				readings[file]++
			}
			unrendered[file] = unrendered[file] || unit.failure != nil
		}
	}
	return readings
}

// excused turns blame on a kustomization into a reason that names the real cause.
func (f failure) excused(reason string) failure {
	if f.problem == nil || f.problem.Kind == LimitProblem {
		return f
	}
	return failure{reason: reason}
}

func newUnit(kind ScopeKind, head *File, sources, manifests []*File) *unit {
	return &unit{
		scope: &Scope{Kind: kind, Name: path.Dir(head.Name), Sources: sources},
		head:  head, manifests: manifests,
		named: slices.ContainsFunc(sources, func(file *File) bool { return file.Requested }),
	}
}

// enclosing returns the files of given names in the folders above the files that were named outright.
// They tell whether such a file is a patch or a template.
func (v *inventory) enclosing(names ...string) []*File {
	var files []*File
	searched := map[string]bool{}
	for _, file := range v.found {
		if file.walked || file.Path == "" || searched[filepath.Dir(file.Path)] {
			continue
		}
		root := RepositoryRoot(file.Path)
		for folder := range Ancestors(file.Path) {
			if searched[folder] {
				break
			}
			searched[folder] = true
			for _, name := range names {
				if candidate := filepath.Join(folder, name); isRegular(candidate) {
					files = append(files, v.reach(candidate, file))
				}
			}
			if folder == root {
				break
			}
		}
	}
	return files
}

// filesCalled returns the files of given names that the arguments lead to or lie below.
func (v *inventory) filesCalled(names ...string) []*File {
	files := v.enclosing(names...)
	for _, file := range v.found {
		if slices.Contains(names, filepath.Base(file.Path)) {
			files = append(files, file)
		}
	}
	return distinct(files)
}

func distinct[T comparable](items []T) []T {
	seen := make(map[T]bool, len(items))
	return slices.DeleteFunc(items, func(item T) bool {
		repeated := seen[item]
		seen[item] = true
		return repeated
	})
}

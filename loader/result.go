package loader

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/replicalint/replicalint/loader/files"
	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/loader/render"
)

func (r *run) finish(nodes []*render.Node) (*manifest.Result, error) {
	result := r.result
	result.Skips = manifest.SortSkips(result.Skips)
	result.UnitsPerFile = unitsPerFile(nodes)
	slices.SortFunc(result.Definitions, manifest.Compare)
	r.listFiles()
	for _, folder := range r.folders {
		result.Folders = append(result.Folders, folder.Path)
	}
	return result, r.checkNotEmpty()
}

func (r *run) listFiles() {
	result, unjudged := r.result, map[string]bool{}
	for _, skip := range result.Skips {
		unjudged[skip.File] = unjudged[skip.File] || skip.Reason == manifest.Template || skip.Reason == manifest.NotRendered
	}
	for _, problem := range result.Problems {
		// The objects beside a unit that is not rendered are still judged.
		unjudged[problem.File.Name] = unjudged[problem.File.Name] || problem.Kind != manifest.NotRenderedProblem
	}
	for _, unit := range result.Units {
		for _, file := range unit.Sources {
			unjudged[file.Name] = unjudged[file.Name] || !unit.Complete
		}
	}
	for file := range result.UnitsPerFile {
		result.Used = append(result.Used, file)
	}
	for _, file := range r.inputs.Found {
		if file.HoldsManifest() && result.UnitsPerFile[file] == 0 {
			result.Used = append(result.Used, file)
		}
		if file.Requested {
			result.Files = append(result.Files, file)
		}
		if file.Requested && file.HoldsManifest() && !unjudged[file.Name] {
			result.Checked = append(result.Checked, file)
		}
	}
}

// checkNotEmpty fails for a folder or a stream that holds no manifest, which is a pipeline that checks nothing.
func (r *run) checkNotEmpty() error {
	if r.stdin != nil && !r.stdin.HoldsManifest() {
		return errors.New("no Kubernetes manifest on standard input")
	}
	for _, folder := range r.folders {
		holdsManifest := func(file *manifest.File) bool { return file.HoldsManifest() && files.Within(folder.Path, file.Path) }
		if !r.options.MayBeEmpty && !slices.ContainsFunc(r.result.Files, holdsManifest) {
			return fmt.Errorf("no Kubernetes manifest in %s", folder.Name)
		}
	}
	isFinding := func(problem manifest.Problem) bool {
		return problem.Requested && problem.Kind != manifest.NotRenderedProblem
	}
	if len(r.folders) == 0 || r.options.MayBeEmpty || r.reader.Visited.Load() || slices.ContainsFunc(r.result.Problems, isFinding) {
		return nil
	}
	return fmt.Errorf("no object was checked in %s%s", r.folders[0].Name, r.describeUnread())
}

// describeUnread names the first few things that kept a run from checking any object.
func (r *run) describeUnread() string {
	const mostNamed = 5
	var lines []string
	for _, problem := range r.result.Problems {
		if problem.Requested {
			lines = append(lines, strings.TrimSuffix(fmt.Sprintf("%s:%d: not rendered: %s; %s", problem.File.Name, problem.Line, problem.Message, problem.Help), "; "))
		}
	}
	for _, skip := range r.result.Skips {
		if skip.Reason == manifest.Template || skip.Reason == manifest.Definition {
			lines = append(lines, fmt.Sprintf("%s: skipped: %s", skip.File, skip.Reason))
		}
	}
	lines = slices.Compact(lines)
	if len(lines) > mostNamed {
		lines = append(lines[:mostNamed], fmt.Sprintf("and %d more", len(lines)-mostNamed))
	}
	return strings.Join(append([]string{""}, lines...), "\n  ")
}

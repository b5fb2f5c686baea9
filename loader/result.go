package loader

import (
	"errors"
	"fmt"
	"slices"

	"github.com/replicalint/replicalint/loader/files"
	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/loader/render"
)

func (r *run) finish(nodes []*render.Node) (*manifest.Result, error) {
	result := r.result
	result.Skips, result.UnitsPerFile = manifest.SortSkips(result.Skips), unitsPerFile(nodes)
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
		unjudged[problem.File.Name] = true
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
	return nil
}

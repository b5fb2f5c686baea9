package helmfile

import (
	"path/filepath"
	"slices"
	"strings"

	"github.com/replicalint/replicalint/loader/helmfile/gotmpl"
	"github.com/replicalint/replicalint/loader/kustomize"
	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/loader/render"
)

var (
	action     = manifest.Pattern(`\{\{.*?\}\}(` + "`" + `\}\})?`)
	comment    = manifest.Pattern(`#.*`)
	topLevel   = manifest.Pattern(`^(\w+) *:`)
	chartEntry = manifest.Pattern(`(?:^|[\s{,])chart: +["']?([^\s"',}#]+)`)
	fileName   = manifest.Pattern(`[^\s"',\[]+(\.ya?ml|\.gotmpl|\*)`)
)

// claimNamed reads a helmfile that does not load as mere text, with * for each action. The charts, helmfiles and
// patches that it names are deployed all the same, so they must not be judged as they stand.
func (e *evaluation) claimNamed(file *manifest.File, in folder) {
	if e.scanned[file] || file.Read() != nil {
		return
	}
	if e.scanned == nil {
		e.scanned = map[*manifest.File]bool{}
	}
	e.scanned[file] = true
	e.reads(file)
	e.claimCharts(file, in, chartsIn(file))
	section := ""
	for line := range strings.Lines(withoutActions(file)) {
		if match := topLevel().FindStringSubmatch(line); match != nil {
			section = match[1]
		}
		for _, name := range fileName().FindAllString(line, -1) {
			e.claimListed(in.filesLike(name), section, in)
		}
	}
}

// claimWritten claims the charts that a helmfile writes out, even in a branch that no environment takes.
func (e *evaluation) claimWritten(file *manifest.File, in folder) {
	e.claimCharts(file, in, slices.DeleteFunc(chartsIn(file), func(name string) bool { return strings.Contains(name, "*") }))
}

func (e *evaluation) claimCharts(file *manifest.File, in folder, names []string) {
	repositories := repositoriesIn(file.Text)
	for _, name := range names {
		e.output.Claims = append(e.output.Claims, in.chartsLike(name, repositories)...)
	}
}

func withoutActions(file *manifest.File) string {
	return comment().ReplaceAllString(action().ReplaceAllString(string(file.Text), "*"), "")
}

func chartsIn(file *manifest.File) (names []string) {
	for _, match := range chartEntry().FindAllStringSubmatch(withoutActions(file), -1) {
		names = append(names, match[1])
	}
	return render.Distinct(names)
}

func (e *evaluation) claimListed(listed []*manifest.File, section string, in folder) {
	for _, file := range listed {
		switch section {
		case "bases":
			e.claimNamed(file, in)
		case "helmfiles":
			e.claimNamed(file, e.folderOf(file))
		case "releases", "templates":
			e.reads(file)
		}
	}
}

var repositoryEntry = manifest.Pattern(`(?m)name: +["']?([\w.-]+)["']?\s+url: +["']?([^\s"']+)`)

func repositoriesIn(text []byte) map[string]string {
	urls := map[string]string{}
	for _, match := range repositoryEntry().FindAllSubmatch(text, -1) {
		urls[string(match[1])] = string(match[2])
	}
	return urls
}

// filesLike returns the files that a name with unknown parts may mean. One of which nothing is known means none.
func (f folder) filesLike(pattern string) (found []*manifest.File) {
	for _, path := range f.pathsLike(pattern) {
		if f.inputs.Files.IsFile(path) {
			found = append(found, f.file(path))
		}
	}
	return found
}

func (f folder) pathsLike(pattern string) []string {
	pattern = gotmpl.ReplaceUnknown(pattern, "*")
	if strings.Trim(pattern, "*/") == "" {
		return nil
	}
	return f.glob(pattern)
}

// chartsLike returns the claims of each chart or kustomization that a name with unknown parts may mean.
func (f folder) chartsLike(pattern string, repositories map[string]string) (claims []*manifest.File) {
	paths := f.pathsLike(pattern)
	alias, name, _ := strings.Cut(pattern, "/")
	for _, url := range []string{alias, repositories[alias]} {
		if mapped, is := f.inputs.Mapped(url, ""); is {
			paths = append(append(paths, mapped), f.pathsLike(filepath.Join(mapped, name))...)
		}
	}
	for _, path := range paths {
		if chart := f.charts.Chart(path, f.from); chart.Exists() {
			claims = append(claims, chart.Claims()...)
		} else if f.overlays.HasKustomization(nil, path) {
			claims = append(claims, f.overlays.Unit(kustomize.Request{Folder: path, From: f.from}).Claims...)
		}
	}
	return claims
}

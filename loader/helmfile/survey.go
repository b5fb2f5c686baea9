package helmfile

import (
	"context"
	"path/filepath"
	"slices"
	"strings"

	"github.com/replicalint/replicalint/loader/helmfile/gotmpl"
	"github.com/replicalint/replicalint/loader/manifest"
	"github.com/replicalint/replicalint/loader/render"
)

// survey finds the environments of an entry point, and the files that it includes.
func (r *Renderer) survey(ctx context.Context, entry entryPoint) (environments []string, included []*manifest.File, err error) {
	e := &evaluation{Renderer: r, ctx: ctx, environment: defaultEnvironment, surveying: true}
	// A problem shows again when an environment is read.
	if err := e.fail(entry.name, e.visitEntry(entry)); err != nil {
		return nil, nil, err
	}
	included = slices.Clip(render.Distinct(slices.Clone(e.output.Claims)))
	if slices.ContainsFunc(included, hidesEnvironments) {
		e.environment = string(gotmpl.Environment) // so that every branch is taken
		if err := e.fail(entry.name, e.visitEntry(entry)); err != nil {
			return nil, nil, err
		}
	}
	environments = e.declared
	if len(environments) == 0 {
		environments = e.nestedDeclared
	}
	if len(environments) == 0 {
		environments = []string{defaultEnvironment}
	}
	return render.Distinct(environments), included, nil
}

var branchOnEnvironment = manifest.Pattern(`\bif\b[^}]*\.Environment\.Name`)

// hidesEnvironments reports whether a file may declare an environment only when that is the one in use.
func hidesEnvironments(file *manifest.File) bool {
	return file.Read() == nil && ownEnvironments().Match(file.Text) && branchOnEnvironment().Match(file.Text)
}

func (s *state) noteEnvironments(part fields) {
	for _, name := range part.keys("environments") {
		switch {
		case gotmpl.UnknownIn(name) != gotmpl.Known:
		case s.from.nested:
			s.nestedDeclared = append(s.nestedDeclared, name)
		default:
			s.declared = append(s.declared, name)
		}
	}
}

var (
	action     = manifest.Pattern(`\{\{.*?\}\}(` + "`" + `\}\})?`)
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
	section := ""
	for line := range strings.Lines(action().ReplaceAllString(string(file.Text), "*")) {
		line, _, _ = strings.Cut(line, "#")
		if match := topLevel().FindStringSubmatch(line); match != nil {
			section = match[1]
		}
		if match := chartEntry().FindStringSubmatch(line); match != nil {
			e.output.Claims = append(e.output.Claims, in.chartsLike(match[1], repositoriesIn(file.Text))...)
			continue
		}
		for _, name := range fileName().FindAllString(line, -1) {
			e.claimListed(in.filesLike(name), section, in)
		}
	}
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
		}
	}
	return claims
}

package flux

import (
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"github.com/go-git/go-git/v5/plumbing/format/gitignore"

	"github.com/replicalint/replicalint/internal/parallel"
	"github.com/replicalint/replicalint/loader/files"
	"github.com/replicalint/replicalint/loader/kustomize"
	"github.com/replicalint/replicalint/loader/render"
)

// What source-controller leaves out by default, of the files that a build could read.
var ignoredByDefault = []string{
	".git/", ".github/", ".circleci/", ".travis.yml", ".gitlab-ci.yml", "appveyor.yml", ".drone.yml", "cloudbuild.yaml",
	"codeship-services.yml", "codeship-steps.yml", ".goreleaser.yml", ".sops.yaml", ".flux.yaml",
}

// namePattern has no wildcard, so most paths are ruled out without matching.
type namePattern struct {
	gitignore.Pattern
	name string
}

func (p namePattern) Match(path []string, isFolder bool) gitignore.MatchResult {
	if !slices.Contains(path, p.name) {
		return gitignore.NoMatch
	}
	return p.Pattern.Match(path, isFolder)
}

func defaultPatterns() (patterns []gitignore.Pattern) {
	for _, line := range ignoredByDefault {
		patterns = append(patterns, namePattern{Pattern: gitignore.ParsePattern(line, nil), name: strings.TrimSuffix(line, "/")})
	}
	return patterns
}

const ignoreFileName = ".sourceignore"

type archiveKey struct{ root, ignore string }

// archive is a folder as source-controller packs it.
// Flux matches each file with go-git, which is not quite what git does, so files.Patterns would not do.
type archive struct {
	inputs   *render.Inputs
	root     string
	ignore   []gitignore.Pattern
	byFolder parallel.Memo[string, []gitignore.Pattern]
}

// archive returns a folder without what its .sourceignore files and a source's spec.ignore match.
func (f *Deployer) archive(root, ignore string) *source {
	return f.archives.Get(archiveKey{root: root, ignore: ignore}, func() *source {
		a := &archive{inputs: f.inputs, root: f.inputs.Files.Resolve(root)}
		a.ignore = a.parse(ignore, a.root)
		return &source{root: a.root, tree: &kustomize.Tree{OnDisk: a.onDisk}, list: a.list}
	})
}

func (a *archive) segments(path string) []string {
	return strings.FieldsFunc(path[len(a.root):], func(r rune) bool { return r == filepath.Separator })
}

func (a *archive) parse(text, folder string) (patterns []gitignore.Pattern) {
	for line := range strings.Lines(text) {
		if strings.TrimSpace(line) != "" && !strings.HasPrefix(line, "#") {
			patterns = append(patterns, gitignore.ParsePattern(strings.TrimRight(line, "\r\n"), a.segments(folder)))
		}
	}
	return patterns
}

func (a *archive) patternsIn(folder string) []gitignore.Pattern {
	return a.byFolder.Get(folder, func() []gitignore.Pattern {
		text, _ := a.inputs.Files.ReadFile(filepath.Join(folder, ignoreFileName)) // most folders have none
		if folder == a.root {
			return append(defaultPatterns(), a.parse(string(text), folder)...)
		}
		return slices.Concat(a.patternsIn(filepath.Dir(folder)), a.parse(string(text), folder))
	})
}

func (a *archive) ignores(file string) bool {
	return file != a.root && files.Within(a.root, file) &&
		gitignore.NewMatcher(slices.Concat(a.patternsIn(filepath.Dir(file)), a.ignore)).Match(a.segments(file), false)
}

// onDisk hides no folder, since a later pattern may bring back a file in it.
func (a *archive) onDisk(path string) string {
	if a.ignores(path) && !a.inputs.Files.IsFolder(path) {
		return ""
	}
	return path
}

// list leaves out links, which are not packed, and what git ignores, which is never pushed.
func (a *archive) list(folder string) (items []item) {
	entries, _ := a.inputs.Files.ReadDir(folder) // what cannot be listed holds nothing
	for _, entry := range entries {
		path := filepath.Join(folder, entry.Name())
		packed := entry.Type()&fs.ModeSymlink == 0 && entry.Name() != ".git" && (entry.IsDir() || !a.ignores(path))
		if packed && (a.inputs.IsFound(path) || !a.inputs.Files.GitIgnores(path)) {
			items = append(items, item{path: path, isFolder: entry.IsDir()})
		}
	}
	return items
}

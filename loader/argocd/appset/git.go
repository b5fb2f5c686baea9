package appset

import (
	"errors"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"sigs.k8s.io/yaml"

	"github.com/replicalint/replicalint/internal/templates"
	"github.com/replicalint/replicalint/loader/manifest"
)

type gitGenerator struct {
	RepoURL, Revision, PathParamPrefix string
	Directories, Files                 []gitPattern
}

type gitPattern struct {
	Path    string
	Exclude bool
}

func (g *generation) git(from generator) (sets []parameters, err error) {
	git, err := decode[gitGenerator](from.fields)
	if err != nil {
		return nil, err
	}
	if from.partial {
		git.Directories = widened(git.Directories)
		git.Files = widened(git.Files)
	}
	switch {
	case len(git.Directories) > 0:
		sets, err = g.gitDirectories(git, from.path)
	case len(git.Files) > 0:
		sets, err = g.gitFiles(git, from.path)
	default:
		err = errors.New("the git generator has neither directories nor files")
	}
	for _, set := range sets {
		if err := g.addValues(from, set); err != nil {
			return nil, err
		}
	}
	return sets, err
}

func widened(patterns []gitPattern) []gitPattern {
	patterns = slices.DeleteFunc(patterns, func(pattern gitPattern) bool { return pattern.Exclude && manifest.IsPlaceholder(pattern.Path) })
	for i := range patterns {
		patterns[i].Path = Glob(patterns[i].Path)
	}
	return patterns
}

// Glob returns a pattern for what a path of a partial Application may become.
func Glob(name string) string {
	return tag().ReplaceAllString(strings.ReplaceAll(name, templates.Unknown, "*"), "*")
}

func (git gitGenerator) remote() manifest.Remote { return GitRemote(git.RepoURL, git.Revision) }

// matches returns the paths that a pattern includes and none excludes, in order.
func (g *generation) matches(topic string, git gitGenerator, patterns []gitPattern, at manifest.Path) ([]string, error) {
	included, excluded := map[string]bool{}, map[string]bool{}
	for _, pattern := range patterns {
		names, err := g.names(topic, git.remote(), pattern.Path)
		if err != nil {
			return nil, &Failure{Path: at.Key("repoURL"), Cause: err.Error(), Remote: new(git.remote())}
		}
		for _, name := range names {
			included[name] = true
			excluded[name] = excluded[name] || pattern.Exclude
		}
	}
	return slices.DeleteFunc(slices.Sorted(maps.Keys(included)), func(name string) bool { return excluded[name] }), nil
}

func (g *generation) gitDirectories(git gitGenerator, at manifest.Path) (sets []parameters, err error) {
	folders, err := g.matches(foldersTopic, git, git.Directories, at)
	for _, folder := range folders {
		sets = append(sets, parameters{values: g.pathParameters(git.PathParamPrefix, folder, "")})
	}
	return sets, err
}

func (g *generation) gitFiles(git gitGenerator, at manifest.Path) (sets []parameters, err error) {
	names, err := g.matches(filesTopic, git, git.Files, at)
	for _, name := range names {
		text, err := g.request(readTopic, git.remote(), name)
		if err != nil {
			return nil, &Failure{Path: at.Key("files"), Cause: manifest.Unreadable(name, err).Error(), Remedy: "make it a regular file"}
		}
		items, parsed := mappingsIn(text)
		if !parsed {
			return nil, rejected(at.Key("files"), "%s is neither a mapping nor a list of them", name)
		}
		for _, item := range items {
			values := withDefaults(nil, g.shaped(item))
			maps.Copy(values, g.pathParameters(git.PathParamPrefix, path.Dir(name), path.Base(name)))
			sets = append(sets, parameters{values: values})
		}
	}
	return sets, err
}

func mappingsIn(text []byte) (items []map[string]any, parsed bool) {
	var single map[string]any
	if yaml.Unmarshal(text, &single) == nil {
		return []map[string]any{single}, true
	}
	err := yaml.Unmarshal(text, &items)
	return items, err == nil
}

// pathParameters describes a folder, and a file in it if one is named.
func (g *generation) pathParameters(prefix, folder, file string) map[string]any {
	parts := map[string]any{"basename": path.Base(folder), "basenameNormalized": normalize(path.Base(folder))}
	if file != "" {
		parts["filename"], parts["filenameNormalized"] = file, normalize(file)
	}
	segments := strings.Split(folder, "/")
	values := map[string]any{"path": parts}
	if g.Spec.GoTemplate {
		parts["path"], parts["segments"] = folder, segments
	} else {
		values = flatten(values)
		values["path"] = folder
		for i, segment := range segments {
			values[fmt.Sprintf("path[%d]", i)] = segment
		}
	}
	if prefix == "" {
		return values
	}
	return g.shaped(map[string]any{prefix: values})
}

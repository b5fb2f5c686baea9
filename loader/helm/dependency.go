package helm

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/Masterminds/semver/v3"

	"github.com/replicalint/replicalint/loader/manifest"
)

// dependency is an item of a chart's dependencies.
type dependency struct {
	field                                      manifest.Field
	index                                      int
	name, alias, repository, versions, version string
	// constraint is versions, parsed; nil if it is not valid.
	constraint *semver.Constraints
	// unused is a copy that was found, but is of another version.
	unused *folder
}

func (d *dependency) key() string { return cmp.Or(d.alias, d.name) }

func (d *dependency) locate() manifest.Location { return d.field.Get("name").Locate().Unfixable() }

func (d *dependency) accepts(version string) bool {
	parsed, err := semver.NewVersion(version)
	return d.constraint != nil && err == nil && d.constraint.Check(parsed)
}

var firstNumber = manifest.Pattern(`\d+`)

// mayUse reports whether a working copy stands for the dependency. It is often ahead of the version that was published.
func (d *dependency) mayUse(version string) bool {
	return d.accepts(version) || firstNumber().FindString(d.versions) == firstNumber().FindString(version)
}

// readMetadata reads leniently, since helm's loader reports what is wrong.
func (f *folder) readMetadata() {
	root := func(name string) manifest.Field {
		if m := f.byName[name]; m != nil {
			return m.file.Whole().Root()
		}
		return manifest.Field{}
	}
	metadata := root(chartFileName)
	f.name = metadata.Get("name").Text()
	f.version = metadata.Get("version").Text()
	f.appVersion = metadata.Get("appVersion").Text()
	f.isLibrary = metadata.Get("type").Is("library")
	listed := metadata.Get("dependencies")
	if older := root("requirements.yaml").Get("dependencies"); older.Set() {
		listed = older
	}
	for i, item := range listed.Items() {
		constraint, _ := semver.NewConstraint(cmp.Or(item.Get("version").Text(), ">=0.0.0-0"))
		f.dependencies = append(f.dependencies, &dependency{
			constraint: constraint,
			field:      item, index: i, name: item.Get("name").Text(), alias: item.Get("alias").Text(),
			repository: item.Get("repository").Text(), versions: item.Get("version").Text(), version: item.Get("version").Text(),
		})
	}
	for _, name := range []string{"requirements.lock", "Chart.lock"} {
		for i, locked := range root(name).Get("dependencies").Items() {
			version := locked.Get("version").Text()
			if i < len(f.dependencies) && locked.Get("name").Is(f.dependencies[i].name) && f.dependencies[i].accepts(version) {
				f.dependencies[i].version = version
			}
		}
	}
}

// vendors reports whether the charts folder holds a dependency in a version that it accepts.
func (f *folder) vendors(entry *dependency) bool {
	return slices.ContainsFunc(f.vendored, func(sub *folder) bool { return sub.name == entry.name && entry.accepts(sub.version) })
}

// resolver builds one chart's tree.
type resolver struct {
	*Renderer
	charts int
}

// A few charts that each depend twice on the next make a tree of any size.
const mostSubcharts = 1000

func (r *resolver) resolve(f *folder, parent *Chart) *Chart {
	r.charts++
	c := newChart(f, r.Renderer, parent)
	for _, sub := range f.vendored {
		c.subcharts = append(c.subcharts, r.resolve(sub, c))
	}
	for _, listed := range f.dependencies {
		if slices.ContainsFunc(f.vendored, func(sub *folder) bool { return sub.name == listed.name }) {
			continue
		}
		entry := *listed
		found, problem := r.find(&entry, c)
		if problem != nil {
			found = &folder{name: entry.name, reads: func() *reads { return &reads{} }}
		}
		sub := r.resolve(found, c)
		sub.entry, sub.missing = &entry, problem
		c.subcharts = append(c.subcharts, sub)
	}
	return c
}

// find returns a dependency that is not in the charts folder. The problem is yet to be placed.
func (r *resolver) find(entry *dependency, of *Chart) (*folder, *manifest.Problem) {
	path, problem := r.pathOf(entry, of)
	if problem != nil {
		return nil, problem
	}
	if _, err := r.inputs.Files.Confine(path); err != nil {
		return nil, missing(entry, "lies outside the repository", "run helm dependency build, or move it into the repository")
	}
	found := r.folder(r.inputs.Files.Resolve(path), of.head)
	for above := of; above != nil; above = above.parent {
		if above.folder == found {
			return nil, missing(entry, "depends on itself", "remove it from dependencies")
		}
	}
	switch {
	case r.charts > mostSubcharts:
		return nil, missing(entry, fmt.Sprintf("is one of more than %d", mostSubcharts), "")
	case found.byName[chartFileName] == nil:
		return nil, missing(entry, "has no Chart.yaml in "+r.inputs.NameOf(path, of.head), "correct its repository, or the path in sources")
	case !entry.mayUse(found.version):
		entry.unused = found
		cause := fmt.Sprintf("is wanted in version %s, and %s has %s", entry.versions, r.inputs.NameOf(path, of.head), found.version)
		return nil, missing(entry, cause, "run helm dependency build, or ask for that version")
	}
	return found, nil
}

func (r *resolver) pathOf(entry *dependency, of *Chart) (string, *manifest.Problem) {
	path, isLocal := strings.CutPrefix(entry.repository, fileScheme)
	switch {
	case entry.repository == "" || (isLocal && of.head.Path == ""):
		return "", missing(entry, "is not in the charts folder", "run helm dependency build")
	case isLocal && filepath.IsAbs(path):
		return path, nil
	case isLocal:
		return filepath.Join(of.path, path), nil
	}
	remote := manifest.Remote{Kind: manifest.ChartRemote, URL: entry.repository, Chart: entry.name, Version: entry.version}
	source, problem := r.inputs.Find(remote, of.head, func() manifest.Location { return manifest.Location{} })
	return source.Folder, problem
}

func missing(entry *dependency, cause, remedy string) *manifest.Problem {
	return manifest.NewNotRendered(manifest.Location{}, manifest.Shorten("the dependency "+entry.name+" "+cause, 400), remedy)
}
